"""Runs a program as `__main__`, on files that stand for its three streams."""

from __future__ import annotations

import contextlib
import functools
import io
import linecache
import os
import sys
import tempfile
import traceback
import types
from collections.abc import Callable
from typing import Any

from .draws import Draws
from .probes import Probes, Stop

Json = dict[str, Any]

MOST_ERRORS = 1 << 16


class Errors(io.FileIO):
    """Standard error, which may be written for ever."""

    def write(self, data: Any) -> int:  # noqa: ANN401
        return len(data) if self.tell() > MOST_ERRORS else super().write(data)


class Streams:
    """Real files, since programs also use `open(0)` and `os.read`."""

    def __init__(self, request: Json) -> None:
        self.request = request
        self.files = [tempfile.TemporaryFile(buffering=0) for _ in range(3)]
        with open(self.files[0].fileno(), "wb", closefd=False) as file:
            file.write(request["input"].encode())
        self.files[0].seek(0)

    def attach(self) -> None:
        for number, file in enumerate(self.files):
            os.dup2(file.fileno(), number)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
        errors = io.BufferedWriter(Errors(2, "w", closefd=False))
        sys.stderr = io.TextIOWrapper(errors, "utf-8", "backslashreplace", line_buffering=True)
        vars(sys.stderr)["mode"] = "w"
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)

    def collect(self, run: Json) -> Json:
        """Adds what was read and written to a run, and closes the files."""
        given, output, errors = self.files
        with given, output, errors:
            size = output.seek(0, os.SEEK_END)
            if size > self.request["most_output"]:
                run["end"], size = "flooded", 1000
            output.seek(0)
            errors.seek(0)
            return {
                **run,
                "read_input": given.tell() > 0 or not self.request["input"],
                "output": output.read(size).decode("utf-8-sig", "replace"),
                "errors": errors.read(MOST_ERRORS).decode(errors="replace") + run.get("errors", ""),
            }


def crash(error: BaseException, name: str) -> Json:
    """The traceback as Python prints it, without the watcher's own frames."""
    steps = [
        it for it in traceback.walk_tb(error.__traceback__) if it[0].f_code.co_filename == name
    ]
    frames = traceback.StackSummary.extract(iter(steps[-20:]))
    lines = frames.format() + traceback.format_exception_only(type(error), error)
    return {
        "end": "out_of_memory" if isinstance(error, MemoryError) else "crashed",
        "errors": "Traceback (most recent call last):\n" + "".join(lines),
        "line": frames[-1].lineno if frames else None,
    }


def release(error: BaseException | None) -> None:
    """Frees tracebacks from the deep end. Python would recurse, and overflow a browser's stack."""
    seen, links = set(), []
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        link = error.__traceback__
        while link:
            links.append(link)
            link = link.tb_next
        error = error.__context__
    while links:
        links.pop().tb_next = None


def hide_frames(probes: Probes | None) -> None:
    """Makes the recursion limit count the program's frames alone."""
    ours = len(list(traceback.walk_stack(None))) + 4
    limit, real = [1000], sys.setrecursionlimit

    def set_limit(depth: int) -> None:
        limit[0] = depth
        # A watched call takes two frames, and the probes need some of their own.
        real(min(2 * depth + 100 if probes and probes.wraps else depth, 2**30) + ours)

    vars(sys).update(setrecursionlimit=set_limit, getrecursionlimit=lambda: limit[0])
    set_limit(limit[0])


@functools.lru_cache(maxsize=4)
def compiled(source: str, name: str) -> types.CodeType:
    """The same text runs on many cases, and a small one takes less time than compiling does."""
    return compile(source, name, "exec", dont_inherit=True)


def execute(request: Json, last_rites: Callable[[], object]) -> Json:
    """`last_rites` waits for threads and runs exit handlers, as Python does at its end."""
    name, source = request["name"], request["source"]
    run: Json = {"end": "finished"}
    main = types.ModuleType("__main__")
    probes = Probes(request["watch"], "_prune_call" in source) if request["watch"] else None
    draws = Draws(request["seed"], request["draws"]) if request["seed"] is not None else None
    vars(main).update(probes.names() if probes else {}, __file__=os.path.abspath("main.py"))
    linecache.cache[name] = (0, None, source.splitlines(keepends=True), name)
    sys.modules["__main__"] = main
    sys.argv = [name, *request["arguments"]]
    sys.path[:0] = request["folders"]
    restore = sys.setrecursionlimit

    def attempt(action: Callable[[], object]) -> None:
        try:
            action()
        except BaseException as error:
            restore(100_000)
            if isinstance(error, Stop):
                run["end"] = "out_of_time"
            elif not isinstance(error, SystemExit):
                run.update(crash(error, name))
            elif error.code not in (None, 0):
                status = int(error.code) if isinstance(error.code, int) else 1
                run.update(end="crashed", status=status, errors=f"SystemExit: {error.code}\n")
            release(error)

    def flush() -> None:
        for value in [*vars(main).values(), sys.stdout, sys.__stdout__, sys.stderr]:
            if isinstance(value, io.IOBase):
                with contextlib.suppress(ValueError, AttributeError):
                    value.flush()

    hide_frames(probes)
    attempt(lambda: exec(compiled(source, name), vars(main)))
    attempt(last_rites)
    restore(100_000)
    attempt(flush)
    if probes:
        run["counts"] = probes.counts()
    if draws:
        run["draws"] = draws.made
    return run
