"""Telling an input's format, where the user has not named it."""

import json
import re
from collections.abc import Iterator
from itertools import chain

from udbox.formats.jsonl import has_jsonl_name
from udbox.formats.plus import HEADER
from udbox.util.files import MAX_LINE_CHARACTERS, TextSource

FORMATS = ("text", "lines", "jsonl", "conllu", "horizontal")
LINE_FORMATS = ("lines", "jsonl", "horizontal")  # each line stands alone
HEAD_CHARACTERS = 1 << 16
_MAY_BEGIN_JSON = re.compile(r"[\s\ufeff]*+[{\[]")
# A huge word or comment can fill the head. More is then read, and judged with its columns cut short.
_COMMENT_OR_ID = r"[\s\ufeff]*+(?:#|[0-9][0-9.-]*+\t)"
_LONG_COLUMN = r"(?<![^\t\r\n])([^\t\r\n]{100})[^\t\r\n]+"
_CONLLU_START = re.compile(
    r"(?:[ \t]*+(?:#[^\n]*+)?\n)*+[ \t]*+[0-9][0-9.-]*+"
    # Also with its tabs turned into spaces, which the reader then explains.
    r"(?:(?:\t[^\t\n]*+){7,}|(?=[^\n]* _\s)(?:[ \t]++\S++){9}[ \t]*+\n)"
)
_WORD_LINE = r"(?m)^[ \t]*+[0-9]++(?=[^\n]*\t_\s)(?:\t[^\t\n]++){9}$"
_EXTENSION = re.compile(r"\.(?:(?P<conllu>conllup?)|(?P<json>json))(?:\.gz|\.xz)?$", re.IGNORECASE)
_OBJECT = r'\{\s*+"[^"\n]*+"\s*+:'


def named_format(name: str, input_format: str | None) -> str | None:
    """The format that the user or the file's extension gives, if either does."""
    return input_format or ("jsonl" if has_jsonl_name(name) else None)


def peeked(source: TextSource) -> tuple[str, TextSource]:
    """The source's `head_of`, and the source again from its start. A live one's head ends at a pause."""
    blocks: Iterator[str] = source.original or source.blocks
    given, pause = "", list[str]()
    while len(given) < HEAD_CHARACTERS and not pause and (block := next(blocks, None)) is not None:
        given += block
        if not block and "\n" in given.lstrip():
            pause.append(block)
    if not pause and _needs_more(given):
        given = _extended(given, blocks, 2 * MAX_LINE_CHARACTERS)
    return head_of(given), TextSource.of_blocks(chain([given], pause, blocks), source.name)


def head_of(text: str) -> str:
    """Enough of a text to tell its format and its script by."""
    if _needs_more(text):
        text = re.sub(_LONG_COLUMN, r"\1", text[: 2 * MAX_LINE_CHARACTERS])
    return _tidied(text[:HEAD_CHARACTERS])


def apparent_format(head: str, name: str = "") -> str:
    """conllu, jsonl, text, or json for one array or object that is not on a line of its own."""
    if _MAY_BEGIN_JSON.match(head) and (kind := _kind_of_json(head.strip())):
        return kind
    if _CONLLU_START.match(head) or HEADER.match(head.lstrip()):
        return "conllu"
    # A title or a Markdown fence may stand above it, which the reader then names.
    is_mostly_words = "\t_" in head and 2 * len("".join(re.findall(_WORD_LINE, head))) > len(head)
    extension = _EXTENSION.search(name)  # it says what a damaged file was meant to be
    if is_mostly_words or (extension and extension["conllu"] and "\t" in head):
        return "conllu"
    return "jsonl" if extension and extension["json"] else "text"


def _kind_of_json(head: str) -> str | None:
    if re.match(_OBJECT, head):
        first, _, rest = head.partition("\n")
        return "json" if rest and not first.rstrip().endswith("}") and _begins_json(head) else "jsonl"
    is_array = re.match(rf"\[\s*+{_OBJECT}", head) or (re.match(r'[\[\s]++"', head) and _begins_json(head))
    return "json" if is_array else None


def _begins_json(head: str) -> bool:
    """Whether it is sound up to its end, or up to where a long text was cut."""
    try:
        json.loads(head, strict=False)
    except json.JSONDecodeError as error:
        is_cut = error.msg.startswith("Unterminated") or error.pos > len(head) - 20
        is_followed = error.msg == "Extra data" and head[error.pos] in "{["
        return is_followed or (is_cut and len(head) > HEAD_CHARACTERS // 2)
    except (ValueError, RecursionError):
        return False
    return True


def _needs_more(text: str) -> bool:
    is_candidate = len(text) >= HEAD_CHARACTERS and re.match(_COMMENT_OR_ID, text)
    return bool(is_candidate and not _CONLLU_START.match(_tidied(text[:HEAD_CHARACTERS])))


def _extended(head: str, blocks: Iterator[str], length: int) -> str:
    while len(head) < length and (block := next(blocks, None)) is not None:
        head += block
    return head


def _tidied(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
