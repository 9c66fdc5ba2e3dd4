"""udbox-report.json: what happened to each set of a run."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from udbox.util.output import atomic_file
from udbox.util.version import __version__

REPORT_FILE = "udbox-report.json"
LOG_FOLDER = "udbox-logs"
FLAT = "flat"  # the model and the rule of the last fallback

Status = Literal["ok", "degraded", "failed"]
Outcome = Literal["ok", "memory", "timeout", "crash", "bad-model", "bad-input", "bad-output", "disk-full"]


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
    seen_in_training: float | None = None  # the share of its sentences, if that is notable
    system: str | None = None  # the one that the set was planned for
    isolation: str | None = None  # of the systems that may answer it: bubblewrap or none
    allowed: list[str] = field(default_factory=list)  # what their table grants them beyond that

    def to_json(self) -> str:
        values = {**vars(self), "attempts": [vars(attempt) for attempt in self.attempts]}
        return json.dumps(values, indent=1, ensure_ascii=False).replace("\n", "\n  ")


@dataclass
class Report:
    sets: list[SetReport]
    warnings: list[str] = field(default_factory=list)
    finished: bool = False  # False while the run is on, and after it was stopped
    peak_rss_bytes: int | None = None  # of the supervisor and all its processes together; None on a cluster
    # By outfile, the SHA-256 of what this run or an earlier one wrote. None in a report of udbox 0.2.
    outputs: dict[str, str] | None = None

    @property
    def all_ok(self) -> bool:
        return self.finished and all(entry.status == "ok" for entry in self.sets)

    def write(self, path: Path, entries: Iterable[str] | None = None) -> None:
        """`entries` are the sets' `to_json`, for a caller that writes often and keeps them."""
        frame = {"udbox": __version__, **vars(self), "sets": []}
        start, end = json.dumps(frame, indent=1, ensure_ascii=False).split("[]", 1)
        sets = ",\n  ".join(map(SetReport.to_json, self.sets) if entries is None else entries)
        with atomic_file(path) as file:
            file.write(f"{start}[\n  {sets}\n ]{end}\n")

    @staticmethod
    def read(path: Path) -> "Report":
        """An earlier report, with no sets if it is missing or damaged. Unknown keys are passed over."""
        try:
            if not path.is_file():
                return Report([])
            report = msgspec.convert(json.loads(path.read_bytes()), Report)
        except (OSError, ValueError, RecursionError):
            return Report([])
        for entry in report.sets if report.outputs is None else ():
            # udbox 0.2 did not say which models were systems, but only they had a log or a bad output.
            if entry.attempts and (entry.attempts[0].log or entry.attempts[0].outcome == "bad-output"):
                entry.system = entry.attempts[0].model
        return report
