from pathlib import Path
from typing import Any

import click

from udbox.api.arguments import as_folders
from udbox.appliance.plan import Plan, RunRequest, budget_warnings, damage_warnings, idle_systems
from udbox.cli import options
from udbox.reports.terminal import show_json, show_table, table, warn
from udbox.routing.candidates import Candidate, Route
from udbox.task.report import FLAT
from udbox.util.sizes import format_size
from udbox.workers.limits import machine_limits

_HEADER = ("set", "model", "rule", "source", "needs", "budget", "fallbacks", "why that source")


@click.command()
@options.input_folder
@options.model_folders
@options.best
@options.routing
@options.source
@options.conventions
@options.memory
@options.as_json
def command(
    input_folder: Path,
    model_folders: tuple[Path, ...],
    best: bool,
    routing: Path | None,
    source: str,
    conventions: str | None,
    memory: int | None,
    as_json: bool,
) -> None:
    """Show which model each test set would get, and why."""
    folders = as_folders(model_folders, best)
    choices: dict[str, Any] = {
        "routing": routing,
        "source": source,
        "memory": memory,
        "conventions": conventions,
    }
    plan = RunRequest(input_folder, Path(), folders, **choices).plan(machine_limits())
    if as_json:
        show_json([_route_as_json(route) for route in plan.routes])
    else:
        show_table(_HEADER, [_row(route) for route in plan.routes])
    warn(*plan.warnings, *damage_warnings(plan))
    if error := idle_systems(plan):
        warn(f"`udbox run` would refuse this: {error}")


def route_table(plan: Plan) -> list[str]:
    """For a run's log, without the reasons."""
    return table(_HEADER[:-1], [_row(route, plan.fallbacks)[:-1] for route in plan.routes])


def _row(route: Route, fallbacks: bool = True) -> list[str]:
    last = FLAT if fallbacks else "-"
    if not route.candidates:
        return [route.task_set.code, last, last, *["-"] * 5]
    first = route.candidates[0]
    name, *others = _names(route)
    return [
        route.task_set.code,
        name,
        first.rule,
        first.sources[0],
        format_size(first.footprint) if first.footprint else "-",
        format_size(first.budget),
        ", ".join([*others, last]),
        first.reason,
    ]


def _names(route: Route) -> list[str]:
    """Models that share a name are told apart by the folder that holds them."""
    names = [candidate.model.name for candidate in route.candidates]
    return [
        each.model.full_name if names.count(each.model.name) > 1 else each.model.name
        for each in route.candidates
    ]


def _route_as_json(route: Route) -> dict[str, Any]:
    candidates = [*map(_candidate_as_json, route.candidates), {"model": FLAT, "rule": FLAT}]
    return {"code": route.task_set.code, **candidates[0], "fallbacks": candidates[1:]}


def _candidate_as_json(candidate: Candidate) -> dict[str, Any]:
    return {
        "model": candidate.model.name_in_reports,
        "rule": candidate.rule,
        "path": str(candidate.model.path),
        "source": candidate.sources[0],
        "source_reason": candidate.reason,
        "conventions": candidate.model.conventions,
        "budget_bytes": candidate.budget,
        "footprint_bytes": candidate.footprint,
        "warnings": budget_warnings(candidate),
    }
