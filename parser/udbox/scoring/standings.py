"""What a leaderboard returns."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from udbox.reports.records import Record
from udbox.scoring.results import ALL, Bootstrap, Evaluation
from udbox.scoring.rules import Rules
from udbox.scoring.significance import Comparison

SIGNIFICANCE = 0.05


@dataclass
class Standing:
    name: str
    rank: int  # systems with equal LAS share one
    evaluation: Evaluation
    interval: tuple[float, float]  # 95%, of the mean LAS
    against_next: Comparison | None = None
    seconds: float | None = None  # of all sets, where the folder has a udbox report
    peak_rss_bytes: int | None = None
    isolation: str | None = None  # that held, where `udbox run` ran a system
    allowed: list[str] = field(default_factory=list)  # what the system's table granted it beyond that

    @property
    def failed_sets(self) -> dict[str, str]:
        """The cause of each, by its code."""
        return {each.code: each.error for each in self.evaluation.sets if each.error}

    def macro(self, metric: str = "LAS", group: str = ALL) -> float:
        return self.evaluation.macro(metric, group)


@dataclass
class Leaderboard:
    """A sequence of standings, best LAS first."""

    systems: list[Standing]
    rules: Rules
    bootstrap: Bootstrap
    warnings: list[str] = field(default_factory=list)
    gold_errors: list[str] = field(default_factory=list)

    def __iter__(self) -> Iterator[Standing]:
        return iter(self.systems)

    def __len__(self) -> int:
        return len(self.systems)

    def __getitem__(self, place: int) -> Standing:
        return self.systems[place]

    def as_json(self) -> list[Record]:
        by_set = zip(*(each.evaluation.sets for each in self.systems), strict=True)
        best = [max(scored.f1("LAS") for scored in results) for results in by_set]
        below = [*(each.name for each in self.systems[1:]), None]
        return [self._record(each, name, best) for each, name in zip(self.systems, below, strict=True)]

    def _record(self, standing: Standing, next_name: str | None, best: list[float]) -> Record:
        metrics, evaluation, against = self.rules.metrics, standing.evaluation, standing.against_next
        macro = {
            group: {each: standing.macro(each, group) for each in metrics} for group in evaluation.groups()
        }
        sets = [
            {
                "code": scored.code,
                "group": scored.group,
                "error": scored.error,
                "seen_in_training": scored.seen_in_training,
                "wins": scored.f1("LAS") == highest > 0,
                **{metric: scored.f1(metric) for metric in metrics},
            }
            for scored, highest in zip(evaluation.sets, best, strict=True)
        ]
        return {
            "name": standing.name,
            "rank": standing.rank,
            "macro": macro.pop(ALL),
            "groups": macro,
            "interval": standing.interval,
            "against_next": against
            and {
                "name": next_name,
                "difference": against.difference,
                "difference_interval": against.difference_interval,
                "p_value": against.p_value,
                "is_significant": against.p_value < SIGNIFICANCE,
            },
            "sets_won": sum(each["wins"] is True for each in sets),
            "invalid_sets": sum(each.error is not None for each in evaluation.sets),
            "failed_sets": standing.failed_sets,
            "isolation": standing.isolation,
            "allowed": standing.allowed,
            "seconds": standing.seconds,
            "peak_rss_bytes": standing.peak_rss_bytes,
            "rules": self.rules.name,
            "signature": self.rules.signature,
            "bootstrap": {"resamples": self.bootstrap.resamples, "seed": self.bootstrap.seed},
            "sets": sets,
        }
