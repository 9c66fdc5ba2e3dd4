"""The epoch loop, for any parser."""

import json
import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

import numpy as np

from udbox.features.training_data import TrainingData
from udbox.formats.sentence import DEPREL, HEAD, UPOS, Sentence
from udbox.nn.weights import Weights
from udbox.parsers import load_parser, new_learner
from udbox.parsers.protocol import Learner, NetworkConfig, Parser
from udbox.pipeline import BATCH_WORDS
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.sampling import BalancedSchedule, SamplingSchedule
from udbox.training.sentences import count_words
from udbox.training.vector_cache import VectorCache

_HELD_OUT_SHARE = 0.2


@dataclass(frozen=True)
class Trained:
    files: dict[str, bytes]
    epoch: int
    scores: dict[str, float]


@dataclass
class _State:
    done: int = 0
    stopped: bool = False
    best_epoch: int = 0
    best_scores: dict[str, float] = field(default_factory=dict)
    unseen_scores: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Loop:
    kind: str
    config: NetworkConfig
    seed: int
    tags_itself: bool  # whether dev scores are with the parser's own tagger
    checkpoints: Checkpoints
    progress: Progress
    context: VectorCache | None = None

    def train(
        self,
        data: TrainingData,
        dev: Sequence[Sentence],
        epochs: int,
        stage: str = "parser",
        schedule: SamplingSchedule | BalancedSchedule | None = None,
    ) -> Trained:
        """Keep the epoch with the best LAS on `dev` (the later of equals), or with no `dev` the last."""
        if self.context:
            self.context.fill([*data.sentences, *dev])
        learner = new_learner(self.config, replace(data, context=self.context), self.seed)
        state, best = self._resume(stage, learner)
        self.progress.start(stage, epochs - state.done)
        while (epoch := state.done + 1) <= epochs and not state.stopped:
            loss = learner.train_epoch(epoch, epochs, schedule.select(epoch, epochs) if schedule else None)
            news, scores = f"epoch {epoch}/{epochs}: loss {loss:.3f}", self._score(learner, dev)
            if schedule and (unseen := schedule.unseen_after(epoch, epochs)):
                state.unseen_scores = self._score(learner, unseen)
                news += f", LAS {state.unseen_scores['LAS']:.2f} on the target, before training on it"
            state.stopped = not learner.review(scores.get("LAS"))
            weights, state.done = learner.weights(), epoch
            if scores.get("LAS", 0) >= state.best_scores.get("LAS", 0):
                best, state.best_epoch, state.best_scores = weights, epoch, scores
            saved = {**weights, **{f"best.{name}": values for name, values in best.items()}}
            self.checkpoints.save(stage, {**saved, "state": np.array(json.dumps(asdict(state)))})
            figures = ", ".join(f"{metric} {score:.2f}" for metric, score in scores.items())
            self.progress.step(f"{news}, dev {figures} (best: epoch {state.best_epoch})" if dev else news)
        if state.done < epochs:
            self.progress.note("stopping early, as the dev score no longer rises")
        learner.restore(best)
        return Trained(learner.export(), state.best_epoch, state.best_scores or state.unseen_scores)

    def without_dev(self, data: TrainingData, epochs: int) -> Trained:
        """Choose the number of epochs on a split, then train on everything; the scores are the split's."""
        (source,) = data.sources
        count = len(source.sentences)
        order, held_out = random.Random(self.seed).sample(range(count), count), round(count * _HELD_OUT_SHARE)
        chosen = Trained({}, epochs, {})
        if held_out and not self.config.epochs_without_dev:
            self.progress.note(
                f"no dev file: choosing the epoch count on an 80/20 split ({held_out} held out)"
            )
            gold = source.sentences.where(np.array(order))
            retagged = source.retagged and source.retagged.where(np.array(order))
            rest = replace(source, sentences=gold[held_out:], retagged=retagged and retagged[held_out:])
            part = replace(data, treebanks={"": [rest]})
            chosen = self.train(
                part, (retagged if retagged and not self.tags_itself else gold)[:held_out], epochs, "split"
            )
        self.progress.note(f"training on all {count:,} sentences for {chosen.epoch} epochs")
        return replace(self.train(data, [], chosen.epoch), scores=chosen.scores)

    def _resume(self, stage: str, learner: Learner) -> tuple[_State, Weights]:
        if (saved := self.checkpoints.load(stage)) is None:
            return _State(), {}
        state = _State(**json.loads(saved.pop("state").item()))
        learner.restore(saved)
        self.progress.note(f"resuming after epoch {state.done}")
        return state, {name.removeprefix("best."): saved[name] for name in saved if name.startswith("best.")}

    def _score(self, learner: Learner, dev: Sequence[Sentence]) -> dict[str, float]:
        """Through the exported files, so that the score is the one that the bundle will get."""
        if not dev:
            return {}
        return scores_of(
            load_parser(self.kind, learner.export(), context=self.context), dev, self.tags_itself
        )


def scores_of(parser: Parser, gold: Sequence[Sentence], tag: bool = False) -> dict[str, float]:
    """LAS and UAS on gold words, and UPOS if the parser is to tag."""
    correct = {"LAS": 0, "UAS": 0, **({"UPOS": 0} if tag else {})}
    for sentence, tree in zip(gold, parser.parse(gold, BATCH_WORDS, tag), strict=True):
        for word, head, label in zip(sentence.words, tree.heads, tree.labels, strict=True):
            if int(word[HEAD]) == head:
                correct["UAS"] += 1
                correct["LAS"] += word[DEPREL].partition(":")[0] == label.partition(":")[0]
        for word, (_, upos, _, _) in zip(sentence.words, tree.analyses, strict=False):
            correct["UPOS"] += word[UPOS] == upos
    return {metric: round(100 * count / count_words(gold), 2) for metric, count in correct.items()}
