"""The memory of a whole run: its supervisor and all its workers together, as a container must allow."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from udbox.appliance.run import RunRequest, run_task
from udbox.routing.rules import Route, Router
from udbox.workers.limits import Limits
from udbox.workers.worker import Worker

_SETTINGS = ("source", "timeout", "beam", "conventions", "rules", "isolation")


def run_peak(request: RunRequest, routes: Sequence[Route], limits: Limits) -> int | None:
    """Each set goes to its route's first model. The supervisor is a new process, as this one has grown."""
    arguments = {
        "input_folder": str(request.input_folder),
        "model_folders": list(map(str, request.model_folders)),
        "routing": request.routing and str(request.routing),
        "hide": list(map(str, request.hide)),
        "settings": {name: getattr(request, name) for name in _SETTINGS},
        "memory": limits.memory_for_workers // limits.cpus,  # in effect no budget, but room for every worker
        "models": {
            each.task_set.outfile: [first.model.id, first.rule, first.sources]
            for each in routes
            for first in each.candidates[:1]
        },
    }
    with Worker() as supervisor:
        peak: int | None = supervisor.call(f"{__name__}:supervise", arguments).value
    return peak


def supervise(
    input_folder: str,
    model_folders: list[str],
    routing: str | None,
    hide: list[str],
    settings: dict[str, Any],
    memory: int,
    models: dict[str, tuple[str, str, list[str]]],
) -> int | None:
    """A worker's job."""

    def revise(router: Router, route: Route) -> Route | None:
        if (chosen := models.get(route.task_set.outfile)) is None:
            return None
        name, rule, sources = chosen
        candidate = router.candidate(
            next(each for each in router.models if each.id == name), rule, route.task_set
        )
        return Route(route.task_set, [replace(candidate, sources=tuple(sources), needs_check=False)])

    with tempfile.TemporaryDirectory() as output:
        folders = (
            Path(input_folder),
            Path(output),
            list(map(Path, model_folders)),
            Path(routing) if routing else None,
        )
        request = RunRequest(*folders, memory=memory, hide=list(map(Path, hide)), revise=revise, **settings)
        report = run_task(request)
    return report.peak_rss_bytes if any(entry.status == "ok" for entry in report.sets) else None
