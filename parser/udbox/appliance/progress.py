"""One set's way down its candidates: what to try next, and the record of what was tried."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from udbox.appliance.confinement import Confinement, systems_of
from udbox.appliance.inputs import SetInput
from udbox.appliance.plan import RunRequest
from udbox.appliance.resuming import current_fingerprints, fingerprint
from udbox.routing.candidates import Candidate, Route
from udbox.task.report import FLAT, LOG_FOLDER, Attempt, SetReport
from udbox.util.errors import OutputError
from udbox.util.output import DiskFullError, discard, partial_path, set_aside, writing_errors
from udbox.util.sizes import MIB
from udbox.workers.job import Result

LOADED = "loaded"
LEAST_FLAT_BUDGET = 96 * MIB  # the last fallback must fit, even where no model does

# Rough figures for the default models. Only their order of magnitude matters.
_BYTES_PER_SECOND = {"raw": 120_000, "psegmor": 2_000_000}
_SECONDS_PER_SET = 0.005

_OVER_BUDGET = "kept from an earlier run, which had a larger budget and used more than the present one"


@dataclass(frozen=True)
class Step:
    candidate: Candidate | None  # None: flat trees
    source: str
    small_batches: bool = False
    parts: int = 1


class SetProgress:
    """`stamps` stand for the files of each system, as they were before the run."""

    def __init__(
        self, route: Route, request: RunRequest, confinement: Confinement, stamps: Mapping[str, str]
    ) -> None:
        self.route, self.request, self.confinement = route, request, confinement
        task_set = route.task_set
        self.inputs = {source: request.input_folder / name for source, name in task_set.inputs.items()}
        self.output = request.output_folder / task_set.outfile
        self.partial = partial_path(self.output)
        self.report = SetReport(task_set.code, task_set.outfile)
        self.report.budget_bytes = route.candidates[0].budget if route.candidates else 0
        self.flat_budget = max(self.report.budget_bytes, LEAST_FLAT_BUDGET)
        self.checksum: str | None = None  # of the output that this run wrote
        self._stale: Path | None = None
        self._identity: list[object] = [task_set.code, task_set.release, request.rules]
        if systems := systems_of(route):
            self.report.isolation = confinement.name
            self.report.allowed = list(dict.fromkeys(grant for each in systems for grant in each.grants))
            if planned := route.candidates[0].model.system:
                self.report.system = planned.name
                self._identity += stamps.get(planned.name), confinement.name, confinement.hidden
        self._remaining = list(route.candidates)
        self._unusable: set[str] = set()
        self.step = self._next_step()

    def given(self, source: str) -> SetInput:
        task_set = self.route.task_set
        return SetInput(self.inputs, source, task_set.language, self.request.rules, task_set.rules)

    def guess_seconds(self, step: Step) -> float:
        with suppress(OSError, KeyError):
            return _SECONDS_PER_SET + self.inputs[step.source].stat().st_size / _BYTES_PER_SECOND[step.source]
        return _SECONDS_PER_SET

    def log_path(self, candidate: Candidate) -> Path:
        return self.request.output_folder / LOG_FOLDER / candidate.model.name / f"{self.report.outfile}.log"

    def record(self, result: Result) -> None:
        """Take the current step's result, and move on; `step` becomes None once the set is settled."""
        step = self.step
        assert step
        if result.outcome == "ok":
            try:
                with writing_errors(self.output):
                    self.partial.replace(self.output)
            except OutputError as error:
                result.outcome = "disk-full" if isinstance(error, DiskFullError) else "crash"
                result.reason = str(error)
        discard(self.partial)
        self.report.attempts.append(attempt := self._attempt(step, result))
        self.report.seconds = round(self.report.seconds + attempt.seconds, 3)
        self.report.cpu_seconds = round(self.report.cpu_seconds + attempt.cpu_seconds, 3)
        if result.outcome == "ok":
            self._succeed(step, attempt, result.value)
        self.step = self._step_after(step, result)

    def withdraw_old_output(self) -> None:
        """It is kept under another name unless this run answers the set."""
        if os.path.exists(self.output):  # noqa: PTH110 (never raises)
            with suppress(OSError):
                self._stale = Path(set_aside(self.output, is_stale=True))

    def resume_from(self, earlier: SetReport) -> None:
        """Keep an earlier answer if it was the planned one, and model, input and output are unchanged."""
        if earlier.status == "ok" and earlier.fingerprint and self.route.candidates:
            planned, timeout = self.route.candidates[0], self.request.timeout
            is_too_slow = timeout is not None and earlier.seconds > timeout
            if planned.model.system and (earlier.peak_rss_bytes > planned.budget or is_too_slow):
                return  # it is judged by the present limits
            if earlier.fingerprint in current_fingerprints(planned, self._identity, self.inputs, self.output):
                self.report, self.step = replace(earlier, resumed=True), None
                if earlier.peak_rss_bytes > planned.budget and _OVER_BUDGET not in earlier.warnings:
                    self.report.warnings.append(_OVER_BUDGET)

    def close(self) -> None:
        discard(self.partial)
        if self.step:
            self.report.warnings.append("the run was stopped before this set was finished")
            self.step = None
        if self.report.status == "failed":
            self.withdraw_old_output()  # a scorer would take it for this run's
            if self._stale:
                self.report.warnings.append(
                    f"an earlier run's {self.report.outfile} is kept as {self._stale.name}"
                )
        elif self._stale:
            discard(self._stale)

    def _attempt(self, step: Step, result: Result) -> Attempt:
        model, rule = (
            (step.candidate.model.name_in_reports, step.candidate.rule) if step.candidate else (FLAT, FLAT)
        )
        attempt = Attempt(model, result.outcome, rule, step.source, result.reason, step.small_batches)
        attempt.seconds, attempt.cpu_seconds = round(result.seconds, 3), round(result.cpu_seconds, 3)
        attempt.peak_rss_bytes, attempt.exit_status = result.peak_rss_bytes, result.exit_status
        attempt.parts = step.parts
        is_system = step.candidate and step.candidate.model.system and result.exit_status is not None
        if step.candidate and is_system and os.path.isfile(log := self.log_path(step.candidate)):  # noqa: PTH113
            attempt.log = str(log.relative_to(self.request.output_folder))
        return attempt

    def _succeed(self, step: Step, attempt: Attempt, value: dict[str, Any]) -> None:
        report = self.report
        planned = self.route.candidates[0] if self.route.candidates else None
        as_planned = planned is not None and step.candidate is planned and step.source == planned.sources[0]
        report.status = "ok" if as_planned else "degraded"
        report.model, report.rule, report.source = attempt.model, attempt.rule, attempt.source
        report.words, report.sentences, report.rules = value["words"], value["sentences"], value["rules"]
        report.ignored_columns, report.warnings = value.get("ignored_columns", []), value.get("warnings", [])
        self.checksum, report.seen_in_training = value["output_checksum"], value.get("seen_in_training")
        report.peak_rss_bytes, report.beam = attempt.peak_rss_bytes, value.get("beam")
        report.budget_bytes = step.candidate.budget if step.candidate else self.flat_budget
        if step.candidate and as_planned:
            checksums = [*value["input_checksums"], value["output_checksum"]]
            report.fingerprint = fingerprint(step.candidate, self._identity, checksums)

    def _step_after(self, step: Step, result: Result) -> Step | None:
        if result.outcome in ("ok", "disk-full"):
            return None
        if result.outcome == "bad-input":
            self._unusable.add(step.source)
        elif self._deserves_retry(step, result):
            return Step(step.candidate, step.source, small_batches=True)
        elif step.candidate is None:
            return None
        elif result.outcome == "memory" and _may_fit_on_words(step.candidate, step.source):
            self._remaining[0] = replace(step.candidate, sources=("psegmor",))
        else:
            del self._remaining[0]
        return self._next_step()

    def _deserves_retry(self, step: Step, result: Result) -> bool:
        """A crash may have been the kernel's answer to memory, which came quicker than a poll."""
        if step.small_batches or result.outcome not in ("memory", "crash"):
            return False
        if step.candidate is None:
            return True
        return not step.candidate.model.system and (LOADED in result.events or not result.was_first)

    def _next_step(self) -> Step | None:
        choices: list[tuple[Candidate | None, Sequence[str]]] = [
            (each, each.sources) for each in self._remaining
        ]
        if self.request.fallbacks:
            asked = self.request.source
            choices.append((None, sorted(self.inputs) if asked == "auto" else [asked]))  # psegmor first
        for passed, (candidate, sources) in enumerate(choices):
            if usable := [source for source in sources if source not in self._unusable]:
                del self._remaining[:passed]
                return Step(candidate, usable[0])
        return None


def _may_fit_on_words(candidate: Candidate, source: str) -> bool:
    """The same model on the psegmorfile is worth more than another language's."""
    leaner = replace(candidate, sources=("psegmor",)).footprint
    # Small batches bring the peak about a fifth below the recorded one.
    might_fit = leaner is not None and leaner * 0.8 <= candidate.budget
    return source == "raw" and "psegmor" in candidate.sources and might_fit
