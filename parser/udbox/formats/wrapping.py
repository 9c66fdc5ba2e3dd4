"""A treebank's raw text, laid out as the organisers' converter, UD's conllu_to_text.pl, does it."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

import regex

from udbox.formats.misc import has_space_after, misc_value
from udbox.formats.sentence import FORM, MISC, Sentence
from udbox.formats.text import UNSPACED_LANGUAGES

WIDTH = 80

_NEW_PARAGRAPH = re.compile(r"#\s*new(par|doc)(\s|$)", re.IGNORECASE)
_SPACE = regex.compile(r"\p{White_Space}")  # a no-break space too, which is then lost
_LAST_SPACE = regex.compile(r"(?r)\p{White_Space}")
_LATIN_PAIR = regex.compile(r"[\p{Script=Latin}0-9]{2}")


def wrapped_lines(sentences: Iterable[Sentence], language: str) -> Iterator[str]:
    """Lines without their endings; an empty one ends a paragraph."""
    pending, is_first = "", True
    for text, opens_paragraph, closes_paragraph, is_open_ended in _passages(sentences):
        if opens_paragraph and not is_first:
            yield from [pending, ""] if pending else [""]
            pending = ""
        pending, is_first = pending + text, False
        start = 0
        while len(pending) - start >= WIDTH:
            if language in UNSPACED_LANGUAGES:
                end = after = _break_between_letters(pending, start)
            elif (end := _break_at_space(pending, start)) > start:
                after = end + 1
            elif is_open_ended:
                break
            else:
                end = after = len(pending)
            yield pending[start:end]
            start = after
        pending = pending[start:]
        if closes_paragraph:
            yield from (pending, "")
            pending = ""
    if pending:
        yield pending


def _passages(sentences: Iterable[Sentence]) -> Iterator[tuple[str, bool, bool, bool]]:
    """Each sentence's text, cut where a token has NewPar=Yes.

    With it: whether a paragraph opens before it, whether one closes after it, and whether SpaceAfter=No
    ends it.
    """
    for sentence in sentences:
        opens = any(map(_NEW_PARAGRAPH.match, sentence.comments))
        pieces: list[str] = []
        for token in sentence.tokens():
            if misc_value(token[MISC], "NewPar") == "Yes":
                yield "".join(pieces), opens, True, False
                pieces, opens = [], False
            pieces += token[FORM], " " if has_space_after(token[MISC]) else ""
        yield "".join(pieces), opens, False, not pieces[-1]


def _break_at_space(text: str, start: int) -> int:
    """The last space that keeps the line within WIDTH, else the first beyond; -1 if there is none."""
    found = _LAST_SPACE.search(text, start, start + WIDTH + 1) or _SPACE.search(text, start)
    return found.start() if found else -1


def _break_between_letters(text: str, start: int) -> int:
    """The last place within WIDTH + 1 letters that splits no Latin word or number, else the first beyond."""
    limit = min(start + WIDTH + 1, len(text))
    places = chain(range(limit, start, -1), range(limit + 1, len(text) + 1))
    return next(place for place in places if not _LATIN_PAIR.match(text, place - 1))
