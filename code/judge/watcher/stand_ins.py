"""What a judge's Python has and a browser's lacks. Work for other threads is done on the spot."""

from __future__ import annotations

import builtins
import concurrent.futures
import functools
import importlib.util
import io
import itertools
import sys
import threading
import types
from collections.abc import Callable, Iterable
from typing import Any

DEVICES: dict[object, int] = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
real_open = open


def open_file(file: Any, *args: Any, **keys: Any) -> object:  # noqa: ANN401
    if file in DEVICES:
        return real_open(DEVICES[file], *args, **{**keys, "closefd": False})
    return real_open(file, *args, **keys)


class Pool(concurrent.futures.Executor):
    """Both kinds of executor."""

    def __init__(self, _size: object = None, **keys: Any) -> None:  # noqa: ANN401
        if keys.get("initializer"):
            keys["initializer"](*keys.get("initargs", ()))

    def submit(self, work: Callable[..., Any], /, *args: Any, **keys: Any) -> Any:  # noqa: ANN401
        future: concurrent.futures.Future[object] = concurrent.futures.Future()
        future.set_result(work(*args, **keys))
        return future


class ProcessPool(Pool):
    """`multiprocessing.Pool`."""

    def map(self, work: Callable[..., object], items: Iterable[object], *_: int, **__: int) -> Any:  # type: ignore[override]  # noqa: ANN401
        return [work(item) for item in items]

    def starmap(self, work: Callable[..., object], items: Iterable[Any], *_: int) -> list[object]:
        return list(itertools.starmap(work, items))

    def apply_async(self, work: Callable[..., object], args: Iterable[object] = ()) -> object:
        return types.SimpleNamespace(get=self.submit(work, *args).result)

    imap = imap_unordered = map
    close = join = terminate = Pool.shutdown


class Thread(threading.Thread):
    """A program starts one only to get a deeper stack."""

    def start(self) -> None:
        self.run()

    def join(self, timeout: float | None = None) -> None:
        pass


@functools.cache
def plain_functools() -> types.ModuleType:
    """Its caches are in Python. The usual ones recurse through C, on a browser's small stack."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    fast, sys.modules["_functools"] = sys.modules["_functools"], types.ModuleType("_functools")
    vars(sys.modules["_functools"])["reduce"] = fast.reduce
    spec.loader.exec_module(module)
    sys.modules["_functools"] = fast
    return module


def install(source: str) -> None:
    """Changes modules, for the caller to put back."""
    vars(threading).update(Thread=Thread, stack_size=lambda size=0: 0)
    vars(concurrent.futures).update(ThreadPoolExecutor=Pool, ProcessPoolExecutor=Pool)
    if "multiprocessing" in source:
        vars(importlib.import_module("multiprocessing")).update(Pool=ProcessPool, Process=Thread)
    if "/dev/" in source:
        vars(builtins)["open"] = vars(io)["open"] = open_file
    if "cache" in source:
        vars(functools).update(lru_cache=plain_functools().lru_cache, cache=plain_functools().cache)
    if "resource" in source:
        limits = dict.fromkeys(["RLIM_INFINITY", "RLIMIT_STACK", "RLIMIT_AS", "RLIMIT_DATA"], -1)
        sys.modules["resource"] = types.ModuleType("resource")
        calls = {"getrlimit": lambda _: (-1, -1), "setrlimit": lambda *_: None}
        vars(sys.modules["resource"]).update({**limits, **calls})
