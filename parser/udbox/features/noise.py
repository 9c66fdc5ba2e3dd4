"""Giving training input the faults of real input: unknown words, wrong tags, missing columns."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from udbox.features.lexicon import TAG_COLUMNS, Lexicon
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
    def __init__(self, lexicon: Lexicon, rates: NoiseRates, imitate_tagger: bool) -> None:
        self._lexicon, self._rates = lexicon, rates
        self._tag_noise = rates.tag_noise if imitate_tagger else 0.0
        channels: list[str] = [channel for channel in ("word", "lemma") if channel in lexicon.channels]
        self._counts = {channel: np.zeros(lexicon.size(channel), np.int64) for channel in channels}

    def count(self, ids: Ids, copies: int) -> None:
        """Take note of training words, as the rare ones are hidden most often."""
        for channel, counts in self._counts.items():
            counts += copies * np.bincount(
                ids[:, self._lexicon.channels[channel].start], minlength=len(counts)
            )

    def added(
        self,
        clean: Ids,
        donors: Callable[[NDArray[np.bool_]], Ids],
        is_punctuation: NDArray[np.bool_],
        lengths: Ids,
        random: np.random.Generator,
    ) -> Ids:
        """clean: [words, columns]. `donors` gives, for some words, those that a tagger mistook them for."""
        rates, channels, ids = self._rates, self._lexicon.channels, clean.copy()
        words, first_tag = len(ids), channels["upos"].start

        mistaken = random.random(words) < self._tag_noise
        ids[mistaken, first_tag:] = donors(mistaken)[:, first_tag:]

        ids[random.random(words) < self._rarity(clean, "word"), channels["word"]] = UNKNOWN
        ids[:, :first_tag][random.random((words, first_tag)) < rates.input_dropout] = UNKNOWN

        lost = random.random((len(lengths), len(TAG_COLUMNS))) < rates.column_dropout
        lost |= random.random((len(lengths), 1)) < rates.tag_dropout
        hidden = random.random((words, 1)) < rates.input_dropout
        self._lexicon.withhold(ids, np.repeat(lost, lengths, axis=0) | hidden)
        if rates.letter_dropout or rates.sentence_letter_dropout:
            whole = (random.random(len(lengths)) < rates.sentence_letter_dropout) & ~lost[:, 0]
            self._hide_letters(ids, is_punctuation, np.repeat(whole, lengths), random)
        if "lemma" in channels:
            lost = np.repeat(random.random(len(lengths)) < rates.column_dropout, lengths)
            ids[lost | (random.random(words) < self._rarity(clean, "lemma")), channels["lemma"]] = UNKNOWN
        return ids

    def _hide_letters(
        self,
        ids: Ids,
        is_punctuation: NDArray[np.bool_],
        whole: NDArray[np.bool_],
        random: np.random.Generator,
    ) -> None:
        channels = self._lexicon.channels
        hidden = random.random(len(ids)) < self._rates.letter_dropout * (1 + 2 * is_punctuation)
        hidden |= whole & ~is_punctuation
        shape = channels["affix"].start + self._lexicon.categories
        ids[hidden, channels["word"]] = UNKNOWN
        ids[hidden, shape + 1 : channels["affix"].stop] = UNKNOWN
        ids[hidden & is_punctuation, shape] = UNKNOWN  # a mark is its own shape

    def _rarity(self, ids: Ids, channel: str) -> NDArray[np.float64]:
        counts = np.maximum(self._counts[channel][ids[:, self._lexicon.channels[channel].start]], 1)
        return np.asarray(self._rates.word_dropout / (self._rates.word_dropout + counts))


def confusion_table(forms: list[str]) -> Ids:
    """[words, 3]. The last column lists the words group by group, and the others say where a word's own
    group begins in it and how long it is."""
    groups = _confusion_groups(forms)
    sizes = np.bincount(groups)
    columns = (np.cumsum(sizes) - sizes)[groups], sizes[groups], np.argsort(groups, kind="stable")
    return np.column_stack(columns).astype(np.int32)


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
