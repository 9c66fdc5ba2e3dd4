"""The 81 test sets of 2017, and the names that their treebanks have had since."""

import csv
import difflib
import re
from dataclasses import dataclass
from functools import cache

from udbox.util import shipped_data

GROUPS = ("big", "small", "pud", "surprise")
CONVENTIONS = ("2017", "current")  # of annotation: UD 2.0's, or today's
MULTILINGUAL = "xx"  # the code of a model for any language
CODE_PATTERN = re.compile(r"[a-z][a-z0-9-]*(_[a-z0-9][a-z0-9_-]*)?")


@dataclass(frozen=True)
class Treebank:
    code: str
    language_name: str
    group: str
    train_sentences: int | None
    later_names: tuple[str, ...]


@cache
def treebanks() -> dict[str, Treebank]:
    with (shipped_data.METADATA / "treebanks.tsv").open(encoding="utf-8", newline="") as file:
        return {
            row["code"]: Treebank(
                row["code"],
                row["language"],
                row["group"],
                None if row["train_sentences"] == "unknown" else int(row["train_sentences"]),
                tuple(row["later_names"].split()),
            )
            for row in csv.DictReader(file, delimiter="\t")
        }


@cache
def _codes_by_later_name() -> dict[str, str]:
    return {name: treebank.code for treebank in treebanks().values() for name in treebank.later_names}


def canonical(code: str) -> str:
    """The 2017 code of a treebank, by whichever name: `en_ewt` and `EN` are `en`."""
    code = code.lower()
    return _codes_by_later_name().get(code, code)


def find(code: str) -> Treebank | None:
    return treebanks().get(canonical(code))


def language_of(code: str) -> str:
    return code.lower().partition("_")[0]


def code_for_name(name: str) -> str | None:
    """`hu` for `Hungarian`."""
    named = (
        code
        for code, each in treebanks().items()
        if each.language_name.lower() == name.lower().replace("_", " ")
    )
    return next(map(language_of, named), None)


def hint(code: str) -> str:
    """A question to end a message with, if an unknown code is close to a known one."""
    known = [*treebanks(), *_codes_by_later_name()]
    meant = code_for_name(code) or next(iter(difflib.get_close_matches(code.lower(), known, 1, 0.8)), None)
    return f"; did you mean {meant!r}?" if meant else ""
