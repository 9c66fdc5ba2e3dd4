"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path

from udbox.reports.records import Record
from udbox.reports.visible import plain
from udbox.util.output import atomic_text_file

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_KEPT_AS_TEXT = re.compile(
    r"\s*[-=+@].*|[\s($]*\.?\d[-+\d\s.,:/e%)]*|true|false"
    r"|\d*[- ]?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:t|ch|il|e|y)?[- ]?\d+",
    re.IGNORECASE | re.DOTALL,
)


def write_csv(path: Path, rows: Sequence[Record]) -> None:
    """The first row's keys are the header."""
    cells = [list(map(_cell, row)) for row in (rows[0], *(row.values() for row in rows))]
    with atomic_text_file(path) as file:
        if not all(cell.isascii() for row in cells for cell in row):
            file.write("\ufeff")  # without it, Excel reads the file in the local code page
        csv.writer(file, lineterminator="\n").writerows(cells)


def _cell(value: object) -> str:
    if isinstance(value, str):
        return "'" + plain(value) if _NOT_KEPT_AS_TEXT.fullmatch(value) else plain(value)
    return "" if value is None else f"{value:.4f}" if isinstance(value, float) else str(value)
