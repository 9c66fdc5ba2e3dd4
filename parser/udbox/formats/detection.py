"""Telling an input's format, where the user has not named it."""

from collections.abc import Iterator
from itertools import chain

from udbox.formats.jsonl import begins_like_jsonl, has_jsonl_name
from udbox.formats.plus import HEADER
from udbox.formats.text import sniff
from udbox.util.files import TextSource

FORMATS = ("text", "lines", "jsonl", "conllu", "horizontal")

_HEAD_CHARACTERS = 1 << 16


def named_format(name: str, input_format: str | None) -> str | None:
    """The format that the user or the file's extension gives, if either does."""
    return input_format or ("jsonl" if has_jsonl_name(name) else None)


def apparent_format(source: TextSource) -> tuple[str, TextSource]:
    """What the source begins like (conllu, jsonl or text), and the source again from its start."""
    blocks: Iterator[str] = source.original or source.blocks
    head = ""
    for block in blocks:
        head += block
        if len(head) >= _HEAD_CHARACTERS:
            break
    again = TextSource.of_blocks(chain([head], blocks), source.name)
    head = head.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if HEADER.match(head.lstrip()) or sniff(TextSource(source.name, iter([head])))[0]:
        return "conllu", again
    return "jsonl" if begins_like_jsonl(head) else "text", again
