"""A worker's job with someone else's parser: hand it copies, run it, and check what it wrote."""

import json
import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

from udbox.appliance.answers import input_checksums
from udbox.appliance.digests import digest
from udbox.appliance.inputs import SetInput
from udbox.routing.systems import System
from udbox.scoring.validation import check_output
from udbox.task.metadata import METADATA_FILE, TaskSet
from udbox.util.errors import InputError
from udbox.util.files import TextSource
from udbox.util.output import sha256_of, writing_errors
from udbox.util.sizes import MIB
from udbox.workers.child import adopt_orphans
from udbox.workers.command import Command, run_command
from udbox.workers.result import Result

Json = dict[str, Any]

_INPUT_VARIABLES = ("inputDataset", "TIRA_INPUT_DATASET")
_OUTPUT_VARIABLES = ("outputDir", "TIRA_OUTPUT_DIR")
_COPY_NAMES = {"raw": "input.txt", "psegmor": "input.conllu", "udpipe": "input.conllu"}
_OUTPUT_PER_INPUT_BYTE = 200  # raw text grows about fifteen times
_SPARE_OUTPUT = 16 * MIB
_DEFECTS_SHOWN = 3


def answer_set(
    system: Json,
    task_set: Json,
    files: Json,
    input_folder: str,
    preprocessed: str | None,
    partial: str,
    scratch_name: str,
    log: str,
    budget: int,
    timeout: float | None,
) -> Json:
    """Returns the fields of the command's own Result, which leaves out this worker's time and memory."""
    adopt_orphans()
    chosen, given = System(**{**system, "table": Path(system["table"])}), SetInput(**files)
    rules, rests_on_both = given.rules()
    rules = (
        given.asked_rules or given.release_rules or rules
    )  # a system is held only to the task's own scorer
    checksums = input_checksums(given, rests_on_both or chosen.reads == "task")
    if not (text := digest(given.text(), rules)).length:
        raise given.no_words()
    scratch = Path(tempfile.gettempdir(), scratch_name)
    try:
        with writing_errors(scratch.parent):
            scratch.mkdir(mode=0o700)
            paths = _hand_over(chosen, TaskSet(**task_set), given, preprocessed, scratch)
        try:
            command = _command(chosen, TaskSet(**task_set), *paths, Path(input_folder), Path(log))
        except InputError as error:  # the files are sound, so other models may still use them
            return vars(Result("crash", str(error)))
        largest = _SPARE_OUTPUT + _OUTPUT_PER_INPUT_BYTE * text.length + 2 * given.path.stat().st_size
        result = run_command(replace(command, largest_output=largest), budget, timeout)
        if result.outcome == "ok":
            _take_output(result, command.output, Path(partial), given, rules)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
    if result.outcome == "ok":
        result.value.update(
            rules=rules, input_checksums=checksums, warnings=given.disagreement([text], rules)
        )
    return vars(result)


def _hand_over(
    system: System, task_set: TaskSet, given: SetInput, preprocessed: str | None, scratch: Path
) -> tuple[Path, Path]:
    """Copy the input into `scratch`. Returns what `{input}` and `{output}` stand for."""
    if system.reads != "task":
        copy = scratch / _COPY_NAMES[system.reads]
        _copy(TextSource.open(Path(preprocessed)) if preprocessed else given.open(), copy)
        return copy, scratch / "output.conllu"
    inputs, outputs = scratch / "input", scratch / "output"
    (outputs / task_set.outfile).parent.mkdir(parents=True)
    entry = {"lcode": task_set.language, "tcode": task_set.suffix or "0", "outfile": task_set.outfile}
    for source, name in task_set.inputs.items():
        try:
            _copy(given.open(source), inputs / name)
            entry[f"{source}file"] = name
        except InputError:  # the file that it starts from has been read already, so this is the other
            (inputs / name).unlink(missing_ok=True)
    (inputs / METADATA_FILE).write_text(json.dumps([entry]), encoding="utf-8")
    return inputs, outputs


def _copy(source: TextSource, target: Path) -> None:
    """As plain UTF-8 with Unix line endings, however the original was saved."""
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(source.blocks)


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
        environment |= dict.fromkeys(_INPUT_VARIABLES, str(copy)) | dict.fromkeys(
            _OUTPUT_VARIABLES, str(output)
        )
        return Command(arguments, system.folder, environment, None, output / task_set.outfile, False, log)
    stdin = None if system.uses("input") else copy
    return Command(arguments, system.folder, environment, stdin, output, not system.uses("output"), log)


def _take_output(result: Result, output: Path, partial: Path, given: SetInput, rules: str) -> None:
    """Copy a valid output to `partial`, or turn the result into `bad-output`."""
    verdict = check_output(output, (piece.replace("\n", "") for piece in given.text()), rules, _DEFECTS_SHOWN)
    if output.is_symlink():
        result.outcome, result.reason = "bad-output", "the output is a symbolic link, not a file"
    elif verdict.defects:
        result.outcome, result.reason = "bad-output", "; ".join(map(str, verdict.defects))
    else:
        with writing_errors(partial.parent):
            shutil.copyfile(output, partial)
            with partial.open("rb") as file:
                os.fsync(file.fileno())
        counts = {"words": verdict.words, "sentences": verdict.sentences}
        result.value = {**counts, "output_checksum": sha256_of(partial)}
