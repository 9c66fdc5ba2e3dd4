"""Running jobs side by side, within the CPUs and the memory that there are."""

import heapq
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from itertools import count

import psutil

from udbox.workers.executor import AnyWorker, Executor
from udbox.workers.job import Flow, Job, Result
from udbox.workers.worker import POLL_SECONDS, Worker

_START_SECONDS = 0.5  # less waiting work than this does not repay a further worker for its group


@dataclass(order=True)
class _Ticket:
    """A job, and the place for its result."""

    rank: tuple[int, float, int]
    job: Job = field(compare=False)
    flow: Flow[None] = field(compare=False)
    results: list[Result | None] = field(compare=False)
    place: int = field(compare=False)


@dataclass
class _Queue:
    """The jobs that can share a worker."""

    tickets: list[_Ticket] = field(default_factory=list)  # a heap
    cost: float = 0.0
    workers: int = 0

    def push(self, ticket: _Ticket) -> None:
        heapq.heappush(self.tickets, ticket)
        self.cost += ticket.job.cost

    def pop(self) -> _Ticket:
        self.cost -= self.tickets[0].job.cost
        return heapq.heappop(self.tickets)


class Scheduler:
    """Each group gets one worker first. Lanes that are still free then go to the groups with most work.

    `on_tick` is called between polls, and may raise to end the work; no worker is then left running.
    """

    def __init__(
        self,
        executor: Executor,
        lanes: int,
        on_tick: Callable[[], None] = lambda: None,
        poll_seconds: float = POLL_SECONDS,
    ) -> None:
        self._executor, self._lanes = executor, lanes
        self._on_tick, self._poll_seconds = on_tick, poll_seconds
        self._queues: dict[Hashable, _Queue] = {}
        self._running: dict[AnyWorker, tuple[_Queue, _Ticket]] = {}
        self._numbers = count()
        self._self = psutil.Process()
        self.peak_bytes = self._self.memory_info().rss  # of this process and its workers here, together

    def run(self, flows: Iterable[Flow[None]]) -> None:
        flows = list(flows)
        try:
            for flow in flows:
                self._advance(flow, None)
            self._fill_lanes()
            while self._running:
                self._executor.wait(list(self._running), self._poll_seconds)
                self._on_tick()
                for worker in list(self._running):
                    result = worker.poll()
                    if result or worker is next(iter(self._running)):
                        self._note_memory(worker, result)
                    if result:
                        self._finish(worker, result)
                        self._fill_lanes()
        finally:
            for worker in self._running:
                worker.stop()
            for flow in flows:
                flow.close()

    def _note_memory(self, polled: AnyWorker, result: Result | None) -> None:
        """A worker that has finished counts with its peak and its command's, which no poll can miss."""
        local = [each for each in self._running if isinstance(each, Worker)]
        sizes = [each.resident_bytes() for each in local if not result or each is not polled]
        if result and polled in local:
            has_command = self._running[polled][1].job.command_budget and result.outcome == "ok"
            sizes += result.peak_rss_bytes, result.value["peak_rss_bytes"] if has_command else 0
        self.peak_bytes = max(self.peak_bytes, self._self.memory_info().rss + sum(sizes))

    def _advance(self, flow: Flow[None], results: list[Result] | None) -> None:
        try:
            jobs = next(flow) if results is None else flow.send(results)
        except StopIteration:
            return
        awaited: list[Result | None] = [None] * len(jobs)
        for place, job in enumerate(jobs):
            number = next(self._numbers)
            # Long jobs go first, so that the lanes end together.
            rank = job.priority, -job.cost if self._lanes > 1 else 0, number
            key = number if job.group is None else (job.group, job.budget, job.command_budget)
            self._queues.setdefault(key, _Queue()).push(_Ticket(rank, job, flow, awaited, place))

    def _deliver(self, ticket: _Ticket, result: Result) -> None:
        ticket.results[ticket.place] = result
        if None not in ticket.results:
            self._advance(ticket.flow, [each for each in ticket.results if each])

    def _finish(self, worker: AnyWorker, result: Result) -> None:
        queue, ticket = self._running[worker]
        self._deliver(ticket, result)
        if worker.alive and (following := self._take(queue, in_used_worker=True)):
            self._submit(worker, queue, following)
        else:
            worker.stop()
            del self._running[worker]
            queue.workers -= 1

    def _take(self, queue: _Queue, in_used_worker: bool = False) -> _Ticket | None:
        while queue.tickets and not (in_used_worker and queue.tickets[0].job.wants_new_worker):
            ticket = queue.pop()
            if (known := ticket.job.known_result()) is None:
                return ticket
            self._deliver(ticket, known)
        return None

    def _fill_lanes(self) -> None:
        while len(self._running) < self._lanes and (queue := self._neediest()):
            if ticket := self._take(queue):
                job = ticket.job
                start = Worker if job.local else self._executor.worker
                try:
                    worker = start(job.budget, job.on_log, runs_commands=bool(job.command_budget))
                except OSError as error:
                    self._deliver(ticket, Result("crash", f"no worker could start ({error.strerror})"))
                else:
                    queue.workers += 1
                    self._submit(worker, queue, ticket)

    def _neediest(self) -> _Queue | None:
        room = self._executor.memory_in_all - sum(ticket.job.memory for _, ticket in self._running.values())

        def can_start(queue: _Queue) -> bool:
            is_worth_it = (
                not queue.workers or not self._executor.reuses_workers or queue.cost > _START_SECONDS
            )
            return is_worth_it and (queue.tickets[0].job.memory <= room or not self._running)

        def rank(queue: _Queue) -> tuple[bool, int, float, int]:
            priority, _, number = queue.tickets[0].rank
            load = queue.cost / (queue.workers + 1) if self._lanes > 1 else 0
            return queue.workers > 0, priority, -load, number

        waiting = (queue for queue in self._queues.values() if queue.tickets)
        return min(filter(can_start, waiting), key=rank, default=None)

    def _submit(self, worker: AnyWorker, queue: _Queue, ticket: _Ticket) -> None:
        self._running[worker] = queue, ticket
        worker.submit(ticket.job.function, ticket.job.arguments, ticket.job.timeout)
