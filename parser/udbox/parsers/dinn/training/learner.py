"""One epoch of training: noise, batches, the search for wrong prefixes, and the learning rate."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

import numpy as np

from udbox.features.examples import Examples, Minibatch
from udbox.features.lexicon import Lexicon
from udbox.features.lexicon_file import LEXICON_FILE
from udbox.features.training_data import TrainingData
from udbox.features.vocabulary import collect_lexicon, extended
from udbox.formats.sentence import DEPREL, HEAD, Sentence
from udbox.nn.training.backend import Optimiser, rate_factor
from udbox.nn.training.devices import new_backend
from udbox.nn.weights import Ids, Weights
from udbox.parsers.dinn.config import Settings
from udbox.parsers.dinn.decisions import Arc, Decisions
from udbox.parsers.dinn.files import DESIGN_FILE, Design
from udbox.parsers.dinn.projectivity import lifted
from udbox.parsers.dinn.training.network import Network
from udbox.parsers.dinn.training.traces import trace
from udbox.taggers.training import TaggerLearner, TaggerSettings
from udbox.util.errors import UsageError

_TAGGER = "tagger:"  # before the names of its weights
_CUT, _MOST_CUTS = 0.5, 6


@dataclass
class Schedule:
    """Section 5.1's: the rates are cut whenever the dev score falls, until that no longer helps."""

    epochs: int = 0
    cuts: int = 0
    last_score: float = 0.0  # in hundredths, which a checkpoint's floats hold exactly

    @property
    def factor(self) -> float:
        """For the learning rate, and for the weight decay."""
        return float(_CUT**self.cuts)

    def review(self, las: float | None) -> bool:
        """Whether to go on. With no dev set, the rates are cut at every other epoch."""
        self.epochs += 1
        if las is None:
            self.cuts = min(self.epochs // 2, _MOST_CUTS)
            return True
        self.cuts += round(100 * las) < self.last_score
        self.last_score = round(100 * las)
        return self.cuts < _MOST_CUTS


class DinnLearner:
    def __init__(self, data: TrainingData, settings: Settings, seed: int) -> None:
        if data.own_words < data.sentences.words:  # other treebanks share no tags but UPOS
            settings = replace(settings, upos_with_xpos=True)
        self._settings, self._seed, self._schedule = settings, seed, Schedule()
        self.lexicon = collect_lexicon(data, settings, True, settings.keep_case, settings.spelling_noise > 0)
        known: list[Arc] = []
        if data.base:
            self.lexicon = extended(Lexicon.from_json(data.base[LEXICON_FILE]), self.lexicon)
            known = Design.from_json(data.base[DESIGN_FILE]).decisions.arcs
        self._is_new = not data.base
        arcs = (arc for sentence in data.sentences for head, arc in _projective_arcs(sentence) if head)
        self.decisions = Decisions.collect(arcs, settings.min_lifted_count, known)
        self._examples = Examples(data, settings, self.lexicon, lambda key, source, some: self.targets(some))
        self.backend = new_backend(settings.device, np.random.default_rng(seed))
        self.network = Network(self.backend, data, self.lexicon, self.decisions, settings)
        self.backend.start_training(Optimiser(settings.adam))
        of_tagger = TaggerSettings(
            lstm_units=settings.tagger_lstm_units,
            spelling_noise=settings.spelling_noise,
            device=settings.device,
        )
        self._tagger = TaggerLearner(data, of_tagger, seed) if settings.own_tagger else None

    def train_epoch(self, epoch: int, epochs: int, selection: Sequence[int] | None = None) -> float:
        """The loss is the parser's alone."""
        if self._tagger:
            self._tagger.train_epoch(epoch, epochs, selection)
        settings, random = self._settings, np.random.default_rng([self._seed, epoch])
        self.backend.start_epoch(int(random.integers(1, 2**31)))
        is_untrained = self._is_new and epoch == 1  # its mistakes would teach nothing
        loss, words = 0.0, 0
        for each in self._examples.epoch(random, selection):
            progress = (epoch - 1 + each.share_done) / epochs
            factor = rate_factor(progress) if settings.adam else self._schedule.factor
            loss += self._train_batch(each, factor, search=settings.correctness and not is_untrained)
            words += len(each.ids)
        return float(loss) / words

    def targets(self, sentences: Sequence[Sentence]) -> Ids:
        """[words, 2]: the head in the projective tree, and the decision that makes the arc."""
        arcs = (arc for sentence in sentences for arc in _projective_arcs(sentence))
        return np.array([(head, self.decisions.number(arc) if head else -1) for head, arc in arcs], np.int32)

    def review(self, las: float | None) -> bool:
        return self._settings.adam or self._schedule.review(las)

    def weights(self) -> Weights:
        weights = {**self.backend.weights(), "schedule": np.array(astuple(self._schedule), np.float32)}
        tagger = self._tagger.backend.weights() if self._tagger else {}
        return weights | {_TAGGER + name: values for name, values in tagger.items()}

    def restore(self, weights: Weights) -> None:
        self._schedule = Schedule(*map(int, weights["schedule"]))
        self.backend.restore(weights)
        if self._tagger:
            self._tagger.backend.restore(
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
            settings.label_rules,
        )
        files = {DESIGN_FILE: design.to_json(), LEXICON_FILE: self.lexicon.to_json(), **self.network.export()}
        return files | (self._tagger.export() if self._tagger else {})

    def _train_batch(self, minibatch: Minibatch, factor: float, search: bool) -> float:
        ops, settings, network, lengths = self.backend, self._settings, self.network, minibatch.batch.lengths
        projected = network.project(minibatch.ids, np.repeat(minibatch.treebanks, lengths), settings.dropout)
        (rows,), (heads, arcs) = ops.to_numpy([projected]), np.ascontiguousarray(minibatch.targets.T)
        width = settings.training_beam * search
        try:
            states = trace(network.scorer(), rows, lengths, heads, arcs, width, settings.beam_margin)
        except FloatingPointError:
            raise UsageError("training diverged", "lower it with --set learning_rate") from None
        rate = settings.learning_rate * factor
        loss: float = ops.step(network.losses(projected, states, search), settings.max_batch_words, rate)
        if decay := settings.weight_decay * (1 if settings.adam else factor):
            ops.scale_weights(1 - rate * decay)
        return loss


def _projective_arcs(sentence: Sentence) -> list[tuple[int, Arc]]:
    heads = [int(word[HEAD]) for word in sentence.words]
    labels = [
        "root" if not head else "dep" if word[DEPREL] in ("root", "_") else word[DEPREL]
        for word, head in zip(sentence.words, heads, strict=True)
    ]
    arcs = enumerate(zip(*lifted(heads, labels), strict=True), 1)
    return [(head, (head > word, label)) for word, (head, label) in arcs]


new_learner = DinnLearner
