"""Punctuation that touches its word, for a treebank in whose text it never does.

Some treebanks have no punctuation, and some put a space before it. Their models cannot learn to split `dog.`,
so they are shown text with those spaces.
"""

import json
import re
from collections.abc import Iterator
from itertools import pairwise

from udbox.bundle.reading import Bundle
from udbox.formats.sentence import Sentence
from udbox.nn.weights import blaming
from udbox.segmenters.abbreviations import find_abbreviations
from udbox.segmenters.atoms import find_atoms
from udbox.segmenters.tokens import to_sentences, to_tokens

SPACING_FILE = "spacing.json"
STOPS, PAUSES, APOSTROPHES = ".?!…", ",;:", "'’"

_CLOSING = re.escape("\"“”«»')]")
_ENDING = re.compile(rf"[{STOPS}{PAUSES}{_CLOSING}]+")
_MARK = re.compile(rf"[{STOPS}]+|.")
_CHUNK = re.compile(r"\S+")
_ELISION = re.compile(rf"(?<!\w)\w+[{APOSTROPHES}](?=\w)")
_FIRST_WORD = re.compile(r"\w.*")


class Spaced:
    """A text with a space put in at each of `cuts`. A sentence must end at each of `stops`."""

    def __init__(self, original: str, cuts: set[int], stops: set[int]) -> None:
        self._original, self._cuts, self._stops = original, cuts, stops
        self.text = " ".join(original[start:end] for start, end in pairwise([0, *sorted(cuts), None]))

    def undo(self, sentences: list[Sentence]) -> list[Sentence]:
        """The sentences of `text` as those of the original."""
        if not self._cuts:
            return sentences
        tokens, is_ended = to_tokens(sentences, self._original), False
        for token in tokens:
            is_ended |= token.ends_sentence or token.end in self._stops
            # No sentence ends at a space that was not typed.
            token.ends_sentence = is_ended and token.end not in self._cuts
            is_ended &= not token.ends_sentence
        return to_sentences(tokens, self._original)


class Spacing:
    """`words` are the treebank's that end in a dot or an apostrophe, in lower case: `kr.`, `dell'`.

    Without `has_stops` its models do not know that a full stop ends a sentence.
    """

    def __init__(self, words: list[str], has_stops: bool) -> None:
        if not isinstance(words, list) or not isinstance(has_stops, bool) or not all(map(str.strip, words)):
            raise ValueError("it must have a list of words, and true or false")
        self._words, self._has_stops = frozenset(words), has_stops

    def to_json(self) -> bytes:
        values = {"words": sorted(self._words), "has_stops": self._has_stops}
        return json.dumps(values, ensure_ascii=False, separators=(",", ":")).encode()

    def spaced(self, text: str) -> Spaced:
        endings = list(self._endings(text))
        elisions = {each.end() for each in _ELISION.finditer(text) if self._is_word(each[0])}
        marks = {mark.start() for span in endings for mark in _MARK.finditer(text, *span)}
        stops = {end for start, end in endings if not self._has_stops and _is_full_stop(text, start, end)}
        return Spaced(text, marks | elisions, stops)

    def _endings(self, text: str) -> Iterator[tuple[int, int]]:
        """The marks after each word, if a stop or a pause is among them."""
        abbreviations, atom_ends = find_abbreviations(text), {end for _, end in find_atoms(text)}
        for chunk in _CHUNK.finditer(text):
            if not (marks := _ENDING.match(chunk[0][::-1])) or not (word := _FIRST_WORD.search(chunk[0])):
                continue
            start, end = chunk.end() - marks.end(), chunk.end()
            start = max((at for at in range(start, end + 1) if at in atom_ends), default=start)
            stem = text[chunk.start() + word.start() : start]
            has_dot = text.startswith(".", start) and not text.startswith("..", start)
            if has_dot and start not in atom_ends:
                start += start + 1 in abbreviations or self._keeps_dot(stem, text[end + 1 : end + 2])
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
        return folded_word(form) in self._words


def folded_word(form: str) -> str:
    return form.lower().replace("’", "'")


def _is_full_stop(text: str, start: int, end: int) -> bool:
    marks = text[start:end]
    return any(mark in STOPS for mark in marks) and not any(mark in PAUSES for mark in marks)


def load_spacing(bundle: Bundle) -> Spacing | None:
    if (data := bundle.read(SPACING_FILE)) is None:
        return None
    with blaming(bundle.file_path(SPACING_FILE)):
        return Spacing(**json.loads(data))
