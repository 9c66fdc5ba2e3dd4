"""Training what a recipe asks for: UDPipe, the tagger's and parser's network, and the second stage."""

import json
import random
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace

import numpy as np

from udbox.bundle.manifest import UDPIPE_FILE
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source, TrainingData
from udbox.formats.sentence import Sentence
from udbox.nn.weights import Weights
from udbox.parsers import load_parser, new_learner
from udbox.parsers.protocol import Learner, NetworkConfig, UDPipeConfig
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.training.refiner_learner import train_refiner
from udbox.segmenters.word_list import WORD_LIST_FILE
from udbox.task import catalogue
from udbox.training.checkpoints import Checkpoints
from udbox.training.held_out import calibration_files, scores_of
from udbox.training.pretrained import VectorCache
from udbox.training.progress import Progress
from udbox.training.recipe import Member, Recipe
from udbox.training.sampling import treebank_passes
from udbox.training.sentences import learnable
from udbox.training.udpipe import UDPipeSettings, train_udpipe_parser
from udbox.training.udpipe_models import UDPipeTraining, retagged

_SPLIT_SHARE = 0.2
_SECOND_STAGE_WORDS = 3000  # with fewer it cannot beat UDPipe


@dataclass
class Trained:
    files: dict[str, bytes] = field(default_factory=dict)  # under their names in the bundle
    epoch: int = 0
    scores: dict[str, float] = field(default_factory=dict)  # on sentences that were later trained on too
    udpipe: dict[str, dict[str, str]] = field(default_factory=dict)  # by member, the options that it took
    context: VectorCache | None = None

    def as_read(self, recipe: Recipe, member: Member) -> tuple[list[Sentence], bool]:
        """A member's held-out sentences as its parser gets them, and whether their tags are predicted."""
        source, model = member.held_out, self.files.get(member.stored(UDPIPE_FILE))
        if source is None or recipe.tagger == "own":
            return list(member.dev), recipe.tagger == "own" or bool(recipe.jackknife)
        if model and not source.retagged:
            return retagged(source.sentences, model), True
        return list(source.retagged or source.sentences), False


@dataclass
class _State:
    done: int = 0
    stopped: bool = False
    best_epoch: int = 0
    best_scores: dict[str, float] = field(default_factory=dict)
    unseen_scores: dict[str, float] = field(default_factory=dict)


