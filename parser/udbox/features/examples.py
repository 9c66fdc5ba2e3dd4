"""TrainingData as numbers: the vocabulary, and each epoch's noised input and batches."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from udbox.features.batching import Batch, batches
from udbox.features.lexicon import Lexicon, LexiconSettings
from udbox.features.noise import Noise, NoiseRates
from udbox.features.training_data import TrainingData
from udbox.formats.sentence import UPOS
from udbox.nn.weights import UNKNOWN, Ids


@dataclass(frozen=True)
class ExampleSettings(LexiconSettings, NoiseRates):
    batches_per_epoch: int = 50  # unless they would be larger than max_batch_words
    max_batch_words: int = 1000


class Examples:
    def __init__(
        self, data: TrainingData, settings: ExampleSettings, lemmas: bool = False, keep_case: bool = False
    ) -> None:
        self._settings = settings
        self.words = [word for sentence in data.gold for word in sentence.words]
        self.own_words = data.own_words
        is_spelt = np.array([not data.delexicalised or word[UPOS] == "PUNCT" for word in self.words])
        is_spelt[: self.own_words] = True
        spelt = [word for word, counts in zip(self.words, is_spelt, strict=True) if counts]
        external = data.vectors.words if data.vectors else []
        self.lexicon = Lexicon.collect(self.words, settings, external, lemmas, keep_case, spelt)
        encoded = self.lexicon.encode(data.retagged or data.gold)
        encoded.ids[~is_spelt, : self.lexicon.channels["upos"].start] = UNKNOWN
        if data.delexicalised and self.is_mixed:  # or the pieces of any short word would mean punctuation
            encoded.ids[self.own_words :, self.lexicon.channels["affix"]] = UNKNOWN
        self._lengths = encoded.lengths
        self._noise = Noise(self.words, encoded, self.lexicon, settings, not data.retagged, self.own_words)

    @property
    def is_mixed(self) -> bool:
        """Whether there are both a target's words and other treebanks'."""
        return 0 < self.own_words < len(self.words)

    def epoch(self, random: np.random.Generator, selection: Sequence[int] | None) -> tuple[Ids, list[Batch]]:
        """All words' ids, and batches of the selected sentences, of roughly like length, in random order."""
        ids = self._noise.draw(random)
        chosen = np.arange(len(self._lengths)) if selection is None else np.array(selection)
        lengths, settings = self._lengths[chosen], self._settings
        order = chosen[np.argsort(lengths * random.uniform(0.85, 1.15, len(chosen)), kind="stable")]
        batch_words = min(settings.max_batch_words, int(lengths.sum()) // settings.batches_per_epoch)
        in_order = list(batches(self._lengths, order, batch_words))
        return ids, [in_order[number] for number in random.permutation(len(in_order))]
