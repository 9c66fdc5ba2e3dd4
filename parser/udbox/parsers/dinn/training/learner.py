"""One epoch of training: noise, batches, the search for wrong prefixes, and the learning rate."""

from collections.abc import Sequence
from dataclasses import astuple, replace

import numpy as np

from udbox.features.examples import Examples, Minibatch
from udbox.features.training_data import TrainingData
from udbox.features.vocabulary import collect_lexicon
from udbox.formats.sentence import DEPREL, HEAD, Sentence
from udbox.nn.training.parameters import transposed
from udbox.nn.weights import Ids, Weights
from udbox.parsers.dinn.config import Settings
from udbox.parsers.dinn.decisions import Arc, Decisions
from udbox.parsers.dinn.files import Design, export
from udbox.parsers.dinn.projectivity import lifted
from udbox.parsers.dinn.training.network import Network
from udbox.parsers.dinn.training.schedule import Schedule
from udbox.parsers.dinn.training.tagger import TaggerLearner
from udbox.parsers.dinn.training.traces import trace
from udbox.util.errors import UsageError

_WARM_UP = 0.03  # of the schedule
_TAGGER = "tagger:"  # before the names of its weights


class DinnLearner:
    def __init__(self, data: TrainingData, settings: Settings, seed: int) -> None:
        if data.own_words < data.sentences.words:  # other treebanks share no tags but UPOS
            settings = replace(settings, upos_with_xpos=True)
        self._settings, self._seed, self._schedule = settings, seed, Schedule()
        self.lexicon = collect_lexicon(data, settings, True, settings.keep_case, settings.spelling_noise > 0)
        arcs = (arc for sentence in data.sentences for head, arc in _projective_arcs(sentence) if head)
        self.decisions = Decisions.collect(arcs, settings.min_lifted_count)
        self._examples = Examples(data, settings, self.lexicon, lambda key, source, some: self.targets(some))
        self.network = Network(
            self.lexicon, self.decisions, data.vectors, settings, np.random.default_rng(seed)
        )
        if data.is_mixed:
            self.network.start_neutral()
        self._tagger = TaggerLearner(data, settings.tagger_lstm_units, seed) if settings.own_tagger else None

    def train_epoch(self, epoch: int, epochs: int, selection: Sequence[int] | None = None) -> float:
        """The loss is the parser's alone."""
        if self._tagger:
            self._tagger.train_epoch(epoch, epochs, selection)
        settings, random = self._settings, np.random.default_rng([self._seed, epoch])
        self.network.start_epoch(int(random.integers(1, 2**31)))
        loss, words = 0.0, 0
        for each in self._examples.epoch(random, selection):
            progress = (epoch - 1 + each.share_done) / epochs
            factor = min(progress / _WARM_UP, 1.02 - progress) if settings.adam else self._schedule.factor
            # An untrained network's mistakes teach nothing.
            loss += self._train_batch(each, factor, search=settings.correctness and epoch > 1)
            words += len(each.ids)
        return loss / words

    def targets(self, sentences: Sequence[Sentence]) -> Ids:
        """[words, 2]: the head in the projective tree, and the decision that makes the arc."""
        arcs = (arc for sentence in sentences for arc in _projective_arcs(sentence))
        return np.array([(head, self.decisions.number(arc) if head else -1) for head, arc in arcs], np.int32)

    def review(self, las: float | None) -> bool:
        return self._settings.adam or self._schedule.review(las)

    def weights(self) -> Weights:
        counters = np.array([self.network.steps, *astuple(self._schedule)], np.float32)
        tagger = self._tagger.weights() if self._tagger else {}
        return {
            **self.network.weights(),
            "counters": counters,
            **{_TAGGER + name: tagger[name] for name in tagger},
        }

    def restore(self, weights: Weights) -> None:
        steps, *schedule = map(int, weights["counters"])
        self._schedule = Schedule(*schedule)
        self.network.catch_up(steps)
        self.network.restore(weights)
        if self._tagger:
            self._tagger.restore(
                {name.removeprefix(_TAGGER): weights[name] for name in weights if name.startswith(_TAGGER)}
            )

    def export(self) -> dict[str, bytes]:
        settings, decisions = self._settings, self.decisions
        design = Design(
            decisions.left,
            decisions.right,
            settings.stack_words,
            settings.queue_words,
            settings.beam,
            settings.correctness,
        )
        files = export(design, self.lexicon, self.network.parsing_weights())
        return files | (self._tagger.export() if self._tagger else {})

    def _train_batch(self, minibatch: Minibatch, factor: float, search: bool) -> float:
        settings, network, batch = self._settings, self.network, minibatch.batch
        projected = network.project(minibatch.ids, settings.dropout)
        heads, arcs = np.ascontiguousarray(minibatch.targets.T)
        gold = batch.lengths, heads, arcs
        rivals = settings.training_beam * search, settings.beam_margin
        try:
            states = trace(
                network.scorer(), transposed(projected).reshape(len(batch.words), -1), *gold, *rivals
            )
        except FloatingPointError:
            raise UsageError("training diverged", "lower it with --set learning_rate") from None
        rate = settings.learning_rate * factor
        decay = settings.weight_decay * (1 if settings.adam else factor)
        return network.learn(network.losses(projected, states, search), rate, 1 - rate * decay)


def _projective_arcs(sentence: Sentence) -> list[tuple[int, Arc]]:
    heads = [int(word[HEAD]) for word in sentence.words]
    labels = [
        "root" if not head else "dep" if word[DEPREL] in ("root", "_") else word[DEPREL]
        for word, head in zip(sentence.words, heads, strict=True)
    ]
    arcs = enumerate(zip(*lifted(heads, labels), strict=True), 1)
    return [(head, (head > word, label)) for word, (head, label) in arcs]


new_learner = DinnLearner
