"""The memory-footprint benchmark: each model in a fresh worker, on the sets that could be routed to it."""

import math
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from udbox.appliance.plan import Plan
from udbox.appliance.progress import JOB, SetProgress, Step
from udbox.bundle.reading import Bundle
from udbox.routing.rules import Route
from udbox.scoring.metrics import Judgement
from udbox.util.errors import InputError
from udbox.util.sizes import MIB
from udbox.workers.worker import Result, Worker, wait_for_news

STAGES = ("tokenizer", "tagger", "parser")

_MAX_SAMPLES = 600
_BUDGET_TRIES = 8


@dataclass
class SetBenchmark:
    code: str
    source: str
    words: int
    start_seconds: float
    las: float | None = None


@dataclass
class ModelBenchmark:
    name: str
    path: str
    budget_bytes: int
    size_bytes: int | None = None
    load_seconds: float | None = None  # CPU time, from the start of the process
    loaded_rss_bytes: int | None = None
    peak_rss_bytes: int | None = None
    smallest_budget_bytes: int | None = None
    words_per_second: dict[str, float] = field(default_factory=dict)  # of CPU time, by stage
    las: float | None = None  # the mean over the sets
    sets: list[SetBenchmark] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    timeline: list[tuple[float, int]] = field(default_factory=list)  # seconds, RSS


@dataclass(frozen=True)
class Bench:
    input_folder: Path
    truth_folder: Path | None
    ceiling: int  # the memory that a worker may take while it is measured
    note: Callable[[str], None]

    def run(self, plan: Plan) -> list[ModelBenchmark]:
        routes: dict[Path, list[Route]] = {}
        for route in plan.routes:
            for candidate in route.candidates:
                if candidate.rule != "fallback" or candidate is route.candidates[0]:
                    routes.setdefault(candidate.model.path, []).append(Route(route.task_set, [candidate]))
        with tempfile.TemporaryDirectory() as folder:
            return [self._measure(own_routes, Path(folder)) for own_routes in routes.values()]

    def _measure(self, routes: list[Route], scratch: Path) -> ModelBenchmark:
        model = routes[0].candidates[0].model
        benchmark = ModelBenchmark(model.name, str(model.path), routes[0].candidates[0].budget)
        self.note(f"{model.name}: measuring on {', '.join(route.task_set.code for route in routes)}")
        sets = [self._progress(route, scratch) for route in routes]
        completed, values = [], []
        for progress, result, start in self._pass(sets, self.ceiling, False, benchmark.timeline):
            code = progress.report.code
            if result.outcome != "ok":
                benchmark.problems.append(f"{code}: {result.outcome}: {result.reason}")
                continue
            assert progress.step
            completed.append(progress)
            values.append(result.value)
            benchmark.peak_rss_bytes = max(benchmark.peak_rss_bytes or 0, result.peak_rss_bytes)
            benchmark.sets.append(SetBenchmark(code, progress.step.source, result.value["words"], start))
        benchmark.timeline = _thinned(benchmark.timeline)
        if completed:
            benchmark.size_bytes = Bundle.open(model.path).size_on_disk()
            benchmark.load_seconds = values[0]["loaded_at_seconds"]
            benchmark.loaded_rss_bytes = values[0]["loaded_rss_bytes"]
            benchmark.words_per_second = _speeds(values)
            self._score(benchmark, completed)
            self.note(f"{model.name}: finding the smallest budget")
            benchmark.smallest_budget_bytes = self._smallest_budget(completed, benchmark.peak_rss_bytes or 0)
        return benchmark

    def _progress(self, route: Route, scratch: Path) -> SetProgress:
        progress = SetProgress(route, self.input_folder, scratch, "auto")
        progress.partial = Path(tempfile.mkdtemp(dir=scratch), "output.conllu")
        candidate = route.candidates[0]
        present = [source for source in candidate.sources if progress.inputs[source].is_file()]
        progress.step = Step(candidate, (present or candidate.sources)[0])
        return progress

    def _pass(
        self, sets: list[SetProgress], budget: int, small_batches: bool, timeline: list[tuple[float, int]]
    ) -> Iterator[tuple[SetProgress, Result, float]]:
        """Each set's result and the time at which it began, from one worker if that survives."""
        began = time.monotonic()
        worker = Worker(budget)
        try:
            for progress in sets:
                assert progress.step
                progress.step = replace(progress.step, small_batches=small_batches)
                worker = worker if worker.alive else Worker(budget)
                start = time.monotonic() - began
                worker.submit(JOB, progress.job_arguments())
                result = None
                while result is None:
                    wait_for_news([worker])
                    result = worker.poll()
                    timeline.append((round(time.monotonic() - began, 3), worker.gauge.rss))
                yield progress, result, round(start, 3)
        finally:
            worker.stop()

    def _smallest_budget(self, sets: list[SetProgress], usual_peak: int) -> int | None:
        """Small batches need least. Go up from their peak until a pass completes with the budget enforced."""
        lean_peak = max(result.peak_rss_bytes for _, result, _ in self._pass(sets, self.ceiling, True, []))
        budget = math.ceil(min(lean_peak, usual_peak) / MIB) * MIB + MIB  # peaks vary by about this much
        for attempt in range(_BUDGET_TRIES):
            if all(result.outcome == "ok" for _, result, _ in self._pass(sets, budget, True, [])):
                return budget
            budget += MIB << attempt
        return None

    def _score(self, benchmark: ModelBenchmark, completed: list[SetProgress]) -> None:
        if self.truth_folder is None:
            return
        for measured, progress in zip(benchmark.sets, completed, strict=True):
            try:
                gold = self.truth_folder / progress.route.task_set.goldfile
                measured.las = Judgement.of_files(gold, progress.partial).score("LAS").f1
            except InputError as error:
                benchmark.problems.append(f"{measured.code}: not scored: {error}")
        if scores := [measured.las for measured in benchmark.sets if measured.las is not None]:
            benchmark.las = sum(scores) / len(scores)


def _speeds(values: list[dict[str, Any]]) -> dict[str, float]:
    speeds = {}
    for stage in STAGES:
        words, seconds = (
            sum(each[key].get(stage, 0) for each in values) for key in ("stage_words", "stage_seconds")
        )
        if words and seconds:
            speeds[stage] = round(words / seconds, 1)
    return speeds


def _thinned(timeline: list[tuple[float, int]]) -> list[tuple[float, int]]:
    """The highest sample of each stretch, so that no peak is lost."""
    size = math.ceil(len(timeline) / _MAX_SAMPLES)
    return [
        max(timeline[at : at + size], key=lambda sample: sample[1]) for at in range(0, len(timeline), size)
    ]
