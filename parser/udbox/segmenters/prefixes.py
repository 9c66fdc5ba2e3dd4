"""Splitting words off the front of a token that training did not see, as Hebrew and Arabic need.

UDPipe expands only the tokens that it has seen, and those that end alike.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence

import msgspec

from udbox.nn.weights import reading
from udbox.segmenters.exceptions import Word
from udbox.segmenters.passes import Stretch

PREFIXES_FILE = "prefixes.json"

_SHORTEST_STEM = 2


class PrefixSplitter(msgspec.Struct):
    """A linear model scores each prefix that a token begins with, the empty one included."""

    prefixes: list[tuple[str, list[Word]]]  # each one's letters and its words
    weights: dict[str, float]  # by feature
    stems: frozenset[str]  # the treebank's words
    tokens: frozenset[str]  # those that it has seen whole, which stay as they are

    def __post_init__(self) -> None:
        if self.prefixes[:1] != [("", [])]:
            raise ValueError("the list of prefixes must begin with the empty one")

    def split(self, stretches: list[Stretch]) -> None:
        for stretch in stretches:
            before = ""
            for token in stretch.tokens:
                form = stretch.text[token.start : token.end]
                if not token.words and (words := self.words_of(form, before)):
                    token.words = words
                before = form

    def words_of(self, form: str, before: str) -> list[str]:
        """Empty if the token is one word."""
        if form in self.tokens or " " in form:
            return []
        options = dict(candidates(self.prefixes, form, before, self.stems))
        best = max(options, key=lambda number: sum(self.weights.get(each, 0) for each in options[number]))
        letters, words = self.prefixes[best]
        return [*words, form[len(letters) :]] if words else []


def candidates(
    prefixes: Sequence[tuple[str, list[str]]], form: str, before: str, stems: Collection[str]
) -> Iterator[tuple[int, list[str]]]:
    """The number and the features of each prefix that fits."""
    for number, (letters, words) in enumerate(prefixes):
        if letters and not (form.startswith(letters) and len(form) >= len(letters) + _SHORTEST_STEM):
            continue
        stem, last = form[len(letters) :], "".join(words[-1:])
        near = any(each in stems for each in (stem[:-1], stem[:-2]) if len(each) > _SHORTEST_STEM)
        of_stem = [f"k{stem in stems}{near}", f"n{min(len(stem), 8)}", f"a{stem[:1]}", f"a{stem[:2]}"]
        of_stem += [
            f"a{stem[:3]}",
            f"z{stem[-2:]}",
            f"s{stem[:1]}{len(stem)}{stem[-2:]}",
            f"v{stem[:1]}{stem[2:3]}{len(stem)}",
        ]
        of_place = [f"b{before}", f"p{before[:1]}", f"e{before[-2:]}", f"f{form[:2]}", f"z{form[-1:]}"]
        yield number, [f"#{number}", *of_stem, *(f"{last} {each}" for each in (*of_stem, *of_place))]


def load_prefixes(files: Mapping[str, bytes]) -> PrefixSplitter | None:
    if PREFIXES_FILE not in files:
        return None
    with reading(files, PREFIXES_FILE) as data:
        return msgspec.json.decode(data, type=PrefixSplitter)
