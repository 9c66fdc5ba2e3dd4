"""Training data as numbers: the vocabulary, and each epoch's noised input and batches."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from udbox.features.lexicon import Lexicon
from udbox.features.noise import Noise, NoiseRates
from udbox.features.training_data import TrainingData
from udbox.features.vocabulary import LexiconSettings, collect_lexicon, extended
from udbox.formats.sentence import UPOS
from udbox.nn.batching import Batch, batches
from udbox.nn.weights import UNKNOWN, Ids

_MANY_SENTENCES = 50_000  # these make varied batches even of one length, which spares the padding


@dataclass(frozen=True)
class ExampleSettings(LexiconSettings, NoiseRates):
    batches_per_epoch: int = 50  # unless they would be larger than max_batch_words
    max_batch_words: int = 1000


class Examples:
    def __init__(
        self,
        data: TrainingData,
        settings: ExampleSettings,
        lemmas: bool = False,
        keep_case: bool = False,
        base: Lexicon | None = None,
    ) -> None:
        """With a `base`, the lexicon extends it."""
        self._settings = settings
        self.words = [word for sentence in data.gold for word in sentence.words]
        self.own_words = data.own_words
        self._sentences, self._has_respelt = len(data.originals), data.respelt
        originals = self.words[: sum(len(sentence.words) for sentence in data.originals)]
        self.is_mixed = 0 < self.own_words < len(originals)  # both a target's words and other treebanks'
        is_spelt = np.array([not data.delexicalised or word[UPOS] == "PUNCT" for word in self.words])
        is_spelt[: self.own_words] = True
        spelt = [word for word, counts in zip(originals, is_spelt, strict=False) if counts]
        external = data.vectors.words if data.vectors else []
        self.lexicon = collect_lexicon(
            originals, settings, external, lemmas, keep_case, spelt, self.words[len(originals) :]
        )
        if base:
            self.lexicon = extended(base, self.lexicon)
        encoded = self.lexicon.encode(data.retagged or data.gold)
        encoded.ids[~is_spelt, : self.lexicon.channels["upos"].start] = UNKNOWN
        if data.delexicalised and self.is_mixed:  # or the pieces of any short word would mean punctuation
            encoded.ids[self.own_words :, self.lexicon.channels["affix"]] = UNKNOWN
        self.lengths = encoded.lengths
        sources = [*data.treebanks.values()] or [range(self._sentences - data.borrowed)]
        if data.borrowed:
            sources.append(range(self._sentences - data.borrowed, self._sentences))
        treebanks = np.repeat(np.arange(len(sources), dtype=np.int32), list(map(len, sources)))
        self.treebanks = np.tile(treebanks, 1 + data.respelt)  # of each sentence
        by_word = np.repeat(self.treebanks, self.lengths)
        self._noise = Noise(
            self.words, encoded, self.lexicon, settings, not data.retagged, by_word, len(originals)
        )

    def epoch(self, random: np.random.Generator, selection: Sequence[int] | None) -> tuple[Ids, list[Batch]]:
        """All words' ids, and batches of the selected sentences, of roughly like length, in random order."""
        chosen = np.arange(self._sentences) if selection is None else np.array(selection)
        if self._has_respelt:
            chosen = chosen + self._sentences * (random.random(len(chosen)) < self._settings.spelling_noise)
        ids = self._noise.draw(random, np.unique(chosen))
        lengths, settings = self.lengths[chosen], self._settings
        spread = (0.85, 1.15) if len(chosen) < _MANY_SENTENCES else (0.98, 1.02)
        order = chosen[np.argsort(lengths * random.uniform(*spread, len(chosen)), kind="stable")]
        batch_words = min(settings.max_batch_words, int(lengths.sum()) // settings.batches_per_epoch)
        in_order = list(batches(self.lengths, order, batch_words))
        return ids, [in_order[number] for number in random.permutation(len(in_order))]
