"""One JSON request in, one JSON reply out."""

from __future__ import annotations

import json
import os
import re
import sys
import warnings
from typing import Any

from . import in_place
from .outline import outline
from .running import Json

CAN_FORK = sys.platform not in ("win32", "emscripten")
if CAN_FORK:
    from . import forked

NEEDS_A_PROCESS = re.compile("thread|process|concurrent|fork|signal|numpy")


def run(request: Json) -> Json:
    """A verdict comes from a process of its own. An experiment is several times quicker without."""
    is_shared = request["experiment"] and not NEEDS_A_PROCESS.search(request["source"])
    return forked.run(request) if CAN_FORK and not is_shared else in_place.run(request)


def answer(line: str) -> str:
    request: Json = json.loads(line)
    warnings.simplefilter("ignore")
    reply: Any = run(request) if "input" in request else read(request["source"])
    # A lone surrogate, which a program may put in a message, is not JSON that every reader takes.
    return json.dumps(reply, ensure_ascii=False).encode(errors="replace").decode()


def read(source: str) -> Json:
    try:
        compile(source, "", "exec", dont_inherit=True)
        return {"Ok": outline(source)}
    except (SyntaxError, ValueError, RecursionError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        return {"Err": {"line": getattr(error, "lineno", None), "message": message}}


def serve() -> None:
    """Answers on standard output, a line for a line."""
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:
        for asked in requests:
            replies.write(answer(asked.decode()).encode() + b"\n")
            replies.flush()
