"""udbox-report.json: what happened to each set of a run."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, TypeVar

from udbox.util.output import atomic_text_file
from udbox.util.version import __version__

REPORT_FILE = "udbox-report.json"
LOG_FOLDER = "udbox-logs"
FLAT = "flat"  # the model and the rule of the last fallback

Status = Literal["ok", "degraded", "failed"]
Outcome = Literal["ok", "memory", "timeout", "crash", "bad-model", "bad-input", "bad-output", "disk-full"]
Record = TypeVar("Record", "Attempt", "SetReport")


@dataclass
class Attempt:
    model: str
    outcome: Outcome
    rule: str = ""
    source: str = ""
    reason: str = ""
    small_batches: bool = False
    seconds: float = 0.0
    peak_rss_bytes: int = 0
    cpu_seconds: float = 0.0
    exit_status: int | None = None  # of a command, or of a worker that ended; minus the number of a signal
    log: str | None = None  # the file that holds a command's standard error
    parts: int = 1  # that were parsed side by side


@dataclass
class SetReport:
    code: str
    outfile: str
    status: Status = "failed"
    model: str | None = None
    rule: str | None = None
    source: str | None = None
    words: int = 0
    sentences: int = 0
    seconds: float = 0.0
    peak_rss_bytes: int = 0
    budget_bytes: int = 0
    attempts: list[Attempt] = field(default_factory=list)
    ignored_columns: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    fingerprint: str | None = None  # of a set that is ok: its model, input and output
    resumed: bool = False
    beam: int | None = None  # of a parser that searches
    cpu_seconds: float = 0.0
    rules: str | None = None  # by which its unusual spaces were written and checked

    def to_json(self) -> str:
        values = {**vars(self), "attempts": [vars(attempt) for attempt in self.attempts]}
        return json.dumps(values, indent=1, ensure_ascii=False).replace("\n", "\n  ")


@dataclass
class Report:
    sets: list[SetReport]
    warnings: list[str] = field(default_factory=list)
    finished: bool = False  # False while the run is on, and after it was stopped

    @property
    def all_ok(self) -> bool:
        return self.finished and all(entry.status == "ok" for entry in self.sets)

    def write(self, path: Path, entries: Iterable[str] | None = None) -> None:
        """`entries` are the sets' `to_json`, for a caller that writes often and keeps them."""
        frame = {"udbox": __version__, "sets": [], "warnings": self.warnings, "finished": self.finished}
        start, end = json.dumps(frame, indent=1, ensure_ascii=False).split("[]", 1)
        sets = ",\n  ".join(map(SetReport.to_json, self.sets) if entries is None else entries)
        with atomic_text_file(path) as file:
            file.write(f"{start}[\n  {sets}\n ]{end}\n")

    @staticmethod
    def read_sets(path: Path) -> list[SetReport]:
        """The entries of an earlier report; none if it is missing or damaged."""
        try:
            entries = json.loads(path.read_bytes())["sets"] if path.is_file() else []
            sets = [_from_json(SetReport, entry) for entry in entries]
            for entry, values in zip(sets, entries, strict=True):
                entry.attempts = [_from_json(Attempt, attempt) for attempt in values["attempts"]]
            return sets
        except (OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
            return []


def _from_json(record: type[Record], values: dict[str, Any]) -> Record:
    """Keys that a later udbox added are passed over."""
    known = {each.name: each.type for each in fields(record)}
    for name, value in values.items():
        kind = known.get(name)
        if kind in (int, float, str, bool) and not isinstance(value, (int, float) if kind is float else kind):
            raise TypeError(name)
    return record(**{name: value for name, value in values.items() if name in known})
