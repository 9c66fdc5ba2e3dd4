"""The supervisor's side of a worker process: give it jobs, watch it, and stop it."""

import json
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from udbox.util.sizes import GIB
from udbox.workers.job import Result, breach, crash
from udbox.workers.pipes import Pipe, wait_for
from udbox.workers.processes import MemoryGauge, descendants, kill_all

POLL_SECONDS = 0.01
_IDLE_POLL_SECONDS = 0.25  # with no budget to enforce
_LONGEST_PAUSE_SECONDS = 0.06
_FASTEST_GROWTH = 10 * GIB  # in a second; one thread cannot touch new pages faster
_CLEAN_UP_SECONDS = 2

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")

# The worker runs the supervisor's copy of udbox, and nothing from the current folder (-P).
_START = (
    "import sys; sys.argv[2] in sys.path or sys.path.insert(0, sys.argv[2]); "
    "from udbox.workers.child import serve; serve(int(sys.argv[1]))"
)


class Worker:
    """A job is a "module:function". The process lives on between jobs.

    Arguments are pickled. A reply is JSON, so that a worker cannot make the supervisor run or import code.
    The budget covers the worker's descendants too, unless it `runs_commands`: those have their own.
    """

    def __init__(
        self,
        budget: int | None = None,
        on_log: Callable[[str], None] | None = None,
        folder: str | None = None,
        environment: Mapping[str, str] | None = None,
        runs_commands: bool = False,
    ) -> None:
        self.budget = budget
        self._on_log, self._runs_commands = on_log, runs_commands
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
        self._replies, self._log = Pipe(self._process.stdout.fileno()), Pipe(self._process.stderr.fileno())
        self.gauge = MemoryGauge(self._process.pid, children=not runs_commands)
        self._commands = MemoryGauge(self._process.pid, own=False) if runs_commands else None
        self.alive = True
        self.jobs_done = 0
        self.events: list[str] = []
        self._last_log = ""
        self._started = self._cpu_spent = 0.0
        self._timeout: float | None = None
        if budget is not None and not runs_commands:  # a command would inherit it
            self._set_backstop(budget)

    def __enter__(self) -> "Worker":
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    @property
    def pid(self) -> int:
        return self._process.pid

    def submit(self, job: str, arguments: dict[str, Any], timeout: float | None = None) -> None:
        assert self._process.stdin
        self._started, self._timeout = time.monotonic(), timeout
        self.events, self._last_log = [], ""
        self.gauge.start_timeline()
        with suppress(BrokenPipeError):  # poll reports the death
            self._process.stdin.write(pickle.dumps((job, arguments)))

    def call(self, job: str, arguments: dict[str, Any], timeout: float | None = None) -> Result:
        self.submit(job, arguments, timeout)
        while (result := self.poll()) is None:
            wait_for_news([self], POLL_SECONDS if self.budget or timeout else _IDLE_POLL_SECONDS)
        return result

    def poll(self) -> Result | None:
        """The job's result, or None while it runs. A breach, time-out or crash stops the worker."""
        exited = self.has_exited()
        reply = self._read_reply()
        self.gauge.read()  # after the reply, so that the peak covers the whole job
        seconds = time.monotonic() - self._started
        result = (
            breach(self.gauge.peak, self.budget, seconds, None if reply or exited else self._timeout) or reply
        )
        if result is None and not exited:
            return None
        cpu_seconds = self._cpu_since_last_job()
        if result is None or result.outcome in ("memory", "timeout", "crash"):
            self.stop()
        result = result or crash("the worker", self._process.returncode, self._last_log)
        result.seconds, result.cpu_seconds, result.peak_rss_bytes = seconds, cpu_seconds, self.gauge.peak
        result.events, result.timeline = self.events, self.gauge.timeline
        result.exit_status, result.was_first = self._process.returncode, not self.jobs_done
        self.jobs_done += 1
        return result

    def resident_bytes(self) -> int:
        """As last read, with any command that it runs."""
        if self._commands:
            self._commands.read()
        return self.gauge.rss + (self._commands.rss if self._commands else 0)

    def time_in_budget(self) -> float:
        """The seconds in which it cannot reach its budget. Polls cost CPU time."""
        return min(((self.budget or 0) - self.gauge.rss) / _FASTEST_GROWTH, _LONGEST_PAUSE_SECONDS)

    def safe_pause(self) -> float:
        """The same, up to a hundredth of the job so far, which keeps the timeline fine."""
        return min(self.time_in_budget(), (time.monotonic() - self._started) / 100)

    def stop(self) -> None:
        if not self.alive:
            return
        self.alive = False
        if self._runs_commands:
            self._let_clean_up()
        kill_all([*descendants(self.gauge.process), *self.gauge.children])
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)
        self._process.wait()
        for pipe in (self._process.stdin, self._process.stdout, self._process.stderr):
            assert pipe
            pipe.close()

    def pipes(self) -> list[int]:
        return [pipe.descriptor for pipe in (self._replies, self._log) if pipe.is_open]

    def _let_clean_up(self) -> None:
        """Only the worker can be sure of every process of its command, as it inherits the orphans."""
        with suppress(psutil.Error):
            self.gauge.process.terminate()
            self.gauge.process.resume()
        deadline = time.monotonic() + _CLEAN_UP_SECONDS
        while not self.has_exited() and time.monotonic() < deadline:
            time.sleep(POLL_SECONDS / 5)

    def _set_backstop(self, budget: int) -> None:
        """Refuse one huge allocation that could be filled between two polls. The limit counts address
        space that is never touched, so it has to be loose."""
        with suppress(psutil.Error, AttributeError, OSError, ValueError, OverflowError):
            limit = 2 * budget + GIB
            self.gauge.process.rlimit(psutil.RLIMIT_DATA, (limit, limit))

    def has_exited(self) -> bool:
        """Leaves the process unreaped, so that its id cannot pass to another before the group is killed."""
        try:
            if sys.platform == "linux":  # far quicker than reading /proc
                return os.waitid(os.P_PID, self.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None
            return self.gauge.process.status() == psutil.STATUS_ZOMBIE
        except (psutil.NoSuchProcess, ChildProcessError):
            return True

    def _cpu_since_last_job(self) -> float:
        before = self._cpu_spent
        with suppress(psutil.Error):
            self._cpu_spent = sum(self.gauge.process.cpu_times()[:4])  # its own and its children's
        return self._cpu_spent - before

    def _read_reply(self) -> Result | None:
        for line in self._log.lines():
            self._last_log = line.strip() or self._last_log
            if self._on_log:
                self._on_log(line)
        for line in self._replies.lines():
            message = json.loads(line)
            if "event" not in message:
                return Result(**message)
            self.events.append(message["event"])
        return None


def wait_for_news(workers: Sequence[Worker], seconds: float = POLL_SECONDS) -> None:
    """Sleep until a worker writes, or until it is time to look at their memory again."""
    pause = min((worker.safe_pause() for worker in workers), default=0.0)
    wait_for([pipe for worker in workers for pipe in worker.pipes()], max(seconds, pause))


def reap_orphans(workers: Sequence[Worker]) -> None:
    """Process 1 inherits every orphan in its container, and must collect those that have ended."""
    if os.getpid() == 1:
        with suppress(ChildProcessError):
            while ended := os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                if any(worker.pid == ended.si_pid for worker in workers):
                    break
                os.waitpid(ended.si_pid, 0)
