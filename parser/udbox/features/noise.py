"""Noising training input as real input is noised: unknown words, wrong tags, missing columns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from udbox.features.lexicon import TAG_COLUMNS, Encoded, Lexicon
from udbox.formats.sentence import FORM, Row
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


class Noise:
    def __init__(
        self,
        words: Sequence[Row],
        clean: Encoded,
        lexicon: Lexicon,
        rates: NoiseRates,
        imitate_tagger: bool,
        own_words: int | None = None,
    ) -> None:
        self._clean, self._lexicon, self._rates = clean, lexicon, rates
        self._tag_noise = rates.tag_noise if imitate_tagger else 0.0
        self._hide_word = self._rarity("word")
        self._hide_lemma = self._rarity("lemma") if "lemma" in lexicon.channels else np.zeros(1)

        # The words of other treebanks, which come after `own_words`, must not lend their tags to those.
        forms, split = [word[FORM] for word in words], len(words) if own_words is None else own_words
        groups = np.concatenate([_confusion_groups(forms[:split]), split + _confusion_groups(forms[split:])])
        sizes = np.bincount(groups)
        self._by_group = np.argsort(groups, kind="stable")
        self._group_start = (np.cumsum(sizes) - sizes)[groups]
        self._group_size = sizes[groups]

    def draw(self, random: np.random.Generator) -> Ids:
        """The whole treebank's ids, noised afresh."""
        rates, channels, lengths = self._rates, self._lexicon.channels, self._clean.lengths
        ids = self._clean.ids.copy()
        words, first_tag = len(ids), channels["upos"].start

        mistaken = random.random(words) < self._tag_noise
        donors = self._by_group[self._group_start + random.integers(self._group_size)]
        ids[mistaken, first_tag:] = self._clean.ids[donors[mistaken], first_tag:]

        ids[random.random(words) < self._hide_word, channels["word"]] = UNKNOWN
        ids[:, :first_tag][random.random((words, first_tag)) < rates.input_dropout] = UNKNOWN

        lost = random.random((len(lengths), len(TAG_COLUMNS))) < rates.column_dropout
        lost |= random.random((len(lengths), 1)) < rates.tag_dropout
        hidden = random.random((words, 1)) < rates.input_dropout
        self._lexicon.withhold(ids, np.repeat(lost, lengths, axis=0) | hidden)
        if "lemma" in channels:
            lost = np.repeat(random.random(len(lengths)) < rates.column_dropout, lengths)
            ids[lost | (random.random(words) < self._hide_lemma), channels["lemma"]] = UNKNOWN
        return ids

    def _rarity(self, channel: str) -> NDArray[np.float64]:
        ids = self._clean.ids[:, self._lexicon.channels[channel].start]
        return self._rates.word_dropout / (self._rates.word_dropout + np.bincount(ids)[ids])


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
