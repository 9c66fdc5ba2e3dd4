"""A task folder's metadata.json."""

import json
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from udbox.task import catalogue
from udbox.util.errors import InputError, quoted
from udbox.util.files import TextSource

METADATA_FILE = "metadata.json"
MAX_CHARACTERS = 1 << 20

MODEL_KEY = "psegmormodel"  # `make-task` writes it, so it also marks a task as made here
_RELEASE = re.compile(rf"[0-9]{{1,4}}(\.[0-9]{{1,4}}){{1,2}}|{catalogue.CURRENT}")
_EXAMPLE = (
    '[{"lcode": "en", "tcode": "0", "rawfile": "en.txt", "psegmorfile": "en-udpipe.conllu", '
    '"outfile": "en.conllu"}]'
)


@dataclass(frozen=True)
class TaskSet:
    """File names are relative to the input, output or truth folder, and stay inside it."""

    language: str
    suffix: str  # empty for the unsuffixed treebank
    rawfile: str  # of these two, one may be empty: the set has no such file
    psegmorfile: str
    outfile: str
    goldfile: str
    release: str | None = None  # of UD, such as "2.17", where the task notes it
    rules: str | None = None  # of the task's scorer, if that is later than 2017's
    was_made_here: bool = False  # one of our models made its psegmorfile

    @property
    def inputs(self) -> dict[str, str]:
        """The input files that the set names, by source: raw, psegmor, or both."""
        return {
            source: name for source, name in (("raw", self.rawfile), ("psegmor", self.psegmorfile)) if name
        }

    @property
    def code(self) -> str:
        return f"{self.language}_{self.suffix}" if self.suffix else self.language


class TruthSet(NamedTuple):
    code: str
    goldfile: str
    outfile: str
    release: str | None = None


def read_task(folder: Path) -> list[TaskSet]:
    sets = [entry.task_set() for entry in _read_entries(folder)]
    by_codes = rules_of([replace(each, release=None) for each in sets])
    rules = (rules_of([each]) if each.release else by_codes for each in sets)
    return [
        replace(each, rules=None if own == "2017" else own) for each, own in zip(sets, rules, strict=True)
    ]


def rules_of(sets: Sequence[TaskSet | TruthSet]) -> str:
    """Whose scorer a task is for: by its release, or else by its codes. The 2018 task was on UD 2.2."""
    if releases := [catalogue.release_number(each.release) for each in sets if each.release]:
        return "current" if max(releases) > (2, 2) else "2018" if max(releases) == (2, 2) else "2017"
    return "2018" if _are_codes_of_2018(each.code for each in sets) else "2017"


def _are_codes_of_2018(codes: Iterable[str]) -> bool:
    """In 2018 every treebank had a suffix."""
    new = [code for code in codes if "_" not in code or code not in catalogue.treebanks()]
    return all("_" in code for code in new) and any(map(catalogue.is_known, new))


def read_truth(folder: Path) -> list[TruthSet]:
    """The scorer's own metadata.json may have no more than ltcode, goldfile and outfile."""
    return [
        TruthSet(entry.code(), entry.goldfile(), entry.file_name("outfile"), entry.release())
        for entry in _read_entries(folder)
    ]


def check_truth_folder(folder: Path, goldfiles: list[str]) -> None:
    if not any(os.path.exists(folder / name) for name in goldfiles):  # noqa: PTH110 (never raises)
        cause = f"none of the gold files, such as {quoted(goldfiles[0])}, is here"
        raise InputError(cause, "name the truth folder, not the task's input", folder)


