"""A worker's job with someone else's parser: hand it copies, run it, and check what it wrote."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from udbox.appliance.confinement import Confinement
from udbox.appliance.inputs import SetInput, digest
from udbox.formats.conllu import without_trees
from udbox.routing.systems import System
from udbox.scoring.submission import check_output
from udbox.scoring.truth import link_defect
from udbox.task.metadata import METADATA_FILE, TaskSet
from udbox.util.errors import InputError
from udbox.util.files import TextSource
from udbox.util.output import remove_tree, sha256_of, writing_errors
from udbox.util.sizes import MIB
from udbox.workers.child import adopt_orphans
from udbox.workers.command import Command, run_command
from udbox.workers.isolation import TEMPORARY, Sandbox
from udbox.workers.job import Result

_INPUT_VARIABLES = ("inputDataset", "TIRA_INPUT_DATASET")
_OUTPUT_VARIABLES = ("outputDir", "TIRA_OUTPUT_DIR")
_COPY_NAMES = {"raw": "input.txt", "psegmor": "input.conllu", "udpipe": "input.conllu"}
_OUTPUT_PER_INPUT_BYTE = 200  # raw text grows about fifteen times
_SPARE_OUTPUT = 16 * MIB
_DEFECTS_SHOWN = 3


def answer_set(
    system: System,
    confinement: Confinement,
    task_set: TaskSet,
    given: SetInput,
    input_folder: Path,
    preprocessed: Path | None,
    partial: Path,
    scratch_name: str,
    log: Path,
    budget: int,
    timeout: float | None,
) -> dict[str, Any]:
    """Returns the fields of the command's own Result, which leaves out this worker's time and memory."""
    adopt_orphans()
    rules, rests_on_both = given.rules()
    rules = given.asked_rules or given.release_rules or rules  # a system is held only to the task's scorer
    checksums = given.checksums(rests_on_both or system.reads == "task")
    if not (text := digest(given.text(), rules)).length:
        raise given.no_words()
    warnings = given.disagreement([text], rules)
    scratch = Path(os.path.realpath(tempfile.gettempdir()), scratch_name)
    inputs, outputs, temporary = (scratch / name for name in ("input", "output", "tmp"))
    try:
        with writing_errors(scratch.parent):
            for folder in (scratch, inputs, outputs, temporary):
                folder.mkdir(mode=0o700)
            paths = _hand_over(system, task_set, given, preprocessed, inputs, outputs)
        try:
            command = _command(system, task_set, *paths, input_folder, log)
            sandbox = _sandbox(system, confinement, command, (inputs, outputs, temporary), budget)
        except InputError as error:  # the files are sound, so other models may still use them
            return vars(Result("crash", str(error)))
        largest = _SPARE_OUTPUT + _OUTPUT_PER_INPUT_BYTE * text.length + 2 * given.path.stat().st_size
        command = replace(
            command,
            environment={**command.environment, "TMPDIR": str(temporary)},
            largest_output=largest,
            temporary_folders=[temporary, outputs],
            largest_temporary=system.temporary or budget,
            sandbox=sandbox,
        )
        result = run_command(command, budget, timeout)
        if result.outcome == "ok":
            _take_output(result, outputs, command, partial, given, rules)
        elif result.outcome == "crash" and sandbox:
            for path in system.named_paths():
                if any(map(path.resolve().is_relative_to, sandbox.hidden)):
                    result.reason += f" ({path} is hidden from it)"
    finally:
        remove_tree(scratch)
    if result.outcome == "ok":
        result.value.update(rules=rules, input_checksums=checksums, warnings=warnings)
    return vars(result)


def _hand_over(
    system: System, task_set: TaskSet, given: SetInput, preprocessed: Path | None, inputs: Path, outputs: Path
) -> tuple[Path, Path]:
    """Copy the input. Returns what `{input}` and `{output}` stand for."""
    if system.reads != "task":
        copy = inputs / _COPY_NAMES[system.reads]
        _copy(TextSource.open(preprocessed).blocks if preprocessed else _blind(given, given.source), copy)
        return copy, outputs / "output.conllu"
    (outputs / task_set.outfile).parent.mkdir(parents=True, exist_ok=True)
    entry = {"lcode": task_set.language, "tcode": task_set.suffix or "0", "outfile": task_set.outfile}
    for source, name in task_set.inputs.items():
        try:
            _copy(_blind(given, source), inputs / name)
            entry[f"{source}file"] = name
        except InputError:  # the file that it starts from has been read already, so this is the other
            (inputs / name).unlink(missing_ok=True)
    (inputs / METADATA_FILE).write_text(json.dumps([entry]), encoding="utf-8")
    return inputs, outputs


def _blind(given: SetInput, source: str) -> Iterator[str]:
    return without_trees(given.open(source)) if source == "psegmor" else given.open(source).blocks


def _copy(text: Iterable[str], target: Path) -> None:
    """As plain UTF-8 with Unix line endings, however the original was saved."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(text)


