"""A route: the ways to answer one test set, and whether each starts from the raw text or the psegmorfile."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from udbox.bundle.manifest import Manifest
from udbox.routing.model import Model
from udbox.task import catalogue
from udbox.task.metadata import TaskSet

LEAST_AGREEMENT = 0.75  # gold tags agree far more, and another language's far less

_RAW, _PSEGMOR = ("raw", "psegmor"), ("psegmor", "raw")
_READ_BY_SYSTEMS = {"raw": ("raw",), "udpipe": ("raw",), "psegmor": ("psegmor",), "task": _RAW}


@dataclass(frozen=True)
class Candidate:
    """One way to answer a set."""

    model: Model
    rule: str
    sources: tuple[str, ...]  # raw, psegmor: the planned one, then the one to take if that is unusable
    budget: int
    preprocessor: Model | None  # segments and tags for a model that cannot
    beam: int | None = None
    reason: str = ""  # for the planned source
    needs_check: bool = False  # the better source depends on `routing.agreement`
    foreign_language: bool = False  # the model cannot use the set's words, so it goes by their tags

    @property
    def footprint(self) -> int | None:
        """The peak that the model was measured to reach on the planned source, or at least on words."""
        measured = self.model.manifest.footprint if self.model.manifest else {}
        return measured.get(self.sources[0], measured.get("psegmor"))


@dataclass(frozen=True)
class Route:
    task_set: TaskSet
    candidates: list[Candidate]  # the planned one first; empty if no model is installed

    def checked(self, agreement: float) -> "Route":
        """The route once the planned model's words have been compared with the psegmorfile's.

        What is learnt of that file holds for every candidate that was in doubt about it.
        """
        share = f"{agreement:.0%} of the psegmorfile's words and tags agree with the model's"
        sources, reason = (_PSEGMOR, share) if agreement >= LEAST_AGREEMENT else (_RAW, f"only {share}")
        candidates = [
            replace(each, sources=sources, reason=reason, needs_check=False) if each.needs_check else each
            for each in self.candidates
        ]
        return Route(self.task_set, candidates)


class Start(NamedTuple):
    sources: tuple[str, ...]  # the better one first
    reason: str
    needs_check: bool = False


def choose_start(model: Model, task_set: TaskSet, source: str, conventions: str) -> Start:
    if model.system:
        read = _READ_BY_SYSTEMS[model.system.reads]
        present = tuple(each for each in read if each in task_set.inputs)
        return Start(present or read, f"the system reads {model.system.reads}")
    if source != "auto":
        return Start((source,), f"--source {source}")
    if len(task_set.inputs) == 1:
        return Start(tuple(task_set.inputs), "the set has no other file")
    if model.manifest is None:
        return Start(_PSEGMOR, "the model is damaged")
    if not model.has_udpipe:
        return Start(_PSEGMOR, "the model has no tokenizer")
    if not catalogue.is_same_language(task_set.language, model.language):
        return Start(_PSEGMOR, "the model's tokenizer is not made for this language")
    if model.is_for_surprise_language:
        return Start(_PSEGMOR, "the model saw only a sample")
    if model.has_no_data:
        return Start(_PSEGMOR, "the model saw no treebank of this language")
    if task_set.was_made_here:
        return Start(_RAW, "make-task made the psegmorfile, with a model that is no better")
    return _by_data(model.manifest, task_set, conventions)


def _by_data(manifest: Manifest, task_set: TaskSet, conventions: str) -> Start:
    """Compare the model's training data with what the organisers had for their tokenizer and tagger."""
    own_tools = Start(_RAW, "the model has its own tokenizer and tagger")
    if not manifest.parts:
        return own_tools
    if manifest.conventions == conventions != catalogue.conventions_of(task_set.release):
        return Start(_RAW, "the psegmorfile follows other conventions")
    theirs = _organisers_treebank(task_set.code, manifest.language)
    if theirs is None:
        if task_set.release:
            return own_tools
        return Start(_RAW, "the organisers had no treebank of this language", needs_check=True)
    size = theirs.train_sentences  # unknown only for some of the largest
    had = f"the organisers had {size:,} sentences" if size else "the organisers had a large training set"
    ours = manifest.train_sentences
    if "train" not in manifest.parts and (size is None or size > ours):
        return Start(_PSEGMOR, f"the model saw only a {manifest.parts[0]} set; {had}")
    if "train" in manifest.parts and catalogue.canonical(manifest.treebank) == theirs.code:
        return Start(_RAW, "the model saw the treebank's training set")
    sources = _PSEGMOR if size is None or size > 2 * ours else _RAW
    return Start(sources, f"the model saw {ours:,} sentences; {had}")


def _organisers_treebank(code: str, language: str) -> catalogue.Treebank | None:
    """The one that 2017's baseline was trained on for this set: its own, or else its language's."""
    suffixed = (each for name, each in catalogue.treebanks().items() if name.startswith(f"{language}_"))
    known = (catalogue.find(code), catalogue.find(language), *suffixed)
    return next((each for each in known if each and each.train_sentences != 0), None)
