"""Raw text, and text with one sentence on each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from udbox.formats.cues import COMMON, LOWER, OPENER, cues_of
from udbox.formats.sentence import Sentence
from udbox.util.files import TextSource

LineBreaks = Literal["none", "lists", "headings", "all"]

PARAGRAPH_END = "\n"
SENTENCE_END = "\t"
OTHER_SPACES = "\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"  # Unicode's Zs, less U+0020, as a regex class

# Unicode's other white space: form feed, vertical tab, the information separators, NEL, LS and PS.
SEPARATORS = "\v\f\x1c\x1d\x1e\x1f\x85\u2028\u2029"
BLANKS = f"\t\0{SEPARATORS}"  # each is read as a space
UNSPACED_LANGUAGES = ("ja", "lzh", "yue", "zh")  # as in the organisers' conllu_to_text.pl
LATIN = "A-Za-zÀ-ÖØ-öø-ɏ"  # as a regex class
_SPACES = re.compile("  +")
_BLANK_LINES = re.compile(r" ?\n ?\n[ \n]*")
_UNTIDY = re.compile(f"[{BLANKS}\n\r\ufeff]|  ")
_WORD = re.compile(f"[^ {BLANKS}]+")

# The items of lists.
_WRAP, _WIDEST = 80, 81  # columns of the task's text; its Chinese and Japanese lines have one more
_BULLET = "[•‣⁃⁌⁍∙◦▪▫■□●○◆◇▶▸►➢➤✓✔☐☑☒①-⒛❶-➓]"
_NUMBER = r"(?:\d{1,3}(?:\.\d{1,2}){0,3}|[ivx]{2,4}|[IVX]{2,4})"
# "A." is left out: it is more often an initial.
_SPACED = rf"[-*+–—·]|{_NUMBER}[.)]|[^\W\d_]\)|[a-z]\.|\((?:{_NUMBER}|[^\W\d_])\)"
_HAN_NUMBER = r"(?:\d{1,3}|[一二三四五六七八九十]{1,3})"
_UNSPACED = rf"・|{_HAN_NUMBER}[、．）](?!\d)|（{_HAN_NUMBER}）"
_FIRST_MARKERS = ("-", "*", "+", "1.", "1)", "(1)", "a.", "a)", "(a)")
_LINE_BREAK = re.compile("\n")
LIST_MARKER = re.compile(rf" {{0,32}}(?:(?P<bullet>{_BULLET})|(?:{_SPACED})(?=[ \xa0]{{1,8}}\S)|{_UNSPACED})")

# Headings.
_CONTEXT = 256  # characters on each side of a line break that are read
_LONGEST_HEADING, _NARROW, _SHORT = 120, 60, 30  # few texts are wrapped at under 60 columns, and none at 30
_RUNS_ON = ",;،、，-‐–—/&([“«„"
_CLOSING = "\"'”’»)]」』） "
_BETWEEN_LATIN = re.compile(f"(?<=[{LATIN}])\n[{LATIN}0-9]|(?<=[0-9,.;:!?])\n[{LATIN}]")


def unwrapped(
    source: TextSource, language: str, line_breaks: LineBreaks = "none", letters: str = ""
) -> Iterator[str]:
    """The text in pieces, with lines joined, and PARAGRAPH_END for each run of blank lines.

    `line_breaks` says which become SENTENCE_END: none; those before the items of lists, which suits a task's
    wrapped files; those after headings too; or all.
    `letters` are the BLANKS that this text has inside its words.
    """
    joint = SENTENCE_END if line_breaks == "all" else "" if language in UNSPACED_LANGUAGES else " "
    blanks = [each for each in BLANKS if each not in letters]
    blocks: Iterable[str] = (_spaced(block, blanks) for block in source.blocks)
    if line_breaks in ("lists", "headings"):
        blocks = _marking_breaks(blocks, language, line_breaks == "headings")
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


def _marking_breaks(blocks: Iterable[str], language: str, headings: bool) -> Iterator[str]:
    """The text again, with SENTENCE_END or a space after each line break that means one."""
    text, done = "", 0
    for block in chain(blocks, [None]):
        text += block or ""
        end = len(text) if block is None else max(len(text) - _CONTEXT, done)
        parts = []
        for line_break in _LINE_BREAK.finditer(text, done, end):
            at = line_break.end()
            is_item = (item := LIST_MARKER.match(text, at)) and _begins_item(text, item, headings)
            if is_item or (headings and _ends_heading(text, at - 1, language)):
                parts += [text[done:at], SENTENCE_END]
                done = at
            elif headings and language in UNSPACED_LANGUAGES and _BETWEEN_LATIN.match(text, at - 1):
                parts += [text[done:at], " "]
                done = at
        yield "".join([*parts, text[done:end]])
        kept = max(end - _CONTEXT, 0)
        text, done = text[kept:], end - kept


def _begins_item(text: str, item: re.Match[str], any_width: bool) -> bool:
    """Wrapping also puts dashes and numbers at the start of a line, but only after a full one.

    A task's text is wrapped at 80 columns. In any other, a long line that ends in a word is taken for full.
    """
    previous = text[max(item.start() - _WIDEST - 2, 0) : item.start() - 1].rpartition("\n")[2]
    if len(previous) <= _WIDEST and not previous.strip(" "):
        return False  # it begins a paragraph anyway
    is_full = _WRAP - 1 - len(item[0]) <= len(previous) <= _WIDEST
    if any_width and _NARROW <= len(previous) <= _WIDEST and previous[-1].isalpha():
        is_full = is_full or item[0].strip() not in _FIRST_MARKERS
    goes_on_a_list = LIST_MARKER.match(previous) and text[item.end() : item.end() + 9].lstrip()[:1].isalpha()
    return bool(item["bullet"] or not is_full or goes_on_a_list)


def _ends_heading(text: str, at: int, language: str) -> bool:
    """Whether the line that ends at `at` has no stop, and is too short to have been wrapped."""
    if text[at + 1 : at + 2] in "\nabcdefghijklmnopqrstuvwxyz" or text[at - 1 : at] in "\n.":  # most lines
        return False
    before = text[max(at - _CONTEXT, 0) : at].split("\n")
    previous, line = (each.strip() for each in ["", *before][-2:])
    following, cues = text[at + 1 : at + _CONTEXT].partition("\n")[0].strip(), cues_of(language)
    if not line or len(before[-1]) > _LONGEST_HEADING or line[-1] in _RUNS_ON or _has_stop(line):
        return False
    if (kind := cues.kind_of_next(following)) in ("", LOWER):
        return False
    if line.split()[-1] in cues.leader_set:
        return False
    if not any(letter.isupper() for letter in following.split()[0][:3]):  # only the lengths can tell
        return len(line) <= 0.6 * len(following) and len(line) + len(following.split()[0][:20]) < _WRAP
    filled = len(before[-1]) + 1 + len(following.split()[0])  # had the next word been put on this line
    if kind == OPENER and filled <= _NARROW:
        return True
    if cues.kind_of_next(line) == LOWER:
        return filled <= 0.6 * len(following)
    stands_alone = all(len(each) < _SHORT or _has_stop(each) for each in (previous, following))
    is_narrow = filled <= _NARROW and len(following) >= 0.6 * len(line)
    return filled <= 0.85 * len(following) or (stands_alone and is_narrow)


def _has_stop(line: str) -> bool:
    return line.rstrip(_CLOSING)[-1:] in ".!?…" + cues_of(COMMON).stops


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
