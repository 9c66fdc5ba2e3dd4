"""The routes of a whole task, and what can be seen to be wrong with them before the run."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.routing.registry import find_models, registry_warnings
from udbox.routing.rules import Candidate, Route, Router
from udbox.routing.table import RoutingTable
from udbox.task import catalogue
from udbox.task.metadata import TaskSet, read_task
from udbox.util.errors import ModelError, quoted
from udbox.util.sizes import format_size
from udbox.workers.limits import Limits


@dataclass(frozen=True)
class Plan:
    routes: list[Route]
    warnings: list[str]


def plan_run(
    input_folder: Path,
    model_folders: Sequence[Path],
    routing: Path | None,
    source: str,
    memory: int | None,
    limits: Limits,
    beam: int | None = None,
) -> Plan:
    sets = read_task(input_folder)
    table = RoutingTable.read(routing)
    router = Router(find_models(model_folders), table, source, memory, limits.memory_for_workers, beam)
    routes = [router.route(task_set) for task_set in sets]
    warnings = [*registry_warnings(router.models, model_folders), *_table_warnings(router, sets)]
    warnings += [warning for route in routes for warning in _set_warnings(route, input_folder)]
    for candidate in (route.candidates[0] for route in routes if route.candidates):
        if candidate.budget < router.requested_budget(candidate.model):
            warnings.append(
                f"the budget of model {candidate.model.name} is cut to {format_size(candidate.budget)}, "
                f"as this machine or container has only {format_size(limits.memory)}"
            )
        warnings += budget_warnings(candidate)
    return Plan(routes, list(dict.fromkeys(warnings)))


def damage_warnings(plan: Plan) -> list[str]:
    """Reads every file of the planned models; a run leaves that to its workers."""
    warnings = []
    for model in {
        route.candidates[0].model.path: route.candidates[0].model for route in plan.routes if route.candidates
    }.values():
        try:
            if model.manifest:
                Bundle(model.path, model.manifest).verify()
        except ModelError as error:
            warnings.append(f"model {model.name} is damaged: {error}")
    return warnings


def _table_warnings(router: Router, sets: list[TaskSet]) -> Iterator[str]:
    table, names = router.table, {model.name for model in router.models}
    for name in sorted(table.budgets.keys() - names):
        yield f"the routing table has a budget for {quoted(name)}, which is not a model"
    for name in table.fallback:
        if name not in names | {model.treebank for model in router.models}:
            yield f"the routing table falls back on {quoted(name)}, which is not a model"
    for code in table.pins:
        if not catalogue.find(code) and all(code != task_set.code for task_set in sets):
            yield f"the routing table pins {quoted(code)}, which is not a known set{catalogue.hint(code)}"


def _set_warnings(route: Route, input_folder: Path) -> Iterator[str]:
    task_set = route.task_set
    if not route.candidates:
        yield f"{task_set.code} has no model, not even a fallback, and will get flat trees"
        return
    planned = route.candidates[0]
    name = task_set.rawfile if planned.sources[0] == "raw" else task_set.psegmorfile
    if not os.path.isfile(input_folder / name):  # noqa: PTH113 (never raises)
        yield f"{task_set.code} is to start from {input_folder / name}, which is missing"
    if planned.rule == "fallback" and (meant := catalogue.code_for_name(task_set.language)):
        yield f"the language {quoted(task_set.language)} gets the fallback; did you mean the lcode {meant!r}?"


def budget_warnings(candidate: Candidate) -> list[str]:
    if candidate.footprint is None or candidate.footprint <= candidate.budget:
        return []
    return [
        f"model {candidate.model.name} needs about {format_size(candidate.footprint)} on "
        f"{candidate.sources[0]} input and may not fit its budget of {format_size(candidate.budget)}; "
        "raise it, or its sets may degrade"
    ]