class _Entry(NamedTuple):
    values: dict[str, Any]
    path: Path
    number: int

    def task_set(self) -> TaskSet:
        rawfile, psegmorfile = (
            "" if self.values.get(key) is None else self.file_name(key) for key in ("rawfile", "psegmorfile")
        )
        if not rawfile and not psegmorfile:
            raise self._error("the keys 'rawfile' and 'psegmorfile' are missing", "give one of them, or both")
        outfile = self.file_name("outfile")
        files = rawfile, psegmorfile, outfile, self.goldfile()
        return TaskSet(*self.codes(), *files, self.release(), was_made_here=bool(self.values.get(MODEL_KEY)))

    def release(self) -> str | None:
        value = self.values.get("release")
        if value is None or (isinstance(value, str) and _RELEASE.fullmatch(value)):
            return value
        # A JSON number will not do, as 2.10 would be read as 2.1.
        raise self._error(f"'release' is {quoted(value)}", 'give the UD release in quotes, such as "2.17"')

    def codes(self) -> tuple[str, str]:
        language, suffix = self._text("lcode").strip().lower(), self._text("tcode").strip().lower()
        return language, "" if suffix == "0" else suffix

    def code(self) -> str:
        if "ltcode" in self.values:
            return self._text("ltcode").strip().lower()
        return "_".join(filter(None, self.codes()))

    def file_name(self, key: str) -> str:
        name = PurePosixPath(self._text(key))
        if name.is_absolute() or ".." in name.parts or not name.parts:
            cause = f"{key!r} is {quoted(self.values[key])}, which leads out of its folder"
            raise self._error(cause, "give a name inside it")
        return str(name)

    def goldfile(self) -> str:
        try:
            return self.file_name("goldfile")
        except InputError:  # the key is not promised, and is no reason to refuse a run
            return self.file_name("outfile")

    def _text(self, key: str) -> str:
        if key not in self.values:
            raise self._error(
                f"the key {key!r} is missing", "give lcode, tcode, rawfile, psegmorfile and outfile"
            )
        value = self.values[key]
        if key == "tcode" and type(value) is int and value == 0:
            return "0"
        if not isinstance(value, str) or not value.strip() or not _is_plain(value):
            remedy = (
                'give the suffix, or "0" for none' if key == "tcode" else "give a short string on one line"
            )
            raise self._error(f"{key!r} is {quoted(value)}", remedy)
        return value

    def _error(self, cause: str, remedy: str) -> InputError:
        return InputError(f"entry {self.number}: {cause}", remedy, self.path)


def _read_entries(folder: Path) -> list[_Entry]:
    path = folder / METADATA_FILE
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on an unreadable folder)
        raise _no_metadata(folder)
    try:
        listed = json.loads(TextSource.open(path, regular=True).read(MAX_CHARACTERS))
    except json.JSONDecodeError as error:
        cause = f"bad JSON: {error.msg} at column {error.colno}"
        raise InputError(cause, f"write it like {_EXAMPLE}", path, error.lineno) from None
    except (RecursionError, ValueError):
        raise InputError("the JSON is too deep or its numbers too long", f"write {_EXAMPLE}", path) from None
    if not isinstance(listed, list) or not listed:
        raise InputError("the file must hold a list of one or more test sets", f"write {_EXAMPLE}", path)

    entries = []
    first_use: dict[str, int] = {}
    for number, values in enumerate(listed, 1):
        if not isinstance(values, dict):
            raise InputError(f"entry {number}: {quoted(values)} is not an object", f"write {_EXAMPLE}", path)
        entries.append(_Entry(values, path, number))
        outfile = entries[-1].file_name("outfile")
        if (first := first_use.setdefault(outfile, number)) != number:
            cause = f"entries {first} and {number} have the same outfile, {quoted(outfile)}"
            raise InputError(cause, "give each test set its own", path)
    return entries


def _no_metadata(folder: Path) -> InputError:
    try:
        names = sorted(child.name for child in folder.iterdir())
    except OSError as error:
        remedy = f"give --input the folder that holds {METADATA_FILE}"
        return InputError(f"cannot open the task folder ({error.strerror})", remedy, folder)
    if not names:
        return InputError(
            f"the task folder is empty, so it has no {METADATA_FILE}",
            'to Docker, "-v data:/in" means a named volume called data, not the folder ./data: '
            'mount a folder by its full path, as in -v "$PWD/data:/in"',
            folder,
        )
    inner = [name for name in names if os.path.isfile(folder / name / METADATA_FILE)]  # noqa: PTH113
    remedy = f"did you mean {folder / inner[0]}?" if inner else f"add one, such as {_EXAMPLE}"
    return InputError(f"the task folder has no {METADATA_FILE}", remedy, folder)


def _is_plain(text: str) -> bool:
    """No control characters or half surrogates, and short enough to be a file's name."""
    if any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in text):
        return False
    return len(text) < 1000 and all(len(part.encode()) < 256 for part in text.split("/"))
