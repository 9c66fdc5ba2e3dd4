"""Running a model over its sets once, by the same jobs as `udbox run`."""

import re
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from udbox.appliance.attempts import Attempts
from udbox.appliance.confinement import Confinement
from udbox.appliance.inputs import SetInput
from udbox.appliance.plan import RunRequest
from udbox.appliance.progress import SetProgress, Step
from udbox.appliance.run import run_task
from udbox.formats.conllu import read_conllu
from udbox.routing.candidates import Route
from udbox.routing.router import Router
from udbox.util.errors import InputError
from udbox.workers.executor import LocalExecutor
from udbox.workers.job import Flow, Result
from udbox.workers.limits import Limits
from udbox.workers.scheduler import Scheduler
from udbox.workers.worker import Worker

_FIRST_SENTENCE = re.compile(r"\S.{0,300}?(?:[.!?](?=\s)|[。！？]|$)|\S.{0,300}", re.MULTILINE)


@dataclass(frozen=True)
class Passes:
    """A route here has one candidate."""

    request: RunRequest
    router: Router
    limits: Limits
    confinement: Confinement
    scratch: ExitStack = field(default_factory=ExitStack)  # leaving it removes what the passes wrote

    def prepare(self, route: Route, input_folder: Path | None = None) -> SetProgress:
        request = replace(self.request, output_folder=self._new_folder())
        if input_folder:
            request = replace(request, input_folder=input_folder)
        progress = SetProgress(route, request, self.confinement, {})
        progress.partial = request.output_folder / "output.conllu"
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
        attempts = Attempts(self.router)
        return self._results(attempts.make(each, self._step(each, budget, small_batches)) for each in sets)

    def cold_start(self, progress: SetProgress) -> Result:
        """A new process on a task of the set's first sentence."""
        folder, files = self._new_folder(), _first_sentence(progress.given(self._step(progress).source))
        for source, text in files.items():
            (folder / source).write_text(text, encoding="utf-8")
        task_set = replace(
            progress.route.task_set, rawfile="raw", psegmorfile="psegmor" * ("psegmor" in files)
        )
        return self.run([self.prepare(Route(task_set, progress.route.candidates), folder)])[0]

    def latency(self, progress: SetProgress) -> Result:
        def timed(step: Step) -> Flow[Result]:
            assert step.candidate
            job = Attempts(self.router).model_job(progress, step, step.candidate, "time_sentences")
            return (yield [job])[0]

        return self._results([timed(self._step(progress))])[0]

    def whole_run_peak(self, routes: Sequence[Route]) -> int | None:
        """Of the supervisor and all its workers together. That is a new process, as this one has grown."""
        chosen = {
            each.task_set.outfile: (first.model.id, first.rule, first.sources)
            for each in routes
            for first in each.candidates[:1]
        }
        memory = self.limits.memory_for_workers // self.limits.cpus  # in effect no budget, but room for all
        revise = partial(_as_chosen, chosen)
        request = replace(self.request, output_folder=self._new_folder(), memory=memory, revise=revise)
        with self.scratch, Worker() as supervisor:
            peak: int | None = supervisor.call(f"{__name__}:supervise", {"request": request}).value
        return peak

    def _new_folder(self) -> Path:
        return Path(self.scratch.enter_context(tempfile.TemporaryDirectory()))

    def _step(self, progress: SetProgress, budget: int | None = None, small_batches: bool = False) -> Step:
        assert progress.step and progress.step.candidate
        candidate = replace(progress.step.candidate, budget=budget or self.limits.memory_for_workers)
        return Step(candidate, progress.step.source, small_batches)

    def _results(self, flows: Iterable[Flow[Result]]) -> list[Result]:
        results: dict[int, Result] = {}

        def noted(place: int, flow: Flow[Result]) -> Flow[None]:
            results[place] = yield from flow

        Scheduler(LocalExecutor(self.limits), 1).run(noted(*pair) for pair in enumerate(flows))
        return [results[place] for place in sorted(results)]


def supervise(request: RunRequest) -> int | None:
    """A worker's job."""
    report = run_task(request)
    return report.peak_rss_bytes if any(entry.status == "ok" for entry in report.sets) else None


def _as_chosen(
    chosen: dict[str, tuple[str, str, tuple[str, ...]]], router: Router, route: Route
) -> Route | None:
    if route.task_set.outfile not in chosen:
        return None
    name, rule, sources = chosen[route.task_set.outfile]
    model = next(each for each in router.models if each.id == name)
    candidate = router.candidate(model, rule, route.task_set)
    return Route(route.task_set, [replace(candidate, sources=sources, needs_check=False)])


def _first_sentence(given: SetInput) -> dict[str, str]:
    """As the files of a set, by source."""
    with suppress(InputError, KeyError, StopIteration):
        sentence = next(read_conllu(given.open("psegmor")))
        return {"raw": f"{sentence.text()}\n", "psegmor": sentence.to_conllu()}
    return {"raw": f"{next(filter(None, map(_FIRST_SENTENCE.search, given.text())))[0]}\n"}
