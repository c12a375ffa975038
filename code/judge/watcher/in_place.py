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


@functools.lru_cache(maxsize=1)
def snapshot(_loaded: frozenset[str]) -> list[tuple[Json, Json]]:
    """Each module's names, and a copy of them. It holds until more modules are loaded."""
    spaces = [vars(it) for it in sys.modules.values() if isinstance(it, types.ModuleType)]
    return [(space, dict(space)) for space in [*spaces, vars(os.environ)["_data"], sys.modules]]


@contextlib.contextmanager
def clean_state(source: str) -> Iterator[None]:
    # A module that is loaded before the state is saved need not be loaded again for each run.
    for name in set(re.findall(r"(?m)^(?:from|import) ([\w.]+)", source)) - sys.modules.keys():
        with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
            __import__(name)
    saved, generator = snapshot(frozenset(sys.modules)), dict(vars(random.Random))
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
