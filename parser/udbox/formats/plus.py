"""CoNLL-U Plus, whose `global.columns` comment names the columns: some of the usual ten, and any others."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from udbox.util.errors import InputError

COLUMN_NAMES = ("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC")
MAX_COLUMNS = 100
HEADER = re.compile(r"^\ufeff?[ \t]*#[^\S\n]*global\.columns[^\S\n]*=(.*)", re.MULTILINE)


class Layout(NamedTuple):
    """A row in memory has the usual ten columns in their usual order, and then the file's others."""

    names: tuple[str, ...]  # in the file's order
    places: tuple[int, ...]  # of each in a row in memory

    @classmethod
    def of(cls, listed: str, needed: Sequence[str], path: str, line: int) -> "Layout":
        names = tuple(listed.split())
        if len(names) > MAX_COLUMNS:
            cause = f"global.columns names {len(names):,} columns, and the limit is {MAX_COLUMNS}"
            raise InputError(cause, "remove some, or move them into MISC", path, line)
        keys = [name.upper() for name in names]
        if missing := [name for name in needed if name not in keys]:
            cause = f"this CoNLL-U Plus file has no column {' or '.join(missing)}"
            raise InputError(cause, "add it to global.columns, and to each line as _", path, line)
        if repeated := [key for key in keys if keys.count(key) > 1]:
            raise InputError(f"global.columns names {repeated[0]} twice", "rename one", path, line)
        in_memory = [*COLUMN_NAMES, *(key for key in keys if key not in COLUMN_NAMES)]
        return cls(names, tuple(map(in_memory.index, keys)))

    def row(self, values: Sequence[str]) -> list[str]:
        row = ["_"] * max(len(COLUMN_NAMES), max(self.places) + 1)
        for place, value in zip(self.places, values, strict=True):
            row[place] = value
        return row

    def values(self, row: Sequence[str]) -> list[str]:
        return [row[place] for place in self.places]
