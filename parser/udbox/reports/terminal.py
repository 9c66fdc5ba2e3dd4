"""Results on standard output: lines, JSON and tables."""

import json
import os
import re
import sys
from collections.abc import Sequence

from udbox.reports.messages import plain, say, warn

__all__ = ["plain", "say", "show", "show_json", "show_table", "table", "warn"]

_NUMERIC = re.compile(r"[-+<\[]?[0-9][0-9,.]*( ?\S{1,5})?\]?|-|")


def show(*lines: str) -> None:
    print(*map(plain, lines), sep="\n", flush=True)


def show_json(value: object) -> None:
    text = json.dumps(value, indent=1, ensure_ascii=False)
    # json leaves C1 and bidi controls as they are; their escapes mean the same to any reader.
    print(re.sub(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069]", lambda match: f"\\u{ord(match[0]):04x}", text))


def show_table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    """Print a table. A terminal gets a bold header; a pipe gets plain lines, whatever the environment."""
    title, *lines = table(header, rows)
    is_bold = sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
    print(f"\x1b[1m{title}\x1b[0m" if is_bold else title, *lines, sep="\n", flush=True)


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Its lines. Numbers stand to the right. rich's own layout would add 2.4 MiB to a supervisor."""
    from rich.cells import cell_len

    columns = []
    for column in zip(header, *rows, strict=True):
        cells = [plain(cell) for cell in column]
        width, numeric = max(map(cell_len, cells)), all(map(_NUMERIC.fullmatch, cells[1:]))
        padded = ((cell, " " * (width - cell_len(cell))) for cell in cells)
        columns.append([pad + cell if numeric else cell + pad for cell, pad in padded])
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]
