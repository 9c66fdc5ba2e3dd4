"""Running another program from a worker, with a budget and a time limit on its whole process tree."""

import os
import resource
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from udbox.util.output import discard
from udbox.util.sizes import format_size
from udbox.workers.child import die_with
from udbox.workers.holdings import MemoryFiles, temporary_bytes
from udbox.workers.isolation import HELPERS, Sandbox
from udbox.workers.job import Result, breach, crash
from udbox.workers.pipes import Pipe, wait_for
from udbox.workers.processes import MemoryGauge, descendants, high_water_mark, kill_all

_POLL_SECONDS = 0.01
_COUNTING_SHARE = 0.05  # of the time, at most, for adding up temporary files
_LAST_WAIT_SECONDS = 1

LOG_BYTES = 1 << 18
_HALF = LOG_BYTES // 2 - 100  # leaves room for the line between the two


@dataclass(frozen=True)
class Command:
    arguments: Sequence[str]
    folder: Path
    environment: Mapping[str, str]
    stdin: Path | None
    output: Path  # the file that it is to write
    output_is_stdout: bool  # if not, its standard output joins its standard error in the log
    log: Path
    largest_output: int = sys.maxsize  # bytes; a command that writes without end must not fill the disk
    temporary_folders: Sequence[Path] = ()
    largest_temporary: int = sys.maxsize  # bytes, of all that those hold but the output
    sandbox: Sandbox | None = None


def run_command(command: Command, budget: int, timeout: float | None) -> Result:
    """For a worker that has called `adopt_orphans`. No process of the command is left when this ends."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    in_memory, next_count = MemoryFiles(command.sandbox is not None), began
    helpers = HELPERS if command.sandbox else 0
    gauge = MemoryGauge(os.getpid(), own=False, helpers=helpers, besides=in_memory.unmapped_bytes)
    with ExitStack() as stack:
        log = stack.enter_context(CappedLog(command.log))
        stack.callback(in_memory.remove)
        stack.callback(_end_descendants, gauge)
        try:
            process, pipe = _start(command, stack)
        except OSError as error:
            return Result("crash", f"{command.arguments[0]} could not be started ({error.strerror})")
        stopped = None
        while not stopped and not _has_ended(process):
            gauge.read()
            wait_for([pipe.descriptor] * pipe.is_open, _POLL_SECONDS)
            log.write(pipe.read())
            stopped = breach(gauge.peak, budget, time.monotonic() - began, timeout) or _overflow(command)
            if not stopped and in_memory.is_evaded:
                stopped = Result("memory", "it made itself undumpable, so its memory cannot be measured")
            if not stopped and (now := time.monotonic()) >= next_count:
                stopped = _hoard(command, gauge)
                next_count = now + (time.monotonic() - now) / _COUNTING_SHARE
        seconds = time.monotonic() - began
        if stopped and command.sandbox:  # its process 1 must collect them, or their CPU time is lost
            kill_all(descendants(gauge.process)[HELPERS:])
            with suppress(subprocess.TimeoutExpired):
                process.wait(_LAST_WAIT_SECONDS)
        process.kill()
        status = process.wait()
        if command.sandbox and status - 128 in signal.valid_signals():  # as a shell reports one
            status = 128 - status
        _end_descendants(gauge)
        while block := pipe.read():
            log.write(block)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    peak = max(gauge.peak, _last_peak(before, after))
    result = stopped or breach(peak, budget, 0, None) or _overflow(command) or _hoard(command, gauge)
    result = result or (crash("the command", status, log.last_line()) if status else Result("ok"))
    result.seconds, result.peak_rss_bytes, result.timeline = seconds, peak, gauge.timeline
    result.cpu_seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    result.exit_status = status
    return result


def _start(command: Command, stack: ExitStack) -> tuple["subprocess.Popen[bytes]", Pipe]:
    reading, writing = os.pipe()
    stack.callback(os.close, reading)
    with ExitStack() as files:
        files.callback(os.close, writing)
        process = subprocess.Popen(
            command.sandbox.around(command.arguments, command.folder)
            if command.sandbox
            else command.arguments,
            cwd=command.folder,
            env=command.environment,
            stdin=files.enter_context(command.stdin.open("rb")) if command.stdin else subprocess.DEVNULL,
            stdout=files.enter_context(command.output.open("wb")) if command.output_is_stdout else writing,
            stderr=writing,
            start_new_session=True,  # a signal that it sends to its own group must not reach the worker
            preexec_fn=partial(die_with, os.getpid()),
        )
    return process, Pipe(reading)


def _has_ended(process: "subprocess.Popen[bytes]") -> bool:
    """Also collects the orphans that have ended."""
    pid, status = os.waitpid(-1, os.WNOHANG)
    if pid == process.pid:
        process.returncode = os.waitstatus_to_exitcode(status)
    return pid == process.pid


def _overflow(command: Command) -> Result | None:
    with suppress(OSError):
        if command.output.stat().st_size > command.largest_output:
            limit = format_size(command.largest_output)
            return Result("bad-output", f"its output passed {limit}, far more than this input can need")
    return None


def _hoard(command: Command, gauge: MemoryGauge) -> Result | None:
    folders, limit = command.temporary_folders, command.largest_temporary
    size = temporary_bytes(folders, gauge.counted_children, but=command.output) if folders else 0
    if size == sys.maxsize:
        return Result(
            "memory", "its temporary files cannot be measured, as a folder of theirs cannot be read"
        )
    if size > limit:
        remedy = "its table's `temporary` allows more"
        return Result("memory", f"its temporary files passed their limit of {format_size(limit)}; {remedy}")
    return None


def _end_descendants(gauge: MemoryGauge) -> None:
    """Orphans become this process's children, so nothing is left once it has none."""
    held = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
    with suppress(ChildProcessError):
        while True:
            kill_all([*descendants(gauge.process), *gauge.children])
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
            time.sleep(_POLL_SECONDS / 10)
    signal.pthread_sigmask(signal.SIG_SETMASK, held)


def _last_peak(before: resource.struct_rusage, after: resource.struct_rusage) -> int:
    """What a process reached just before it ended. A child's ru_maxrss starts at this process's memory."""
    peak = after.ru_maxrss * 1024
    is_news = sys.platform == "linux" and after.ru_maxrss > before.ru_maxrss
    return peak if is_news and peak > high_water_mark(os.getpid()) * 1.1 else 0


class CappedLog:
    """A log file that keeps only its start, written as it comes, and its end, written on closing.

    There is no file if nothing was written.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._size = 0
        self._end = b""

    def __enter__(self) -> "CappedLog":
        discard(self._path)
        return self

    def __exit__(self, *error: object) -> None:
        unwritten = max(self._size - _HALF, 0)
        if unwritten > _HALF:
            self._append(f"\n[udbox left out {unwritten - _HALF:,} bytes]\n".encode())
        self._append(self._end[-unwritten:] if unwritten else b"")

    def write(self, block: bytes) -> None:
        if block:
            self._append(block[: max(_HALF - self._size, 0)])
            self._size += len(block)
            self._end = (self._end + block)[-_HALF:]

    def last_line(self) -> str:
        return self._end.rstrip().rpartition(b"\n")[2].decode(errors="replace").strip()

    def _append(self, block: bytes) -> None:
        if block:
            with suppress(OSError):  # a log is not worth a run
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("ab") as file:
                    file.write(block)