def _command(
    system: System, task_set: TaskSet, copy: Path, output: Path, input_folder: Path, log: Path
) -> Command:
    codes = {"lcode": task_set.language, "tcode": task_set.suffix or "0", "code": task_set.code}
    arguments = system.arguments(input=copy, output=output, **codes)
    # A development folder holds the gold files, so no variable may lead to it.
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in (*_INPUT_VARIABLES, *_OUTPUT_VARIABLES, "PWD", "OLDPWD")
        and not (value.startswith(os.sep) and Path(value).is_relative_to(input_folder))
    }
    if system.reads == "task":
        environment |= dict.fromkeys(_INPUT_VARIABLES, str(copy))
        environment |= dict.fromkeys(_OUTPUT_VARIABLES, str(output))
        return Command(arguments, system.folder, environment, None, output / task_set.outfile, False, log)
    stdin = None if system.uses("input") else copy
    return Command(arguments, system.folder, environment, stdin, output, not system.uses("output"), log)


def _sandbox(
    system: System, confinement: Confinement, command: Command, folders: tuple[Path, Path, Path], budget: int
) -> Sandbox | None:
    try:
        for path in map(system.path_of, system.writable):
            if not path.exists():  # a cache, on its first use
                path.mkdir(parents=True)
        for path in system.granted_paths():
            path.stat()
        for path in map(system.path_of, system.sockets):
            if not path.is_socket():
                raise InputError("this is not a socket", "list a file or a folder under `writable`", path)
        for path in map(system.path_of, system.devices):
            if not path.is_relative_to("/dev"):
                raise InputError("this is not in /dev", "list a file or a folder under `writable`", path)
    except OSError as error:
        raise InputError(
            f"the system cannot be given this ({error.strerror})", "check its table", path
        ) from None
    if not confinement.is_isolated:
        return None
    hidden = [Path(name) for name in confinement.hidden if os.path.exists(name)]  # noqa: PTH110
    readable = _needed_paths(system, command, scratch=folders[0].parent)
    return Sandbox(hidden, readable, system.granted_paths(), system.network, *folders, 2 * budget)


def _needed_paths(system: System, command: Command, scratch: Path) -> list[Path]:
    """What must stay readable under /tmp: its own files, the links among them, and its interpreter's."""
    own = [
        each
        for each in replace(system, command=tuple(command.arguments)).own_paths()
        if each == system.folder or not (each == TEMPORARY or each.is_relative_to(scratch))
    ]
    links = [each for folder in own for each in folder.glob("*") if each.is_symlink()]
    programs = [Path(command.arguments[0])]
    with suppress(OSError), programs[0].open("rb") as file:
        programs += (Path(os.fsdecode(each)) for each in re.findall(rb"^#! *(/[^\s\0]+)", file.readline(256)))
    # An interpreter needs the environment around it, and a script may find its interpreter by PATH.
    places = [each.parent for program in programs for each in (program, program.resolve())]
    for name in ("PATH", "PYTHONPATH"):
        places += map(Path, filter(os.path.isabs, command.environment.get(name, "").split(os.pathsep)))
    environments = (
        each.parent if each.name == "bin" and each.parent != TEMPORARY else each for each in places
    )
    return [*own, *links, *(each for each in environments if each != TEMPORARY)]


def _take_output(
    result: Result, folder: Path, command: Command, partial: Path, given: SetInput, rules: str
) -> None:
    """Copy a valid output to `partial`, or turn the result into `bad-output`."""
    output = command.output
    is_linked = not command.sandbox and output.is_file() and output.stat().st_nlink > 1  # none can leave one
    if defect := link_defect(folder, output) or ("the output is a hard link to another file" * is_linked):
        result.outcome, result.reason = "bad-output", defect
        return
    verdict = check_output(output, (piece.replace("\n", "") for piece in given.text()), rules, _DEFECTS_SHOWN)
    if verdict.defects:
        result.outcome, result.reason = "bad-output", "; ".join(map(str, verdict.defects))
    else:
        with writing_errors(partial.parent):
            shutil.copyfile(output, partial)
            with partial.open("rb") as file:
                os.fsync(file.fileno())
        counts = {"words": verdict.words, "sentences": verdict.sentences}
        result.value = {**counts, "output_checksum": sha256_of(partial)}
