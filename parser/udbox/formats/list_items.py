"""Finding the lines that begin the items of a list."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

_WRAP, _WIDEST = 80, 81  # columns of the task's text; its Chinese and Japanese lines have one more
_LOOKAHEAD = 64  # characters: enough for an indent, a marker and what follows it

_BULLET = "[•‣⁃⁌⁍∙◦▪▫■□●○◆◇▶▸►➢➤✓✔☐☑☒①-⒛❶-➓]"
_NUMBER = r"(?:\d{1,3}(?:\.\d{1,2}){0,3}|[ivx]{2,4}|[IVX]{2,4})"
# "A." is left out: it is more often an initial.
_SPACED = rf"[-*+–—·]|{_NUMBER}[.)]|[^\W\d_]\)|[a-z]\.|\((?:{_NUMBER}|[^\W\d_])\)"
_HAN_NUMBER = r"(?:\d{1,3}|[一二三四五六七八九十]{1,3})"
_UNSPACED = rf"・|{_HAN_NUMBER}[、．）](?!\d)|（{_HAN_NUMBER}）"
_LINE_BREAK = re.compile("\n")
MARKER = re.compile(rf" {{0,32}}(?:(?P<bullet>{_BULLET})|(?:{_SPACED})(?=[ \xa0]{{1,8}}\S)|{_UNSPACED})")


def marking_items(blocks: Iterable[str], mark: str) -> Iterator[str]:
    """The text again, with `mark` after each line break that comes before an item."""
    text, done = "", 0
    for block in chain(blocks, [None]):
        text += block or ""
        end = len(text) if block is None else max(len(text) - _LOOKAHEAD, done)
        parts = []
        for line_break in _LINE_BREAK.finditer(text, done, end):
            if (item := MARKER.match(text, line_break.end())) and _begins_item(text, item):
                parts += [text[done : item.start()], mark]
                done = item.start()
        yield "".join([*parts, text[done:end]])
        kept = max(end - _WIDEST - 1, 0)  # the line before is needed too
        text, done = text[kept:], end - kept


def _begins_item(text: str, item: re.Match[str]) -> bool:
    """Wrapping also puts dashes and numbers at the start of a line, but only after a full one."""
    previous = text[max(item.start() - _WIDEST - 2, 0) : item.start() - 1].rpartition("\n")[2]
    if len(previous) <= _WIDEST and not previous.strip(" "):
        return False  # it begins a paragraph anyway
    is_full = _WRAP - 1 - len(item[0]) <= len(previous) <= _WIDEST
    goes_on_a_list = MARKER.match(previous) and text[item.end() : item.end() + 9].lstrip()[:1].isalpha()
    return bool(item["bullet"] or not is_full or goes_on_a_list)
