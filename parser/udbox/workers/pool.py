"""Processes on this machine for the pieces of one input."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from udbox.util.errors import UdboxError
from udbox.workers.child import collect_garbage_rarely, die_with

Value = TypeVar("Value")

# A forked process shares the loaded model, and starts at once. macOS's own libraries do not survive a fork.
_START_METHOD = "fork" if sys.platform == "linux" else "spawn"


@dataclass(frozen=True)
class Pool:
    lanes: int
    _executor: ProcessPoolExecutor

    def start(self, function: Callable[..., Value], *arguments: object) -> Callable[[], Value]:
        with _interruptions_held():  # a process that is started here never hears one
            return self._executor.submit(function, *arguments).result


@contextmanager
def open_pool(jobs: int) -> Iterator[Pool]:
    executor = ProcessPoolExecutor(jobs, multiprocessing.get_context(_START_METHOD), _start, (os.getpid(),))
    try:
        yield Pool(jobs, executor)
    except BrokenProcessPool:
        raise UdboxError("a worker process died, perhaps for want of memory", "use fewer --jobs") from None
    finally:
        with _interruptions_held():  # a second one would leave the processes waiting for ever
            executor.shutdown(cancel_futures=True)


@contextmanager
def _interruptions_held() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(parent: int) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a fork inherits the command's handler
    die_with(parent)
    collect_garbage_rarely()
