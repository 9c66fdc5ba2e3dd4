"""Tokenizer exceptions: strings that the treebank cuts otherwise than the tokenizer does.

The tokenizer reads characters and knows no words, so it cannot learn `bzw.` or `gotta` from a few examples.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import Annotated

import msgspec

from udbox.formats.sentence import Sentence
from udbox.nn.weights import reading
from udbox.segmenters.passes import Stretch
from udbox.segmenters.refiner_features import Units, units_of
from udbox.segmenters.tokens import sentences_of

EXCEPTIONS_FILE = "exceptions.json"
MOST_TOKENS = 6  # that one exception replaces

Word = Annotated[str, msgspec.Meta(pattern=r"^\S+\Z")]


class Exceptions(msgspec.Struct, dict=True, forbid_unknown_fields=True):
    """Each of `tokens` is a list with no space in or between its members.

    `openers` are words that often begin a sentence. A dot before one is a full stop even without its space.
    """

    tokens: list[Annotated[list[Word], msgspec.Meta(min_length=1)]]
    openers: frozenset[Word]

    @cached_property
    def _tokens(self) -> dict[str, list[str]]:
        return {"".join(each): each for each in self.tokens}

    def apply(self, stretches: list[Stretch]) -> None:
        for stretch in stretches if self.tokens or self.openers else ():
            stretch.sentences = self._applied(stretch.sentences)

    def _applied(self, sentences: list[Sentence]) -> list[Sentence]:
        """Of matches that overlap, the first wins, and of those that start together the longest."""
        units, changes, done = units_of(sentences, False), [], 0
        listed = runs(units, self._tokens.__contains__)
        longest = {start: (end, self._tokens[text]) for start, end, text in listed}
        for start, (end, tokens) in sorted((self._unspaced_stops(units) | longest).items()):
            if start >= done:
                done = end
                if units.forms[start:end] != tokens:
                    changes.append((start, end, tokens))
        if not changes:
            return sentences
        contractions = [units.words.get(at) for at in range(len(units.forms))]
        for start, end, tokens in reversed(changes):
            units.forms[start:end], contractions[start:end] = tokens, [None] * len(tokens)
            units.spaced[start : end - 1] = [False] * (len(tokens) - 1)
            units.ends_sentence[start : end - 1] = [
                token == "." and following in self.openers for token, following in pairwise(tokens)
            ]
        words = {at: each for at, each in enumerate(contractions) if each}
        return sentences_of(units.forms, units.spaced, None, units.ends_sentence, words)

    def _unspaced_stops(self, units: Units) -> dict[int, tuple[int, list[str]]]:
        found = {}
        for at, form in enumerate(units.forms):
            if "." in form and at not in units.words:
                before, dot, after = form.partition(".")
                if after in self.openers and len(before) > 2 and before.isalpha() and before.islower():
                    found[at] = at + 1, [before, dot, after]
        return found


def runs(units: Units, is_wanted: Callable[[str], bool]) -> Iterator[tuple[int, int, str]]:
    """The start, end and text of each wanted run of tokens that has no space and no contraction in it.

    A last dot that may be a full stop is left to the tokenizer: `No.` is as often an answer as a number.
    """
    forms, spaced, contractions = units.forms, units.spaced, units.words
    for start, text in enumerate(forms):
        end = start + 1
        while end - 1 not in contractions:
            if is_wanted(text) and (text[-1] != "." or _goes_on(forms, end)):
                yield start, end, text
            if spaced[end - 1] or end == len(forms) or end - start == MOST_TOKENS:
                break
            text, end = text + forms[end], end + 1


def _goes_on(forms: list[str], at: int) -> bool:
    return at < len(forms) and ((first := forms[at][0]).islower() or first.isdigit() or first in ",;:.")


def load_exceptions(files: Mapping[str, bytes]) -> Exceptions | None:
    if EXCEPTIONS_FILE not in files:
        return None
    with reading(files, EXCEPTIONS_FILE) as data:
        return msgspec.json.decode(data, type=Exceptions)
