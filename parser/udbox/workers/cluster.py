"""A Dask cluster as the place where jobs and pieces run."""

import logging
import os
import tempfile
import time
import uuid
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import distributed

from udbox.util.errors import ClusterError, UdboxError, quoted
from udbox.util.output import PARTIAL_SUFFIX, writing_errors
from udbox.util.version import __version__
from udbox.workers.job import Result
from udbox.workers.limits import Limits, memory_of_cluster
from udbox.workers.remote import RemoteJob, describe_host, first_unseen, run_under_budget, udbox_version

Value = TypeVar("Value")

CONNECT_SECONDS = 5
NO_WORKER_SECONDS = 30  # long enough for a nanny to replace a worker

_HEADCOUNT_SECONDS = 2
_LOGGERS = ("distributed", "distributed.client", "tornado", "tornado.application", "asyncio")
_SAME_UDBOX = f"install udbox[cluster] {__version__} on the scheduler and on every worker"


class Cluster:
    """An `Executor`, which also starts plain functions as a `Pool` does."""

    reuses_workers = False

    def __init__(self, address: str, jobs: int | None = None) -> None:
        self.address = address
        self._client = _connect(address)
        self._counted = time.monotonic()
        self._unmanned_since: float | None = None
        self.log_topic = f"udbox-{uuid.uuid4().hex}"
        self._logs: dict[str, deque[tuple[int, str]]] = {}  # by task
        try:
            with self._failures():
                self.limits, self.memory_in_all = self._survey()
                self._client.subscribe_topic(self.log_topic, self._hear)
        except BaseException:
            self.close()
            raise
        self.lanes = jobs or self.limits.cpus

    def close(self) -> None:
        with suppress(Exception):  # the work is done, or its own error is on its way
            self._client.close(timeout=CONNECT_SECONDS)

    def check_access(self, read: Sequence[Path], written: Path | None = None) -> None:
        paths = {str(path.absolute()): path for path in read if os.access(path, os.R_OK)}
        with ExitStack() as stack:
            if written:  # a folder of the same name is not enough
                with writing_errors(written):
                    proxy = tempfile.NamedTemporaryFile(dir=written, prefix=".", suffix=PARTIAL_SUFFIX)  # noqa: SIM115
                paths[str(Path(stack.enter_context(proxy).name).absolute())] = written
            with self._failures():
                unseen = self._client.run(first_unseen, list(paths))
        for worker, name in unseen.items():
            if name:
                remedy = "share it with every worker, under the same path"
                raise ClusterError(f"the worker {worker} does not see this", remedy, paths[name].absolute())

    def start(self, function: Callable[..., Value], *arguments: object) -> Callable[[], Value]:
        future = self.submit(function, *arguments)
        return lambda: self.result_of(future)

    def worker(
        self, budget: int, on_log: Callable[[str], None] | None = None, *, runs_commands: bool = False
    ) -> "RemoteWorker":
        return RemoteWorker(self, budget, on_log, runs_commands)

    def wait(self, workers: Sequence[object], seconds: float) -> None:
        time.sleep(seconds)

    def submit(self, function: Callable[..., object], *arguments: object) -> Any:
        with self._failures():
            return self._client.submit(function, *arguments, pure=False)

    def result_of(self, future: Any) -> Any:
        with self._failures():
            while not future.done():
                self.check_manned()
                with suppress(TimeoutError):
                    future.exception(timeout=_HEADCOUNT_SECONDS)
            return future.result()

    def check_manned(self) -> None:
        """Dask itself would wait for ever for a worker."""
        now = time.monotonic()
        if now > self._counted + _HEADCOUNT_SECONDS:
            with self._failures():
                self._unmanned_since = None if self._client.nthreads() else self._unmanned_since or now
            self._counted = now
        if self._unmanned_since and self._counted > self._unmanned_since + NO_WORKER_SECONDS:
            raise self._unmanned()

    def _survey(self) -> tuple[Limits, int]:
        try:
            self._client.wait_for_workers(1, timeout=NO_WORKER_SECONDS)
        except TimeoutError:
            raise self._unmanned() from None
        for worker, version in self._client.run(udbox_version).items():
            if version != __version__:
                raise ClusterError(f"the worker {worker} has udbox {version}", _SAME_UDBOX, self.address)
        hosts = list(self._client.run(describe_host).values())
        limits = Limits(sum(self._client.nthreads().values()), min(host.own_memory for host in hosts))
        return limits, memory_of_cluster(hosts)

    def _hear(self, event: tuple[float, tuple[str, int, str]]) -> None:
        key, number, line = event[1]
        self.log_of(key).append((number, line))

    def log_of(self, key: str) -> deque[tuple[int, str]]:
        return self._logs.setdefault(key, deque())

    def _unmanned(self) -> ClusterError:
        cause = f"the scheduler has had no worker for {NO_WORKER_SECONDS} s"
        return ClusterError(cause, "start one with: dask worker ADDRESS --nthreads 1", self.address)

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except UdboxError:
            raise
        except distributed.KilledWorker:
            cause, remedy = "one worker after another died on the same work", "give the workers more memory"
            raise ClusterError(cause, remedy, self.address) from None
        except (Exception, CancelledError) as error:  # Dask passes on whatever was raised anywhere
            if self._client.status != "running" or isinstance(error, OSError | CancelledError):
                cause, remedy = (
                    "the connection to the cluster was lost",
                    "check it, and run the command again",
                )
            else:
                cause, remedy = f"the cluster failed ({quoted(error, 200)})", _SAME_UDBOX
            raise ClusterError(cause, remedy, self.address) from None


@contextmanager
def connected(address: str, jobs: int | None = None) -> Iterator[Cluster]:
    """Dask's own log is silent meanwhile, as its failures come back as our errors."""
    levels = {logger: logger.level for logger in map(logging.getLogger, _LOGGERS)}
    try:
        for logger in levels:
            logger.setLevel(logging.CRITICAL)
        with closing(Cluster(address, jobs)) as cluster:
            yield cluster
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def _connect(address: str) -> Any:
    remedy = "give the address that dask scheduler prints, such as tcp://HOST:8786"
    if not address.strip():  # Dask would start a cluster of its own
        raise ClusterError("the scheduler's address is empty", remedy)
    try:
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError:
        raise ClusterError(
            f"no Dask scheduler answered within {CONNECT_SECONDS} s", remedy, address
        ) from None
    except Exception as error:  # each kind of address has its own complaints
        raise ClusterError(
            f"this is no scheduler's address ({quoted(str(error), 120)})", remedy, address
        ) from None


class RemoteWorker:
    """The supervisor's side of one job. If the Dask worker that has it dies, another gets it."""

    def __init__(
        self, cluster: Cluster, budget: int, on_log: Callable[[str], None] | None, runs_commands: bool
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
