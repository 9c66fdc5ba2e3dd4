"""The benchmark's figures as tables, for a terminal or a page."""

from collections.abc import Callable, Sequence

from udbox.appliance.bench.figures import STAGES, ModelBenchmark
from udbox.reports.records import SEEN_NOTE, marked
from udbox.util.sizes import format_size

Table = tuple[list[str], list[list[str]]]  # its header and its rows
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
_TITLES = list(_COLUMNS)
MEMORY_COLUMNS, TIME_COLUMNS = _TITLES[:12], _TITLES[12:]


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
