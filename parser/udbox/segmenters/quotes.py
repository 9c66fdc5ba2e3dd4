"""A quotation mark or a bracket is no part of the word beside it.

A small treebank may have too few to learn that from. Some treebanks do attach straight quotation marks and
brackets, so a bundle lists those that its own does not.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import msgspec

from udbox.formats.sentence import FORM
from udbox.nn.weights import reading
from udbox.segmenters.passes import Stretch
from udbox.segmenters.tokens import Token, skip_spaces, skip_spaces_back

MARKS_FILE = "marks.json"
OPTIONAL_MARKS = '"()[]'

_TYPOGRAPHIC = re.compile("[«»“”„]")
_WORD = re.compile(r"\w(?:.*\w)?")  # a mark inside it stays, as in Hebrew's abbreviations


def load_marks(files: Mapping[str, bytes]) -> re.Pattern[str]:
    if MARKS_FILE not in files:
        return _TYPOGRAPHIC
    with reading(files, MARKS_FILE) as data:
        listed = msgspec.json.decode(data, type=set[str])
        if not listed <= set(OPTIONAL_MARKS):
            raise ValueError("it is not a list of quotation marks and brackets")
    return marks_pattern(sorted(listed))


def marks_pattern(optional: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join([_TYPOGRAPHIC.pattern, *map(re.escape, optional)]))


def part_marks(marks: re.Pattern[str], stretches: list[Stretch]) -> None:
    for stretch in stretches:
        if marks.search(stretch.text):
            forms = (row[FORM] for each in stretch.sentences for row in each.words)
            if any(cuts_in(form, marks) for form in forms if not form.isalpha()):
                stretch.tokens = _with_marks_apart(stretch.tokens, stretch.text, marks)


def _with_marks_apart(tokens: list[Token], text: str, marks: re.Pattern[str]) -> list[Token]:
    kept: list[Token] = []
    for token in tokens:
        if not (cuts := cuts_in(text[token.start : token.end], marks)):
            kept.append(token)
            continue
        for start, end in pairwise(sorted({token.start, token.end, *(token.start + cut for cut in cuts)})):
            if (start := skip_spaces(text, start)) < end:
                end = skip_spaces_back(text, end)
                kept.append(Token(start, end, words=_words_within(token, start, end, text)))
        kept[-1].ends_sentence = token.ends_sentence
    return kept


def _words_within(token: Token, start: int, end: int, text: str) -> Sequence[str]:
    """A contraction's words stay with the part that has its letters."""
    if not token.words or not _WORD.search(text, start, end):
        return ()
    first, *inner, last = token.words
    words = [first.removeprefix(text[token.start : start]), *inner, last.removesuffix(text[end : token.end])]
    return words if all(words) else ()


def cuts_in(form: str, marks: re.Pattern[str]) -> list[int]:
    if len(form) == 1 or not marks.search(form):
        return []
    if not (word := _WORD.search(form)):  # the others may be an emoticon's
        return [cut for mark in _TYPOGRAPHIC.finditer(form) for cut in mark.span()]
    if "(" in word[0] or ")" in word[0]:  # its partner belongs to the word too, as in "file(s)"
        marks = _TYPOGRAPHIC
    outside = (mark for mark in marks.finditer(form) if not word.start() <= mark.start() < word.end())
    return [cut for mark in outside for cut in mark.span()]
