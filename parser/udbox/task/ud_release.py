"""The dev or test sets of an unpacked UD release of any year, and which release it is."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from udbox.task import catalogue
from udbox.util.errors import UsageError, quoted

_DEEPEST = 3  # an archive's folder, the release's, a treebank's
_IN_FOLDER_NAME = re.compile(r"(?:ud|treebanks|dependencies)[-_ ]?[vr]?([12]\.\d{1,2})\b", re.IGNORECASE)
_IN_README = re.compile(r"(?:\d{4}-\d\d-\d\d\W+v|Data available since: UD v)([12]\.\d{1,2})\b")
_FIRST_WITH_SUFFIXES = (2, 2)  # from then on, every treebank's code has one


def find_sets(folder: Path, split: str) -> dict[str, Path]:
    """Each treebank's file, by the code in its name."""
    if not folder.is_dir():
        raise UsageError("this is not a folder", "name an unpacked UD release", folder)
    name = re.compile(rf"({catalogue.CODE_PATTERN.pattern})-ud-{split}\.conllu(\.gz|\.xz)?", re.IGNORECASE)
    found: dict[str, Path] = {}
    for depth in range(_DEEPEST + 1):
        for path in sorted(folder.glob("[!.]*/" * depth + "*-[uU][dD]-*")):
            if (match := name.fullmatch(path.name)) and "not-to-release" not in path.relative_to(
                folder
            ).parts:
                first = found.setdefault(code := match[1].lower(), path)
                if first.parent != path.parent:
                    cause = f"the treebank {code} is here twice, in {first.parent} and in {path.parent}"
                    raise UsageError(cause, "name a folder that holds one release", folder)
    if not found:
        remedy = f"name an unpacked UD release, with files like UD_Finnish-TDT/fi_tdt-ud-{split}.conllu"
        raise UsageError(f"the folder holds no {split} set", remedy, folder)
    return dict(sorted(found.items()))


def select_sets(sets: dict[str, Path], names: Sequence[str], split: str) -> dict[str, Path]:
    """A name is a code of any year, or the treebank's folder, such as UD_Finnish-TDT."""
    chosen: dict[str, Path] = {}
    for name in names:
        wanted = name.lower()
        codes = [wanted] if wanted in sets else [
            code
            for code, path in sets.items()
            if catalogue.canonical(code) == catalogue.canonical(wanted) or path.parent.name.lower() == wanted
        ]  # fmt: skip
        if not codes:
            alike = [code for code in sets if catalogue.language_of(code) == catalogue.language_of(wanted)]
            remedy = f"choose among {', '.join(alike or sets)}"
            raise UsageError(f"the release has no {split} set of {quoted(name)}", remedy)
        chosen |= {code: sets[code] for code in codes}
    return chosen


def release_of(sets: dict[str, Path]) -> str | None:
    """By the folder's name, else the latest in the treebanks' changelogs, else by their codes' form."""
    homes = {path.resolve().parent for path in sets.values()}
    for folder in min(homes).parents[:_DEEPEST]:
        if match := _IN_FOLDER_NAME.search(folder.name):
            return match[1]
    named = []
    for readme in (path for home in homes for path in home.glob("README*") if path.is_file()):
        with suppress(OSError):
            named += _IN_README.findall(readme.read_text(encoding="utf-8", errors="replace"))
    latest = max(named, key=catalogue.release_number, default=None)
    is_too_early = latest is None or catalogue.release_number(latest) < _FIRST_WITH_SUFFIXES
    has_suffixes = any(
        "_" in code and code not in catalogue.treebanks() and catalogue.is_known(code) for code in sets
    )
    return catalogue.CURRENT if is_too_early and has_suffixes else latest


def check_release(release: str) -> None:
    if not re.fullmatch(rf"[0-9]{{1,3}}\.[0-9]{{1,3}}|{catalogue.CURRENT}", release):
        raise UsageError(f"{quoted(release)} is not a release of UD", "give its number, such as 2.17")
