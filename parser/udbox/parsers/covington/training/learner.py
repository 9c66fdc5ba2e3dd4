"""One epoch of training: noise, batches, roll-outs and the learning rate."""

from collections.abc import Sequence

import numpy as np

from udbox.features.batching import Batch
from udbox.features.examples import Examples
from udbox.features.training_data import TrainingData
from udbox.formats.sentence import DEPREL, HEAD
from udbox.nn.runtime.pretrained.context import Layers
from udbox.nn.training.mix import MixLearner
from udbox.nn.weights import Ids, Weights
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.training.export import export
from udbox.parsers.covington.training.network import Network
from udbox.parsers.covington.training.rollout import Policy
from udbox.taggers.tag_set import OUTPUTS, TagSet

_WARM_UP = 0.03  # of the schedule; the model is not followed into its mistakes until it is over
_LEARNT_MARGIN = 7.0  # a state that is right by this much has a softmax loss under 0.003, and is left out
_SAMPLE_SENTENCES = 200  # for the mean and spread of an encoder's vectors


class CovingtonLearner:
    def __init__(self, data: TrainingData, settings: Settings, seed: int) -> None:
        settings = settings.for_size(data.own_words)
        self._settings, self._seed = settings, seed
        self._examples = Examples(data, settings)
        words, self.lexicon = self._examples.words, self._examples.lexicon
        own_words = words[: self._examples.own_words]
        self._tag_set = TagSet.collect(own_words) if settings.own_tagger else None
        self.network = Network(
            self.lexicon, self._tag_set, data.vectors, settings, np.random.default_rng(seed)
        )
        self._sentences, self._context, self._mix = data.gold, data.context, None
        if settings.encoder_layers:
            sample = self._layers(range(len(data.gold))[:: len(data.gold) // _SAMPLE_SENTENCES + 1])
            random = np.random.default_rng(seed)
            self._mix = MixLearner(sample, settings.context_size, settings.context_dropout, random)
        if self._examples.is_mixed:
            self.network.start_neutral()
        numbers = {label: number for number, label in enumerate(self.lexicon.labels)}
        self._heads = np.array([int(word[HEAD]) for word in words], np.int32)
        self._labels = np.array([numbers.get(word[DEPREL], -1) for word in words], np.int32)
        self._labels[self._heads == 0] = -1
        self._tags = np.array(self._tag_set.targets(words), np.int32) if self._tag_set else None
        if self._tags is not None:  # only UPOS means the same in another treebank
            learnt = (np.array(OUTPUTS) == "upos") & (not data.delexicalised)
            self._tags[len(own_words) :, ~learnt] = -1

    def train_epoch(self, epoch: int, epochs: int, selection: Sequence[int] | None = None) -> float:
        random = np.random.default_rng([self._seed, epoch])
        self.network.start_epoch(int(random.integers(1, 2**31)))
        ids, in_turn = self._examples.epoch(random, selection)
        if self._mix:
            self._mix.start_epoch(random)
        loss = 0.0
        for step, batch in enumerate(in_turn):
            progress = (epoch - 1 + (step + 0.5) / len(in_turn)) / epochs
            loss += self._train_batch(batch, ids, progress, int(random.integers(2**63)))
        return loss / sum(len(batch.words) for batch in in_turn)

    def review(self, las: float | None) -> bool:
        return True

    def weights(self) -> Weights:
        mix = self._mix.weights if self._mix else {}
        return {**self.network.weights(), **mix, "steps": np.array([self.network.steps], np.float32)}

    def restore(self, weights: Weights) -> None:
        self.network.catch_up(int(weights["steps"][0]))
        self.network.restore(weights)
        if self._mix:
            self._mix.weights = {name: weights[name] for name in self._mix.weights}

    def export(self) -> dict[str, bytes]:
        weights = {**self.network.weights(), **self.network.frozen_weights()}
        return export(
            weights, self.lexicon, self._tag_set, self._settings, self._mix.export() if self._mix else None
        )

    def _layers(self, numbers: Sequence[int]) -> list[Layers]:
        if self._context is None:
            raise ValueError("these settings need a pretrained encoder")
        found = dict(
            self._context.vectors(
                [self._sentences[number] for number in numbers], self._settings.max_batch_words
            )
        )
        return [found[place] for place in range(len(numbers))]

    def _train_batch(self, batch: Batch, ids: Ids, progress: float, seed: int) -> float:
        settings, network, heads = self._settings, self.network, self._heads[batch.words]
        policy = Policy(
            monotonic=settings.monotonic,
            exploration=settings.exploration if progress > _WARM_UP else 0.0,
            aggressive=settings.aggressive and progress > _WARM_UP,
            margin=1.0 if settings.margin_loss else _LEARNT_MARGIN,
            patience=settings.patience,
            seed=seed,
        )
        context = self._mix.forward(np.concatenate(self._layers(batch.sentences))) if self._mix else None
        encoding = network.encode(ids[batch.words], batch, settings.dropout, context)
        losses = network.move_losses(encoding, batch, heads, policy)
        losses += network.label_losses(encoding, batch, heads, self._labels[batch.words])
        if self._tags is not None:
            losses += network.tag_losses(encoding, self._tags[batch.words])
        schedule = min(progress / _WARM_UP, 1.02 - progress if settings.decay else 1.0)
        loss = network.learn(losses, settings.learning_rate * schedule)
        if self._mix and losses:
            gradient = encoding.context.gradient().reshape(settings.context_size, -1).T.astype(np.float32)
            self._mix.learn(gradient, settings.learning_rate * schedule)
        return loss


new_learner = CovingtonLearner
