"""A piece of work for the scheduler."""

from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from udbox.workers.result import Result

Value = TypeVar("Value")


@dataclass(frozen=True)
class Job:
    function: str  # "module:name"; it takes and returns JSON values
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
