"""A quotation mark or a bracket is no part of the word beside it.

A small treebank may have too few to learn that from. Some treebanks do attach straight quotation marks and
brackets, so a bundle lists those that its own does not.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from udbox.bundle.reading import Bundle
from udbox.formats.sentence import FORM, Sentence
from udbox.nn.weights import blaming
from udbox.segmenters.tokens import Token, skip_spaces, skip_spaces_back

MARKS_FILE = "marks.json"
TYPOGRAPHIC = re.compile("[«»“”„]")

_OPTIONAL = '"()[]'
_MOST_ATTACHED = 0.1
_WORD = re.compile(r"\w(?:.*\w)?")  # a mark inside it stays, as in Hebrew's abbreviations


def marks_file(sentences: Iterable[Sentence]) -> bytes:
    forms, apart = Counter(row[FORM] for each in sentences for row in each.tokens()), []
    for mark in _OPTIONAL:
        attached = sum(
            count for form, count in forms.items() if mark in form and _cuts(form, _pattern([mark]))
        )
        apart += [mark] * (attached <= _MOST_ATTACHED * forms[mark])
    return json.dumps(apart).encode()


def load_marks(bundle: Bundle) -> re.Pattern[str]:
    with blaming(bundle.file_path(MARKS_FILE)):
        return _pattern(json.loads(bundle.read(MARKS_FILE) or b"[]"))


def _pattern(listed: list[str]) -> re.Pattern[str]:
    if not set(listed) <= set(_OPTIONAL):
        raise ValueError("it is not a list of quotation marks and brackets")
    return re.compile("|".join([TYPOGRAPHIC.pattern, *map(re.escape, listed)]))


def has_attached_quote(sentences: list[Sentence], text: str, marks: re.Pattern[str]) -> bool:
    """A quick test, which spares most text `with_quotes_apart`."""
    if not marks.search(text):
        return False
    forms = (row[FORM] for each in sentences for row in each.words)
    return any(_cuts(form, marks) for form in forms if not form.isalpha())


def with_quotes_apart(tokens: list[Token], text: str, marks: re.Pattern[str]) -> list[Token]:
    kept: list[Token] = []
    for token in tokens:
        if token.words or not (cuts := _cuts(text[token.start : token.end], marks)):
            kept.append(token)
            continue
        for start, end in pairwise(sorted({token.start, token.end, *(token.start + cut for cut in cuts)})):
            if (start := skip_spaces(text, start)) < end:
                kept.append(Token(start, skip_spaces_back(text, end)))
        kept[-1].ends_sentence = token.ends_sentence
    return kept


def _cuts(form: str, marks: re.Pattern[str]) -> list[int]:
    if not marks.search(form) or not (word := _WORD.search(form)):
        return []
    if "(" in word[0] or ")" in word[0]:  # its partner belongs to the word too, as in "file(s)"
        marks = TYPOGRAPHIC
    outside = (mark for mark in marks.finditer(form) if not word.start() <= mark.start() < word.end())
    return [cut for mark in outside for cut in mark.span()]
