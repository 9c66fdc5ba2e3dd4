"""The sets of a truth folder, and judging a system's file for one of them."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from udbox.scoring.alignment import align
from udbox.scoring.document import Document, read_gold, read_system
from udbox.scoring.metrics import Judgement
from udbox.scoring.rules import DEFAULT_RULES, RULES, Rules
from udbox.task.metadata import METADATA_FILE, TruthSet, check_truth_folder, read_truth, rules_of
from udbox.task.report import SetReport
from udbox.util.errors import InputError
from udbox.util.files import require_regular_file

_CODE_IN_NAME = re.compile(r"(.*?)(-ud-.*|\.conllu(\.gz|\.xz)?)?", re.DOTALL)


def truth_sets(truth: Path) -> list[TruthSet]:
    """Without metadata.json, gold and system files are paired by name."""
    if (truth / METADATA_FILE).exists():
        sets = read_truth(truth)
        check_truth_folder(truth, [each.goldfile for each in sets])
        return sets
    names = sorted(path.name for path in truth.glob("[!.]*.conllu"))
    if not names:
        cause = f"the folder has neither {METADATA_FILE} nor .conllu files"
        raise InputError(cause, "give the folder of gold files first", truth)
    return [TruthSet(code_in(name), name, name) for name in names]


def rules_for(gold: Path) -> Rules:
    """Those of the task whose truth folder or gold file this is."""
    folder = gold if gold.is_dir() else gold.parent
    with suppress(InputError):
        if os.path.isfile(folder / METADATA_FILE):  # noqa: PTH113 (never raises)
            sets = read_truth(folder)
            if folder == gold or any(each.goldfile == gold.name for each in sets):
                return RULES[rules_of(sets)]
    return DEFAULT_RULES


def code_in(file_name: str) -> str:
    match = _CODE_IN_NAME.fullmatch(file_name)
    return match[1] if match and match[1] else file_name


def gold_or_error(path: Path, rules: Rules) -> Document | InputError:
    try:
        require_regular_file(path)
        return read_gold(path, rules)
    except InputError as error:
        return InputError(f"the gold file is unusable: {error.cause}", error.remedy, error.path, error.line)


def judged_or_error(
    gold: Document | InputError, truth: Path, folder: Path, outfile: str, reported: Sequence[SetReport]
) -> Judgement | InputError:
    """One set of a system's folder. The truth folder itself may be given, to see a perfect score."""
    if isinstance(gold, InputError):
        return gold
    path = folder / outfile
    if failure := reported_failure(outfile, reported):
        return failure
    if not _is_same_name(folder, truth) and (
        defect := link_defect(folder, path) or gold_defect(Path(gold.name), path)
    ):
        return InputError(defect, "hand in the system's own file", path)
    try:
        require_regular_file(path)
        # An output that goes on far beyond the gold's text is invalid, and must not fill the memory.
        return Judgement(align(gold, read_system(path, gold.rules, most_text=2 * len(gold.text))))
    except InputError as error:
        return error.with_traceback(None)  # which would keep the whole file in memory


def reported_failure(outfile: str, reported: Sequence[SetReport]) -> InputError | None:
    """Why a set counts 0 whatever its file holds: it was planned for a system, which did not answer it."""
    for entry in reported:
        if entry.outfile == outfile and entry.system and entry.model != entry.system:
            own = [each for each in entry.attempts if each.model == entry.system]
            why = f"{own[-1].outcome}: {own[-1].reason}" if own else "the run was stopped first"
            instead = f", and the trees are {entry.model}'s" if entry.model else ""
            return InputError(f"system {entry.system} failed ({why}){instead}")
    return None


def link_defect(folder: Path, path: Path) -> str:
    """An output must be a file of its own folder, not a way to another."""
    name = path.relative_to(folder)
    if any(map(os.path.islink, (folder / each for each in (name, *name.parents[:-1])))):
        return "the output is a symbolic link, not a file"
    return ""


def gold_defect(gold: Path, path: Path) -> str:
    with suppress(OSError):
        if path.samefile(gold) and not _is_same_name(path, gold):
            return "the output is the gold file itself, by another name"
    return ""


def file_defect(gold: Path, path: Path) -> str:
    """Of an output that is named by itself. /dev/stdin and the like are links too, and so may the gold be."""
    if _is_same_name(path, gold) or path.absolute().is_relative_to("/dev"):
        return ""
    return link_defect(path.parent, path) or gold_defect(gold, path)


def _is_same_name(path: Path, other: Path) -> bool:
    return os.path.normpath(path.absolute()) == os.path.normpath(other.absolute())


def check_exists(path: Path) -> None:
    try:
        path.stat()
    except OSError as error:
        raise InputError(f"cannot read this ({error.strerror})", "check its name", path) from None
