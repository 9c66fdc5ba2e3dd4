"""The benchmark as a page, with each model's memory over time."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from udbox.appliance.bench.environment import environment_lines
from udbox.appliance.bench.figures import ModelBenchmark
from udbox.appliance.bench.tables import MEMORY_COLUMNS, TIME_COLUMNS, figure_table, set_table, table_notes
from udbox.reports.pages import write_page
from udbox.util.sizes import MIB, format_size

_LETTER_WIDTH = 7


def write_bench_page(path: Path, models: Sequence[ModelBenchmark]) -> None:
    write_page(
        path,
        "bench.html",
        title="udbox memory benchmark",
        tables=[figure_table(models, titles) for titles in (MEMORY_COLUMNS, TIME_COLUMNS)],
        environment=[*table_notes(models), *(environment_lines(models[0].environment) if models else [])],
        sections=[
            (model, _Chart.of(model) if model.sets and model.timeline else None, set_table(model))
            for model in models
        ],
        format_size=format_size,
    )


@dataclass(frozen=True)
class _Chart:
    """Places a model's figures in the picture."""

    times: list[float]  # the ticks, in seconds
    levels: list[float]  # the ticks, in MiB
    width, height = 760, 300
    left, right, top, bottom = 56, 744, 28, 256

    @classmethod
    def of(cls, model: ModelBenchmark) -> "_Chart":
        highest = max(model.peak_rss_bytes or 0, model.budget_bytes, *(rss for _, rss in model.timeline))
        return cls(_ticks(max(model.timeline[-1][0], 0.1)), _ticks(highest / MIB * 1.05))

    def x(self, seconds: float) -> float:
        return self.left + (self.right - self.left) * seconds / self.times[-1]

    def y(self, mib: float) -> float:
        return self.bottom - (self.bottom - self.top) * mib / self.levels[-1]

    def points(self, model: ModelBenchmark) -> str:
        samples = [(0.0, 0), *model.timeline]
        return " ".join(f"{self.x(seconds):.1f},{self.y(rss / MIB):.1f}" for seconds, rss in samples)

    def starts(self, model: ModelBenchmark) -> list[tuple[float, str]]:
        """Where each set begins, with its code unless that would overlap another."""
        marks, free_from = [], 0.0
        for each in model.sets:
            start, width = self.x(each.start_seconds), _LETTER_WIDTH * len(each.code)
            fits = free_from <= start < self.right - width
            marks.append((start, each.code if fits else ""))
            free_from = start + width + _LETTER_WIDTH if fits else free_from
        return marks


def _ticks(highest: float) -> list[float]:
    """Round values from 0 to at least `highest`."""
    unit = 10.0 ** math.floor(math.log10(highest / 6))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * 6 >= highest)
    return [step * count for count in range(math.ceil(highest / step) + 1)]
