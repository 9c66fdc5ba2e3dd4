"""The sets of a truth folder, and judging a system's file for one of them."""

import re
from pathlib import Path

from udbox.scoring.alignment import align
from udbox.scoring.document import Document, read_gold, read_system
from udbox.scoring.metrics import Judgement
from udbox.scoring.rules import Rules
from udbox.task.metadata import METADATA_FILE, TruthSet, check_truth_folder, read_truth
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


def code_in(file_name: str) -> str:
    match = _CODE_IN_NAME.fullmatch(file_name)
    return match[1] if match and match[1] else file_name


def gold_or_error(path: Path, rules: Rules) -> Document | InputError:
    try:
        require_regular_file(path)
        return read_gold(path, rules)
    except InputError as error:
        return InputError(f"the gold file is unusable: {error.cause}", error.remedy, error.path, error.line)


def judged_or_error(gold: Document | InputError, path: Path) -> Judgement | InputError:
    if isinstance(gold, InputError):
        return gold
    try:
        require_regular_file(path)
        # An output that goes on far beyond the gold's text is invalid, and must not fill the memory.
        return Judgement(align(gold, read_system(path, gold.rules, most_text=2 * len(gold.text))))
    except InputError as error:
        return error.with_traceback(None)  # which would keep the whole file in memory


def check_exists(path: Path) -> None:
    try:
        path.stat()
    except OSError as error:
        raise InputError(f"cannot read this ({error.strerror})", "check its name", path) from None
