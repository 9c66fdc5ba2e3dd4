"""Comparing a benchmark with an earlier one's `--json`."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Required, TypedDict

import msgspec

from udbox.appliance.bench.figures import ModelBenchmark
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource
from udbox.util.sizes import format_size

_MOST_CHARACTERS = 1 << 26
_REMEDY = "give a file that udbox bench --json printed"


_Figure = Annotated[float, msgspec.Meta(ge=0, le=sys.float_info.max)] | None


class _Earlier(TypedDict, total=False):
    """What is read of a `ModelBenchmark`."""

    name: Required[str]
    peak_rss_bytes: _Figure
    las: _Figure
    words_per_cpu_second: _Figure
    words_per_second: dict[str, _Figure]
    environment: dict[str, Any]
    sets: list[dict[str, Any]]


@dataclass(frozen=True)
class Baseline:
    models: list[_Earlier]

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        try:
            models = json.loads(TextSource.open(path).read(_MOST_CHARACTERS))
            return cls(msgspec.convert(models, Annotated[list[_Earlier], msgspec.Meta(min_length=1)]))
        except json.JSONDecodeError as error:
            raise InputError(f"bad JSON: {error.msg}", _REMEDY, path, error.lineno) from None
        except msgspec.ValidationError as error:
            raise InputError(f"the file must hold a list of models ({error})", _REMEDY, path) from None
        except (RecursionError, ValueError):
            raise InputError("the JSON is too deep or its numbers too long", _REMEDY, path) from None

    def compare(self, models: Sequence[ModelBenchmark], tolerance: float) -> list[str]:
        """Set each model's `regressions`, and return warnings of what does not compare.

        Models of one name are paired in order.
        """
        unpaired, warnings = list(self.models), []
        for model in models:
            if (earlier := next((each for each in unpaired if each["name"] == model.name), None)) is None:
                warnings.append(f"model {model.name} is not in the baseline")
                continue
            unpaired.remove(earlier)
            model.regressions = list(_regressions(_compared(earlier), _compared(vars(model)), tolerance))
            warnings += [f"model {model.name}: {each}" for each in _differences(earlier, model)]
        return warnings


def _compared(model: Mapping[str, Any]) -> dict[str, Any]:
    figures = {
        "peak memory": model.get("peak_rss_bytes"),
        "LAS": model.get("las"),
        "overall speed": model.get("words_per_cpu_second"),
        **{f"{stage} speed": speed for stage, speed in model.get("words_per_second", {}).items()},
    }
    return {key: value for key, value in figures.items() if value is not None}


def _regressions(before: dict[str, float], now: dict[str, float], tolerance: float) -> Iterator[str]:
    for key in (key for key in before if key in now and before[key]):
        change = 100 * (now[key] / before[key] - 1)
        if (change if key == "peak memory" else -change) > tolerance:
            show = (
                format_size if key == "peak memory" else "{:.2f}".format if key == "LAS" else "{:,.0f}".format
            )
            went = f"its {key} went from {show(before[key])} to {show(now[key])}"
            yield f"{went} ({change:+.1f}%), beyond the tolerance of {tolerance:g}%"


def _differences(earlier: _Earlier, model: ModelBenchmark) -> Iterator[str]:
    if earlier.get("las") is not None and model.las is None:
        yield "its LAS is not compared; give --truth"
    if (was := earlier.get("environment")) and was.get("cpu") != model.environment["cpu"]:
        yield f"the baseline was measured on another CPU, {quoted(was.get('cpu'))}"
    if "sets" in earlier:
        had = [(each.get("code"), each.get("source")) for each in earlier["sets"]]
        if had != [(each.code, each.source) for each in model.sets]:
            yield "the baseline was measured on other sets or from other files"
