"""A worker process: pickled requests in, a line of JSON for each reply out, until its input closes."""

import ctypes
import gc
import json
import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from udbox.util import errors
from udbox.util.output import DiskFullError

_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER = 1, 36

_replies: TextIO | None = None


def announce(event: str) -> None:
    """Tell the supervisor how far the current job has come."""
    _reply({"event": event})


def die_with(parent: int) -> None:
    """The kernel must do the killing: UDPipe holds the interpreter's lock for minutes."""
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)


def adopt_orphans() -> None:
    """Become the parent of every descendant that detaches itself, and outlive the supervisor just long
    enough to end them: its death, like SIGTERM, then raises SystemExit."""
    signal.signal(signal.SIGTERM, _exit_once)
    _prctl(_PR_SET_CHILD_SUBREAPER, 1)
    _prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)


def collect_garbage_rarely() -> None:
    """Sentences are many small lists with no cycles, which the collector would scan again and again."""
    gc.set_threshold(100_000)


def serve(parent: int) -> None:
    global _replies
    die_with(parent)
    collect_garbage_rarely()
    with suppress(OSError):  # if memory runs out all the same, the kernel should spare the supervisor
        Path("/proc/self/oom_score_adj").write_text("1000")
    # Whatever a library prints must not pass for a reply.
    _replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    requests = os.fdopen(0, "rb", closefd=False)
    while requests.peek(1):
        _reply(_answer(requests))


def _prctl(option: int, value: int) -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(option, value, 0, 0, 0)


def _exit_once(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # a second one must not cut the cleaning up short
    sys.exit(128 + number)


def _reply(message: dict[str, Any]) -> None:
    if _replies is not None:
        _replies.write(json.dumps(message) + "\n")
        _replies.flush()


def _answer(requests: BinaryIO) -> dict[str, Any]:
    try:
        job, arguments = pickle.load(requests)
        module, _, function = job.partition(":")
        return {"outcome": "ok", "value": getattr(import_module(module), function)(**arguments)}
    except errors.ModelError as error:
        return {"outcome": "bad-model", "reason": str(error)}
    except errors.InputError as error:
        return {"outcome": "bad-input", "reason": str(error)}
    except DiskFullError as error:
        return {"outcome": "disk-full", "reason": str(error)}
    except errors.UdboxError as error:
        return {"outcome": "crash", "reason": str(error)}
    except Exception as error:
        reason = traceback.format_exception_only(error)[-1].strip()[:500]
        if isinstance(error, MemoryError) or "bad_alloc" in reason or "allocate memory" in reason:
            return {"outcome": "memory", "reason": "an allocation far beyond the budget was refused"}
        return {"outcome": "crash", "reason": reason}