class Trainer:
    """Each part leaves a checkpoint, so that a stopped training goes on from there."""

    def __init__(
        self, recipe: Recipe, checkpoints: Checkpoints, progress: Progress, context: VectorCache | None = None
    ) -> None:
        """`context` is for a pretrained encoder's vectors that are to outlive the checkpoints."""
        self._recipe, self._checkpoints, self._progress = recipe, checkpoints, progress
        if recipe.encoder and not context:
            mixes = getattr(recipe.config, "layer_mix", True)
            context = VectorCache(recipe.encoder.folder, checkpoints, progress, mixes)
        self._trained = Trained(epoch=recipe.epochs, context=context)

    def train(self) -> Trained:
        self.train_segmenters()
        if isinstance(self._recipe.config, NetworkConfig):
            self._train_network()
        return self._trained

    def train_segmenters(self) -> Trained:
        # The smallest comes first, since it may be refused.
        for member in sorted(self._recipe.served, key=lambda each: each.own.words):
            self._train_udpipe(member)
            if member.word_list and member.kept is None:
                self._trained.files[member.stored(WORD_LIST_FILE)] = member.word_list
        self._train_second_stage()
        return self._trained

    def _train_udpipe(self, member: Member) -> None:
        recipe, dev, model = self._recipe, list(member.dev), member.udpipe
        if isinstance(model, UDPipeSettings):
            if member.key:
                self._progress.note(f"{member.key}: UDPipe")
            # Only a tagger that the parser relies on is worth the memory of a whole large treebank.
            text = member.text if recipe.tagger == "own" else member.segmenter_text or member.own
            training = UDPipeTraining(model, self._checkpoints, self._progress, member.stored(""))
            model, settings = training.tuned(text, dev, catalogue.language_of(member.code))
            self._trained.udpipe[member.key] = settings.options()
        if model and recipe.epochs and isinstance(recipe.config, UDPipeConfig):
            options = recipe.config.udpipe_options(recipe.epochs)
            model = train_udpipe_parser(
                learnable(member.own), dev, model, options, recipe.epochs, self._progress
            )
        if model:
            self._trained.files[member.stored(UDPIPE_FILE)] = model

    def _train_network(self) -> None:
        recipe, trained, data = self._recipe, self._trained, self._data()
        if trained.context:
            trained.context.fill(Stored.joined([data.sentences, *(each.dev for each in recipe.served)]))
        dev = [] if data.is_joint else trained.as_read(recipe, recipe.members[0])[0]
        epochs = self._epochs_by_split(data) if recipe.epoch_choice == "split" else recipe.epochs
        files, state = self._loop(data, dev, epochs, "parser", keeps_best=recipe.epoch_choice == "held out")
        trained.files |= files
        trained.epoch, trained.scores = state.best_epoch, trained.scores or state.unseen_scores

    def _data(self) -> TrainingData:
        recipe = self._recipe
        treebanks = {member.key: _learnable_sources(member) for member in recipe.members}
        if recipe.jackknife:
            (member,), (gold,) = recipe.members, treebanks[""]
            usual = UDPipeSettings.for_treebank(gold.sentences.words, recipe.epochs)
            settings = member.udpipe if isinstance(member.udpipe, UDPipeSettings) else usual
            training = UDPipeTraining(settings, self._checkpoints, self._progress)
            treebanks[""] = [replace(gold, retagged=training.jackknifed(gold.sentences, recipe.jackknife))]
        auxiliary = frozenset(member.key for member in recipe.members if member.is_auxiliary)
        base = recipe.base.parser_files() if recipe.base else None
        return TrainingData(treebanks, recipe.vectors, self._trained.context, auxiliary, base)

    def _epochs_by_split(self, data: TrainingData) -> int:
        """The split also gives the bundle its scores and its calibration."""
        recipe, (gold,) = self._recipe, data.sources
        count, epochs = len(gold.sentences), recipe.epochs
        if held_out := round(count * _SPLIT_SHARE):
            self._progress.note(
                f"no dev file: choosing the epoch count on an 80/20 split ({held_out} held out)"
            )
            order = np.array(random.Random(recipe.seed).sample(range(count), count))
            rest, read = order[held_out:], gold.retagged or gold.sentences
            part = replace(gold, sentences=gold.sentences.where(rest))
            part = replace(part, retagged=gold.retagged and gold.retagged.where(rest))
            dev = list((gold.sentences if recipe.tagger == "own" else read).where(order[:held_out]))
            files, state = self._loop(replace(data, treebanks={"": [part]}), dev, epochs, "split", True)
            epochs, self._trained.scores = state.best_epoch, state.best_scores
            if recipe.has_rules:
                parser = load_parser(recipe.parser, files, context=data.context)
                self._trained.files |= calibration_files(parser, dev)
        self._progress.note(f"training on all {count:,} sentences for {epochs} epochs")
        return epochs

    def _loop(
        self, data: TrainingData, dev: Sequence[Sentence], epochs: int, stage: str, keeps_best: bool
    ) -> tuple[dict[str, bytes], _State]:
        """The files of the epoch with the best LAS on `dev` (the later of equals), or of the last."""
        recipe, progress = self._recipe, self._progress
        assert isinstance(recipe.config, NetworkConfig)
        learner, schedule = new_learner(recipe.config, data, recipe.seed), recipe.sampling(data, recipe.seed)
        state, best = self._resume(stage, learner)
        progress.start(stage, epochs - state.done)
        while (epoch := state.done + 1) <= epochs and not state.stopped:
            loss = learner.train_epoch(epoch, epochs, schedule.select(epoch, epochs))
            news, scores = f"epoch {epoch}/{epochs}: loss {loss:.3f}", self._scores(learner, dev)
            if unseen := schedule.unseen_after(epoch, epochs):
                state.unseen_scores = self._scores(learner, unseen)
                news += f", LAS {state.unseen_scores['LAS']:.2f} on the target, before training on it"
            state.stopped = not learner.review(scores.get("LAS"))
            weights, state.done = learner.weights(), epoch
            if not keeps_best or scores.get("LAS", 0) >= state.best_scores.get("LAS", 0):
                best, state.best_epoch, state.best_scores = weights, epoch, scores
            saved = {**weights, **{f"best.{name}": values for name, values in best.items()}}
            self._checkpoints.save(stage, {**saved, "state": np.array(json.dumps(asdict(state)))})
            if dev:
                news += ", dev " + ", ".join(f"{metric} {score:.2f}" for metric, score in scores.items())
            progress.step(f"{news} (best: epoch {state.best_epoch})" if keeps_best else news)
        if state.done < epochs:
            progress.note("stopping early, as the dev score no longer rises")
        learner.restore(best)
        return learner.export(), state

    def _resume(self, stage: str, learner: Learner) -> tuple[_State, Weights]:
        if (saved := self._checkpoints.load(stage)) is None:
            return _State(), {}
        state = _State(**json.loads(saved.pop("state").item()))
        learner.restore(saved)
        self._progress.note(f"resuming after epoch {state.done}")
        return state, {name.removeprefix("best."): saved[name] for name in saved if name.startswith("best.")}

    def _scores(self, learner: Learner, dev: Sequence[Sentence]) -> dict[str, float]:
        """Through the exported files, as the bundle would parse."""
        if not dev:
            return {}
        parser = load_parser(self._recipe.parser, learner.export(), context=self._trained.context)
        return scores_of(parser, dev, self._recipe.tagger == "own")

    def _train_second_stage(self) -> None:
        recipe = self._recipe
        members = [
            each for each in recipe.members if each.kept is None and (each.udpipe or each.is_auxiliary)
        ]
        words, epochs = [each.text.words for each in members], recipe.second_stage_epochs
        if not epochs or sum(words) < _SECOND_STAGE_WORDS or all(each.is_auxiliary for each in members):
            return
        if files := self._checkpoints.load_files("refiner"):
            self._progress.note("resuming: the second stage is already trained")
        else:
            self._progress.start("second stage", epochs)
            passes = treebank_passes(words, [each.is_auxiliary for each in members])
            device = getattr(recipe.config, "device", "cpu")
            texts, lists = [list(each.text) for each in members], [each.word_list for each in members]
            refiner = train_refiner(texts, passes, epochs, recipe.seed, device, self._progress.step, lists)
            pairs = zip(members, refiner.treebanks, strict=True)
            files = {
                each.stored(TREEBANK_FILE): own.to_json() for each, own in pairs if not each.is_auxiliary
            }
            files[NETWORK_FILE] = refiner.network
            self._checkpoints.save_files("refiner", files)
        self._trained.files |= files


def _learnable_sources(member: Member) -> list[Source]:
    """The gold as one, so that it does not matter how it was cut into files."""
    gold = [each for each in member.learnt if each.role == Role.GOLD and not each.is_older]
    joined = [replace(gold[0], sentences=Stored.joined(each.sentences for each in gold))] if gold else []
    others = [each for each in member.learnt if each.role != Role.GOLD or each.is_older]
    return [replace(each, sentences=learnable(each.sentences)) for each in (*joined, *others)]
