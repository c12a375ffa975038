"""Runs a program in this interpreter, and puts all back after it."""

from __future__ import annotations

import atexit
import contextlib
import contextvars
import functools
import gc
import io
import os
import random
import re
import sys
import tempfile
import time
import types
from collections.abc import Callable, Iterator

from . import stand_ins
from .running import Json, Streams, execute

# The modules that the watcher itself changes for a run. A program changes only those that it names.
CHANGED = "__main__ atexit builtins concurrent functools io os random resource sys threading "


@functools.lru_cache(maxsize=1)
def snapshot(loaded: frozenset[str]) -> dict[str, list[tuple[Json, Json]]]:
    """By package, each module's names and a copy of them. It holds until more are loaded."""
    spaces: dict[str, list[Json]] = {"sys": [sys.modules], "os": [vars(os.environ)["_data"]]}
    for name in loaded:
        if isinstance(sys.modules[name], types.ModuleType):
            spaces.setdefault(name.partition(".")[0], []).append(vars(sys.modules[name]))
    return {package: [(it, dict(it)) for it in its] for package, its in spaces.items()}


@contextlib.contextmanager
def clean_state(source: str) -> Iterator[None]:
    # A module that is loaded before the state is saved need not be loaded again for each run.
    for name in set(re.findall(r"(?m)^(?:from|import) ([\w.]+)", source)) - sys.modules.keys():
        with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
            __import__(name)
    named, generator = CHANGED + source, dict(vars(random.Random))
    packages = snapshot(frozenset(sys.modules)).items()
    saved = [pair for package, pairs in packages if package in named for pair in pairs]
    folder, limit, path = os.getcwd(), sys.getrecursionlimit(), list(sys.path)
    streams = [os.dup(number) for number in range(3)]
    with tempfile.TemporaryDirectory() as empty:
        os.chdir(empty)
        try:
            yield
        finally:
            for space, before in saved:
                if space != before:
                    space.update(before)
                    for name in space.keys() - before.keys():
                        del space[name]
            for name, value in list(vars(random.Random).items()):
                if name not in generator:
                    delattr(random.Random, name)
                elif value is not generator[name]:
                    setattr(random.Random, name, generator[name])
            for number, original in enumerate(streams):
                os.dup2(original, number)
                os.close(original)
            sys.setrecursionlimit(limit)
            sys.path[:] = path
            os.chdir(folder)
            gc.enable()


def run(request: Json) -> Json:
    streams, clock = Streams(request), time.perf_counter
    at_exit: list[Callable[[], object]] = []

    def register(function: Callable[..., object], *args: object) -> object:
        at_exit.append(lambda: function(*args))
        return function

    def last_rites() -> None:
        while at_exit:
            at_exit.pop()()

    with clean_state(request["source"]):
        streams.attach()
        stand_ins.install(request["source"])
        vars(os)["_exit"] = sys.exit
        vars(atexit)["register"] = register
        started = clock()
        # A context of its own, since `decimal` keeps its precision there.
        ended = contextvars.Context().run(execute, request, last_rites)
        ended["seconds"] = clock() - started
        vars(sys.modules["__main__"]).clear()
    return streams.collect(ended)
