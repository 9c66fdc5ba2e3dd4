"""One epoch of training the encoder, the perceptrons and the tagger together."""

from collections.abc import Sequence

import numpy as np

from udbox.encoders.training import Encoder
from udbox.features.examples import Examples, Minibatch
from udbox.features.training_data import Source, TrainingData
from udbox.formats.sentence import DEPREL, HEAD, Sentence
from udbox.nn.training.backend import WARM_UP, rate_factor
from udbox.nn.training.devices import new_backend
from udbox.nn.weights import Ids, Weights
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.training.hint_head import HINT_COLUMNS, HintHead
from udbox.parsers.covington.training.network import Network
from udbox.parsers.covington.training.rollout import Policy
from udbox.parsers.hints import hints_of
from udbox.taggers.tag_set import OUTPUTS
from udbox.taggers.training import TaggerHead

_MARGIN_WARM_UP = 0.15  # with less, a margin loss can leap tenfold in the first steps, and never recover
_LEARNT_MARGIN = 7.0  # a state that is right by this much has a softmax loss under 0.003, and is left out


class CovingtonLearner:
    def __init__(self, data: TrainingData, settings: Settings, seed: int) -> None:
        settings = settings.for_size(data.own_words)
        self._settings, self._seed = settings, seed
        random = np.random.default_rng(seed)
        self.backend = ops = new_backend(
            settings.device, random, settings.bfloat16, settings.muon, settings.int8
        )
        self.encoder = Encoder(ops, data, settings, seed, hides_tags=settings.own_tagger)
        self.lexicon = self.encoder.lexicon
        self.network = Network(ops, self.encoder.width, len(self.lexicon.labels), settings)
        if data.base:
            self.network.start_from(data.base)
        self._tagger = TaggerHead(ops, self.encoder, data, settings) if settings.own_tagger else None
        self._hints = HintHead.for_data(ops, self.encoder.width, data)
        self._examples = Examples(data, settings, self.lexicon, self._targets)
        ops.start_training()

    def train_epoch(self, epoch: int, epochs: int, selection: Sequence[int] | None = None) -> float:
        random = np.random.default_rng([self._seed, epoch])
        self.backend.start_epoch(int(random.integers(1, 2**31)))
        loss, words = 0.0, 0
        for each in self._examples.epoch(random, selection):
            progress = (epoch - 1 + each.share_done) / epochs
            loss += self._train_batch(each, progress, int(random.integers(2**63)))
            words += len(each.ids)
        return float(loss) / words

    def review(self, las: float | None) -> bool:
        return True

    def weights(self) -> Weights:
        return self.backend.weights()

    def restore(self, weights: Weights) -> None:
        self.backend.restore(weights)

    def export(self) -> dict[str, bytes]:
        files = self.encoder.export(self.network.projection()) | self.network.export()
        return files | (self._tagger.export() if self._tagger else {})

    def _targets(self, key: str, source: Source, sentences: list[Sentence]) -> Ids:
        """[words, columns]: the head, the label, the tagger's classes and a hint; -1 is not to be learnt."""
        words = [word for sentence in sentences for word in sentence.words]
        numbers = {label: number for number, label in enumerate(self.lexicon.labels)}
        heads = np.array([int(word[HEAD]) for word in words], np.int32)
        labels = np.where(heads > 0, [numbers.get(word[DEPREL], -1) for word in words], -1)
        tags = [self._tagger.targets(key, source, sentences)] if self._tagger else []
        hints = [hints_of(words).view(np.int32)] if self._hints else []
        return np.column_stack([heads, labels, *tags, *hints])

    def _train_batch(self, minibatch: Minibatch, progress: float, seed: int) -> float:
        settings, explores = self._settings, progress > WARM_UP
        policy = Policy(
            monotonic=settings.monotonic,
            exploration=settings.exploration if explores else 0.0,
            aggressive=settings.aggressive and explores,
            margin=1.0 if settings.margin_loss else _LEARNT_MARGIN,
            patience=settings.patience,
            seed=seed,
        )
        self.backend.new_graph()
        encoding = self.encoder.encode(minibatch, seed)
        heads, labels = np.ascontiguousarray(minibatch.targets[:, :2].T)
        losses = self.network.losses(encoding.states, minibatch.batch, heads, labels, policy)
        if self._tagger:
            losses += self._tagger.losses(encoding, minibatch.targets[:, 2 : 2 + len(OUTPUTS)])
        if self._hints:
            losses += self._hints.losses(encoding.states, minibatch.targets[:, -HINT_COLUMNS:])
        warm_up = _MARGIN_WARM_UP if settings.margin_loss else WARM_UP
        rate = settings.learning_rate * rate_factor(progress, settings.decay, warm_up)
        loss: float = self.backend.step(losses, settings.max_batch_words, rate)
        return loss


new_learner = CovingtonLearner
