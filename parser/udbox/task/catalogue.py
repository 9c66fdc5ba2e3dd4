"""The 81 test sets of 2017, the names that they have had since, and the languages of today's UD."""

import csv
import math
import re
from functools import cache
from typing import NamedTuple

from udbox.util import shipped_data
from udbox.util.errors import nearest

GROUPS = ("big", "small", "pud", "surprise")
CURRENT = "current"  # also stands for a recent release whose number is not known
CONVENTIONS = ("2017", CURRENT)  # of annotation: UD 2.0's, or today's
MULTILINGUAL = "xx"  # the code of a model for any language
CODE_PATTERN = re.compile(r"[a-z][a-z0-9-]*(_[a-z0-9][a-z0-9_-]*)?")

# The codes of countries that people often give for their languages.
_COUNTRIES = {"cn": "zh", "cz": "cs", "dk": "da", "gr": "el", "jp": "ja", "kr": "ko", "ua": "uk", "vn": "vi"}


class Treebank(NamedTuple):
    code: str
    language_name: str
    group: str
    train_sentences: int | None
    later_names: tuple[str, ...]


class Language(NamedTuple):
    code: str
    names: tuple[str, ...]  # UD's first
    other_codes: tuple[str, ...]  # such as ISO 639-3's
    scripts: tuple[str, ...]  # Unicode's names
    later_treebanks: tuple[str, ...]  # the suffixes of those that 2017 did not have
    specialised_treebanks: tuple[str, ...]  # those of one narrow genre or period, or with another word unit

    @property
    def name(self) -> str:
        return self.names[0]


@cache
def treebanks() -> dict[str, Treebank]:
    """Those of 2017."""
    return {
        row["code"]: Treebank(
            row["code"],
            row["language"],
            row["group"],
            None if row["train_sentences"] == "unknown" else int(row["train_sentences"]),
            tuple(row["later_names"].split()),
        )
        for row in _rows("treebanks.tsv")
    }


@cache
def languages() -> dict[str, Language]:
    return {
        row["code"]: Language(
            row["code"],
            tuple(row["names"].split(", ")),
            tuple(row["other_codes"].split()),
            tuple(row["scripts"].split()),
            tuple(row["later_treebanks"].split()),
            tuple(row["specialised_treebanks"].split()),
        )
        for row in _rows("languages.tsv")
    }


def _rows(name: str) -> list[dict[str, str]]:
    with (shipped_data.METADATA / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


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


def language(code: str) -> Language | None:
    """The language of a treebank's or a language's code."""
    return languages().get(language_of(code))


def language_name(code: str) -> str:
    """`German` for `de_gsd`. A language that is not in the catalogue goes by its code."""
    known = language(code)
    return known.name if known else "any language" if code == MULTILINGUAL else language_of(code)


@cache
def known_codes() -> tuple[str, ...]:
    """Of every language and treebank, in 2017 or since."""
    later = (f"{code}_{suffix}" for code, each in languages().items() for suffix in each.later_treebanks)
    return tuple(dict.fromkeys([*treebanks(), *_codes_by_later_name(), *languages(), *later]))


def is_known(code: str) -> bool:
    return code.lower() in known_codes()


def is_same_language(code: str, other: str) -> bool:
    """UD keeps both written forms of Norwegian under `no`."""
    return code == other or (code in ("nb", "nn") and other == "no")


def is_specialised(code: str) -> bool:
    """Whether a treebank is a poor model of the rest of its language."""
    known = language(code)
    return known is not None and code.partition("_")[2] in known.specialised_treebanks


def conventions_of(release: str | None) -> str:
    """`current` for a release such as "2.16". UD 2.2, of the 2018 task, is still much like 2.0."""
    return CURRENT if release and release_number(release) > (2, 2) else "2017"


def release_number(release: str) -> tuple[float, ...]:
    """For comparing releases: 2.17 comes after 2.2."""
    return (math.inf,) if release == CURRENT else tuple(map(int, release.split(".")[:2]))


def code_for_name(name: str) -> str | None:
    """`hu` for `Hungarian` or `hun`; `de_gsd` for `German-GSD` or `UD_German-GSD`."""
    name = name.lower().removeprefix("ud_").replace("_", " ")
    language_part, _, suffix = name.rpartition("-")
    code = f"{_codes_by_name().get(language_part)}_{suffix}"
    return code if is_known(code) else _codes_by_name().get(name.replace("-", " "))


@cache
def _codes_by_name() -> dict[str, str]:
    return {
        name.lower(): code for code, each in languages().items() for name in (*each.names, *each.other_codes)
    }


def meant_by(code: str) -> str | None:
    """The known code that an unknown one was most likely meant to be."""
    if meant := code_for_name(code) or _COUNTRIES.get(code.lower()):
        return meant
    names = [name for each in languages().values() for name in each.names]
    close = nearest(code, known_codes(), 1, 0.8)
    return next(iter(close), None) or next(map(code_for_name, nearest(code, names, 1)), None)


def hint(code: str) -> str:
    """A question to end a message with, if an unknown code is close to a known one."""
    meant = meant_by(code)
    return f"; did you mean {meant!r}?" if meant else ""
