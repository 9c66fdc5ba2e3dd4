"""What a run is asked for, the routes that follow, and what can be seen to be wrong with them beforehand."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from udbox.routing.candidates import Candidate, Route
from udbox.routing.registry import find_models, registry_warnings
from udbox.routing.router import Router
from udbox.routing.systems import System
from udbox.routing.table import RoutingTable
from udbox.routing.warnings import routing_warnings
from udbox.task.metadata import read_task
from udbox.task.report import REPORT_FILE
from udbox.util.errors import InputError, ModelError, UsageError, quoted
from udbox.util.files import TextSource
from udbox.util.sizes import format_size
from udbox.workers.executor import LocalExecutor
from udbox.workers.job import Flow, Job
from udbox.workers.limits import Limits
from udbox.workers.scheduler import Scheduler

_AGREEMENT_JOB = "udbox.routing.agreement:measure_agreement"
_AGREEMENT_SECONDS = 60
_WORD_WITH_HEAD = re.compile(r"^[0-9]+(?:\t[^\t\n]*){5}\t[0-9]+\t", re.MULTILINE)


Revise = Callable[[Router, Route], Route | None]  # gives another route for a set, or leaves the set out


@dataclass(frozen=True)
class Plan:
    routes: list[Route]
    warnings: list[str]
    router: Router
    fallbacks: bool = True


@dataclass(frozen=True)
class RunRequest:
    input_folder: Path
    output_folder: Path
    model_folders: Sequence[Path] = ()
    routing: Path | None = None
    source: str = "auto"
    memory: int | None = None
    timeout: float | None = None
    jobs: int | None = None
    resume: bool = False
    report: Path | None = None
    beam: int | None = None
    scheduler: str | None = None
    conventions: str | None = None
    rules: str | None = None
    fallbacks: bool = True
    force: bool = False
    system: str | None = None
    command: str | None = None
    reads: str | None = None
    isolation: str = "auto"
    hide: Sequence[Path] = ()
    revise: Revise | None = None

    @property
    def report_path(self) -> Path:
        return self.report or self.output_folder / REPORT_FILE

    def plan(self, limits: Limits) -> Plan:
        if self.system is not None and self.command is not None:
            raise UsageError("--system and --command were both given", "give one of them")
        if self.reads and self.command is None:
            raise UsageError("--reads goes with --command", "a table's system has its own `reads`")
        system = self.system if self.command is None else System.of_command(self.command, self.reads or "raw")
        sets, fallbacks = read_task(self.input_folder), self.fallbacks
        table, bundles = RoutingTable.read(self.routing), find_models(self.model_folders)
        if system is not None:  # it gets every set
            system, fallbacks = _named_system(table, system), False
            budgets = {name: size for name, size in table.budgets.items() if name == system.name}
            table = replace(table, systems={system.name: system}, pins={}, budgets=budgets)
        most = limits.memory_for_workers
        router = Router(bundles, table, self.source, self.memory, most, self.beam, self.conventions)
        if system:
            routes = [Route(each, [router.candidate(router.models[0], "pinned", each)]) for each in sets]
        else:
            routes = [router.route(task_set) for task_set in sets]
        if self.revise:
            routes = [revised for route in routes if (revised := self.revise(router, route))]
        if not fallbacks:
            routes = [_without_fallbacks(route, bool(table.systems)) for route in routes]
        routes = _with_words_compared(routes, self.input_folder, limits)
        warnings = [*registry_warnings(bundles, self.model_folders), *routing_warnings(router, routes)]
        warnings += [
            warning for route in routes for warning in _set_warnings(route, self.input_folder, fallbacks)
        ]
        for candidate in (route.candidates[0] for route in routes if route.candidates):
            if candidate.budget < router.requested_budget(candidate.model):
                warnings.append(
                    f"the budget of model {candidate.model.name_in_reports} is cut to "
                    f"{format_size(candidate.budget)}, as this machine or container has only "
                    f"{format_size(limits.memory)}"
                )
            warnings += budget_warnings(candidate)
        return Plan(routes, list(dict.fromkeys(warnings)), router, fallbacks)


def idle_systems(plan: Plan) -> UsageError | None:
    """The error for a table whose systems would never run, so that our trees would pass for theirs."""
    table = plan.router.table
    if not table.systems or any(each.model.system for route in plan.routes for each in route.candidates[:1]):
        return None
    cause = f"the table declares {', '.join(table.systems)}, but gives no set of this task to a system"
    remedy = f"give it every set with --system {next(iter(table.systems))}, or some in `treebanks` or `pins`"
    return UsageError(cause, remedy, table.written.path, table.written.line("systems"))


def damage_warnings(plan: Plan) -> list[str]:
    """Reads every file of the planned models; a run leaves that to its workers."""
    warnings = []
    planned = (route.candidates[0].model for route in plan.routes if route.candidates)
    for model in {model.id: model for model in planned}.values():
        try:
            if model.manifest:
                model.open().verify()
        except ModelError as error:
            warnings.append(f"model {model.name} is damaged: {error}")
    return warnings


def budget_warnings(candidate: Candidate) -> list[str]:
    if candidate.footprint is None or candidate.footprint <= candidate.budget:
        return []
    return [
        f"model {candidate.model.name_in_reports} needs about {format_size(candidate.footprint)} on "
        f"{candidate.sources[0]} input and may not fit its budget of {format_size(candidate.budget)}; "
        "raise it, or its sets may degrade"
    ]


def _named_system(table: RoutingTable, system: System | str) -> System:
    if isinstance(system, str):
        if system not in table.systems:
            remedy = (
                f"use {', '.join(table.systems)}"
                if table.systems
                else "give its table as --routing, or use --command"
            )
            raise UsageError(f"there is no system {quoted(system)}", remedy)
        system = table.systems[system]
    if system.defect:
        raise UsageError(system.defect)
    return system


def _without_fallbacks(route: Route, has_systems: bool) -> Route:
    """Where systems are judged, one of our bundles answers only a set that is pinned to it."""
    allowed = [
        each for each in route.candidates if not has_systems or each.model.system or each.rule == "pinned"
    ]
    return Route(route.task_set, allowed[:1])


def _with_words_compared(routes: list[Route], input_folder: Path, limits: Limits) -> list[Route]:
    """Settle each start that depends on how far the psegmorfile agrees with the model, if that can run."""
    checked = list(routes)

    def compare(at: int, route: Route) -> Flow[None]:
        model, budget, task_set = route.candidates[0].model, route.candidates[0].budget, route.task_set
        files = {source: str(input_folder / name) for source, name in task_set.inputs.items()}
        arguments = {"model": str(model.path), "key": model.key, "language": task_set.language, **files}
        (result,) = yield [Job(_AGREEMENT_JOB, arguments, budget, _AGREEMENT_SECONDS, group=model.path)]
        if result.outcome == "ok":
            checked[at] = route.checked(result.value["agreement"])

    Scheduler(LocalExecutor(limits), 1).run(
        compare(at, route)
        for at, route in enumerate(routes)
        if route.candidates and route.candidates[0].needs_check
    )
    return checked


def _set_warnings(route: Route, input_folder: Path, fallbacks: bool) -> Iterator[str]:
    code, names = route.task_set.code, route.task_set.inputs
    if "psegmor" in names and _has_trees(input_folder / names["psegmor"]):
        remedy = "no model or system is shown them, but blank HEAD and DEPREL before you hand it out"
        yield f"{input_folder / names['psegmor']} has trees, so this task is not blind; {remedy}"
    if not route.candidates and fallbacks:
        yield f"{code} has no model, not even a default one, and will get flat trees"
    elif not route.candidates:
        yield f"{code} is routed to no system, and without fallbacks will get no file"
    elif (source := route.candidates[0].sources[0]) not in names:
        yield f"{code} is to start from its {source}file, but metadata.json names none"
    elif not os.path.isfile(path := input_folder / names[source]):  # noqa: PTH113 (never raises)
        fault = "not a regular file" if os.path.exists(path) else "missing"  # noqa: PTH110
        yield f"{code} is to start from {path}, which is {fault}"


def _has_trees(psegmorfile: Path) -> bool:
    """Judged by its first block, since the supervisor has no budget."""
    with suppress(InputError):
        return bool(_WORD_WITH_HEAD.search(next(TextSource.open(psegmorfile, regular=True).blocks, "")))
    return False
