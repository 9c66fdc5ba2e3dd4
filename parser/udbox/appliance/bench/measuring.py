"""Measuring each model, in fresh workers, on the sets that could be routed to it."""

import math
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from pathlib import Path
from statistics import median
from typing import Any

from udbox.appliance.bench.environment import describe_environment, model_checksum
from udbox.appliance.bench.figures import STAGES, ModelBenchmark, SetBenchmark
from udbox.appliance.bench.passes import Passes
from udbox.appliance.confinement import Confinement
from udbox.appliance.progress import SetProgress
from udbox.routing.rules import Route, Router
from udbox.scoring.metrics import Judgement
from udbox.scoring.rules import RULES
from udbox.util.errors import InputError
from udbox.util.sizes import MIB
from udbox.workers.limits import Limits
from udbox.workers.memory import thinned
from udbox.workers.result import Result

_BUDGET_TRIES = 8

Figures = dict[str, float]  # by the key in ModelBenchmark; a dot leads into one of its dictionaries


@dataclass(frozen=True)
class Bench:
    router: Router
    input_folder: Path
    truth_folder: Path | None
    limits: Limits
    note: Callable[[str], None]
    repeats: int = 1
    searches_budget: bool = True
    timeout: float | None = None
    rules: str | None = None
    confinement: Confinement = field(default_factory=Confinement)

    def measure(self, routes: Sequence[Route]) -> ModelBenchmark:
        """`routes` all have one candidate, of one model."""
        model = routes[0].candidates[0].model
        benchmark = ModelBenchmark(
            model.name, str(model.path), routes[0].candidates[0].budget, repeats=self.repeats
        )
        benchmark.sha256, benchmark.environment = model_checksum(model), describe_environment(self.limits)
        self.note(f"{model.name}: measuring on {', '.join(route.task_set.code for route in routes)}")
        with tempfile.TemporaryDirectory() as scratch:
            passes = Passes(
                self.router,
                self.input_folder,
                Path(scratch),
                self.limits,
                self.timeout,
                self.rules,
                self.confinement,
            )
            sets = [passes.prepare(route) for route in routes]
            benchmark.isolation, benchmark.allowed = sets[0].report.isolation, sets[0].report.allowed
            results = passes.run(sets)
            self._note_sets(benchmark, sets, results)
            if completed := [
                each for each, result in zip(sets, results, strict=True) if result.outcome == "ok"
            ]:
                benchmark.size_bytes = None if model.system else model.open().size_on_disk()
                self._repeat(benchmark, passes, completed, [each for each in results if each.outcome == "ok"])
                if self.searches_budget:
                    self.note(f"{model.name}: finding the smallest budget")
                    self._find_budgets(benchmark, passes, [each.route for each in completed])
        return benchmark

    def _find_budgets(self, benchmark: ModelBenchmark, passes: Passes, routes: Sequence[Route]) -> None:
        """For each start, since a run turns to a set's other file if one is unusable."""
        for source in ("raw", "psegmor"):
            sets = [
                passes.prepare(Route(route.task_set, [replace(candidate, sources=(source,))]))
                for route in routes
                for candidate in route.candidates
                if source in candidate.sources and source in route.task_set.inputs
            ]
            if budget := _smallest_budget(passes, sets):
                benchmark.smallest_budget_by_source[source] = budget
        benchmark.smallest_budget_bytes = max(benchmark.smallest_budget_by_source.values(), default=None)

    def _note_sets(self, benchmark: ModelBenchmark, sets: list[SetProgress], results: list[Result]) -> None:
        starts = [0.0, *accumulate(result.seconds for result in results)]
        for progress, result, start in zip(sets, results, starts, strict=False):
            assert progress.step
            benchmark.timeline += [(round(start + seconds, 3), rss) for seconds, rss in result.timeline]
            if result.outcome != "ok":
                benchmark.problems.append(f"{progress.report.code}: {result.outcome}: {result.reason}")
                continue
            words, rules = result.value["words"], result.value["rules"]
            source, seen = progress.step.source, result.value.get("seen_in_training")
            benchmark.sets.append(
                SetBenchmark(progress.report.code, source, words, round(start, 3), None, rules, seen)
            )
            if self.truth_folder:
                try:
                    rules = self.rules or progress.route.task_set.rules or rules
                    gold = self.truth_folder / progress.route.task_set.goldfile
                    benchmark.sets[-1].las = (
                        Judgement.of_files(gold, progress.partial, RULES[rules]).score("LAS").f1
                    )
                except InputError as error:
                    benchmark.problems.append(f"{progress.report.code}: not scored, so it counts 0: {error}")
        benchmark.timeline = thinned(benchmark.timeline)
        if self.truth_folder:
            benchmark.las = sum(each.las or 0 for each in benchmark.sets) / len(sets)

    def _repeat(
        self, benchmark: ModelBenchmark, passes: Passes, sets: list[SetProgress], first: list[Result]
    ) -> None:
        rounds: list[Figures] = []
        for number in range(self.repeats):
            results = passes.run(sets) if number else first
            if failed := next((result for result in results if result.outcome != "ok"), None):
                benchmark.problems.append(f"repeat {number + 1}: {failed.outcome}: {failed.reason}")
                continue
            rounds.append(figures := _figures(results))
            if (cold := passes.cold_start(sets[0])).outcome == "ok":
                figures["cold_start_seconds"] = round(cold.seconds, 3)
            if "stats" in first[0].value and (timed := passes.latency(sets[0])).outcome == "ok":
                figures |= {f"latency_seconds.{name}": value for name, value in timed.value.items()}
        for key in rounds[0]:
            values = [figures[key] for figures in rounds if key in figures]
            middle = round(median(values), None if key.endswith("bytes") else 6)
            benchmark.ranges[key] = min(values), max(values)
            name, _, inner = key.partition(".")
            setattr(benchmark, name, {**getattr(benchmark, name), inner: middle} if inner else middle)


