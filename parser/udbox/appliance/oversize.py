"""Reading CoNLL-U in bounded memory, however large its sentences are."""

import re
from collections.abc import Iterator

from udbox.util.files import TextSource

MOST_CHARACTERS = 1 << 19  # of a sentence; UD's largest have about a tenth of that

_ID = re.compile(r"([0-9]{1,9})(?:([-.])([0-9]{1,9}))?(?=\t)")


def with_bounded_sentences(source: TextSource) -> TextSource:
    """The same tokens, with each oversized sentence cut into several. Such a one loses its comments."""
    return TextSource(source.name, _sentences(source.lines()))


def _sentences(lines: Iterator[str]) -> Iterator[str]:
    held: list[str] = []
    size = 0
    for line in lines:
        held.append(line)
        size += len(line)
        if not line.strip(" \t"):
            yield "\n".join(held) + "\n"
            held, size = [], 0
        elif size > MOST_CHARACTERS:
            yield from _cut(_until_blank(held, lines))
            held, size = [], 0
    yield "\n".join(held)


def _until_blank(held: list[str], lines: Iterator[str]) -> Iterator[str]:
    while held:
        yield held.pop(0)
    for line in lines:
        if not line.strip(" \t"):
            return
        yield line


def _cut(lines: Iterator[str]) -> Iterator[str]:
    size = before = range_end = 0  # `before` words have gone into earlier pieces
    for line in lines:
        if not (match := _ID.match(line)):
            if not line.startswith("#") or line.startswith("# global.columns"):
                yield line + "\n"  # for the reader to explain
        elif match[2] != ".":
            first = int(match[1])
            if size > MOST_CHARACTERS and first > range_end:
                yield "\n"
                size, before = 0, first - 1
            range_end = int(match[3]) if match[2] else range_end
            size += len(line)
            yield f"{first - before}-{range_end - before}" if match[2] else str(first - before)
            yield line[match.end() :] + "\n"
    yield "\n"
