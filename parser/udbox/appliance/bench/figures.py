"""What is measured of a model. These records are what `bench --json` prints."""

from dataclasses import dataclass, field
from typing import Any

from udbox.util.sizes import format_size

STAGES = ("tokenizer", "tagger", "parser")


@dataclass
class SetBenchmark:
    code: str
    source: str
    words: int
    start_seconds: float
    las: float | None = None
    rules: str | None = None
    seen_in_training: float | None = None  # the share of its sentences, if that is notable


@dataclass
class ModelBenchmark:
    """With several repeats, a figure is their median, and `ranges` has its lowest and highest."""

    name: str
    path: str
    budget_bytes: int
    size_bytes: int | None = None
    load_seconds: float | None = None  # CPU time, from the start of the process
    loaded_rss_bytes: int | None = None
    peak_rss_bytes: int | None = None
    smallest_budget_bytes: int | None = None  # that serves from either start
    smallest_budget_by_source: dict[str, int] = field(default_factory=dict)
    run_peak_rss_bytes: int | None = None  # of a whole `udbox run`: the supervisor and all its workers
    words_per_second: dict[str, float] = field(default_factory=dict)  # of CPU time, by stage
    las: float | None = None  # the mean over the sets
    sets: list[SetBenchmark] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    timeline: list[tuple[float, int]] = field(default_factory=list)  # seconds, RSS
    cpu_seconds: float | None = None  # for all sets, from the start of the process
    wall_seconds: float | None = None
    words_per_cpu_second: float | None = None
    cold_start_seconds: float | None = None  # wall time of a new process on one sentence
    latency_seconds: dict[str, float] = field(default_factory=dict)  # of one sentence: median, p95, p99
    repeats: int = 1
    ranges: dict[str, tuple[float, float]] = field(
        default_factory=dict
    )  # by key, such as latency_seconds.p95
    sha256: str | None = None
    isolation: str | None = None  # of a system
    allowed: list[str] = field(default_factory=list)
    environment: dict[str, Any] = field(default_factory=dict)
    regressions: list[str] = field(default_factory=list)  # against a baseline

    def over_budget(self) -> list[str]:
        """Judged by the highest repeat, as one breach stops a run's attempt."""
        peak = self.ranges.get("peak_rss_bytes", (0, self.peak_rss_bytes or 0))[1]
        return [f"its peak is over its budget of {format_size(self.budget_bytes)}"] * (
            peak > self.budget_bytes
        )

    def warnings(self) -> list[str]:
        return [*self.problems, *self.over_budget(), *self.regressions]
