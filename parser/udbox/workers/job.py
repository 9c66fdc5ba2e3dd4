"""A piece of work for the scheduler, and how it ended."""

import signal
from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from udbox.task.report import Outcome
from udbox.util.sizes import format_size

Value = TypeVar("Value")


@dataclass
class Result:
    outcome: Outcome
    reason: str = ""
    value: Any = None
    seconds: float = 0.0
    peak_rss_bytes: int = 0  # of the worker, since it started
    events: list[str] = field(default_factory=list)
    cpu_seconds: float = 0.0
    exit_status: int | None = None  # of a process that ended; minus the signal's number if one ended it
    was_first: bool = True  # of its worker's jobs
    timeline: list[tuple[float, int]] = field(default_factory=list)  # seconds, resident bytes


def breach(peak: int, budget: int | None, seconds: float, timeout: float | None) -> Result | None:
    """The result of a job that has passed one of its limits."""
    if budget is not None and peak > budget:
        return Result("memory", f"reached {format_size(peak)}, over its budget of {format_size(budget)}")
    if timeout is not None and seconds > timeout:
        return Result("timeout", f"still running after the limit of {timeout:g} s")
    return None


def crash(subject: str, status: int, last_words: str) -> Result:
    how = f"exited with status {status}"
    if status < 0:
        how = f"was ended by signal {-status} ({signal.strsignal(-status)})"
    return Result("crash", f"{subject} {how}" + (f": {last_words[:300]}" if last_words else ""))


@dataclass(frozen=True)
class Job:
    function: str  # "module:name"; it returns a JSON value
    arguments: dict[str, Any]
    budget: int
    timeout: float | None = None
    group: Hashable = None  # jobs of one group and budget take turns in a worker, which keeps what it loaded
    cost: float = 0.0  # a guess at its seconds
    priority: int = 0  # the lowest goes first
    command_budget: int = 0  # set aside for a command that the job runs and watches itself
    wants_new_worker: bool = False
    local: bool = False  # it runs on this machine, even if there is a cluster
    on_log: Callable[[str], None] | None = None
    known_result: Callable[[], Result | None] = lambda: None  # asked in its turn; a result spares the job

    @property
    def memory(self) -> int:
        return self.budget + self.command_budget


# A generator that yields jobs which may run side by side, and is sent their results once all have ended.
Flow: TypeAlias = Generator[list[Job], list[Result], Value]
