"""Measures a suite by mutation: `pypy3 mutate.py FOLDER < job.json`.

FOLDER holds right solutions, each with all its work inside `main()`. Every small mechanical change
to one of them is a mutant. The suite must catch each mutant, but for those in FOLDER/alike.txt: the
ones that a long hunt could not tell from their original, or that only ever ran too long.

The job has the `suites` and the `hunt`, as lists of input, answer and whether the case is small.
The first suite is the judge's. The others are its mirrors, which is how it looks to a solution that
scans in another direction, and each must catch the mutant too. With a hunt, alike.txt is written
anew. Work is counted in loop turns and calls. CPU time is only a backstop, for a mutant whose
numbers grow without end.
"""

from __future__ import annotations

import ast
import copy
import io
import json
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from multiprocessing import Pool
from pathlib import Path
from typing import Any

Case = tuple[str, str, bool]

LEAST_CAUGHT = 300
SMALL_TURNS, LARGE_TURNS = 3_000_000, 400_000_000
TURNS_A_SECOND = 300_000
MOST_LONG_RUNS = 3

SIGNS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.BitOr: [ast.BitAnd],
    ast.BitAnd: [ast.BitOr],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
}

# Names that are easily written for one another, where a solution has both.
TWINS = ["n m h w", "r c", "i j k", "x y", "dr dc", "nr nc", "row col gap", "min max", "any all"]

suites: list[list[Case]] = []
hunt: list[Case] = []


def changes(node: ast.AST, names: set[str]) -> Iterator[ast.AST]:
    """What may stand in place of `node` by mistake."""

    def but(**fields: object) -> ast.AST:
        changed = copy.copy(node)
        vars(changed).update(fields)
        return changed

    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        for twins in (group.split() for group in TWINS if node.id in group.split()):
            known = (name for name in twins if name in names or len(twins) == 2)
            yield from (but(id=name) for name in known if name != node.id)
    elif isinstance(node, ast.Compare):
        for at, sign in enumerate(node.ops):
            for other in SIGNS.get(type(sign), []):
                yield but(ops=[*node.ops[:at], other(), *node.ops[at + 1 :]])
    elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from (but(op=other()) for other in SIGNS.get(type(node.op), []))
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "range":
        for at, bound in enumerate(node.args[:2]):
            for step in () if isinstance(bound, ast.Constant) else (ast.Add(), ast.Sub()):
                moved = ast.BinOp(bound, step, ast.Constant(1))
                yield but(args=[*node.args[:at], moved, *node.args[at + 1 :]])

    if isinstance(node, ast.BoolOp):
        for at in range(len(node.values)):
            rest = node.values[:at] + node.values[at + 1 :]
            yield but(values=rest) if len(rest) > 1 else rest[0]
    elif isinstance(node, ast.IfExp):
        yield from (node.body, node.orelse)
    elif isinstance(node, (ast.Break, ast.Continue)):
        yield ast.Break() if isinstance(node, ast.Continue) else ast.Continue()
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Break, ast.Continue, ast.Return)):
        yield ast.Pass()


def mutants(path: Path) -> Iterator[tuple[str, str]]:
    """Each mutant's name and metered source, the unchanged program first."""
    tree = ast.parse(path.read_text())
    for node in ast.walk(tree):
        if isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            node.body.insert(0, ast.parse("__turn__()").body[0])
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    yield path.name, ast.unparse(tree)
    for parent in list(ast.walk(tree)):
        for field, held in list(ast.iter_fields(parent)):
            for at, node in enumerate(held if isinstance(held, list) else [held]):
                for change in changes(node, names):
                    among = [*held[:at], change, *held[at + 1 :]] if node is not held else change
                    setattr(parent, field, among)
                    place = f"{path.name}:{node.lineno}:{node.col_offset + 1}"
                    yield f"{place} {ast.unparse(node)} -> {ast.unparse(change)}", ast.unparse(tree)
                    setattr(parent, field, held)


class TooLong(BaseException):
    """The program has had its turns."""


