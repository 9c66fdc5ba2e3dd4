"""Raw text, and text with one sentence on each line."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from udbox.formats.list_items import marking_items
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
        blocks = marking_items(blocks, SENTENCE_END)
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
