"""Deciding, before a run, whether its systems are isolated, and from what."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from udbox.routing.candidates import Route
from udbox.routing.systems import System
from udbox.util.errors import UsageError
from udbox.workers import isolation

MODES = ("auto", "required", "none")
TRUTH_FOLDER = "truth"  # beside the task's input, as `make-task` writes it


@dataclass(frozen=True)
class Confinement:
    is_isolated: bool = False
    hidden: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return "bubblewrap" if self.is_isolated else "none"


def confine(
    routes: Sequence[Route], mode: str, input_folder: Path, hide: Sequence[Path], written: Sequence[Path]
) -> Confinement:
    """`written` are the run's own output folder and report. Raises if a system could reach the gold."""
    for path in hide:
        if not os.path.exists(path):  # noqa: PTH110 (never raises)
            raise UsageError("there is nothing of this name to hide", "check the name after --hide", path)
    if hide and mode == "none":
        raise UsageError("--isolation none can hide nothing", "leave out --hide, or else --isolation none")
    places = Path(os.path.normpath(input_folder.absolute())), _real(input_folder)
    beside = {each.parent / TRUTH_FOLDER for each in places}
    gold = [*hide, *sorted(filter(os.path.isdir, beside))]
    gold += filter(os.path.isfile, (input_folder / route.task_set.goldfile for route in routes))
    hidden = _with_link_targets([input_folder, *gold]) | set(map(_real, written))
    names = sorted(map(str, hidden))
    systems = {system.name: system for route in routes for system in systems_of(route)}
    if not systems or mode == "none":
        return Confinement(False, names)
    if defect := isolation.defect():
        remedy = (
            "install bubblewrap 0.8 or later, and allow it user namespaces (docs/reference/systems.md "
            "says how, also in Docker); or, if you trust the system, give --isolation none and no --hide"
        )
        if mode == "required":
            raise UsageError(f"isolation is required, but {defect}", remedy)
        if gold:
            raise UsageError(f"a system could read the gold in {gold[0]}, as {defect}", remedy)
        return Confinement(False, names, [f"systems run without isolation, as {defect}"])
    for system in systems.values():
        for path in (system.folder, *system.granted_paths()):
            if covering := next(filter(_real(path).is_relative_to, sorted(hidden)), None):
                cause = f"system {system.name} needs this, but {covering} is hidden from it"
                raise UsageError(cause, "keep the system apart from the task, the gold and the output", path)
        for path in system.granted_paths():
            # What covers a folder stays in place, but a folder above it could be renamed and replaced.
            below = (each for each in hidden if path in each.parents[1:] and hidden.isdisjoint(each.parents))
            if exposed := min(below, default=None):
                cause = f"system {system.name} may write here, and so could move {exposed}"
                raise UsageError(
                    cause, "grant it a folder that holds neither the task, the gold nor the output", path
                )
    return Confinement(True, names)


def systems_of(route: Route) -> list[System]:
    return [each.model.system for each in route.candidates if each.model.system]


def _with_link_targets(paths: Iterable[Path]) -> set[Path]:
    """A gold file is often a link into a download."""
    found = set(map(_real, paths))
    links = [each for folder in found if folder.is_dir() for each in folder.glob("*") if each.is_symlink()]
    return found | {_real(each) for each in links if each.is_file()}


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
