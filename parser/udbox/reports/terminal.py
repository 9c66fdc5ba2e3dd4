"""Text for a terminal."""

import json
import re
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_NUMERIC = re.compile(r"[-+<\[]?[0-9][0-9,.]*( ?\S{1,5})?\]?|-|")


def plain(text: str) -> str:
    """A name from a user's file must not be able to move the cursor or start a line."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def say(*lines: str) -> None:
    with suppress(OSError):  # a closed or full log must not end a run
        print(*map(plain, lines), sep="\n", file=sys.stderr, flush=True)


def show(*lines: str) -> None:
    print(*map(plain, lines), sep="\n", flush=True)


def show_json(value: object) -> None:
    print(json.dumps(value, indent=1, ensure_ascii=False))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[str]:
    """Aligned lines; a column of numbers is aligned to the right."""
    columns = []
    for column in zip(header, *rows, strict=True):
        cells = [plain(cell) for cell in column]
        width = max(map(_width, cells))
        numeric = all(_NUMERIC.fullmatch(cell) for cell in cells[1:])
        padding = [" " * (width - _width(cell)) for cell in cells]
        columns.append(
            [pad + cell if numeric else cell + pad for cell, pad in zip(cells, padding, strict=True)]
        )
    return ["  ".join(cells).rstrip() for cells in zip(*columns, strict=True)]


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)
    return len(text) + wide - sum(unicodedata.combining(letter) > 0 for letter in text)
