"""Where budgeted workers run: on this machine, or on a cluster."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from udbox.util.errors import UsageError
from udbox.workers.limits import Limits, machine_limits
from udbox.workers.worker import Worker, reap_orphans, wait_for_news

if TYPE_CHECKING:
    from udbox.workers.cluster import Cluster, RemoteWorker

Executor: TypeAlias = "LocalExecutor | Cluster"
AnyWorker: TypeAlias = "Worker | RemoteWorker"


@dataclass(frozen=True)
class LocalExecutor:
    limits: Limits  # how many jobs can run at once, and the memory of the smallest machine or Dask worker
    reuses_workers = True  # a worker lives on after a job, with the model that it has loaded

    @property
    def memory_in_all(self) -> int:
        """For the budgets of all running workers."""
        return self.limits.memory_for_workers

    def check_access(self, read: Sequence[Path], written: Path | None = None) -> None:
        """Raise unless the workers see the same files as this process. Its own children do."""

    def worker(
        self, budget: int, on_log: Callable[[str], None] | None = None, *, runs_commands: bool = False
    ) -> Worker:
        return Worker(budget, on_log, runs_commands=runs_commands)

    def wait(self, workers: Sequence[Any], seconds: float) -> None:
        """Sleep until one of its workers may have news."""
        wait_for_news(workers, seconds)
        reap_orphans(workers)


@contextmanager
def open_executor(scheduler: str | None, limits: Limits | None = None) -> Iterator[Executor]:
    if scheduler is None:
        yield LocalExecutor(limits or machine_limits())
    else:
        with open_cluster(scheduler) as cluster:
            yield cluster


@contextmanager
def open_cluster(scheduler: str, jobs: int | None = None) -> "Iterator[Cluster]":
    if not find_spec("distributed"):
        raise UsageError("--scheduler needs udbox[cluster]", "install udbox again with that extra")
    from udbox.workers.cluster import connected

    with connected(scheduler, jobs) as cluster:
        yield cluster
