"""How a job ended, and what it cost."""

import signal
from dataclasses import dataclass, field
from typing import Any

from udbox.task.report import Outcome
from udbox.util.sizes import format_size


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
