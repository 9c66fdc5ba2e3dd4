"""Making a task, and running one."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from udbox.api.arguments import Folders, StrPath, as_folders, as_path, check_choice, checked_beam
from udbox.util.errors import UsageError, quoted

if TYPE_CHECKING:
    from udbox.task.report import Report


if TYPE_CHECKING:
    from udbox.appliance.making import MadeTask


def run(
    input: StrPath,
    output: StrPath,
    *,
    models: Folders = (),
    routing: StrPath | None = None,
    source: Literal["auto", "raw", "psegmor"] = "auto",
    memory: str | int | None = None,
    timeout: float | None = None,
    jobs: int | None = None,
    resume: bool = False,
    report: StrPath | None = None,
    beam: int | None = None,
    scheduler: str | None = None,
    conventions: Literal["2017", "current"] | None = None,
    rules: Literal["2017", "2018", "current"] | None = None,
    fallbacks: bool = True,
    best: bool = False,
    force: bool = False,
    system: str | None = None,
    command: str | None = None,
    reads: Literal["raw", "psegmor", "udpipe", "task"] | None = None,
    isolation: Literal["auto", "required", "none"] = "auto",
    hide: Folders = (),
) -> "Report":
    """As `udbox run`. A set that degrades or fails raises nothing: see the report's `all_ok` and `sets`."""
    from udbox.appliance.confinement import MODES
    from udbox.appliance.plan import RunRequest
    from udbox.appliance.run import run_task
    from udbox.routing.systems import READS
    from udbox.scoring.rules import rules_named
    from udbox.task.catalogue import CONVENTIONS
    from udbox.util.sizes import parse_size

    check_choice("source", source, ("auto", "raw", "psegmor"))
    check_choice("reads", reads, (None, *READS))
    check_choice("isolation", isolation, MODES)
    for name, text in (("command", command), ("system", system)):
        if not isinstance(text, str | None):
            raise UsageError(f"{name} is {quoted(text)}", "give one string")
    if conventions is not None:
        check_choice("conventions", str(conventions), CONVENTIONS)
    for name, value in (("timeout", timeout), ("jobs", jobs)):
        if value is not None and not (isinstance(value, int | float) and value > 0):
            raise UsageError(f"{name} is {quoted(value)}", "give a number above zero")
    try:
        budget = None if memory is None else parse_size(str(memory))
    except ValueError as error:
        raise UsageError(f"memory is {quoted(memory)}", str(error)) from None
    folders = Path(input), Path(output), as_folders(models, best)
    return run_task(
        RunRequest(
            *folders,
            as_path(routing),
            source,
            budget,
            timeout,
            jobs,
            resume,
            as_path(report),
            checked_beam(beam),
            scheduler,
            conventions and str(conventions),
            rules and rules_named(rules).name,
            fallbacks,
            force,
            system,
            command,
            reads,
            isolation,
            as_folders(hide or ()),
        )
    )


def make_task(
    ud_dir: StrPath,
    output: StrPath,
    *,
    split: Literal["test", "dev"] = "test",
    treebanks: str | Sequence[str] = (),
    release: str | None = None,
    models: Folders = (),
    routing: StrPath | None = None,
    jobs: int | None = None,
) -> "MadeTask":
    """As `udbox make-task`. A treebank that is left out raises nothing: see `notes` and `errors`."""
    from udbox.appliance import making

    check_choice("split", split, ("test", "dev"))
    if jobs is not None and not (isinstance(jobs, int) and jobs > 0):
        raise UsageError(f"jobs is {quoted(jobs)}", "give a whole number above zero")
    if release is not None and not isinstance(release, str):
        raise UsageError(f"release is {quoted(release)}", 'give it as text, such as "2.10"')
    names = treebank_names(treebanks)
    folders = Path(ud_dir), Path(output)
    return making.make_task(
        making.TaskRequest(*folders, split, names, release, as_folders(models), as_path(routing), jobs)
    )


def treebank_names(listed: str | Sequence[str]) -> list[str]:
    """Each string may hold several, with commas or spaces between them."""
    return (listed if isinstance(listed, str) else " ".join(listed)).replace(",", " ").split()
