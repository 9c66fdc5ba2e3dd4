"""Checking a whole output folder against a task's input."""

from dataclasses import asdict, dataclass
from pathlib import Path

from udbox.reports.records import Record
from udbox.scoring.input_text import input_text
from udbox.scoring.rules import RULES, Rules
from udbox.scoring.truth import check_exists, link_defect
from udbox.scoring.validation import Defect, Verdict, check_output
from udbox.task.metadata import TaskSet, read_task, rules_of
from udbox.util.errors import InputError, UsageError


@dataclass
class CheckedSet(Verdict):
    code: str = ""
    outfile: str = ""


@dataclass
class Validation:
    sets: list[CheckedSet]
    rules: Rules

    @property
    def all_valid(self) -> bool:
        return all(each.is_valid for each in self.sets)

    def as_json(self) -> Record:
        sets = [
            {
                "code": each.code,
                "outfile": each.outfile,
                "valid": each.is_valid,
                "sentences": each.sentences,
                "words": each.words,
                "defects": [asdict(defect) for defect in each.defects],
                "complete": each.is_complete,
            }
            for each in self.sets
        ]
        return {
            "valid": self.all_valid,
            "rules": self.rules.name,
            "signature": self.rules.signature,
            "sets": sets,
        }


def validate_submission(task: Path, outputs: Path, rules: Rules | None) -> Validation:
    sets = read_task(task)
    rules = rules or RULES[rules_of(sets)]
    check_exists(outputs)
    if not outputs.is_dir():
        raise UsageError("this is not a folder", "give the folder that holds the outputs", outputs)
    return Validation([_checked(each, task, outputs, rules) for each in sets], rules)


def _checked(each: TaskSet, task: Path, outputs: Path, rules: Rules) -> CheckedSet:
    if defect := link_defect(outputs, outputs / each.outfile):
        return CheckedSet([Defect(None, defect)], code=each.code, outfile=each.outfile)
    try:
        text = input_text(*(task / name if name else None for name in (each.rawfile, each.psegmorfile)))
        verdict = check_output(outputs / each.outfile, text, rules.name)
    except InputError as error:
        cause = f"the input of {each.code} is unusable: {error.cause}"
        raise InputError(cause, error.remedy, error.path, error.line) from None
    return CheckedSet(**vars(verdict), code=each.code, outfile=each.outfile)
