"""The routing table for a folder of prepared bundles."""

import math
from pathlib import Path

import yaml

from udbox import parsers
from udbox.routing.registry import find_models
from udbox.training.sentences import checksum
from udbox.util.output import atomic_file
from udbox.util.sizes import MIB

TABLE_FILE = "routing.yaml"

_HEADER = "# Written by udbox prepare, which will not replace it once you have changed it ({}).\n"
_SMALLEST_BUDGET_MIB = 512
_HEADROOM = 2  # over the measured footprint, for unusually long sentences


def write_table(folder: Path, parser: str) -> Path:
    """Returns the file, which stands beside a table that the user has made or changed."""
    budgets = {}
    for model in find_models([folder]):
        if model.precedence == 0 and model.manifest and model.manifest.footprint:
            wanted = _HEADROOM * max(model.manifest.footprint.values()) / MIB
            budgets[model.name] = f"{max(64 * math.ceil(wanted / 64), _SMALLEST_BUDGET_MIB)}MiB"
    values = {
        "policy": "unsuffixed",
        "pins": {},
        "parsers": sorted(parsers.KINDS, key=lambda each: each != parser),
        "budgets": budgets,
    }
    path = folder / TABLE_FILE
    if path.exists():
        old = path.read_text(encoding="utf-8", errors="replace")
        path = path if old == _signed(old.partition("\n")[2]) else path.with_suffix(".new.yaml")
    with atomic_file(path) as file:
        file.write(_signed(yaml.safe_dump(values, sort_keys=False, allow_unicode=True)))
    return path


def _signed(body: str) -> str:
    return _HEADER.format(checksum([body.encode()])[:12]) + body
