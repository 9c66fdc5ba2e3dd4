"""What an evaluation returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import TYPE_CHECKING

from udbox.scoring.analysis import Analysis
from udbox.scoring.document import Document
from udbox.scoring.metrics import Judgement, Score
from udbox.scoring.rules import DEFAULT_RULES, Rules
from udbox.task import catalogue
from udbox.task.results import Published, published
from udbox.util.errors import InputError, UsageError, quoted

if TYPE_CHECKING:  # numpy is imported only for a comparison
    from udbox.scoring.significance import Comparison

ALL = "all"


@dataclass(frozen=True)
class Bootstrap:
    metric: str = "LAS"
    resamples: int = 10_000
    seed: int = 1

    def check(self, rules: Rules) -> None:
        if self.metric not in rules.word_metrics:
            raise UsageError(
                f"cannot compare by {quoted(self.metric)}", f"use {', '.join(rules.word_metrics)}"
            )
        if not 0 < self.resamples <= 1_000_000 or self.seed < 0:
            raise UsageError(
                "bad bootstrap settings", "give 1 to 1,000,000 resamples, and a seed of 0 or more"
            )


@dataclass
class SetScores:
    code: str
    gold_words: int
    scores: dict[str, Score] = field(default_factory=dict)  # empty if either file is missing or invalid
    error: str | None = None
    other_error: str | None = None  # of the system that this one is compared with
    comparison: "Comparison | None" = None
    analysis: Analysis | None = None
    seen_in_training: float | None = None  # the share of its sentences that the model was trained on
    is_of_2017: bool = True  # False under later rules, or for a task made from a later release

    @classmethod
    def of(
        cls, code: str, gold: Document | InputError, judged: Judgement | InputError, is_of_2017: bool
    ) -> "SetScores":
        words = len(gold) if isinstance(gold, Document) else 0
        if isinstance(judged, InputError):
            return cls(code, words, error=str(judged), is_of_2017=is_of_2017)
        return cls(code, words, judged.scores(), is_of_2017=is_of_2017)

    @property
    def group(self) -> str | None:
        known = catalogue.find(self.code)
        return known.group if known else None

    @property
    def published(self) -> Published | None:
        return published(self.code) if self.is_of_2017 else None

    def f1(self, metric: str) -> float:
        return self.scores[metric].f1 if self.scores else 0.0


@dataclass
class Evaluation:
    """For two files there is one set, and `evaluation["LAS"]` is its score."""

    of_folders: bool
    sets: list[SetScores] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    bootstrap: Bootstrap | None = None
    comparisons: "dict[str, Comparison]" = field(default_factory=dict)  # of the macro averages, by group
    analysis: Analysis | None = None  # of all sets together
    rules: Rules = DEFAULT_RULES

    def __getitem__(self, metric: str) -> Score:
        if self.of_folders:
            raise UsageError("a folder has a score for each set", "use .sets, or .macro(metric)")
        return self.sets[0].scores.get(self.rules.metric_named(metric), Score(0, 0, 0))

    @property
    def signature(self) -> str:
        return self.rules.signature

    @property
    def all_valid(self) -> bool:
        return not any(each.error or each.other_error for each in self.sets)

    @property
    def problems(self) -> Sequence[str]:
        """Why any set counts 0, then the warnings."""
        return [*(f"{each.code} counts 0: {each.error}" for each in self.sets if each.error), *self.warnings]

    def groups(self) -> dict[str, list[SetScores]]:
        """All sets, and those of each 2017 group that has any."""
        grouped = {group: [each for each in self.sets if each.group == group] for group in catalogue.GROUPS}
        return {ALL: self.sets, **{group: sets for group, sets in grouped.items() if sets}}

    def macro(self, metric: str = "LAS", group: str = ALL) -> float:
        """The mean F1, in which a missing or invalid file counts 0."""
        if group not in (groups := self.groups()):
            raise UsageError(f"there are no sets of the group {quoted(group)}", f"use {', '.join(groups)}")
        return fmean(each.f1(self.rules.metric_named(metric)) for each in groups[group])
