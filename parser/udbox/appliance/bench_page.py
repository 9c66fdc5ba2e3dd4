"""The memory benchmark as a table, and as a page."""

import math
from collections.abc import Sequence
from pathlib import Path

from udbox.appliance.bench import STAGES, ModelBenchmark
from udbox.reports.html import Html, join, table, tag, write_page
from udbox.util.sizes import MIB, format_size

_MEMORY = ("loaded RSS", "peak RSS", "smallest budget", "budget")
HEADER = ("model", "on disk", "load s", *_MEMORY, *(f"{stage} w/s" for stage in STAGES), "LAS", "from")

_WIDTH, _HEIGHT = 760, 300
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 744, 28, 256


def row(model: ModelBenchmark) -> list[str]:
    def size(value: int | None) -> str:
        return "-" if value is None else format_size(value)

    def number(value: float | None, style: str) -> str:
        return "-" if value is None else format(value, style)

    memory = (model.loaded_rss_bytes, model.peak_rss_bytes, model.smallest_budget_bytes, model.budget_bytes)
    return [
        model.name,
        size(model.size_bytes),
        number(model.load_seconds, ".2f"),
        *map(size, memory),
        *(number(model.words_per_second.get(stage), ",.0f") for stage in STAGES),
        number(model.las, ".2f"),
        "+".join(dict.fromkeys(each.source for each in model.sets)) or "-",
    ]


def warnings(model: ModelBenchmark) -> list[str]:
    if model.peak_rss_bytes is None or model.peak_rss_bytes <= model.budget_bytes:
        return model.problems
    return [*model.problems, f"its peak is over its budget of {format_size(model.budget_bytes)}"]


def write_bench_page(path: Path, models: Sequence[ModelBenchmark]) -> None:
    method = (
        "Each model ran in one fresh worker process. RSS is resident memory; times are CPU time. "
        "The smallest budget is one under which the model completed every set, with small batches. "
        "LAS is the mean over its sets."
    )
    summary = table(HEADER, map(row, models))
    write_page(
        path, "udbox memory benchmark", summary, tag("p", method, class_="note"), *map(_section, models)
    )


def _section(model: ModelBenchmark) -> Html:
    parts = [tag("h2", model.name), *(tag("p", warning, class_="warning") for warning in warnings(model))]
    if model.sets:
        rows = [
            [each.code, each.source, f"{each.words:,}", "-" if each.las is None else f"{each.las:.2f}"]
            for each in model.sets
        ]
        parts += [_chart(model), table(["set", "source", "words", "LAS"], rows, text_columns=2)]
    return join(parts)


def _ticks(highest: float) -> list[float]:
    """Round values from 0 to at least `highest`."""
    unit = 10.0 ** math.floor(math.log10(highest / 6))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor * 6 >= highest)
    return [step * count for count in range(math.ceil(highest / step) + 1)]


def _chart(model: ModelBenchmark) -> Html:
    peak, budget = (model.peak_rss_bytes or 0) / MIB, model.budget_bytes / MIB
    times, levels = _ticks(max(model.timeline[-1][0], 0.1)), _ticks(max(peak, budget) * 1.05)

    def x(seconds: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * seconds / times[-1]

    def y(mib: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * mib / levels[-1]

    def level_line(mib: float, kind: str) -> Html:
        return tag("line", x1=_LEFT, x2=_RIGHT, y1=y(mib), y2=y(mib), class_=kind)

    def label(text: str, across: float, down: float, anchor: str, kind: str = "note") -> Html:
        return tag("text", text, x=across, y=down, text_anchor=anchor, class_=kind)

    parts = [
        label("MiB", _LEFT - 8, 12, "end"),
        label("seconds", (_LEFT + _RIGHT) / 2, _HEIGHT - 6, "middle"),
    ]
    for level in levels:
        parts += [level_line(level, "grid"), label(f"{level:g}", _LEFT - 8, y(level) + 4, "end")]
    parts += [label(f"{seconds:g}", x(seconds), _BOTTOM + 18, "middle") for seconds in times]

    free_from = 0.0
    for each in model.sets:
        start = x(each.start_seconds)
        parts.append(tag("line", x1=start, x2=start, y1=_TOP, y2=_BOTTOM, class_="mark"))
        if free_from <= start < _RIGHT - 7 * len(each.code):  # a name that would overlap is left out
            parts.append(label(each.code, start + 3, _TOP - 6, "start"))
            free_from = start + 7 * len(each.code) + 6

    points = " ".join(f"{x(seconds):.1f},{y(rss / MIB):.1f}" for seconds, rss in [(0, 0), *model.timeline])
    end = x(model.timeline[-1][0])
    parts += [
        tag("polygon", points=f"{points} {end:.1f},{_BOTTOM}", class_="area"),
        tag("polyline", points=points, class_="series"),
        level_line(budget, "limit"),
        label(f"budget {format_size(model.budget_bytes)}", _LEFT + 6, y(budget) - 5, "start", "warning"),
        label(f"peak {peak:.0f} MiB", max(end, 300), y(peak) - 6, "end", "peak"),
    ]
    description = f"Resident memory of {model.name} over time, against its budget"
    return tag(
        "svg", *parts, viewBox=f"0 0 {_WIDTH} {_HEIGHT}", class_="chart", role="img", aria_label=description
    )
