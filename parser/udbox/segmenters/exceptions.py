"""Tokenizer exceptions: strings that the treebank cuts otherwise than the tokenizer does.

The tokenizer reads characters and knows no words, so it cannot learn `bzw.` or `gotta` from a few examples.
"""

import json
from collections.abc import Callable, Iterator

from udbox.bundle.reading import Bundle
from udbox.formats.sentence import Sentence
from udbox.nn.weights import blaming
from udbox.segmenters.refiner_features import Units, units_of
from udbox.segmenters.tokens import sentences_of

EXCEPTIONS_FILE = "exceptions.json"
MOST_TOKENS = 6  # that one exception replaces


class Exceptions:
    """Each is a list of tokens, with no space in or between them."""

    def __init__(self, listed: list[list[str]]) -> None:
        for tokens in listed:
            if not isinstance(tokens, list) or not tokens or any(each.split() != [each] for each in tokens):
                raise ValueError("an exception must be a list of tokens without spaces")
        self._tokens = {"".join(tokens): tokens for tokens in listed}

    def to_json(self) -> bytes:
        return json.dumps(sorted(self._tokens.values()), ensure_ascii=False, separators=(",", ":")).encode()

    def apply(self, sentences: list[Sentence]) -> list[Sentence]:
        """Of matches that overlap, the first wins, and of those that start together the longest."""
        units, changes, done = units_of(sentences, False), [], 0
        longest = {start: (end, text) for start, end, text in runs(units, self._tokens.__contains__)}
        for start, (end, text) in longest.items():
            if start >= done:
                done = end
                if units.forms[start:end] != self._tokens[text]:
                    changes.append((start, end, self._tokens[text]))
        if not changes:
            return sentences
        contractions = [units.words.get(at) for at in range(len(units.forms))]
        for start, end, tokens in reversed(changes):
            units.forms[start:end], contractions[start:end] = tokens, [None] * len(tokens)
            for flags in (units.spaced, units.ends_sentence):
                flags[start : end - 1] = [False] * (len(tokens) - 1)
        words = {at: each for at, each in enumerate(contractions) if each}
        return sentences_of(units.forms, units.spaced, None, units.ends_sentence, words)


def runs(units: Units, is_wanted: Callable[[str], bool]) -> Iterator[tuple[int, int, str]]:
    """The start, end and text of each wanted run of tokens that has no space and no contraction in it."""
    forms, spaced, contractions = units.forms, units.spaced, units.words
    for start, text in enumerate(forms):
        end = start + 1
        while end - 1 not in contractions:
            if is_wanted(text):
                yield start, end, text
            if spaced[end - 1] or end == len(forms) or end - start == MOST_TOKENS:
                break
            text, end = text + forms[end], end + 1


def load_exceptions(bundle: Bundle) -> Exceptions | None:
    if (data := bundle.read(EXCEPTIONS_FILE)) is None:
        return None
    with blaming(bundle.file_path(EXCEPTIONS_FILE)):
        return Exceptions(json.loads(data))
