"""The benchmark as tables, and as a page with each model's memory over time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from udbox.appliance.bench.figures import STAGES, ModelBenchmark, environment_lines
from udbox.reports.pages import write_page
from udbox.reports.records import SEEN_NOTE, Table, marked
from udbox.util.sizes import MIB, format_size

_Style = Callable[[float], str]

_COUNT, _TWO_PLACES = "{:,.0f}".format, "{:.2f}".format


def _milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.1f}"


_COLUMNS: dict[str, tuple[str, _Style]] = {
    "on disk": ("size_bytes", format_size),
    "load s": ("load_seconds", _TWO_PLACES),
    "loaded RSS": ("loaded_rss_bytes", format_size),
    "peak RSS": ("peak_rss_bytes", format_size),
    "whole run": ("run_peak_rss_bytes", format_size),
    "smallest budget: raw": ("smallest_budget_by_source.raw", format_size),
    "psegmor": ("smallest_budget_by_source.psegmor", format_size),
    "budget": ("budget_bytes", format_size),
    **{f"{stage} w/s": (f"words_per_second.{stage}", _COUNT) for stage in STAGES},
    "LAS": ("las", _TWO_PLACES),
    "overall w/s": ("words_per_cpu_second", _COUNT),
    "CPU s": ("cpu_seconds", _TWO_PLACES),
    "wall s": ("wall_seconds", _TWO_PLACES),
    "cold start s": ("cold_start_seconds", _TWO_PLACES),
    "latency ms": ("latency_seconds.median", _milliseconds),
    "p95 ms": ("latency_seconds.p95", _milliseconds),
    "p99 ms": ("latency_seconds.p99", _milliseconds),
}
_LETTER_WIDTH = 7
_TITLES = list(_COLUMNS)


def figure_table(models: Sequence[ModelBenchmark], titles: Sequence[str] = _TITLES) -> Table:
    """A model with several repeats gets two more rows, for the ends of its ranges."""
    rows = []
    for model in models:
        cells = [_cells(model, *_COLUMNS[title]) for title in titles]
        if "LAS" in titles and model.las is not None:
            cells[titles.index("LAS")][0] = marked(f"{model.las:.2f}", map(vars, model.sets))
        sources = "+".join(dict.fromkeys(each.source for each in model.sets)) or "-"
        names = [model.name, "- lowest", "- highest"][: 3 if model.repeats > 1 and model.ranges else 1]
        rows += [
            [name, *(each[at] for each in cells), "" if at else sources] for at, name in enumerate(names)
        ]
    return ["model", *titles, "from"], rows


def table_notes(models: Sequence[ModelBenchmark]) -> list[str]:
    systems = (each for each in models if each.isolation)
    notes = [
        f"isolation of {each.name}: {', with '.join([each.isolation or '', *each.allowed])}"
        for each in systems
    ]
    return notes + [SEEN_NOTE] * any(
        each.seen_in_training and each.las is not None for model in models for each in model.sets
    )


def set_table(model: ModelBenchmark) -> Table:
    rows = [
        [
            each.code,
            each.source,
            each.rules or "-",
            f"{each.words:,}",
            "-" if each.las is None else marked(f"{each.las:.2f}", [vars(each)]),
        ]
        for each in model.sets
    ]
    return ["set", "source", "rules", "words", "LAS"], rows


def _cells(model: ModelBenchmark, key: str, style: _Style) -> list[str]:
    """The median, the lowest and the highest."""
    name, _, inner = key.partition(".")
    value = getattr(model, name).get(inner) if inner else getattr(model, name)
    return [
        "-" if value is None else style(value),
        *(map(style, model.ranges[key]) if key in model.ranges else ("", "")),
    ]


def write_bench_page(path: Path, models: Sequence[ModelBenchmark]) -> None:
    write_page(
        path,
        "bench.html",
        title="udbox memory benchmark",
        tables=[figure_table(models, titles) for titles in (_TITLES[:12], _TITLES[12:])],  # memory; time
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
