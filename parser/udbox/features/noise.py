"""Giving training input the faults of real input: unknown words, wrong tags, missing columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from udbox.features.lexicon import TAG_COLUMNS, Encoded, Lexicon
from udbox.formats.sentence import FORM, UPOS, Row
from udbox.nn.weights import UNKNOWN, Ids

_FAMILIAR_COUNT = 3  # a tagger has seen the usual tags of a word that is this frequent
_SMALLEST_GROUP = 5


@dataclass(frozen=True)
class NoiseRates:
    word_dropout: float = 1.0  # a word seen n times becomes unknown with probability x / (x + n)
    input_dropout: float = 0.1  # each word, each affix and each word's tags are hidden with this probability
    tag_noise: float = 0.3  # a word takes the tags of one that a tagger could mistake it for
    column_dropout: float = 0.2  # a sentence loses a tag column
    tag_dropout: float = 0.5  # a sentence loses all three
    spelling_noise: float = 0.0  # a sentence is read in another spelling: see respelling.py
    letter_dropout: float = 0.0  # a word keeps only its shape and categories, as one in an unseen script does
    sentence_letter_dropout: float = 0.0  # the same for a whole sentence, if it has its tags


class Noise:
    def __init__(
        self,
        words: Sequence[Row],
        clean: Encoded,
        lexicon: Lexicon,
        rates: NoiseRates,
        imitate_tagger: bool,
        treebanks: Ids,
        counted: int,
    ) -> None:
        """treebanks: [words]. Only the first `counted` words count towards a word's frequency."""
        self._clean, self._lexicon, self._rates, self._counted = clean, lexicon, rates, counted
        self._tag_noise = rates.tag_noise if imitate_tagger else 0.0
        self._hide_word = self._rarity("word")
        self._hide_lemma = self._rarity("lemma") if "lemma" in lexicon.channels else np.zeros(1)
        self._is_punctuation = np.array([word[UPOS] == "PUNCT" for word in words])

        # A word takes wrong tags only from its own treebank; and a respelt copy only from other copies.
        parts = 2 * treebanks + (np.arange(len(words)) >= counted)
        groups = np.empty(len(words), np.int64)
        for part in np.unique(parts):
            places = np.flatnonzero(parts == part)
            groups[places] = places[_confusion_groups([words[place][FORM] for place in places.tolist()])]
        sizes = np.bincount(groups)
        self._by_group = np.argsort(groups, kind="stable")
        self._group_start = (np.cumsum(sizes) - sizes)[groups]
        self._group_size = sizes[groups]

    def draw(self, random: np.random.Generator, sentences: NDArray[np.int64]) -> Ids:
        """All words' ids, with those of `sentences`, which are in order, noised afresh."""
        rates, channels, clean = self._rates, self._lexicon.channels, self._clean.ids
        is_chosen = np.isin(np.arange(len(self._clean.lengths)), sentences)
        places = np.flatnonzero(np.repeat(is_chosen, self._clean.lengths))
        ids, lengths = clean[places], self._clean.lengths[sentences]
        words, first_tag = len(ids), channels["upos"].start

        mistaken = random.random(words) < self._tag_noise
        donors = self._by_group[self._group_start[places] + random.integers(self._group_size[places])]
        ids[mistaken, first_tag:] = clean[donors[mistaken], first_tag:]

        ids[random.random(words) < self._hide_word[places], channels["word"]] = UNKNOWN
        ids[:, :first_tag][random.random((words, first_tag)) < rates.input_dropout] = UNKNOWN

        lost = random.random((len(lengths), len(TAG_COLUMNS))) < rates.column_dropout
        lost |= random.random((len(lengths), 1)) < rates.tag_dropout
        hidden = random.random((words, 1)) < rates.input_dropout
        self._lexicon.withhold(ids, np.repeat(lost, lengths, axis=0) | hidden)
        if rates.letter_dropout or rates.sentence_letter_dropout:
            whole = (random.random(len(lengths)) < rates.sentence_letter_dropout) & ~lost[:, 0]
            self._hide_letters(ids, places, np.repeat(whole, lengths), random)
        if "lemma" in channels:
            lost = np.repeat(random.random(len(lengths)) < rates.column_dropout, lengths)
            ids[lost | (random.random(words) < self._hide_lemma[places]), channels["lemma"]] = UNKNOWN
        noised = clean.copy()
        noised[places] = ids
        return noised

    def _hide_letters(
        self, ids: Ids, places: NDArray[np.int64], whole: NDArray[np.bool_], random: np.random.Generator
    ) -> None:
        channels, is_punctuation = self._lexicon.channels, self._is_punctuation[places]
        hidden = random.random(len(ids)) < self._rates.letter_dropout * (1 + 2 * is_punctuation)
        hidden |= whole & ~is_punctuation
        shape = channels["affix"].start + self._lexicon.categories
        ids[hidden, channels["word"]] = UNKNOWN
        ids[hidden, shape + 1 : channels["affix"].stop] = UNKNOWN
        ids[hidden & is_punctuation, shape] = UNKNOWN  # a mark is its own shape

    def _rarity(self, channel: str) -> NDArray[np.float64]:
        ids = self._clean.ids[:, self._lexicon.channels[channel].start]
        counts = np.maximum(np.bincount(ids[: self._counted], minlength=ids.max() + 1), 1)
        return self._rates.word_dropout / (self._rates.word_dropout + counts[ids])


def _confusion_groups(forms: list[str]) -> Ids:
    """Number each word's group: its own form if familiar, else the rare words that end as it does."""
    counts = Counter(forms)

    def endings(form: str) -> list[tuple[bool, str]]:
        return [(form[0].isupper(), form[-length:] if length else "") for length in (3, 2, 1, 0)]

    rare = [form for form in counts if counts[form] < _FAMILIAR_COUNT]
    sharing = Counter(ending for form in rare for ending in set(endings(form)))
    keys: dict[str, object] = {
        form: next((ending for ending in endings(form) if sharing[ending] >= _SMALLEST_GROUP), None)
        for form in rare
    }
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(keys.get(form, form), len(numbers)) for form in forms], np.int32)
