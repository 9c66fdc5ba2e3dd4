"""Running one model over its sets once, by the same jobs as `udbox run`."""

import re
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from udbox.appliance.attempts import Attempts
from udbox.appliance.confinement import Confinement
from udbox.appliance.inputs import SetInput
from udbox.appliance.progress import SetProgress, Step
from udbox.formats.conllu import read_conllu
from udbox.routing.rules import Route, Router
from udbox.util.errors import InputError
from udbox.workers.executor import LocalExecutor
from udbox.workers.job import Flow
from udbox.workers.limits import Limits
from udbox.workers.result import Result
from udbox.workers.scheduler import Scheduler

_LATENCY_JOB = "udbox.appliance.bench.latency:time_sentences"
_FIRST_SENTENCE = re.compile(r"\S.{0,300}?(?:[.!?](?=\s)|[。！？]|$)|\S.{0,300}", re.MULTILINE)


@dataclass(frozen=True)
class Passes:
    """A route here has one candidate."""

    router: Router
    input_folder: Path
    scratch: Path
    limits: Limits
    timeout: float | None
    rules: str | None
    confinement: Confinement

    def prepare(self, route: Route, input_folder: Path | None = None) -> SetProgress:
        output_folder = Path(tempfile.mkdtemp(dir=self.scratch))
        progress = SetProgress(
            route,
            input_folder or self.input_folder,
            output_folder,
            rules=self.rules,
            confinement=self.confinement,
        )
        progress.partial = output_folder / "output.conllu"
        (candidate,) = route.candidates
        present = [
            each for each in candidate.sources if each in progress.inputs and progress.inputs[each].is_file()
        ]
        progress.step = Step(candidate, (present or candidate.sources)[0])
        return progress

    def run(
        self, sets: list[SetProgress], budget: int | None = None, small_batches: bool = False
    ) -> list[Result]:
        """From a new worker. With no budget, it may take the whole machine's memory."""
        attempts = Attempts(self.router, self.timeout)
        return self._results(attempts.make(each, self._step(each, budget, small_batches)) for each in sets)

    def cold_start(self, progress: SetProgress) -> Result:
        """A new process on a task of the set's first sentence."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        files = self._first_sentence(progress)
        for source, text in files.items():
            (folder / source).write_text(text, encoding="utf-8")
        names = {f"{source}file": source if source in files else "" for source in ("raw", "psegmor")}
        task_set = replace(
            progress.route.task_set, rawfile=names["rawfile"], psegmorfile=names["psegmorfile"]
        )
        return self.run([self.prepare(Route(task_set, progress.route.candidates), folder)])[0]

    def latency(self, progress: SetProgress) -> Result:
        def timed(step: Step) -> Flow[Result]:
            assert step.candidate
            job = Attempts(self.router, self.timeout).model_job(progress, step, step.candidate)
            return (yield [replace(job, function=_LATENCY_JOB)])[0]

        return self._results([timed(self._step(progress, None, False))])[0]

    def _step(self, progress: SetProgress, budget: int | None, small_batches: bool) -> Step:
        assert progress.step and progress.step.candidate
        candidate = replace(progress.step.candidate, budget=budget or self.limits.memory_for_workers)
        return Step(candidate, progress.step.source, small_batches)

    def _results(self, flows: Iterable[Flow[Result]]) -> list[Result]:
        results: dict[int, Result] = {}

        def noted(place: int, flow: Flow[Result]) -> Flow[None]:
            results[place] = yield from flow

        Scheduler(LocalExecutor(self.limits), 1).run(noted(*pair) for pair in enumerate(flows))
        return [results[place] for place in sorted(results)]

    def _first_sentence(self, progress: SetProgress) -> dict[str, str]:
        """As the files of a set, by source."""
        given = SetInput(**Attempts.files(progress, self._step(progress, None, False)))
        with suppress(InputError, KeyError, StopIteration):
            sentence = next(read_conllu(given.open("psegmor")))
            return {"raw": f"{sentence.text()}\n", "psegmor": sentence.to_conllu()}
        return {"raw": f"{next(filter(None, map(_FIRST_SENTENCE.search, given.text())))[0]}\n"}
