"""Reading a word list, as `udbox train --word-list` takes it."""

import re
from collections import defaultdict
from pathlib import Path

from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource, unquoted

_ENTRY = re.compile(r"([^\t]+?)(?:\s*[\s,;](\d{1,18}(?:\.\d+)?(?:[eE][-+]?\d\d?)?)(?:[\s,;].*)?)?")
_GROUPED = re.compile(
    r"(?<=\t)\d{1,3}(?:[,\u00a0\u202f ]\d{3})+(?=\t|$)"
)  # a count with its thousands parted
_LONGEST_ENTRY = 200  # characters
_FORMAT = "give a word on each line, perhaps with its count after a tab"


def read_word_counts(path: Path) -> dict[str, float]:
    """A count may also follow a space or a comma, and whatever follows it is ignored, as jieba's tags."""
    counts = defaultdict[str, float](float)
    for number, line in enumerate((unquoted(each.strip()) for each in TextSource.open(path).lines()), 1):
        line = _GROUPED.sub(lambda count: re.sub(r"\D", "", count[0]), line)
        if line.startswith("# "):
            continue
        if len(line) <= _LONGEST_ENTRY and (entry := _ENTRY.fullmatch(line)):
            counts[entry[1]] += float(entry[2] or 1)
        elif line and number > 1:  # the first may name the columns
            raise InputError(f"{quoted(line)} is not a word and its count", _FORMAT, path, number)
    if not any(counts.values()):
        raise InputError("the file lists no words", _FORMAT, path)
    return {word: count for word, count in counts.items() if count}
