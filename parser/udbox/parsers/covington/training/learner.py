"""One epoch of training: noise, batches, roll-outs and the learning rate."""

from collections.abc import Sequence

import numpy as np

from udbox.encoders.bilstm import TREEBANK_FILE
from udbox.features.examples import Examples, Minibatch
from udbox.features.lexicon import Lexicon
from udbox.features.stored import Words
from udbox.features.tag_vectors import pretrained_tables
from udbox.features.training_data import Source, TrainingData
from udbox.features.vocabulary import collect_lexicon, extended
from udbox.formats.sentence import DEPREL, HEAD, Sentence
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
        self.lexicon = collect_lexicon(data, settings, respelt=settings.spelling_noise > 0)
        if data.base:
            self.lexicon = extended(Lexicon.from_json(data.base[LEXICON_FILE]), self.lexicon)
        self._inventory = None
        if settings.own_tagger:
            self._inventory = Inventory({key: Words(data.own(key)) for key in data.treebanks})
        self._examples = Examples(data, settings, self.lexicon, self._targets)
        counts = self._inventory.counts if self._inventory else {}
        self._treebanks = len(data.treebanks) * (data.is_joint or TREEBANK_FILE in (data.base or ()))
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
        self._context, self._mix = data.context, None
        if settings.encoder_layers:
            sample = self._layers(data.sentences[:: len(data.sentences) // _SAMPLE_SENTENCES + 1])
            random = np.random.default_rng(seed)
            self._mix = MixLearner(sample, settings.context_size, settings.context_dropout, random)
        if data.is_mixed:
            self._backend.start_neutral()

    def train_epoch(self, epoch: int, epochs: int, selection: Sequence[int] | None = None) -> float:
        random = np.random.default_rng([self._seed, epoch])
        self._backend.start_epoch(int(random.integers(1, 2**31)))
        if self._mix:
            self._mix.start_epoch(random)
        loss, words = 0.0, 0
        for each in self._examples.epoch(random, selection):
            loss += self._train_batch(
                each, (epoch - 1 + each.share_done) / epochs, int(random.integers(2**63))
            )
            words += len(each.ids)
        return float(loss) / words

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
        for number, key in enumerate(self._data.treebanks):
            if key not in self._data.auxiliary:
                own = export_treebank(weights, self._inventory, key, number)
                files |= {f"{key}.{name}" if key else name: data for name, data in own.items()}
        return files

    def _tag_tables(self) -> Weights:
        settings = self._settings
        sizes = {"xpos": settings.xpos_size, "feats": settings.feats_size if settings.whole_feats else 0}
        return pretrained_tables(self._data.sentences, self.lexicon, sizes, np.random.default_rng(self._seed))

    def _targets(self, key: str, source: Source, sentences: list[Sentence]) -> Ids:
        """[words, 2 + OUTPUTS]: the head, the label and the tagger's classes; -1 is not to be learnt."""
        words = [word for sentence in sentences for word in sentence.words]
        numbers = {label: number for number, label in enumerate(self.lexicon.labels)}
        heads = np.array([int(word[HEAD]) for word in words], np.int32)
        labels = np.where(heads > 0, [numbers.get(word[DEPREL], -1) for word in words], -1)
        if not self._inventory:
            return np.column_stack([heads, labels])
        tags = np.where(np.isin(OUTPUTS, source.hidden), -1, self._inventory.targets(key, words))
        return np.column_stack([heads, labels, tags])

    def _treebank_rows(self, minibatch: Minibatch, seed: int) -> Ids | None:
        """A treebank's embedding is a row that all share, plus its own."""
        if not self._treebanks:
            return None
        own, batch = minibatch.treebanks + 2, minibatch.batch
        own[np.random.default_rng(seed).random(len(own)) < self._settings.treebank_dropout] = NOTHING
        return np.repeat(np.column_stack([np.full_like(own, UNKNOWN), own]), batch.lengths, axis=0)

    def _layers(self, sentences: Sequence[Sentence]) -> list[Layers]:
        if self._context is None:
            raise ValueError("these settings need a pretrained encoder")
        found = dict(self._context.vectors(sentences, self._settings.max_batch_words))
        return [found[place] for place in range(len(sentences))]

    def _train_batch(self, minibatch: Minibatch, progress: float, seed: int) -> float:
        settings, network, batch = self._settings, self.network, minibatch.batch
        heads, labels = np.ascontiguousarray(minibatch.targets[:, :2].T)
        policy = Policy(
            monotonic=settings.monotonic,
            exploration=settings.exploration if progress > _WARM_UP else 0.0,
            aggressive=settings.aggressive and progress > _WARM_UP,
            margin=1.0 if settings.margin_loss else _LEARNT_MARGIN,
            patience=settings.patience,
            seed=seed,
        )
        context = None
        if self._mix:
            context = self._mix.forward(np.concatenate(self._layers(minibatch.sentences(self._data))))
        encoding = network.encode(
            minibatch.ids, batch, settings.dropout, context, self._treebank_rows(minibatch, seed)
        )
        losses = network.tree_losses(encoding, batch, heads, labels, policy)
        if self._inventory:
            losses += network.tag_losses(encoding, minibatch.targets[:, 2:])
        schedule = min(progress / _WARM_UP, 1.02 - progress if settings.decay else 1.0)
        rate = settings.learning_rate * schedule
        loss: float = self._backend.step(losses, settings.max_batch_words, rate, to_inputs=bool(self._mix))
        if self._mix and losses:
            self._mix.learn(self._backend.gradient(encoding.context), rate)
        return loss


new_learner = CovingtonLearner
