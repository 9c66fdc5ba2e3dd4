"""Punctuation that touches its word, for a treebank in whose text it never does.

Some treebanks have no punctuation, and some put a space before it. Their models cannot learn to split `dog.`,
so they are shown text with those spaces.
"""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Annotated

import msgspec

from udbox.nn.weights import reading
from udbox.segmenters.atoms import atoms_of
from udbox.segmenters.passes import Edited, Stretch
from udbox.segmenters.tokens import Edit, EditedText, Token

SPACING_FILE = "spacing.json"
STOPS, PAUSES, APOSTROPHES = ".?!…", ",;:", "'’"

_CLOSING = re.escape("\"“”«»')]")
_ENDING = re.compile(rf"[{STOPS}{PAUSES}{_CLOSING}]+")
_MARK = re.compile(rf"[{STOPS}]+|.")
_CHUNK = re.compile(r"\S+")
_ELISION = re.compile(rf"(?<!\w)\w+[{APOSTROPHES}](?=\w)")
_FIRST_WORD = re.compile(r"\w.*")


class Spacing(msgspec.Struct, forbid_unknown_fields=True):
    """`words` are the treebank's that end in a dot or an apostrophe, in lower case: `kr.`, `dell'`.

    Without `has_stops` its models do not know that a full stop ends a sentence.
    """

    words: frozenset[Annotated[str, msgspec.Meta(pattern=r"\S")]]
    has_stops: bool

    def spaced(self, stretch: Stretch) -> Edited | None:
        text, endings = stretch.text, list(self._endings(stretch))
        cuts = {each.end() for each in _ELISION.finditer(text) if self._is_word(each[0])}
        cuts |= {mark.start() for span in endings for mark in _MARK.finditer(text, *span)}
        if not cuts:
            return None
        stops = {end for start, end in endings if not self.has_stops and _is_full_stop(text, start, end)}
        spaced = EditedText(text, [Edit(at, at, " ") for at in sorted(cuts)])
        return Edited(spaced.text, partial(_without_spaces, spaced, cuts, stops))

    def _endings(self, stretch: Stretch) -> Iterator[tuple[int, int]]:
        """The marks after each word, if a stop or a pause is among them."""
        text = stretch.text
        atom_ends = {end for _, end in atoms_of(stretch)}
        for chunk in _CHUNK.finditer(text):
            if not (marks := _ENDING.match(chunk[0][::-1])) or not (word := _FIRST_WORD.search(chunk[0])):
                continue
            start, end = chunk.end() - marks.end(), chunk.end()
            start = max((at for at in range(start, end + 1) if at in atom_ends), default=start)
            stem = text[chunk.start() + word.start() : start]
            has_dot = text.startswith(".", start) and not text.startswith("..", start)
            if has_dot and start not in atom_ends:
                start += self._keeps_dot(stem, text[end + 1 : end + 2])
            elif text.startswith("'", start):
                start += self._is_word(f"{stem}'")
            if any(mark in STOPS + PAUSES for mark in text[start:end]):
                yield start, end

    def _keeps_dot(self, stem: str, following: str) -> bool:
        is_initial = len(stem) == 1 and stem.isupper()
        is_short = len(stem) <= 2 or "." in stem  # such as an ordinal number, or `f.eks.`
        goes_on = following.islower() or following.isdigit()
        return bool(following) and (is_initial or (is_short and goes_on) or self._is_word(f"{stem}."))

    def _is_word(self, form: str) -> bool:
        return folded_word(form) in self.words


def folded_word(form: str) -> str:
    return form.lower().replace("’", "'")


def _is_full_stop(text: str, start: int, end: int) -> bool:
    marks = text[start:end]
    return any(mark in STOPS for mark in marks) and not any(mark in PAUSES for mark in marks)


def _without_spaces(spaced: EditedText, cuts: set[int], stops: set[int], tokens: list[Token]) -> list[Token]:
    """A sentence ends at each of `stops`, but never at one of `cuts`, where no space was typed."""
    tokens, is_ended = spaced.undo(tokens), False
    for token in tokens:
        is_ended |= token.ends_sentence or token.end in stops
        token.ends_sentence = is_ended and token.end not in cuts
        is_ended &= not token.ends_sentence
    return tokens


def load_spacing(files: Mapping[str, bytes]) -> Spacing | None:
    if SPACING_FILE not in files:
        return None
    with reading(files, SPACING_FILE) as data:
        return msgspec.json.decode(data, type=Spacing)
