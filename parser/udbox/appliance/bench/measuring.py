"""Measuring each model, in fresh workers, on the sets that could be routed to it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from statistics import median
from typing import Any

from udbox.appliance.bench.figures import (
    STAGES,
    ModelBenchmark,
    SetBenchmark,
    describe_environment,
    model_checksum,
)
from udbox.appliance.bench.passes import Passes
from udbox.appliance.progress import SetProgress
from udbox.routing.candidates import Route
from udbox.scoring.metrics import Judgement
from udbox.scoring.rules import RULES
from udbox.util.errors import InputError
from udbox.util.sizes import MIB
from udbox.workers.job import Result
from udbox.workers.processes import thinned

_BUDGET_TRIES = 8

Figures = dict[str, float]  # by the key in ModelBenchmark; a dot leads into one of its dictionaries


@dataclass(frozen=True)
class Bench:
    passes: Passes
    truth_folder: Path | None
    note: Callable[[str], None]
    repeats: int
    searches_budget: bool

    def measure(self, routes: Sequence[Route]) -> ModelBenchmark:
        """`routes` all have one candidate, of one model."""
        model, budget = routes[0].candidates[0].model, routes[0].candidates[0].budget
        benchmark = ModelBenchmark(model.name, str(model.path), budget, repeats=self.repeats)
        benchmark.sha256 = model_checksum(model)
        benchmark.environment = describe_environment(self.passes.limits)
        self.note(f"{model.name}: measuring on {', '.join(route.task_set.code for route in routes)}")
        with self.passes.scratch:
            sets = [self.passes.prepare(route) for route in routes]
            benchmark.isolation, benchmark.allowed = sets[0].report.isolation, sets[0].report.allowed
            results = dict(zip(sets, self.passes.run(sets), strict=True))
            self._note_sets(benchmark, results)
            if completed := {each: result for each, result in results.items() if result.outcome == "ok"}:
                benchmark.size_bytes = None if model.system else model.open().size_on_disk()
                self._repeat(benchmark, list(completed), list(completed.values()))
                if self.searches_budget:
                    self.note(f"{model.name}: finding the smallest budget")
                    self._find_budgets(benchmark, [each.route for each in completed])
        return benchmark

    def _find_budgets(self, benchmark: ModelBenchmark, routes: Sequence[Route]) -> None:
        """For each start, since a run turns to a set's other file if one is unusable."""
        for source in ("raw", "psegmor"):
            sets = [
                self.passes.prepare(Route(route.task_set, [replace(candidate, sources=(source,))]))
                for route in routes
                for candidate in route.candidates
                if source in candidate.sources and source in route.task_set.inputs
            ]
            if budget := _smallest_budget(self.passes, sets):
                benchmark.smallest_budget_by_source[source] = budget
        benchmark.smallest_budget_bytes = max(benchmark.smallest_budget_by_source.values(), default=None)

    def _note_sets(self, benchmark: ModelBenchmark, results: dict[SetProgress, Result]) -> None:
        starts = [0.0, *accumulate(result.seconds for result in results.values())]
        for (progress, result), start in zip(results.items(), starts, strict=False):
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
                    rules = progress.request.rules or progress.route.task_set.rules or rules
                    gold = self.truth_folder / progress.route.task_set.goldfile
                    benchmark.sets[-1].las = (
                        Judgement.of_files(gold, progress.partial, RULES[rules]).score("LAS").f1
                    )
                except InputError as error:
                    benchmark.problems.append(f"{progress.report.code}: not scored, so it counts 0: {error}")
        benchmark.timeline = thinned(benchmark.timeline)
        if self.truth_folder:
            benchmark.las = sum(each.las or 0 for each in benchmark.sets) / len(results)

    def _repeat(self, benchmark: ModelBenchmark, sets: list[SetProgress], first: list[Result]) -> None:
        rounds: list[Figures] = []
        for number in range(self.repeats):
            results = self.passes.run(sets) if number else first
            if failed := next((result for result in results if result.outcome != "ok"), None):
                benchmark.problems.append(f"repeat {number + 1}: {failed.outcome}: {failed.reason}")
                continue
            rounds.append(figures := _figures(results))
            if (cold := self.passes.cold_start(sets[0])).outcome == "ok":
                figures["cold_start_seconds"] = round(cold.seconds, 3)
            if "stats" in first[0].value and (timed := self.passes.latency(sets[0])).outcome == "ok":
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
