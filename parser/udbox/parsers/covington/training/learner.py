"""One epoch of training: noise, batches, roll-outs and the learning rate."""

from collections.abc import Sequence

import numpy as np

from udbox.encoders.bilstm import TREEBANK_FILE
from udbox.features.examples import Examples
from udbox.features.lexicon import Lexicon
from udbox.features.tag_vectors import pretrained_tables
from udbox.features.training_data import TrainingData
from udbox.formats.sentence import DEPREL, HEAD
from udbox.nn.batching import Batch
from udbox.nn.runtime.pretrained.context import Layers
from udbox.nn.training.mix import MixLearner
from udbox.nn.weights import NOTHING, UNKNOWN, Ids, Weights
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.parser import LEXICON_FILE
from udbox.parsers.covington.training.export import export, export_treebank
from udbox.parsers.covington.training.fine_tuning import starting_weights
from udbox.parsers.covington.training.network import Network
from udbox.parsers.covington.training.rollout import Policy
from udbox.taggers.inventory import Inventory
from udbox.taggers.tag_set import OUTPUTS

_WARM_UP = 0.03  # of the schedule; the model is not followed into its mistakes until it is over
_LEARNT_MARGIN = 7.0  # a state that is right by this much has a softmax loss under 0.003, and is left out
_SAMPLE_SENTENCES = 200  # for the mean and spread of an encoder's vectors


class CovingtonLearner:
    def __init__(self, data: TrainingData, settings: Settings, seed: int) -> None:
        settings = settings.for_size(data.own_words)
        self._settings, self._seed, self._data = settings, seed, data
        base = Lexicon.from_json(data.base[LEXICON_FILE]) if data.base else None
        self._examples = Examples(data, settings, base=base)
        words, self.lexicon = self._examples.words, self._examples.lexicon
        self._inventory, self._tags = None, None
        if settings.own_tagger:
            self._inventory, self._tags = self._tagged()
        counts = self._inventory.counts if self._inventory else {}
        self._treebanks = len(data.treebanks) or int(bool(data.base and TREEBANK_FILE in data.base))
        self.network = Network(
            self.lexicon, counts, data.vectors, settings, np.random.default_rng(seed), self._treebanks
        )
        self._backend = self.network.backend
        if data.base:
            self._backend.restore(
                starting_weights(self._backend.weights(), data.base, self._inventory, settings)
            )
        elif settings.pretrained_tags:
            self._backend.restore(self._backend.weights() | self._tag_tables())
        self._sentences, self._context, self._mix = data.gold, data.context, None
        if settings.encoder_layers:
            sample = self._layers(range(len(data.gold))[:: len(data.gold) // _SAMPLE_SENTENCES + 1])
            random = np.random.default_rng(seed)
            self._mix = MixLearner(sample, settings.context_size, settings.context_dropout, random)
        if self._examples.is_mixed:
            self._backend.start_neutral()
        numbers = {label: number for number, label in enumerate(self.lexicon.labels)}
        self._heads = np.array([int(word[HEAD]) for word in words], np.int32)
        self._labels = np.array([numbers.get(word[DEPREL], -1) for word in words], np.int32)
        self._labels[self._heads == 0] = -1

    def train_epoch(self, epoch: int, epochs: int, selection: Sequence[int] | None = None) -> float:
        random = np.random.default_rng([self._seed, epoch])
        self._backend.start_epoch(int(random.integers(1, 2**31)))
        ids, in_turn = self._examples.epoch(random, selection)
        if self._mix:
            self._mix.start_epoch(random)
        loss = 0.0
        for step, batch in enumerate(in_turn):
            progress = (epoch - 1 + (step + 0.5) / len(in_turn)) / epochs
            loss += self._train_batch(batch, ids, progress, int(random.integers(2**63)))
        return float(loss) / sum(len(batch.words) for batch in in_turn)

    def review(self, las: float | None) -> bool:
        return True

    def weights(self) -> Weights:
        mix = self._mix.weights if self._mix else {}
        return {**self._backend.weights(), **mix, "steps": np.array([self._backend.steps], np.float32)}

    def restore(self, weights: Weights) -> None:
        self._backend.catch_up(int(weights["steps"][0]))
        self._backend.restore(weights)
        if self._mix:
            self._mix.weights = {name: weights[name] for name in self._mix.weights}

    def export(self) -> dict[str, bytes]:
        weights = {**self._backend.weights(), **self.network.frozen_weights()}
        mix = self._mix.export() if self._mix else None
        files = export(weights, self.lexicon, self._settings, mix)
        for number, key in enumerate(self._data.treebanks or [""]):
            if key not in self._data.auxiliary:
                own = export_treebank(weights, self._inventory, key, number)
                files |= {f"{key}.{name}" if key else name: data for name, data in own.items()}
        return files

    def _tag_tables(self) -> Weights:
        settings = self._settings
        sizes = {"xpos": settings.xpos_size, "feats": settings.feats_size if settings.whole_feats else 0}
        return pretrained_tables(self._data.originals, self.lexicon, sizes, np.random.default_rng(self._seed))

    def _tagged(self) -> tuple[Inventory, Ids]:
        """The tagger's classes, and every word's: [words, OUTPUTS]."""
        data, words = self._data, self._examples.words
        treebanks = np.repeat(self._examples.treebanks, self._examples.lengths)
        spans = data.treebanks or {"": range(len(data.originals) - data.borrowed)}
        inventory = Inventory(
            {key: [word for at in span for word in data.gold[at].words] for key, span in spans.items()}
        )
        tags = np.full((len(words), len(OUTPUTS)), -1, np.int32)
        for number, key in enumerate([*spans, *[""] * bool(data.borrowed)]):
            places = np.flatnonzero(treebanks == number)
            tags[places] = inventory.targets(key, [words[place] for place in places.tolist()])
        if data.borrowed:  # only UPOS means the same in another treebank
            tags[data.own_words :, (np.array(OUTPUTS) != "upos") | data.delexicalised] = -1
        return inventory, tags

    def _treebank_rows(self, batch: Batch, seed: int) -> Ids | None:
        """A treebank's embedding is a row that all share, plus its own."""
        if not self._treebanks:
            return None
        own = self._examples.treebanks[batch.sentences] + 2
        own[np.random.default_rng(seed).random(len(own)) < self._settings.treebank_dropout] = NOTHING
        return np.repeat(np.column_stack([np.full_like(own, UNKNOWN), own]), batch.lengths, axis=0)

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
        encoding = network.encode(
            ids[batch.words], batch, settings.dropout, context, self._treebank_rows(batch, seed)
        )
        losses = network.tree_losses(encoding, batch, heads, self._labels[batch.words], policy)
        if self._tags is not None:
            losses += network.tag_losses(encoding, self._tags[batch.words])
        schedule = min(progress / _WARM_UP, 1.02 - progress if settings.decay else 1.0)
        rate = settings.learning_rate * schedule
        loss: float = self._backend.step(losses, settings.max_batch_words, rate, to_inputs=bool(self._mix))
        if self._mix and losses:
            self._mix.learn(self._backend.gradient(encoding.context), rate)
        return loss


new_learner = CovingtonLearner
