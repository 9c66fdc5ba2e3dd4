"""The jobs that make up one attempt at a set."""

import secrets
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from udbox.appliance.inputs import SetModel
from udbox.appliance.progress import LOADED, SetProgress, Step
from udbox.routing.candidates import Candidate
from udbox.routing.router import Router
from udbox.util.output import discard, partial_path, remove_tree
from udbox.util.sizes import MIB
from udbox.workers.isolation import SCRATCH_PREFIX
from udbox.workers.job import Flow, Job, Result

_WATCHER_BUDGET = 128 * MIB  # of the worker that runs a system's command and checks its output
_WATCHER_SECONDS = 60  # on top of the command's time, with as much again for each second of guessed work
_MODEL_JOBS = "udbox.appliance.model_job"
_FIRST, _USUAL, _LATE, _LAST = range(4)


@dataclass
class Attempts:
    router: Router
    # The folders of models that other sets may yet fall back on. They go late, so that one load serves all.
    late_folders: frozenset[Path] = frozenset()
    _cannot_load: dict[tuple[str, str], Result] = field(default_factory=dict)  # by model's id and source

    def make(self, progress: SetProgress, step: Step) -> Flow[Result]:
        """If the result is `ok`, the set's partial file holds the checked answer."""
        if step.source not in progress.inputs:
            return Result("bad-input", f"the set's entry in metadata.json names no {step.source}file")
        if step.candidate is None:
            arguments = {"given": progress.given(step.source), "partial": progress.partial}
            job = Job("udbox.appliance.flat:answer_set", arguments, progress.flat_budget)
            # It runs here, since a lost cluster is one of the ways to come to it.
            (result,) = yield [replace(job, group="flat", priority=_LAST, local=True)]
            return result
        if step.candidate.model.system:
            return (yield from self._with_system(progress, step, step.candidate))
        job = self.model_job(progress, step, step.candidate)
        if step.parts > 1:
            return (yield from self._in_parts(job, progress.partial, step.parts))
        (result,) = yield [job]
        is_hopeless = result.outcome == "bad-model" or (result.outcome == "memory" and result.was_first)
        if is_hopeless and LOADED not in result.events:
            self._cannot_load[step.candidate.model.id, step.source] = replace(
                result, seconds=0, cpu_seconds=0
            )
        return result

    def model_job(
        self, progress: SetProgress, step: Step, candidate: Candidate, name: str = "answer_set"
    ) -> Job:
        model, preprocessor = candidate.model, candidate.preprocessor
        chosen = SetModel(
            (model.path, model.key),
            (preprocessor.path, preprocessor.key) if preprocessor else None,
            candidate.foreign_language,
            step.small_batches,
            candidate.beam,
        )
        return Job(
            f"{_MODEL_JOBS}:{name}",
            {"model": chosen, "given": progress.given(step.source), "partial": progress.partial},
            candidate.budget,
            progress.request.timeout,
            group=model.path,  # so a bundle's treebanks share a process
            cost=progress.guess_seconds(step),
            priority=_LATE if model.path in self.late_folders else _USUAL,
            # A retry must not inherit the memory that other sets have left in a worker.
            wants_new_worker=step.small_batches,
            known_result=lambda: self._cannot_load.get((model.id, step.source)),
        )

    def _in_parts(self, whole: Job, partial: Path, count: int) -> Flow[Result]:
        files = [partial_path(partial.with_name(f"{partial.name}.{number}")) for number in range(count)]
        part = replace(whole, function=f"{_MODEL_JOBS}:answer_part", cost=whole.cost / count)
        try:
            results = yield [
                replace(
                    part, arguments={**whole.arguments, "partial": file, "number": number, "count": count}
                )
                for number, file in enumerate(files)
            ]
            if all(result.outcome == "ok" for result in results):
                arguments = {**whole.arguments, "parts": [result.value for result in results]}
                function = f"{_MODEL_JOBS}:join_parts"
                results += yield [
                    replace(whole, function=function, arguments=arguments, cost=0, priority=_FIRST)
                ]
        finally:
            for file in files:
                discard(file)
        return replace(
            next((result for result in results if result.outcome != "ok"), results[-1]),
            seconds=max(each.seconds for each in results[:count])
            + sum(each.seconds for each in results[count:]),
            cpu_seconds=sum(result.cpu_seconds for result in results),
            peak_rss_bytes=max(result.peak_rss_bytes for result in results),
        )

    def _with_system(self, progress: SetProgress, step: Step, candidate: Candidate) -> Flow[Result]:
        system = candidate.model.system
        assert system
        if candidate.model.defect:
            return Result("bad-model", candidate.model.defect)
        preprocessed = partial_path(progress.partial) if system.reads == "udpipe" else None
        scratch_name, cost = SCRATCH_PREFIX + secrets.token_hex(8), progress.guess_seconds(step)
        timeout = progress.request.timeout
        arguments = {
            "system": system,
            "confinement": progress.confinement,
            "task_set": progress.route.task_set,
            "given": progress.given(step.source),
            "input_folder": progress.request.input_folder.absolute(),
            "preprocessed": preprocessed,
            "partial": progress.partial,
            "scratch_name": scratch_name,
            "log": progress.log_path(candidate),
            "budget": candidate.budget,
            "timeout": timeout,
        }
        backstop = timeout and timeout + _WATCHER_SECONDS * (1 + cost)
        job = Job("udbox.appliance.system_job:answer_set", arguments, _WATCHER_BUDGET, backstop)
        try:
            if preprocessed and (failure := (yield from self._preprocess(progress, candidate, preprocessed))):
                return failure
            # A command starts anew for each set, so a further lane always pays: hence the added second.
            (result,) = yield [
                replace(job, group="systems", cost=cost + 1, priority=_USUAL, command_budget=candidate.budget)
            ]
        finally:
            if preprocessed:
                discard(preprocessed)
            remove_tree(Path(tempfile.gettempdir(), scratch_name))  # for a worker that was killed
        return Result(**result.value) if result.outcome == "ok" else result

    def _preprocess(self, progress: SetProgress, candidate: Candidate, target: Path) -> Flow[Result | None]:
        """Returns the result if it failed."""
        if (model := candidate.preprocessor) is None:
            return Result("bad-model", "the system reads udpipe, and no bundle can segment and tag this set")
        own = self.router.candidate(model, candidate.rule, progress.route.task_set)
        job = self.model_job(progress, Step(own, "raw"), own, "preprocess")
        (result,) = yield [replace(job, arguments={**job.arguments, "partial": target})]
        reason = f"model {model.name} could not prepare its input: {result.reason}"
        return None if result.outcome == "ok" else Result(result.outcome, reason, seconds=result.seconds)
