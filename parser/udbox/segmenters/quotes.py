"""A typographic quotation mark is no part of the word beside it.

A small treebank may have none to learn that from. The straight one is left to the model, since some
treebanks attach it.
"""

import re
from itertools import pairwise

from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.tokens import Token, skip_spaces, skip_spaces_back

_MARK = re.compile("[«»“”„]")
_WORD = re.compile(r"\w(?:.*\w)?")  # a mark inside it stays, as in Hebrew's abbreviations


def has_attached_quote(sentences: list[Sentence], text: str) -> bool:
    """A quick test, which spares most text `with_quotes_apart`."""
    return bool(_MARK.search(text)) and any(_cuts(row[FORM]) for each in sentences for row in each.words)


def with_quotes_apart(tokens: list[Token], text: str) -> list[Token]:
    kept: list[Token] = []
    for token in tokens:
        if token.words or not (cuts := _cuts(text[token.start : token.end])):
            kept.append(token)
            continue
        for start, end in pairwise(sorted({token.start, token.end, *(token.start + cut for cut in cuts)})):
            if (start := skip_spaces(text, start)) < end:
                kept.append(Token(start, skip_spaces_back(text, end)))
        kept[-1].ends_sentence = token.ends_sentence
    return kept


def _cuts(form: str) -> list[int]:
    if not _MARK.search(form) or not (word := _WORD.search(form)):
        return []
    marks = (mark for mark in _MARK.finditer(form) if not word.start() <= mark.start() < word.end())
    return [cut for mark in marks for cut in mark.span()]
