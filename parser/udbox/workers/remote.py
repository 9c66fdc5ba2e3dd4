"""What runs in a cluster's Dask workers."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from distributed import get_worker

from udbox.util.version import __version__
from udbox.workers.job import Result
from udbox.workers.limits import Host, this_host
from udbox.workers.worker import Worker, wait_for_news


@dataclass(frozen=True)
class RemoteJob:
    name: str
    arguments: dict[str, Any]
    budget: int | None
    timeout: float | None
    folder: str  # the client's current one, which relative paths start from
    environment: dict[str, str]
    log_topic: str | None
    runs_commands: bool


def udbox_version() -> str:
    return __version__


def describe_host(dask_worker: Any) -> Host:
    """Dask passes its worker to an argument of this name."""
    return this_host(dask_worker.memory_manager.memory_limit)


def first_unseen(paths: Sequence[str]) -> str | None:
    return next((path for path in paths if not os.access(path, os.R_OK)), None)


def run_under_budget(job: RemoteJob) -> tuple[Result, list[str]]:
    """Run the job as a local worker does, in a process of its own. Returns its result and its log."""
    host = get_worker()
    log: list[str] = []
    key = host.get_current_task()

    def on_log(line: str) -> None:
        if job.log_topic:
            host.log_event(job.log_topic, [key, len(log), line])
            log.append(line)

    folder = job.folder if os.access(job.folder, os.X_OK) else None
    with Worker(job.budget, on_log, folder, job.environment, job.runs_commands) as worker:
        worker.submit(job.name, job.arguments, job.timeout)
        while (result := worker.poll()) is None:
            # Dask cannot interrupt a task, and an abandoned training would hold its place for hours.
            if (task := host.state.tasks.get(key)) is None or task.state == "cancelled":
                return Result("crash", "the job was cancelled"), log
            wait_for_news([worker])
    return result, log
