"""One set's way down its candidates: what to try next, and the record of what was tried."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from udbox.appliance.resuming import current_fingerprint, fingerprint
from udbox.routing.rules import Candidate, Route
from udbox.task.report import FLAT, Attempt, SetReport
from udbox.util.errors import OutputError
from udbox.util.output import discard, partial_path, writing_errors
from udbox.workers.worker import Result

JOB = "udbox.appliance.job:answer_set"
LOADED = "loaded"

_OVER_BUDGET = "kept from an earlier run, which had a larger budget and used more than the present one"


@dataclass(frozen=True)
class Step:
    candidate: Candidate | None  # None: flat trees
    source: str
    small_batches: bool = False


class SetProgress:
    def __init__(self, route: Route, input_folder: Path, output_folder: Path, source: str) -> None:
        self.route = route
        task_set = route.task_set
        self.inputs = {"raw": input_folder / task_set.rawfile, "psegmor": input_folder / task_set.psegmorfile}
        self.output = output_folder / task_set.outfile
        self.partial = partial_path(self.output)
        self.report = SetReport(task_set.code, task_set.outfile)
        self.report.budget_bytes = route.candidates[0].budget if route.candidates else 0
        self._flat_sources = ("psegmor", "raw") if source == "auto" else (source,)
        self._remaining = list(route.candidates)
        self._unusable: set[str] = set()
        self.step = self._next_step()

    def job_arguments(self) -> dict[str, Any]:
        assert self.step and self.step.candidate
        return {
            "model": str(self.step.candidate.model.path),
            "preprocessor": str(preprocessor.path)
            if (preprocessor := self.step.candidate.preprocessor)
            else None,
            "source": self.step.source,
            "language": self.route.task_set.language,
            "path": str(self.inputs[self.step.source]),
            "other_path": str(self.inputs["psegmor" if self.step.source == "raw" else "raw"]),
            "partial": str(self.partial),
            "is_fallback": self.step.candidate.rule == "fallback",
            "small_batches": self.step.small_batches,
            "beam": self.step.candidate.beam,
        }

    def record(self, result: Result) -> None:
        """Take the current step's result, and move on; `step` becomes None once the set is settled."""
        step = self.step
        assert step
        if result.outcome == "ok":
            try:
                with writing_errors(self.output):
                    self.partial.replace(self.output)
            except OutputError as error:
                result.outcome, result.reason = "crash", str(error)
        discard(self.partial)
        model, rule = (step.candidate.model.name, step.candidate.rule) if step.candidate else (FLAT, FLAT)
        seconds, peak = round(result.seconds, 3), result.peak_rss_bytes
        attempt = Attempt(
            model, result.outcome, rule, step.source, result.reason, step.small_batches, seconds, peak
        )
        self.report.attempts.append(attempt)
        self.report.seconds = round(self.report.seconds + seconds, 3)

        if result.outcome == "ok":
            self._succeed(step, attempt, result.value)
        elif result.outcome == "bad-input":
            self._unusable.add(step.source)
            self.step = self._next_step()
        elif step.candidate is None:
            self.step = None
        elif result.outcome in ("memory", "crash") and LOADED in result.events and not step.small_batches:
            # A crash may have been the kernel's answer to memory, which came quicker than a poll.
            self.step = Step(step.candidate, step.source, small_batches=True)
        elif result.outcome == "memory" and self._may_fit_without_udpipe(step.candidate, step.source):
            self._remaining[0] = replace(step.candidate, sources=("psegmor",))
            self.step = self._next_step()
        else:
            del self._remaining[0]
            self.step = self._next_step()

    def resume_from(self, earlier: SetReport) -> None:
        """Keep an earlier answer if it was the planned one, and model, input and output are unchanged."""
        if earlier.status == "ok" and earlier.fingerprint and self.route.candidates:
            planned = self.route.candidates[0]
            source = self.inputs[planned.sources[0]]
            if earlier.fingerprint == current_fingerprint(planned, self.report.code, source, self.output):
                self.report, self.step = replace(earlier, resumed=True), None
                if earlier.peak_rss_bytes > planned.budget and _OVER_BUDGET not in earlier.warnings:
                    self.report.warnings.append(_OVER_BUDGET)

    def close(self) -> None:
        discard(self.partial)
        if self.step:
            self.report.warnings.append("the run was stopped before this set was finished")
            self.step = None
        if self.report.status == "failed" and os.path.exists(self.output):  # noqa: PTH110 (never raises)
            self.report.warnings.append(f"{self.report.outfile} is left over from an earlier run")

    def _succeed(self, step: Step, attempt: Attempt, value: dict[str, Any]) -> None:
        report = self.report
        planned = self.route.candidates[0] if self.route.candidates else None
        as_planned = planned is not None and step.candidate is planned and step.source == planned.sources[0]
        report.status = "ok" if as_planned else "degraded"
        report.model, report.rule, report.source = attempt.model, attempt.rule, attempt.source
        report.words, report.sentences = value["words"], value["sentences"]
        report.ignored_columns, report.warnings = value.get("ignored_columns", []), value.get("warnings", [])
        report.peak_rss_bytes, report.beam = attempt.peak_rss_bytes, value.get("beam")
        if step.candidate:
            report.budget_bytes = step.candidate.budget
        if step.candidate and as_planned:
            report.fingerprint = fingerprint(step.candidate, report.code, step.source, *value["checksums"])
        self.step = None

    def _next_step(self) -> Step | None:
        choices = [(candidate, candidate.sources) for candidate in self._remaining] + [
            (None, self._flat_sources)
        ]
        for passed, (candidate, sources) in enumerate(choices):
            if usable := [source for source in sources if source not in self._unusable]:
                del self._remaining[:passed]
                return Step(candidate, usable[0])
        return None

    def _may_fit_without_udpipe(self, candidate: Candidate, source: str) -> bool:
        """The same model on the psegmorfile is worth more than another language's."""
        leaner = replace(candidate, sources=("psegmor",)).footprint
        # Small batches bring the peak about a fifth below the recorded one.
        might_fit = leaner is not None and leaner * 0.8 <= candidate.budget
        return source == "raw" and "psegmor" in candidate.sources and might_fit