def _figures(results: list[Result]) -> Figures:
    values: list[dict[str, Any]] = [result.value for result in results]
    cpu_seconds = sum(result.cpu_seconds for result in results)
    speed = round(sum(value["words"] for value in values) / max(cpu_seconds, 0.001), 1)
    figures: Figures = {
        "peak_rss_bytes": max(result.peak_rss_bytes for result in results),
        "cpu_seconds": round(cpu_seconds, 3),
        "wall_seconds": round(sum(result.seconds for result in results), 3),
        "words_per_cpu_second": speed,
    }
    if "stats" not in values[0]:  # a system, whose stages cannot be told apart
        return {**figures, "words_per_second.command": speed}
    figures |= {
        "load_seconds": values[0]["loaded_at_seconds"],
        "loaded_rss_bytes": values[0]["loaded_rss_bytes"],
    }
    for stage in STAGES:
        words, seconds = (
            sum(value["stats"][key].get(stage, 0) for value in values)
            for key in ("stage_words", "stage_seconds")
        )
        if words and seconds:
            figures[f"words_per_second.{stage}"] = round(words / seconds, 1)
    return figures


def _smallest_budget(passes: Passes, sets: list[SetProgress]) -> int | None:
    """Small batches need least. Go up from their peak until a pass completes with the budget enforced."""
    lean = zip(sets, passes.run(sets, small_batches=True), strict=True)
    if not (peaks := {each: result.peak_rss_bytes for each, result in lean if result.outcome == "ok"}):
        return None
    sets = list(peaks)
    budget = math.ceil(max(peaks.values()) / MIB) * MIB + MIB  # peaks vary by about this much
    for attempt in range(_BUDGET_TRIES):
        if all(result.outcome == "ok" for result in passes.run(sets, budget, small_batches=True)):
            return budget
        budget += MIB << attempt
    return None
