"""The supervisor's side of a worker process: give it jobs, watch it, and stop it."""

import json
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import TracebackType
from typing import Any

import psutil

from udbox.task.report import Outcome
from udbox.util.sizes import GIB, format_size
from udbox.workers.memory import MemoryGauge

POLL_SECONDS = 0.01
_IDLE_POLL_SECONDS = 0.25  # with no budget to enforce; looking every 10 ms takes a tenth of a core

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

# The worker runs the supervisor's copy of udbox, and nothing from the current folder (-P).
_START = (
    "import sys; sys.argv[2] in sys.path or sys.path.insert(0, sys.argv[2]); "
    "from udbox.workers.child import serve; serve(int(sys.argv[1]))"
)


@dataclass
class Result:
    outcome: Outcome
    reason: str = ""
    value: Any = None
    seconds: float = 0.0
    peak_rss_bytes: int = 0  # of the worker, since it started
    events: list[str] = field(default_factory=list)


class Worker:
    """A job is a "module:function" that takes and returns JSON values. The process lives on between jobs."""

    def __init__(
        self,
        budget: int | None = None,
        on_log: Callable[[str], None] | None = None,
        folder: str | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.budget = budget
        self._on_log = on_log
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, str(os.getpid()), str(Path(__file__).parents[2])],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            cwd=folder,
            env={**os.environ, **(environment or {}), **ONE_THREAD},
            start_new_session=True,  # Ctrl-C is for the supervisor, and one kill ends the whole group
        )
        assert self._process.stdout and self._process.stderr
        self._replies, self._log = self._process.stdout.fileno(), self._process.stderr.fileno()
        self._unread = {self._replies: b"", self._log: b""}
        self.gauge = MemoryGauge(self._process.pid)
        self.alive = True
        self.jobs_done = 0
        self.events: list[str] = []
        self._last_log = ""
        self._started = 0.0
        self._timeout: float | None = None
        if budget is not None:
            self._set_backstop(budget)

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self.stop()

    @property
    def pid(self) -> int:
        return self._process.pid

    def submit(self, job: str, arguments: dict[str, Any], timeout: float | None = None) -> None:
        assert self._process.stdin
        self._started, self._timeout = time.monotonic(), timeout
        self.events, self._last_log = [], ""
        with suppress(BrokenPipeError):  # poll reports the death
            self._process.stdin.write(json.dumps({"job": job, "arguments": arguments}).encode() + b"\n")

    def call(self, job: str, arguments: dict[str, Any], timeout: float | None = None) -> Result:
        self.submit(job, arguments, timeout)
        while (result := self.poll()) is None:
            wait_for_news([self], POLL_SECONDS if self.budget or timeout else _IDLE_POLL_SECONDS)
        return result

    def poll(self) -> Result | None:
        """The job's result, or None while it runs. A breach, time-out or crash stops the worker."""
        exited = self._has_exited()
        result = self._read_result()
        self.gauge.read()  # after the reply, so that the peak covers the whole job
        seconds = time.monotonic() - self._started
        if self.budget is not None and self.gauge.peak > self.budget:
            used, budget = format_size(self.gauge.peak), format_size(self.budget)
            result = Result("memory", f"reached {used}, over its budget of {budget}")
        elif result is None and exited:
            self.stop()
            result = Result("crash", self._cause_of_death())
        elif result is None and self._timeout is not None and seconds > self._timeout:
            result = Result("timeout", f"still running after the limit of {self._timeout:g} s")
        if result is not None:
            self.jobs_done += 1
            result.seconds, result.peak_rss_bytes, result.events = seconds, self.gauge.peak, self.events
            if result.outcome in ("memory", "timeout", "crash"):
                self.stop()
        return result

    def stop(self) -> None:
        if not self.alive:
            return
        self.alive = False
        for child in self.gauge.scan_children():
            with suppress(psutil.Error):
                child.kill()
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout, self._process.stderr):
            assert pipe
            pipe.close()

    def pipes(self) -> list[int]:
        return list(self._unread)

    def _set_backstop(self, budget: int) -> None:
        """Refuse one huge allocation that could be filled between two polls. It counts address
        space that is never touched, so it has to be loose."""
        with suppress(psutil.Error, AttributeError, OSError, ValueError, OverflowError):
            limit = 2 * budget + GIB
            psutil.Process(self.pid).rlimit(psutil.RLIMIT_DATA, (limit, limit))

    def _has_exited(self) -> bool:
        """Leaves the process unreaped, so that its id cannot pass to another before the group is killed."""
        try:
            return psutil.Process(self.pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    def _read_result(self) -> Result | None:
        for line in self._lines(self._log):
            self._last_log = line.strip() or self._last_log
            if self._on_log:
                self._on_log(line)
        for line in self._lines(self._replies):
            message = json.loads(line)
            if "event" not in message:
                return Result(**message)
            self.events.append(message["event"])
        return None

    def _lines(self, pipe: int) -> list[str]:
        if pipe not in self._unread or not select.select([pipe], [], [], 0)[0]:
            return []
        data = os.read(pipe, 1 << 16)
        *lines, self._unread[pipe] = (self._unread[pipe] + data).split(b"\n")
        if not data:
            del self._unread[pipe]
        return [line.decode(errors="replace") for line in lines]

    def _cause_of_death(self) -> str:
        status = self._process.returncode
        how = f"exited with status {status}"
        if status < 0:
            how = f"was ended by signal {-status} ({signal.strsignal(-status)})"
        return f"the worker {how}" + (f": {self._last_log[:300]}" if self._last_log else "")


def wait_for_news(workers: Sequence[Worker], seconds: float = POLL_SECONDS) -> None:
    """Sleep until a worker writes, or until it is time to look at their memory again."""
    select.select([pipe for worker in workers for pipe in worker.pipes()], [], [], seconds)


def reap_orphans(workers: Sequence[Worker]) -> None:
    """Process 1 inherits every orphan in its container, and must collect those that have ended."""
    if os.getpid() == 1:
        with suppress(ChildProcessError):
            while ended := os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                if any(worker.pid == ended.si_pid for worker in workers):
                    break
                os.waitpid(ended.si_pid, 0)
