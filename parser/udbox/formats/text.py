"""Raw text, and text with one sentence on each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from udbox.formats.sentence import Sentence
from udbox.util.files import TextSource

LineBreaks = Literal["none", "lists", "all"]

PARAGRAPH_END = "\n"
SENTENCE_END = "\t"
OTHER_SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"  # Unicode's Zs, less U+0020, as a regex class

# Unicode's other white space: form feed, vertical tab, the information separators, NEL, LS and PS.
SEPARATORS = "\v\f\x1c\x1d\x1e\x1f\x85\u2028\u2029"
BLANKS = f"\t\0{SEPARATORS}"  # each is read as a space
UNSPACED_LANGUAGES = ("ja", "lzh", "yue", "zh")  # as in the organisers' conllu_to_text.pl
_SPACES = re.compile("  +")
_BLANK_LINES = re.compile(r" ?\n ?\n[ \n]*")
_UNTIDY = re.compile(f"[{BLANKS}\n\r\ufeff]|  ")
_WORD = re.compile(f"[^ {BLANKS}]+")

# The items of lists.
_WRAP, _WIDEST = 80, 81  # columns of the task's text; its Chinese and Japanese lines have one more
_LOOKAHEAD = 64  # characters: enough for an indent, a marker and what follows it
_BULLET = "[•‣⁃⁌⁍∙◦▪▫■□●○◆◇▶▸►➢➤✓✔☐☑☒①-⒛❶-➓]"
_NUMBER = r"(?:\d{1,3}(?:\.\d{1,2}){0,3}|[ivx]{2,4}|[IVX]{2,4})"
# "A." is left out: it is more often an initial.
_SPACED = rf"[-*+–—·]|{_NUMBER}[.)]|[^\W\d_]\)|[a-z]\.|\((?:{_NUMBER}|[^\W\d_])\)"
_HAN_NUMBER = r"(?:\d{1,3}|[一二三四五六七八九十]{1,3})"
_UNSPACED = rf"・|{_HAN_NUMBER}[、．）](?!\d)|（{_HAN_NUMBER}）"
_LINE_BREAK = re.compile("\n")
LIST_MARKER = re.compile(rf" {{0,32}}(?:(?P<bullet>{_BULLET})|(?:{_SPACED})(?=[ \xa0]{{1,8}}\S)|{_UNSPACED})")


def unwrapped(
    source: TextSource, language: str, line_breaks: LineBreaks = "none", letters: str = ""
) -> Iterator[str]:
    """The text in pieces, with lines joined, and PARAGRAPH_END for each run of blank lines.

    `line_breaks` says which become SENTENCE_END: none, those before the items of lists, or all.
    `letters` are the BLANKS that this text has inside its words.
    """
    joint = SENTENCE_END if line_breaks == "all" else "" if language in UNSPACED_LANGUAGES else " "
    blanks = [each for each in BLANKS if each not in letters]
    blocks: Iterable[str] = (_spaced(block, blanks) for block in source.blocks)
    if line_breaks == "lists":
        blocks = _marking_items(blocks)
    gap = ""
    for block in blocks:
        text = _SPACES.sub(" ", gap + block)
        body = text.rstrip(" \n")
        gap = _BLANK_LINES.sub("\n\n", text[len(body) :])  # what it means depends on what follows
        paragraphs = (part.replace("\n", joint) for part in _BLANK_LINES.split(body))
        yield PARAGRAPH_END.join(_SPACES.sub(" ", paragraph) for paragraph in paragraphs)


def _spaced(text: str, blanks: Iterable[str]) -> str:
    for blank in blanks:  # far quicker than translate
        text = text.replace(blank, " ")
    return text


def _marking_items(blocks: Iterable[str]) -> Iterator[str]:
    """The text again, with SENTENCE_END after each line break that comes before a list's item."""
    text, done = "", 0
    for block in chain(blocks, [None]):
        text += block or ""
        end = len(text) if block is None else max(len(text) - _LOOKAHEAD, done)
        parts = []
        for line_break in _LINE_BREAK.finditer(text, done, end):
            if (item := LIST_MARKER.match(text, line_break.end())) and _begins_item(text, item):
                parts += [text[done : item.start()], SENTENCE_END]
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
    goes_on_a_list = LIST_MARKER.match(previous) and text[item.end() : item.end() + 9].lstrip()[:1].isalpha()
    return bool(item["bullet"] or not is_full or goes_on_a_list)


def unwrapped_text(text: str, language: str, line_breaks: LineBreaks, first_line: int = 1) -> str:
    """The same for a whole text, which is quick if that is one tidy line."""
    if not _UNTIDY.search(body := text.rstrip(" \r\n")):
        return body
    return "".join(unwrapped(TextSource.of_blocks(iter([text]), "", first_line), language, line_breaks))


def single_spaced(line: str) -> str:
    """One line as `unwrapped` would give it."""
    return " ".join(_WORD.findall(line))


def horizontal_sentences(lines: Iterable[str]) -> Iterator[Sentence]:
    """One sentence on each line, with spaces between its words."""
    return (Sentence.from_forms(forms) for forms in map(_WORD.findall, lines) if forms)


def with_headers(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    return (add_headers(sentence, number) for number, sentence in enumerate(sentences, 1))


def add_headers(sentence: Sentence, number: int) -> Sentence:
    """Give a sentence the two comments that UD requires, where it lacks them."""
    keys = {comment[1:].partition("=")[0].strip() for comment in sentence.comments}
    if "sent_id" not in keys:
        sentence.comments.append(f"# sent_id = {number}")
    if "text" not in keys:
        sentence.comments.append(f"# text = {sentence.text()}")
    return sentence
