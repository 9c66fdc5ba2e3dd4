"""The ways in which `auto` can join sources to a target, and the choice among them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from udbox.features.stored import Stored
from udbox.features.training_data import Source, TrainingData
from udbox.formats.sentence import Sentence
from udbox.nn.weights import Weights
from udbox.training.progress import Progress
from udbox.training.sampling import Draws
from udbox.training.transfer import proxies
from udbox.training.transfer.sources import adapted, borrowed, first_words

_FOLDS = 3
_TRIAL_EPOCHS = 7
_TRIAL_EPOCH_WORDS = 3000


@dataclass(frozen=True)
class Mix:
    delexicalised: bool
    treebank_embeddings: bool
    fine_tuning: bool

    def __str__(self) -> str:
        parts = [each.name.replace("_", " ") for each in fields(self) if getattr(self, each.name)]
        return ", ".join(parts) or "plain concatenation"

    def applied(self, target: Sequence[Sentence], sources: Sequence[Source]) -> list[Source]:
        """The sources as they are to stand beside the target."""
        return [
            borrowed(
                adapted(
                    each.sentences, target, each.record["treebank"] if self.treebank_embeddings else None
                ),
                self.delexicalised,
                weight=each.weight,
                licence=each.licence,
                record=each.record,
            )
            for each in sources
        ]


def choose_mix(
    usual: Mix, target: Sequence[Sentence], sources: Sequence[Source], seed: int, progress: Progress
) -> tuple[Mix, dict[str, float]]:
    """Cross-validate proxies on the target with the usual mix, and with each of its parts reversed.

    A few sentences decide little, so a change must win by two of the score's standard errors.
    """
    sample = first_words(target, proxies.SCORED_WORDS // 2)
    if len(sample) < _FOLDS:
        return usual, {}
    few = [
        replace(each, sentences=Stored.of(first_words(each.sentences, proxies.SOURCE_WORDS // 2)))
        for each in sources
    ]
    changes = [{each.name: not getattr(usual, each.name)} for each in fields(usual)]
    mixes, scores = [usual, *(replace(usual, **change) for change in changes)], {}
    progress.start("cross-validation", len(mixes))
    for mix in mixes:
        scores[str(mix)] = _cross_validated(mix, sample, few, seed)
        progress.step(f"cross-validated LAS of a proxy, {mix}: {scores[str(mix)]:.1f}")
    las, words = scores[str(usual)], sum(len(sentence.words) for sentence in sample)
    best = max(mixes, key=lambda mix: scores[str(mix)])
    return (best if scores[str(best)] > las + 2 * math.sqrt(las * (100 - las) / words) else usual), scores


def _cross_validated(mix: Mix, sample: list[Sentence], sources: Sequence[Source], seed: int) -> float:
    """The folds share the first epochs, which see only the sources."""
    data = TrainingData({"": [Source(Stored.of(sample)), *mix.applied(sample, sources)]})
    schedule = replace(Draws.of(data, seed, mix.fine_tuning), epoch_words=_TRIAL_EPOCH_WORDS)
    learner, last_part = proxies.new_proxy(data, seed), schedule.last_part(_TRIAL_EPOCHS)

    def train(epochs: range, target: list[int]) -> Weights:
        for epoch in epochs:
            learner.train_epoch(
                epoch, _TRIAL_EPOCHS, replace(schedule, target=target).select(epoch, _TRIAL_EPOCHS)
            )
        return learner.weights()

    start, right = train(range(1, last_part), []), 0.0
    for fold in range(_FOLDS):
        learner.restore(start)
        train(
            range(last_part, _TRIAL_EPOCHS + 1),
            [each for each in range(len(sample)) if each % _FOLDS != fold],
        )
        held_out = sample[fold::_FOLDS]
        right += proxies.proxy_las(learner.export(), held_out) * sum(len(each.words) for each in held_out)
    return round(right / sum(len(sentence.words) for sentence in sample), 2)
