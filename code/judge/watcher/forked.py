"""Gives each run a process of its own, forked from one that has already started Python."""

from __future__ import annotations

import atexit
import contextlib
import gc
import importlib
import json
import os
import resource
import signal
import sys
import tempfile
import threading

from .running import Json, Streams, compiled, execute

# Loaded once here, they cost a run nothing.
for usual in ("bisect", "collections", "copy", "functools", "heapq", "itertools", "math", "typing"):
    importlib.import_module(usual)

# A collection in a child would otherwise copy every page that these lie in.
getattr(gc, "freeze", gc.collect)()

# An experiment that runs in this process may not fill the disk either.
resource.setrlimit(resource.RLIMIT_FSIZE, (300 << 20, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))

PEAK_UNIT = 1 if sys.platform == "darwin" else 1024
BARE_PYTHON = 8 << 20


def last_rites() -> None:
    vars(threading)["_shutdown"]()
    atexit._run_exitfuncs()


def child(request: Json, streams: Streams, result: int) -> None:
    own = os.getpid()
    streams.attach()
    # The server's own two streams were the first to be opened.
    os.closerange(3, streams.files[0].fileno())
    atexit._clear()
    most = max(request["most_output"] + 1, 64 << 20 if request["watch"] else 1 << 20)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, request["seconds"])
    run = execute(request, last_rites)
    if os.getpid() == own:
        resource.setrlimit(
            resource.RLIMIT_FSIZE, (resource.getrlimit(resource.RLIMIT_FSIZE)[1],) * 2
        )
        with open(result, "wb") as file:
            file.write(json.dumps(run).encode())


def run(request: Json) -> Json:
    # Before the fork, so that it is kept. The child reports a text that does not compile.
    with contextlib.suppress(Exception):
        compiled(request["source"], request["name"])
    streams = Streams(request)
    with tempfile.TemporaryFile() as result:
        process = os.fork()
        if process == 0:
            try:
                child(request, streams, result.fileno())
                os._exit(0)
            finally:
                os._exit(1)
        _, status, used = os.wait4(process, 0)
        result.seek(0)
        said, code = result.read(), os.waitstatus_to_exitcode(status)
    end = {0: "finished", -signal.SIGPROF: "out_of_time"}.get(code, "crashed")
    how = signal.Signals(-code).name if code < 0 else f"exit status: {code}"
    ended: Json = (
        json.loads(said) if said and code == 0 else {"end": end, "how": how, "status": code}
    )
    # A child's peak starts at this process's size, which large inputs may have swollen.
    peak = used.ru_maxrss - resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    ended.update(
        seconds=used.ru_utime + used.ru_stime, bytes=max(peak, 0) * PEAK_UNIT + BARE_PYTHON
    )
    return streams.collect(ended)
