"""Results on standard output: lines, JSON and tables."""

import json
import re
import sys
from collections.abc import Sequence

from udbox.reports.messages import say, warn
from udbox.reports.visible import plain

__all__ = ["plain", "say", "show", "show_json", "show_table", "table", "warn"]

_NUMERIC = re.compile(r"[-+<\[]?[0-9][0-9,.]*( ?\S{1,5})?\]?|-|")
_UNLIMITED = 1 << 16  # columns of a pipe


def show(*lines: str) -> None:
    print(*map(plain, lines), sep="\n", flush=True)


def show_json(value: object) -> None:
    text = json.dumps(value, indent=1, ensure_ascii=False)
    # json leaves C1 and bidi controls as they are; their escapes mean the same to any reader.
    print(re.sub(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069]", lambda match: f"\\u{ord(match[0]):04x}", text))


def show_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print a table. A terminal gets a bold header; a pipe gets plain lines, whatever the environment."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    layout = Table(box=None, pad_edge=False, header_style="bold")
    for title, *cells in zip(header, *rows, strict=True):
        layout.add_column(Text(plain(title)), justify="right" if _is_numeric(cells) else "left")
    for row in rows:
        layout.add_row(*(Text(plain(cell)) for cell in row))  # a Text is never read as markup
    console = Console(width=_UNLIMITED, height=25, force_terminal=sys.stdout.isatty(), force_jupyter=False)
    with console.capture() as captured:
        console.print(layout)
    print(*map(str.rstrip, captured.get().splitlines()), sep="\n", flush=True)


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """The lines that `show_table` gives a pipe, for a supervisor's log: rich's layout would add 2.4 MiB."""
    from rich.cells import cell_len

    columns = []
    for column in zip(header, *rows, strict=True):
        cells = [plain(cell) for cell in column]
        width, numeric = max(map(cell_len, cells)), _is_numeric(cells[1:])
        padded = ((cell, " " * (width - cell_len(cell))) for cell in cells)
        columns.append([pad + cell if numeric else cell + pad for cell, pad in padded])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def _is_numeric(cells: Sequence[str]) -> bool:
    return all(map(_NUMERIC.fullmatch, cells))
