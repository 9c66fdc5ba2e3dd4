from pathlib import Path
from typing import Any

import click

from udbox.appliance.plan import Plan, budget_warnings, damage_warnings, plan_run
from udbox.cli import options
from udbox.reports.terminal import say, show, show_json, table
from udbox.routing.rules import Candidate, Route
from udbox.task.report import FLAT
from udbox.util.sizes import format_size
from udbox.workers.limits import machine_limits


@click.command()
@options.input_folder
@options.model_folders
@options.routing
@options.source
@options.memory
@options.as_json
def command(
    input_folder: Path,
    model_folders: tuple[Path, ...],
    routing: Path | None,
    source: str,
    memory: int | None,
    as_json: bool,
) -> None:
    """Show which model each test set would get, and why."""
    plan = plan_run(input_folder, model_folders, routing, source, memory, machine_limits())
    if as_json:
        show_json([_route_as_json(route) for route in plan.routes])
    else:
        show(*route_table(plan))
    for warning in (*plan.warnings, *damage_warnings(plan)):
        say(f"udbox: warning: {warning}")


def route_table(plan: Plan) -> list[str]:
    rows = []
    for route in plan.routes:
        if route.candidates:
            first = route.candidates[0]
            name, *others = _names(route)
            later = ", ".join([*others, FLAT])
            needs = format_size(first.footprint) if first.footprint else "-"
            cells = [name, first.rule, first.sources[0], needs, format_size(first.budget), later]
        else:
            cells = [FLAT, FLAT, "-", "-", "-", "-"]
        rows.append([route.task_set.code, *cells])
    return table(["set", "model", "rule", "source", "needs", "budget", "fallbacks"], rows)


def _names(route: Route) -> list[str]:
    """Models that share a name are told apart by the folder that holds them."""
    models = [candidate.model for candidate in route.candidates]
    names = [model.name for model in models]
    return [f"{m.path.parent.name}/{m.name}" if names.count(m.name) > 1 else m.name for m in models]


def _route_as_json(route: Route) -> dict[str, Any]:
    candidates = [*map(_candidate_as_json, route.candidates), {"model": FLAT, "rule": FLAT}]
    return {"code": route.task_set.code, **candidates[0], "resorts": candidates[1:]}


def _candidate_as_json(candidate: Candidate) -> dict[str, Any]:
    return {
        "model": candidate.model.name,
        "rule": candidate.rule,
        "path": str(candidate.model.path),
        "source": candidate.sources[0],
        "budget_bytes": candidate.budget,
        "footprint_bytes": candidate.footprint,
        "warnings": budget_warnings(candidate),
    }
