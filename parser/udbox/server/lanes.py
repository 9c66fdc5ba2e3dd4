"""The server's workers, and the queue of the requests that wait for one."""

import asyncio
import os
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from udbox.bundle.encoders import ENCODERS_VARIABLE
from udbox.routing.registry import MODELS_VARIABLE
from udbox.server.menu import Offer
from udbox.server.parameters import Order
from udbox.workers.job import Result
from udbox.workers.worker import POLL_SECONDS, Worker

_JOB = "udbox.server.job:answer"
_LEAST_SECONDS, _BYTES_PER_SECOND = 60, 500  # a job's time limit; the slowest model is ten times as fast
_FITS_IN_A_PIPE = 8192  # bytes of data that can be sent without waiting for the worker to read them


@dataclass(eq=False)
class Lane:
    """A place for one worker, which is started when it is needed."""

    folders: list[Path]
    routing: Path | None
    budget: int
    worker: Worker | None = None
    loaded: list[Offer] = field(default_factory=list)

    async def run(self, offer: Offer, order: Order) -> Result:
        if self.worker is None or self.worker.has_exited():  # one that died while idle fails no request
            self.stop()
            try:
                self.worker = _start_worker(self.budget)
            except OSError as error:
                return Result("crash", f"no worker could start ({error.strerror})")
        settings = {"folders": self.folders, "routing": self.routing, "budget": self.budget}
        seconds = _LEAST_SECONDS + len(order.data) // _BYTES_PER_SECOND
        job = _JOB, {"offer": offer, "order": order, **settings}, seconds
        if len(order.data) <= _FITS_IN_A_PIPE:
            self.worker.submit(*job)
        else:
            with suppress(TimeoutError):  # poll reports it
                await asyncio.wait_for(asyncio.to_thread(self.worker.submit, *job), seconds)
        result = await _result_of(self.worker)
        self.worker.events = []  # pieces of the answer, which an idle lane need not hold
        if result.outcome == "ok":
            self.loaded = [Offer(*each) for each in result.value.pop("loaded")]
        elif not self.worker.alive:
            self.stop()
        return result

    def stop(self) -> None:
        if self.worker:
            self.worker.stop()
        self.worker, self.loaded = None, []


class Lanes:
    """Requests get a lane in the order in which they came."""

    def __init__(
        self, count: int, queue: int, folders: Sequence[Path], routing: Path | None, budget: int
    ) -> None:
        absolute = [each.absolute() for each in folders]
        self._all = [Lane(absolute, routing and routing.absolute(), budget) for _ in range(count)]
        self._idle, self._turns, self._places = list(self._all), asyncio.Semaphore(count), count + queue

    @property
    def are_busy(self) -> bool:
        return self._turns.locked()

    @property
    def is_full(self) -> bool:
        return self._places <= 0

    @asynccontextmanager
    async def one_for(self, offer: Offer) -> AsyncIterator[Lane]:
        """Of the idle ones, one that has the model, or else the one that has fewest."""
        self._places -= 1
        try:
            async with self._turns:
                lane = min(self._idle, key=lambda each: (offer not in each.loaded, len(each.loaded)))
                self._idle.remove(lane)
                try:
                    yield lane
                finally:
                    self._idle.append(lane)
        finally:
            self._places += 1

    def stop(self) -> None:
        for lane in self._all:
            lane.stop()


def _start_worker(budget: int) -> Worker:
    """In a folder with no bundles, so that no model's name can be taken for a path."""
    environment = {
        name: os.pathsep.join(str(Path(each).absolute()) for each in value.split(os.pathsep) if each)
        for name in (MODELS_VARIABLE, ENCODERS_VARIABLE)
        if (value := os.environ.get(name))
    }
    return Worker(budget, folder=str(Path(__file__).parent), environment=environment)


async def _result_of(worker: Worker) -> Result:
    """As `Worker.call` waits, but the server goes on meanwhile."""
    loop, result = asyncio.get_running_loop(), None
    while result is None:
        news, pipes = asyncio.Event(), worker.pipes()
        for pipe in pipes:
            loop.add_reader(pipe, news.set)
        timer = loop.call_later(max(POLL_SECONDS, worker.time_in_budget()), news.set)
        try:
            await news.wait()
        finally:
            timer.cancel()
            for pipe in pipes:
                loop.remove_reader(pipe)
        result = worker.poll()
    return result