class Meter:
    def __init__(self) -> None:
        self.left = 0
        signal.signal(signal.SIGVTALRM, lambda *_: setattr(self, "left", 0))

    def turn(self) -> None:
        self.left -= 1
        if self.left < 0:
            raise TooLong

    def allow(self, turns: int) -> None:
        self.left = turns
        signal.setitimer(signal.ITIMER_VIRTUAL, turns / TURNS_A_SECOND)


def loaded(source: str, meter: Meter) -> Callable[[], None]:
    scope: dict[str, Any] = {"__turn__": meter.turn, "__name__": "mutant"}
    exec(source, scope)  # noqa: S102
    main: Callable[[], None] = scope["main"]
    return main


class Runner:
    """A program that is run on no case twice."""

    def __init__(self, source: str) -> None:
        self.meter = Meter()
        self.source = source
        self.main: Callable[[], None] | None = None
        self.known: dict[Case, str] = {}

    def run(self, text: str, answer: str, small: bool) -> str:
        self.meter.allow(SMALL_TURNS if small else LARGE_TURNS)
        sys.stdin, sys.stdout = io.StringIO(text), io.StringIO()
        try:
            self.main = self.main or loaded(self.source, self.meter)
            self.main()
        except TooLong:
            return "slow"
        except Exception:  # noqa: BLE001
            return "wrong"
        return "right" if sys.stdout.getvalue().strip() == answer else "wrong"

    def outcome(self, cases: list[Case], small: bool) -> str:
        """`wrong`, `right` or `slow`."""
        cases = [case for case in cases if case[2] == small]
        if any(self.known.get(case) == "wrong" for case in cases):
            return "wrong"
        long_runs = 0
        for case in cases:
            self.known[case] = self.known.get(case) or self.run(*case)
            long_runs += self.known[case] == "slow"
            if self.known[case] == "wrong" or long_runs == MOST_LONG_RUNS:
                return self.known[case]
        return "right"


def fate(mutant: tuple[str, str]) -> str:
    """`caught`, `alike`, `slow`, or the mirrors in which it is missed."""
    runner = Runner(mutant[1])
    on_small = runner.outcome(suites[0], True)
    if on_small == "slow":
        return "slow"
    if on_small == "right" and (
        ":" not in mutant[0] or hunt and runner.outcome(hunt, True) != "wrong"
    ):
        return "alike"
    # One that is wrong in the judge's suite may, in a mirror, run out of time first.
    missed = [
        way
        for way, suite in enumerate(suites)
        if runner.outcome(suite, True) == "right" and runner.outcome(suite, False) != "wrong"
    ]
    return f"missed in {missed}" if missed else "caught"


def main() -> int:
    folder, job = Path(sys.argv[1]), json.load(sys.stdin)
    suites.extend([(text, answer, small) for text, answer, small in it] for it in job["suites"])
    hunt.extend((text, answer, small) for text, answer, small in job["hunt"])
    listing = folder / "alike.txt"
    dropped = set() if hunt else set(listing.read_text().splitlines())
    every = dict(mutant for path in sorted(folder.glob("*.py")) for mutant in mutants(path))
    tried = {name: source for name, source in every.items() if name not in dropped}
    # No worker is ever replaced: one that is forked while the pool's threads run can hang.
    with Pool() as pool:
        fates = dict(zip(tried, pool.map(fate, tried.items(), chunksize=1)))

    faults = [f"not right: {name}" for name in fates if ":" not in name and fates[name] != "alike"]
    fates = {name: fates[name] for name in fates if ":" in name}
    if hunt:
        dropped = {name for name in fates if fates[name] in ("alike", "slow")}
        listing.write_text("".join(f"{name}\n" for name in sorted(dropped)))
    faults += [f"no such mutant: {name}" for name in dropped - every.keys()]
    faults += [f"{fates[it]}: {it}" for it in fates.keys() - dropped if fates[it] != "caught"]
    caught = Counter(fates.values())["caught"]
    if caught < LEAST_CAUGHT:
        faults.append(f"fewer than {LEAST_CAUGHT} mutants were caught")
    print(f"{folder.name}: {caught} caught, {len(dropped)} dropped", *sorted(faults), sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
