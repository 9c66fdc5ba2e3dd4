"""Handing sets to workers, one worker for each model, and writing flat trees for what is left."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from udbox.appliance.answers import check_input, input_text, write_answer
from udbox.appliance.flat import flat_sentences
from udbox.appliance.progress import JOB, LOADED, SetProgress
from udbox.formats.sentence import Sentence
from udbox.routing.rules import Candidate
from udbox.util.errors import InputError, OutputError
from udbox.workers.executor import AnyWorker, Executor
from udbox.workers.worker import POLL_SECONDS, Result


class Interrupted(Exception):
    """Raised by `check_interrupt` to end a run early."""


@dataclass
class Supervisor:
    sets: list[SetProgress]
    jobs: int
    executor: Executor
    timeout: float | None
    on_attempt: Callable[[SetProgress], None]
    check_interrupt: Callable[[], None]
    _busy: dict[AnyWorker, tuple[Path, SetProgress]] = field(default_factory=dict)  # with its model
    _cannot_load: dict[tuple[Path, str], Result] = field(default_factory=dict)  # by model and source

    def run(self) -> None:
        try:
            while self._start_workers():
                self.executor.wait(list(self._busy), POLL_SECONDS)
                self.check_interrupt()
                for worker in list(self._busy):
                    self._poll(worker)
        finally:
            for worker in self._busy:
                worker.stop()
        # Only now: while the supervisor writes, it watches nobody's memory.
        for progress in self.sets:
            while progress.step:
                self._record(progress, self._write_flat(progress))

    def _waiting(self) -> list[tuple[SetProgress, Candidate]]:
        """The sets that need a model, except those of a model that is known not to load."""
        running = [progress for _, progress in self._busy.values()]
        waiting = []
        for progress in self.sets:
            while progress not in running and progress.step and (candidate := progress.step.candidate):
                if known := self._cannot_load.get((candidate.model.path, progress.step.source)):
                    self._record(progress, replace(known, seconds=0))
                else:
                    waiting.append((progress, candidate))
                    break
        return waiting

    def _start_workers(self) -> bool:
        """Returns whether any worker is running."""
        if len(self._busy) < self.jobs:
            waiting = self._waiting()
            # A model that other sets may yet fall back on goes late, so that one load serves them too.
            backups = {later.model.path for progress, _ in waiting for later in progress.route.candidates[1:]}
            for progress, candidate in sorted(waiting, key=lambda pair: pair[1].model.path in backups):
                in_use = sum(worker.budget or 0 for worker in self._busy)
                has_room = (
                    len(self._busy) < self.jobs and in_use + candidate.budget <= self.executor.memory_in_all
                )
                is_loaded = any(model == candidate.model.path for model, _ in self._busy.values())
                if not (is_loaded and self.executor.reuses_workers) and (has_room or not self._busy):
                    try:
                        self._submit(self.executor.worker(candidate.budget), progress, candidate)
                    except OSError as error:
                        self._record(progress, Result("crash", f"no worker could start ({error.strerror})"))
            if not self._busy and waiting:
                return True
        return bool(self._busy)

    def _submit(self, worker: AnyWorker, progress: SetProgress, candidate: Candidate) -> None:
        self._busy[worker] = candidate.model.path, progress
        worker.submit(JOB, progress.job_arguments(), self.timeout)

    def _poll(self, worker: AnyWorker) -> None:
        model, progress = self._busy[worker]
        if (result := worker.poll()) is None:
            return
        assert progress.step
        if (
            result.outcome in ("memory", "bad-model")
            and LOADED not in result.events
            and worker.jobs_done == 1
        ):
            self._cannot_load[model, progress.step.source] = result
        self._record(progress, result)
        del self._busy[worker]
        following = next((pair for pair in self._waiting() if pair[1].model.path == model), None)
        if worker.alive and following:
            self._submit(worker, *following)
        else:
            worker.stop()

    def _record(self, progress: SetProgress, result: Result) -> None:
        progress.record(result)
        self.on_attempt(progress)

    def _write_flat(self, progress: SetProgress) -> Result:
        assert progress.step
        source, language = progress.step.source, progress.route.task_set.language
        path = progress.inputs[source]
        counts = {"words": 0, "sentences": 0}

        def counted() -> Iterator[Sentence]:
            for sentence in flat_sentences(path, source, language):
                counts["words"] += len(sentence.words)
                counts["sentences"] += 1
                yield sentence

        start = time.monotonic()
        try:
            check_input(path)
            write_answer(
                counted(), input_text(path, source, language), path, progress.partial, self.check_interrupt
            )
            result = Result("ok", value=counts)
        except InputError as error:
            result = Result("bad-input", str(error))
        except OutputError as error:
            result = Result("crash", str(error))
        return replace(result, seconds=time.monotonic() - start)
