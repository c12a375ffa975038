"""The states of a program's first calls, and the tree that they make.

A call's state is its arguments, the lists, sets and dicts that its function and that function's
helpers name from outside, and the outer numbers that every call leaves as it found them.
"""

from __future__ import annotations

import types
from collections import deque
from collections.abc import Iterator
from typing import Any

SCALARS = {int, bool, float, str, bytes, type(None)}
CONTAINERS = (list, set, dict, deque, bytearray)

MOST_BRANCHES = 3000
# Taking a state is slow, so a run pays for this many bytes of them, each with a fee on top.
ROOM, FEE = 12 << 20, 400


def frozen(value: Any, depth: int = 0) -> object:  # noqa: ANN401
    """A value whose `repr` is the same whenever the contents are. Runs none of the program."""
    if type(value) in SCALARS:
        return value
    if depth > 4:
        return id(value)
    if isinstance(value, (list, tuple, deque, bytearray)):
        if SCALARS.issuperset(map(type, value)):
            return value
        return [frozen(item, depth + 1) for item in value]
    if isinstance(value, (set, frozenset, dict)):
        items = value.items() if isinstance(value, dict) else value
        return sorted(repr(frozen(item, depth + 1)) for item in items)
    if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
        return frozen(vars(value), depth + 1)
    return value.tolist() if hasattr(type(value), "tolist") else id(value)


def key_of(name: str, value: Any) -> str:  # noqa: ANN401
    """Python that makes the value fit to be a key."""
    if isinstance(value, (set, dict)):
        return f"frozenset({name}{'.items()' * isinstance(value, dict)})"
    if not isinstance(value, CONTAINERS):
        return name
    nested = any(isinstance(item, CONTAINERS) for item in value)
    return f"tuple(map(tuple, {name}))" if nested else f"tuple({name})"


def named(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from named(inner)


class Function:
    def __init__(self, function: Any) -> None:  # noqa: ANN401
        code = function.__code__
        self.arguments: tuple[str, ...] = code.co_varnames[: code.co_argcount]
        self.globals: dict[str, object] = function.__globals__
        self.names: set[str] = set()
        self.cells: dict[str, Any] = {}
        reached = [function]
        for it in reached:
            self.names |= set(named(it.__code__)) & self.globals.keys()
            self.cells.update(zip(it.__code__.co_freevars, it.__closure__ or ()))
            for value in [*map(self.globals.get, self.names), *self.closure().values()]:
                while hasattr(value, "__wrapped__"):
                    value = value.__wrapped__
                if getattr(value, "__globals__", None) is self.globals and value not in reached:
                    reached.append(value)
        self.samples: list[dict[str, int]] = []
        self.keys: dict[str, str] = {}
        self.numbers: set[str] = set()
        self.changed: set[str] = set()

    def closure(self) -> dict[str, object]:
        return {name: it.cell_contents for name, it in self.cells.items() if it != types.CellType()}

    def outer(self) -> dict[str, object]:
        found = {**{name: self.globals.get(name) for name in self.names}, **self.closure()}
        return {name: it for name, it in found.items() if isinstance(it, (int, float, *CONTAINERS))}

    def report(self) -> dict[str, object]:
        varying = [it for it in self.keys if len({one.get(it) for one in self.samples}) > 1]
        names = {*self.arguments, *varying} & self.keys.keys() - (self.changed & self.numbers)
        return {
            "sampled": len(self.samples),
            "distinct": len({tuple(map(one.get, names)) for one in self.samples}),
            "parts": [
                {"name": it, "key": self.keys[it], "restored": it not in self.changed}
                for it in sorted(names)
            ],
        }


class States:
    def __init__(self) -> None:
        self.room = ROOM
        self.functions: dict[int, Function] = {}
        # For each of the first recursive calls: parent, label, calls below, and tests' outcomes.
        self.tree: list[list[Any]] = []
        self.path: list[int | None] = []
        self.branch: list[Any] | None = None

    def digest(self, values: dict[str, object]) -> dict[str, int]:
        texts = {name: repr(frozen(value)) for name, value in values.items()}
        self.room = max(0, self.room - sum(map(len, texts.values())))
        return {
            it: hash(text.replace("False", "0").replace("True", "1")) for it, text in texts.items()
        }

    def enter(
        self, counter: int, code: object, args: tuple[Any, ...], keys: dict[str, Any], number: int
    ) -> tuple[Function, dict[str, int], int]:
        """`number` counts the recursive calls, and is 0 for any other."""
        function = self.functions.get(counter) or self.functions.setdefault(counter, Function(code))
        own, outer = {**dict(zip(function.arguments, args)), **keys}, function.outer()
        values = {**outer, **own}
        for name, value in values.items():
            if value or name not in function.keys:
                function.keys[name] = key_of(name, value)
        function.numbers |= {it for it in outer if it not in own and type(outer[it]) in SCALARS}
        function.samples.append(self.digest(values))
        self.room = max(0, self.room - FEE)
        if number:
            shown = [it for it in own.values() if isinstance(it, (int, float, str))]
            label = ", ".join(f"{it:.4g}" if isinstance(it, float) else str(it) for it in shown)
            fits = len(self.tree) < MOST_BRANCHES
            if fits:
                self.tree.append([self.path[-1] if self.path else None, label[:40], 1, {}])
            self.path.append(len(self.tree) - 1 if fits else None)
            self.follow()
        return function, {it: function.samples[-1][it] for it in outer if it not in own}, number

    def leave(self, call: tuple[Function, dict[str, int], int], latest: int) -> None:
        function, before, number = call
        now = self.digest(function.outer())
        function.changed |= {name for name in before if now.get(name) != before[name]}
        if number:
            index = self.path.pop()
            if index is not None:
                self.tree[index][2] += latest - number
            self.follow()

    def follow(self) -> None:
        index = self.path[-1] if self.path and self.room else None
        self.branch = None if index is None else self.tree[index]

    def report(self) -> dict[str, object]:
        states = {counter: function.report() for counter, function in self.functions.items()}
        return {"states": states, "tree": self.tree}
