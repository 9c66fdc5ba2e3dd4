"""Comparing a benchmark with an earlier one's `--json`."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from udbox.appliance.bench.figures import ModelBenchmark
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource
from udbox.util.sizes import format_size

_MOST_CHARACTERS = 1 << 26
_REMEDY = "give a file that udbox bench --json printed"


@dataclass(frozen=True)
class Baseline:
    models: list[dict[str, Any]]

    @classmethod
    def read(cls, path: Path) -> "Baseline":
        try:
            models = json.loads(TextSource.open(path).read(_MOST_CHARACTERS))
        except json.JSONDecodeError as error:
            raise InputError(f"bad JSON: {error.msg}", _REMEDY, path, error.lineno) from None
        except (RecursionError, ValueError):
            raise InputError("the JSON is too deep or its numbers too long", _REMEDY, path) from None
        if not isinstance(models, list) or not models:
            raise InputError("the file must hold a list of one or more models", _REMEDY, path)
        for number, model in enumerate(models, 1):
            if not isinstance(model, dict) or not isinstance(model.get("name"), str):
                raise InputError(f"entry {number} is not a model with a name", _REMEDY, path)
            if not isinstance(model.get("words_per_second", {}), dict):
                raise InputError(f"entry {number}: 'words_per_second' is not an object", _REMEDY, path)
            for key, value in _compared(model).items():
                if type(value) not in (int, float) or not 0 <= value < math.inf:
                    raise InputError(f"entry {number}: {key} is {quoted(value)}, not a figure", _REMEDY, path)
        return cls(models)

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


def _compared(model: dict[str, Any]) -> dict[str, Any]:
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


def _differences(earlier: dict[str, Any], model: ModelBenchmark) -> Iterator[str]:
    if earlier.get("las") is not None and model.las is None:
        yield "its LAS is not compared; give --truth"
    if isinstance(was := earlier.get("environment"), dict) and was.get("cpu") != model.environment["cpu"]:
        yield f"the baseline was measured on another CPU, {quoted(was.get('cpu'))}"
    if isinstance(sets := earlier.get("sets"), list):
        had = [(each.get("code"), each.get("source")) for each in sets if isinstance(each, dict)]
        if had != [(each.code, each.source) for each in model.sets]:
            yield "the baseline was measured on other sets or from other files"
