"""Making sure, before any parsing, that the output can be written and will harm no input."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from udbox.task.metadata import METADATA_FILE, TaskSet, read_truth
from udbox.task.report import REPORT_FILE, Report
from udbox.util.errors import InputError, OutputError, quoted
from udbox.util.files import require_regular_file
from udbox.util.output import (
    clear_partial_files,
    locked_folder,
    refuse_link_loop,
    set_aside,
    sha256_of,
    writing_errors,
)


@contextmanager
def claimed_destination(
    sets: Sequence[TaskSet], input_folder: Path, output_folder: Path, report: Path
) -> Iterator[None]:
    """The output folder is this run's alone until the block ends."""
    folders = _checked_folders(sets, input_folder, output_folder, report)
    with locked_folder(output_folder):
        for folder in folders:
            with writing_errors(folder):
                folder.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=folder).close()
                clear_partial_files(folder)
        yield


def account_for_files(
    sets: Sequence[TaskSet], folder: Path, reports: Sequence[Report], resume: bool, force: bool
) -> tuple[dict[str, str], list[str]]:
    """Refuse to replace a file that no earlier run wrote. Returns the checksums of theirs, and warnings.

    The first report is the folder's own. `--resume` mends an output that has changed, or whose report is
    damaged, and keeps the old one beside it.
    """
    outputs = {name: checksum for report in reports for name, checksum in (report.outputs or {}).items()}
    outputs = {name: checksum for name, checksum in outputs.items() if os.path.isfile(folder / name)}  # noqa: PTH113
    # A killed run has not recorded its last files, and udbox 0.2 recorded no checksums.
    trusted = {
        entry.outfile
        for report in reports
        for entry in report.sets
        if (not report.finished and entry.status == "failed")
        or (report.outputs is None and entry.status != "failed")
    }
    changed, is_damaged = [], (folder / REPORT_FILE).is_file() and not reports[0].sets
    for name in (each.outfile for each in sets):
        with writing_errors(path := folder / name):
            if (
                not path.is_file()
                or not path.stat().st_size
                or (checksum := sha256_of(path)) == outputs.get(name)
            ):
                continue
        if name in trusted or force:
            outputs[name] = checksum
        elif resume and (name in outputs or is_damaged):
            changed.append(path)
        else:
            whose = (
                "has changed since udbox wrote it"
                if name in outputs
                else f"is in no {REPORT_FILE}, and may be gold"
            )
            raise OutputError(
                f"this file {whose}", "name another --output, or add --force to replace it", path
            )
    with writing_errors(folder):
        return outputs, [
            f"{path.name} is not as reported, so it is kept as {set_aside(path)}" for path in changed
        ]


def _checked_folders(
    sets: Sequence[TaskSet], input_folder: Path, output_folder: Path, report: Path
) -> list[Path]:
    for path in (output_folder, report, *(output_folder / task_set.outfile for task_set in sets)):
        refuse_link_loop(path)
    if report.name == REPORT_FILE:  # only a report that the user names may be a pipe
        require_regular_file(report, OutputError)
    inside, outside = _real(input_folder), _real(output_folder)
    if outside.is_relative_to(inside) or _same_folder(inside, outside):
        cause = (
            "the output folder is the input folder, or inside it, where gold files have the outputs' names"
        )
        raise OutputError(cause, "name another folder with --output", output_folder)
    if _real(report).is_relative_to(inside):
        raise OutputError("the report would go into the input folder", "name another --report", report)

    if gold := _gold_file_at_risk(sets, output_folder):
        cause = f"this is a truth folder, and its gold file {quoted(gold)} would be overwritten"
        raise OutputError(cause, "name another folder with --output", output_folder)
    if report.name != REPORT_FILE and _holds_other_than_json(report):
        raise OutputError("this file exists, and is not a report", "name another --report", report)

    outputs = {_real(output_folder / task_set.outfile): task_set.outfile for task_set in sets}
    folders = {parent for path in outputs for parent in path.parents}
    for path, name in outputs.items():
        if not path.is_relative_to(outside) or path.is_relative_to(inside):
            cause = "leads out of the output folder, or into the input folder"
        elif path == _real(report) or path in folders or os.path.isdir(path):  # noqa: PTH112
            cause = "is also the name of the report (see --report), or of a folder"
        else:
            continue
        raise InputError(
            f"outfile {quoted(name)} {cause}", "give it another name", input_folder / METADATA_FILE
        )
    if os.path.isdir(report):  # noqa: PTH112
        raise OutputError("this is a folder", "give --report a file's name", report)

    written = list(dict.fromkeys([output_folder, report.parent, *(path.parent for path in outputs)]))
    for folder in filter(os.path.isfile, written):
        raise OutputError("this is a file", "name a folder", folder)
    return written


def _gold_file_at_risk(sets: Sequence[TaskSet], folder: Path) -> str | None:
    """A folder with a task's metadata.json holds gold files, unless a run has been there before."""
    with suppress(InputError, OSError):
        if not (folder / REPORT_FILE).exists():
            gold = {each.goldfile for each in read_truth(folder) if (folder / each.goldfile).exists()}
            return next((each.outfile for each in sets if each.outfile in gold), None)
    return None


def _holds_other_than_json(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(1) not in (b"", b"{")
    return False


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _same_folder(first: Path, second: Path) -> bool:
    """Also when one folder is mounted in two places."""
    try:
        return first.samefile(second)
    except OSError:
        return False
