"""Handing the trainings to the scheduler, and keeping their logs."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from udbox.training.prepare.job import JOB, LOG_FOLDER, note_built
from udbox.training.prepare.plan import Job, PrepareRequest
from udbox.training.progress import Progress
from udbox.util.output import check_writable, writing_errors
from udbox.workers import job as workers
from udbox.workers.executor import Executor
from udbox.workers.job import Result
from udbox.workers.scheduler import Scheduler

_POLL_SECONDS = 0.2  # training grows slowly, and runs for hours
_QUIET_SECONDS = 30  # between two lines about one job; its log has them all


@dataclass(frozen=True)
class Outcome:
    job: Job
    status: str  # built, kept, skipped or failed
    reason: str = ""
    seconds: float = 0.0
    peak_rss_bytes: int = 0


def lanes_for(jobs: Sequence[Job], request: PrepareRequest, executor: Executor) -> int:
    """How many jobs of the usual size can run at once."""
    budgets = sorted(job.budget for job in jobs if job.budget) or [1]
    most = min(request.jobs or executor.limits.cpus, len(budgets))
    return max(min(most, executor.memory_in_all // budgets[len(budgets) // 2]), 1)


@dataclass
class Runner:
    request: PrepareRequest
    executor: Executor
    progress: Progress
    _last_heard: dict[str, float] = field(default_factory=dict)

    def run(self, jobs: Sequence[Job]) -> list[Outcome]:
        with writing_errors(self.request.output):
            (self.request.output / LOG_FOLDER).mkdir(parents=True, exist_ok=True)
        check_writable(self.request.output / LOG_FOLDER / "any.log")
        files = [file for job in jobs if job.request for file in job.request.train]
        files += [train for job in jobs if job.request for _, train, _ in job.request.also]
        folders = (Path(each) for each in (self.request.udpipe_models, self.request.encoder) if each)
        self.executor.check_access([*files, *folders], self.request.output)
        settled = {"keep": "kept", "skip": "skipped", "fail": "failed"}
        outcomes = [Outcome(job, settled[job.action], job.note) for job in jobs if job.action in settled]
        waiting = [job for job in jobs if job.action not in settled]
        already, total = len(outcomes), len(waiting)
        self.progress.start("treebanks", total)

        def train(job: Job) -> workers.Flow[None]:
            assert job.request
            arguments = {
                "request": job.request,
                "sources": self.request.release if job.action == "transfer" else None,
            }
            (result,) = yield [workers.Job(JOB, arguments, job.budget, on_log=partial(self._log, job))]
            outcomes.append(outcome := self._outcome(job, result))
            news = f"{job.code}: {outcome.status} {outcome.reason}".rstrip()
            self.progress.step(f"[{len(outcomes) - already}/{total}] {news}")

        lanes = self.request.jobs or self.executor.limits.cpus
        try:
            Scheduler(self.executor, lanes, poll_seconds=_POLL_SECONDS).run(map(train, waiting))
        except (KeyboardInterrupt, SystemExit):
            self.progress.note("interrupted; run the same command again to go on from here")
            raise
        return sorted(outcomes, key=lambda outcome: outcome.job.code)

    def _outcome(self, job: Job, result: Result) -> Outcome:
        assert job.request
        if result.outcome == "ok":
            note_built(job.request)
            return Outcome(job, "built", "", result.seconds, result.peak_rss_bytes)
        reason = result.reason + ("; raise --memory" if result.outcome == "memory" else "")
        self._write(job, f"failed: {reason}")
        return Outcome(job, "failed", reason, result.seconds, result.peak_rss_bytes)

    def _log(self, job: Job, line: str) -> None:
        if not line.startswith("[dynet]"):
            self._write(job, line)
            now, is_notable = time.monotonic(), line.startswith(("resuming", "warning"))
            if is_notable or now >= self._last_heard.get(job.code, -_QUIET_SECONDS) + _QUIET_SECONDS:
                self._last_heard[job.code] = now
                self.progress.note(f"{job.code}: {line}")

    def _write(self, job: Job, line: str) -> None:
        assert job.request
        path = Path(self.request.output, LOG_FOLDER, f"{job.request.output.name}.log")
        with suppress(OSError), path.open("a", encoding="utf-8") as log:  # a log is not worth a training
            print(line, file=log)
