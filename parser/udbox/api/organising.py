"""Making a task."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from udbox.api.arguments import Folders, StrPath, as_folders, as_path, check_choice
from udbox.util.errors import UsageError, quoted

if TYPE_CHECKING:
    from udbox.appliance.making import MadeTask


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
