"""The supervisor's side of a job that runs on a cluster."""

import os
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol

from udbox.util.errors import ClusterError
from udbox.workers.remote import RemoteJob, run_under_budget
from udbox.workers.result import Result


class _Cluster(Protocol):
    """What a job needs of `Cluster`."""

    log_topic: str

    def submit(self, function: Callable[..., object], *arguments: object) -> Any: ...

    def result_of(self, future: Any) -> Any: ...

    def log_of(self, key: str) -> deque[tuple[int, str]]: ...

    def check_manned(self) -> None: ...


class RemoteWorker:
    """Good for one job. If the Dask worker that has it dies, the scheduler gives it to another."""

    def __init__(
        self, cluster: _Cluster, budget: int, on_log: Callable[[str], None] | None, runs_commands: bool
    ) -> None:
        self.alive = True
        self._budget, self._runs_commands = budget, runs_commands
        self._cluster, self._on_log = cluster, on_log
        self._future: Any = None
        self._refusal: Result | None = None
        self._lines_heard = 0

    def submit(self, job: str, arguments: dict[str, Any], timeout: float | None = None) -> None:
        environment = {name: value for name, value in os.environ.items() if name.startswith("UDBOX_")}
        topic = self._cluster.log_topic if self._on_log else None
        remote = RemoteJob(
            job, arguments, self._budget, timeout, str(Path.cwd()), environment, topic, self._runs_commands
        )
        try:
            self._future = self._cluster.submit(run_under_budget, remote)
        except ClusterError as error:
            self._refusal = Result("crash", str(error))

    def poll(self) -> Result | None:
        try:
            result = self._refusal or self._news()
        except ClusterError as error:
            result = Result("crash", str(error))
        if result:
            self.stop()
        return result

    def stop(self) -> None:
        if self.alive and self._future is not None:
            self._future.release()
        self.alive = False

    def _news(self) -> Result | None:
        is_done, heard = self._future.done(), self._cluster.log_of(self._future.key)
        while heard:
            number, line = heard.popleft()
            self._lines_heard = number + 1
            self._log([line])
        if not is_done:
            self._cluster.check_manned()
            return None
        finished: tuple[Result, list[str]] = self._cluster.result_of(self._future)
        result, log = finished
        self._log(log[self._lines_heard :])  # those that the result overtook
        return result

    def _log(self, lines: list[str]) -> None:
        if self._on_log:
            for line in lines:
                self._on_log(line)
