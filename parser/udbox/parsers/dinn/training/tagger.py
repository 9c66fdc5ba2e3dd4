"""Training the tagger of a DINN bundle: the Covington network's first layer and tagger, and nothing else."""

from dataclasses import replace

from udbox.features.examples import Minibatch
from udbox.features.lexicon_file import LEXICON_FILE
from udbox.features.training_data import TrainingData
from udbox.parsers.covington.config import Settings
from udbox.parsers.covington.training.learner import CovingtonLearner
from udbox.taggers.standalone import FILES, TAGGER_LEXICON_FILE

_WARM_UP = 0.03  # of the schedule


class TaggerLearner(CovingtonLearner):
    def __init__(self, data: TrainingData, lstm_units: int, seed: int) -> None:
        settings = Settings(lstm_layers=1, lstm_units=lstm_units, upos_size=0, xpos_size=0, feats_size=0)
        settings = replace(settings, slots=1, move_units=1, label_units=1)  # the least of a parser
        super().__init__(replace(data, base=None), settings, seed)

    def export(self) -> dict[str, bytes]:
        files = super().export()
        files[TAGGER_LEXICON_FILE] = files[LEXICON_FILE]
        return {name: files[name] for name in FILES}

    def _train_batch(self, minibatch: Minibatch, progress: float, seed: int) -> float:
        settings, network = self._settings, self.network
        encoding = network.encode(minibatch.ids, minibatch.batch, settings.dropout)
        rate = settings.learning_rate * min(progress / _WARM_UP, 1.02 - progress)
        losses = network.tag_losses(encoding, minibatch.targets[:, 2:])
        return float(network.backend.step(losses, settings.max_batch_words, rate, to_inputs=False))
