"""Telling an input's format, where the user has not named it."""

import re
from collections.abc import Iterator
from itertools import chain

from udbox.formats.jsonl import begins_like_jsonl, has_jsonl_name
from udbox.formats.plus import HEADER
from udbox.formats.text import sniff
from udbox.util.files import MAX_LINE_CHARACTERS, TextSource, in_blocks

FORMATS = ("text", "lines", "jsonl", "conllu", "horizontal")

_HEAD_CHARACTERS = 1 << 16
_MAY_BEGIN_DATA = re.compile(r"[\s\ufeff]*+[#{0-9]")
# A huge word or comment can fill the head. More is then read, and judged with its columns cut short.
_COMMENT_OR_ID = r"\s*+(?:#|[0-9][0-9.-]*+\t)"
_LONG_COLUMN = r"(?<![^\t\r\n])([^\t\r\n]{100})[^\t\r\n]+"


def named_format(name: str, input_format: str | None) -> str | None:
    """The format that the user or the file's extension gives, if either does."""
    return input_format or ("jsonl" if has_jsonl_name(name) else None)


def apparent_format(source: TextSource) -> tuple[str, TextSource]:
    """What the source begins like (conllu, jsonl or text), and the source again from its start."""
    blocks: Iterator[str] = source.original or source.blocks
    given = _extended("", blocks, _HEAD_CHARACTERS)
    is_conllu = _begins_like_conllu(given)
    if not is_conllu and len(given) >= _HEAD_CHARACTERS and re.match(_COMMENT_OR_ID, _tidied(given)):
        given = _extended(given, blocks, 2 * MAX_LINE_CHARACTERS)
        is_conllu = _begins_like_conllu(re.sub(_LONG_COLUMN, r"\1", given))
    again = TextSource.of_blocks(chain([given], blocks), source.name)
    return "conllu" if is_conllu else "jsonl" if begins_like_jsonl(_tidied(given)) else "text", again


def apparent_format_of(text: str) -> str:
    """The same for a whole text. Most are told by their first letter."""
    if not _MAY_BEGIN_DATA.match(text):
        return "text"
    return apparent_format(TextSource.of_blocks(in_blocks(text), ""))[0]


def _extended(head: str, blocks: Iterator[str], length: int) -> str:
    while len(head) < length and (block := next(blocks, None)) is not None:
        head += block
    return head


def _tidied(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _begins_like_conllu(given: str) -> bool:
    head = _tidied(given)
    return bool(HEADER.match(head.lstrip())) or sniff(TextSource("", iter([head])))[0]
