"""A quotation mark or a bracket is no part of the word beside it.

A small treebank may have too few to learn that from. Some treebanks do attach straight quotation marks and
brackets, so a bundle lists those that its own does not.
"""

import re
from collections.abc import Iterable, Mapping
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
        if token.words or not (cuts := cuts_in(text[token.start : token.end], marks)):
            kept.append(token)
            continue
        for start, end in pairwise(sorted({token.start, token.end, *(token.start + cut for cut in cuts)})):
            if (start := skip_spaces(text, start)) < end:
                kept.append(Token(start, skip_spaces_back(text, end)))
        kept[-1].ends_sentence = token.ends_sentence
    return kept


def cuts_in(form: str, marks: re.Pattern[str]) -> list[int]:
    if not marks.search(form) or not (word := _WORD.search(form)):
        return []
    if "(" in word[0] or ")" in word[0]:  # its partner belongs to the word too, as in "file(s)"
        marks = _TYPOGRAPHIC
    outside = (mark for mark in marks.finditer(form) if not word.start() <= mark.start() < word.end())
    return [cut for mark in outside for cut in mark.span()]
