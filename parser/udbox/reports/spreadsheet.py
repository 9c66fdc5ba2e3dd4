"""CSV in which text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from udbox.reports.messages import plain
from udbox.reports.records import Record
from udbox.util.output import atomic_file

# Formulas, numbers, times and most dates and amounts begin with something other than a letter, whatever the
# locale. The rest are a month or a currency before a number, and truth values.
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_NOT_KEPT_AS_TEXT = re.compile(
    rf"(?!\d+(?![ap]m$|{_MONTH})[a-z]{{2,}}$)[\W\d_].*|true|false|wahr|falsch|vrai|faux|(?:{_MONTH})"
    r"[a-z]{0,6}[-/., ]*\d[-/.,:\d ]*(?:[ap]m)?"
    r"|[^\W\d_]{1,4}(?:\.? +|\$ *)\d[-/.,\d ]*",
    re.IGNORECASE | re.DOTALL,
)


def write_csv(path: Path, rows: Sequence[Record]) -> None:
    with atomic_file(path) as file:
        file.write(as_csv(rows))


def as_csv(rows: Sequence[Record]) -> str:
    """The first row's keys are the header.

    Many locales' spreadsheets cut a line at semicolons, and then heed only the quotes at its start.
    So only the first column keeps its semicolons.
    """
    cells = [
        [
            _cell(value.replace(";", ",") if at and isinstance(value, str) else value)
            for at, value in enumerate(row)
        ]
        for row in (rows[0], *(row.values() for row in rows))
    ]
    csv.writer(file := io.StringIO(), lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    text = file.getvalue()
    return text if text.isascii() else "\ufeff" + text  # without it, Excel reads it in the local code page


def _cell(value: object) -> object:
    if isinstance(value, str):
        return "'" + plain(value) if _NOT_KEPT_AS_TEXT.fullmatch(value) else plain(value)
    return Decimal(f"{value:.4f}") if isinstance(value, float) else value
