"""What the second stage reads: UDPipe's tokens, cut smaller where spaces do not mark the words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, compress, count
from operator import add, ne

import numpy as np

from udbox.features.numbering import Numbering
from udbox.features.spelling import folded, normalised, numbered_pieces, pieces_of
from udbox.formats.sentence import Sentence
from udbox.segmenters.clusters import pattern
from udbox.segmenters.tokens import skip_spaces_back, token_lists
from udbox.segmenters.word_list import CERTAIN, WordList

FORM_FEATURES, WORD_FEATURES, LIST_FEATURES = 10, 4, 6
LONGEST_WORD, LONGEST_LISTED = 6, 10  # in units, for the treebank's dictionary and for a word list

_AFFIX_COUNTS = (3, 4, 0)
UNSPACED_LETTERS = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_UNIT = rf"(?:[{UNSPACED_LETTERS}]\p{{M}}*|[^\p{{Zs}}{UNSPACED_LETTERS}]+)\p{{Zs}}*"


@dataclass
class Units:
    """A unit is a token; or, where words are hard to find, a syllable or a character."""

    forms: list[str]
    spaced: list[bool]  # whether a space follows
    ends_token: list[bool]
    ends_sentence: list[bool]
    words: dict[int, list[str]]  # of each unit that is a multiword token

    def part(self, start: int, end: int) -> "Units":
        span = slice(start, end)
        words = {at - start: self.words[at] for at in self.words.keys() & range(start, end)}
        return Units(
            self.forms[span], self.spaced[span], self.ends_token[span], self.ends_sentence[span], words
        )

    def differences(self, other: "Units") -> Iterator[int]:
        """The places at which another decision on the same forms differs."""
        for own, others in ((self.ends_token, other.ends_token), (self.ends_sentence, other.ends_sentence)):
            if own != others:
                yield from compress(count(), map(ne, own, others))
        yield from (at for at in self.words | other.words if self.words.get(at) != other.words.get(at))


def units_of(sentences: Sequence[Sentence], cut_tokens: bool) -> Units:
    forms, spaced, ends_sentence, words = token_lists(sentences)
    tokens = Units(forms, spaced, [True] * len(forms), ends_sentence, words)
    return _cut_up(tokens) if cut_tokens else tokens


def _cut_up(tokens: Units) -> Units:
    units, find = Units([], [], [], [], {}), pattern(_UNIT).findall
    for at, token in enumerate(tokens.forms):
        if words := tokens.words.get(at):
            units.words[len(units.forms)] = words
        parts = [token] if words else find(token) or [token]
        forms = [part[: skip_spaces_back(part, len(part))] or part for part in parts]
        inner = [False] * (len(parts) - 1)
        units.forms += forms
        units.spaced += [*map(ne, forms[:-1], parts), tokens.spaced[at]]
        units.ends_token += [*inner, True]
        units.ends_sentence += [*inner, tokens.ends_sentence[at]]
    return units


def form_features(form: str) -> list[str]:
    """Its categories and its shape come first."""
    form = folded(form)
    return [*pieces_of(form, _AFFIX_COUNTS, True), f"w{normalised(form)}"]


def numbered_form_features(form: str, numbering: Numbering) -> bytes:
    """numbering.packed(form_features(form)), but faster."""
    form = folded(form)
    return numbered_pieces(form, _AFFIX_COUNTS, True, numbering) + numbering.packed([f"w{normalised(form)}"])


def word_features(forms: Sequence[str], dictionary: Collection[str]) -> list[tuple[str, str, str, str]]:
    """For each unit: the pair that it begins, and the `_longest_words` of the treebank's dictionary."""
    words = lowered = [form.lower() for form in forms]
    starts = []
    for length in range(1, LONGEST_WORD + 1):
        starts.append(compress(count(), map(dictionary.__contains__, words)))
        words = list(map(add, words, lowered[length:]))
    pairs = map("p{} {}".format, lowered, [*lowered[1:], ""])
    return list(zip(pairs, *_longest_words(starts, len(forms), ""), strict=True))


def list_features(forms: Sequence[str], words: WordList) -> list[str]:
    """LIST_FEATURES for each unit in turn: the list's `_longest_words`, the level of the pair that it
    begins, and its place in and the level of its word in the likeliest cut into listed words."""
    levels, size = words.levels([form.lower() for form in forms], LONGEST_LISTED), len(forms)
    # For each place: the log probability of the best cut up to it, and its last word's length and level.
    best = [(0, 0, 0), *[(-CERTAIN * size - 1, 0, 0)] * size]
    starts, rows = np.nonzero(levels.T | (np.arange(LONGEST_LISTED) == 0))
    for start, more, level in zip(starts.tolist(), rows.tolist(), levels[rows, starts].tolist(), strict=True):
        if (score := best[start][0] + level - CERTAIN) > best[start + more + 1][0]:
            best[start + more + 1] = score, more + 1, level
    backwards: list[tuple[str, str]] = []
    while end := size - len(backwards):
        backwards += _places_in_word(*best[end][1:])
    pairs = map(_named("Lp").__getitem__, levels[1].tolist())
    longest = _longest_words((row.nonzero()[0].tolist() for row in levels), size, "L")
    columns = *longest, pairs, *zip(*reversed(backwards), strict=True)
    return list(chain.from_iterable(zip(*columns, strict=True)))


def _longest_words(starts: Iterable[Iterable[int]], size: int, prefix: str) -> tuple[list[str], ...]:
    """For each unit, the length of the longest word that ends with it, that goes on after it, and that
    begins after it. `starts` has the places of the words of one unit, then of two, and so on."""
    ends, crosses, begins = (_named(prefix + kind) for kind in "ecb")
    ending, crossing, beginning = ends[:1] * size, crosses[:1] * size, begins[:1] * (size + 1)
    for more, places in enumerate(starts):
        last, inner, first = ends[more + 1], [crosses[more + 1]] * more, begins[more + 1]
        for start in places:
            beginning[start], crossing[start : start + more], ending[start + more] = first, inner, last
    return ending, crossing, beginning[1:]


@cache
def _named(prefix: str) -> list[str]:
    return [f"{prefix}{number}" for number in range(256)]


@cache
def _places_in_word(length: int, level: int) -> list[tuple[str, str]]:
    """From its last unit to its first."""
    return [
        (f"Lv{min(length - 1 - after, 3)}{min(after, 3)}", f"Lw{level} {min(length, 3)}{not after}")
        for after in range(length)
    ]
