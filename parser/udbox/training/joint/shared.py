"""Training what a bundle's treebanks share: the tagger's and parser's network, and the second stage's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any

from udbox.features.stored import Stored
from udbox.features.training_data import Source, TrainingData
from udbox.formats.sentence import Sentence
from udbox.training.loop import Loop
from udbox.training.sampling import BALANCE, BalancedSchedule, balanced_passes
from udbox.training.second_stage import SecondStage
from udbox.training.sentences import count_words, learnable

_AUXILIARY_WEIGHT = 0.5


@dataclass(frozen=True)
class JointTreebank:
    key: str  # in the bundle; empty if it is the only one
    code: str
    train: Sequence[Sentence]
    dev: Sequence[Sentence] = ()
    conventions: str = "2017"
    training_data: Mapping[str, Any] = field(default_factory=dict)  # for the manifest: licence, credit, parts
    is_auxiliary: bool = False  # it is learnt from, but the bundle does not serve it

    def stored(self, name: str) -> str:
        """What one of its own files is called in the bundle."""
        return f"{self.key}.{name}" if self.key else name

    def view(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        """The bundle's files, with its own under their plain names."""
        prefix = self.stored("")
        return {
            **files,
            **{name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)},
        }


def train_parser(
    treebanks: Sequence[JointTreebank], loop: Loop, epochs: int, balance: float = BALANCE
) -> dict[str, bytes]:
    """The last epoch is kept, as no one epoch is best for every treebank."""
    sentences = [learnable(each.train) for each in treebanks]
    spans = [range(*ends) for ends in pairwise(accumulate(map(len, sentences), initial=0))]
    data = TrainingData(
        {each.key: [Source(Stored.of(own))] for each, own in zip(treebanks, sentences, strict=True)},
        auxiliary=frozenset(each.key for each in treebanks if each.is_auxiliary),
    )
    schedule = BalancedSchedule(spans, _passes(treebanks, balance), loop.seed)
    return loop.train(data, [], epochs, schedule=schedule).files


def train_second_stage(treebanks: Sequence[JointTreebank], stage: SecondStage) -> dict[str, bytes]:
    files = stage.train({each.key: each.train for each in treebanks}, _passes(treebanks))
    unserved = {each.stored("refiner.json") for each in treebanks if each.is_auxiliary}
    return {name: data for name, data in files.items() if name not in unserved}


def _passes(treebanks: Sequence[JointTreebank], balance: float = BALANCE) -> list[float]:
    passes = balanced_passes([count_words(each.train) for each in treebanks], balance)
    return [
        share * (_AUXILIARY_WEIGHT if each.is_auxiliary else 1)
        for each, share in zip(treebanks, passes, strict=True)
    ]
