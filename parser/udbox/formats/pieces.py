"""Cutting an input where the pieces, read one by one, give exactly the sentences that the whole does."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from udbox.formats.conllu import MAX_SENTENCE_LINES
from udbox.formats.plus import HEADER
from udbox.formats.text import BLANKS, OTHER_SPACES
from udbox.util.errors import InputError
from udbox.util.newlines import count_newlines

_CHARACTERS_PER_WORD = {"conllu": 60, "segmented": 40}  # text has 5
_LONGEST_PARAGRAPH = 5  # in pieces
_BLANKS = f" {BLANKS}\r\n"
# Odd spaces beside a break may belong to a word on its other side.
_VISIBLE = f"[^{_BLANKS}{OTHER_SPACES}]"
# Comments that no word follows pass to the next sentence, so only a word's line ends one.
_SENTENCE_END = re.compile(r"(?m)^(?![ \t]*+\n|\ufeff?[ \t]*+#|\ufeff[ \t]*+\n).*+\n[ \t]*+\n")
_FILLED_LINE = re.compile(r"(?m)^[ \t]*+[^\n]")


@dataclass(frozen=True, slots=True)
class Place:
    """Where a piece begins in its input, and what reading it needs from before there."""

    line: int = 1
    offset: int = 0
    indent: str = ""  # of its first line: the piece before holds these spaces
    starts_paragraph: bool = True
    header: str = ""  # the last `global.columns` comment
    model: int = 0  # which of the pipeline's models reads the input's script


START = Place()


class Piece(NamedTuple):
    kind: str  # an input format, or `segmented` for CoNLL-U that was made from a very long paragraph
    name: str  # of its input
    place: Place
    text: str


def characters_per_word(kind: str) -> int:
    return _CHARACTERS_PER_WORD.get(kind, 5)


def conllu_pieces(chunks: Iterable[str], size: int) -> Iterator[tuple[Place, str]]:
    """Whole sentences, of just over `size` characters."""
    place, held, searched = Place(), "", size
    chunks = iter(chunks)
    while True:
        try:
            held += next(chunks)
        except StopIteration:
            break
        except InputError:  # the sentences before it may have an earlier one
            if (end := held.rfind("\n\n")) >= 0:
                yield place, held[: end + 2]
            raise
        while len(held) > searched:
            if found := _SENTENCE_END.search(held, searched):
                end = found.end()
            elif held.count("\n") > MAX_SENTENCE_LINES < len(_FILLED_LINE.findall(held, size)):
                end = len(held)  # the piece's reader will refuse it
            else:
                searched = max(searched, held.rfind("\n", 0, -1))
                break
            piece, held, searched = held[:end], held[end:], size
            yield place, piece
            headers = [each[0] for each in HEADER.finditer(piece)] if "global.columns" in piece else []
            place = Place(place.line + count_newlines(piece), header=headers[-1] if headers else place.header)
    if held:
        yield place, held


def line_pieces(chunks: Iterable[str], size: int) -> Iterator[tuple[Place, str]]:
    """Whole lines, of just over `size` characters."""
    line, held = 1, ""
    for chunk in chunks:
        held += chunk
        while end := held.find("\n", size) + 1:
            yield Place(line), held[:end]
            line, held = line + held.count("\n", 0, end), held[end:]
    if held:
        yield Place(line), held


def bursts(blocks: Iterator[str], start: Place, longest_line: int) -> Iterator[tuple[Place, Iterator[str]]]:
    """A live input's whole lines up to each pause. Each burst must be read before the next is asked for."""
    place, has_ended = start, False
    unended: list[str] = []

    def burst() -> Iterator[str]:
        nonlocal place, has_ended, unended
        length, is_blank = 0, True  # blank lines wait for a word to hold them
        for block in blocks:
            if not block and not is_blank:
                return
            length += len(block)
            if end := block.rfind("\n") + 1 or len(block) * (
                length > longest_line
            ):  # the reader refuses that
                text, unended, length = "".join([*unended, block[:end]]), [], 0
                place = replace(place, line=place.line + _line_breaks(text), offset=place.offset + len(text))
                is_blank &= text.isspace()
                yield text
            unended.append(block[end:])
        has_ended = True
        yield "".join(unended)

    while not has_ended:
        yield place, burst()


def _line_breaks(text: str) -> int:
    return text.count("\n") + text.count("\r") - text.count("\r\n")


@cache
def _breaks(at_any_line: bool, letters: str) -> re.Pattern[str]:
    spaces = f"[ {''.join(each for each in BLANKS if each not in letters)}]*+"
    line_end = rf"(?:{spaces}(?>\r\n?|\n))"
    blank_lines = f"(?P<blank>{line_end}{'*+' if at_any_line else '++'})"
    return re.compile(rf"(?<={_VISIBLE}){line_end}{blank_lines}(?P<indent>{spaces})(?={_VISIBLE})")


def text_pieces(
    original: Iterable[str], size: int, at_any_line: bool, letters: str = ""
) -> Iterator[tuple[Place, str | Iterator[str]]]:
    """Whole paragraphs, or whole lines, of the text as it was given.

    Only a tokenizer can cut a very long paragraph. That comes as a stream, which must be read to its end
    before the next piece is asked for. `letters` is as for `unwrapped`.
    """
    breaks = _breaks(at_any_line, letters)
    blocks, held, place = iter(original), "", Place()

    def take(end: int, found: re.Match[str] | None = None) -> str:
        nonlocal held, place
        text, held = held[:end], held[end:]
        line = place.line + _line_breaks(text)
        indent, starts_paragraph = (found["indent"], bool(found["blank"])) if found else ("", False)
        place = Place(line, place.offset + len(text), indent, starts_paragraph)
        return text

    def up_to_a_break() -> Iterator[str]:
        nonlocal held
        while not (found := breaks.search(held)):
            yield take(
                len(held[: len(held.rstrip(_BLANKS))][:-1].rstrip("\r"))
            )  # a break may span two blocks
            if (block := next(blocks, None)) is None:
                yield take(len(held))
                return
            held += block
        yield take(found.end(), found)

    for block in blocks:
        held += block
        while (found := breaks.search(held, size)) or len(held) > size * _LONGEST_PARAGRAPH:
            yield place, take(found.end(), found) if found else up_to_a_break()
    if held:
        yield place, held
