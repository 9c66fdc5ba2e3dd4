"""What a folder holds: a UD release of any version, loose files, or published UDPipe models."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from udbox.formats.conllu import read_trees
from udbox.formats.sentence import FORM, Sentence
from udbox.task import catalogue
from udbox.training.udpipe import PUBLISHED_NAME
from udbox.util.errors import UsageError
from udbox.util.files import TextSource

_FILE = re.compile(
    r"(?P<code>((?!-ud-)[^.])+)(-ud-(?P<part>[a-z]+)(-[a-z]{1,2}(-?\d{1,2})?)?)?\.conllu(?P<packing>\.xz|\.gz)?",
    re.I,
)
_HELD_BACK = re.compile(r"(^|[_-])(test|pud|dev|gold)\d*($|[_.-])")
_DEEPEST = 3  # an archive's folder, the release's, a treebank's
_WORD_LINE = re.compile(r"\n\d+\t")


@dataclass(frozen=True)
class Treebank:
    code: str  # as its files have it
    train: list[Path]  # or a surprise language's sample
    dev: list[Path]

    @property
    def files(self) -> list[Path]:
        """What there is to learn from."""
        return self.train or self.dev

    def sentences(self) -> Iterator[Sentence]:
        return (sentence for path in self.files for sentence in read_trees(path))

    def has_words(self) -> bool:
        """A few treebanks come without their text, for reasons of copyright."""
        return any(word[FORM] != "_" for sentence in islice(self.sentences(), 20) for word in sentence.words)

    def count_words(self) -> int:
        """To within a few, and far quicker than reading the sentences."""
        blocks = (block for path in self.files for block in TextSource.open(path).blocks)
        return sum(len(_WORD_LINE.findall(block)) for block in blocks) or 1

    @property
    def licence(self) -> str:
        return self.stated("License") or "not stated"

    def stated(self, key: str) -> str | None:
        """A line of the machine-readable metadata in its README, such as License or Contributors."""
        for path in sorted(self.files[0].parent.glob("README*")):
            with suppress(OSError):
                text = path.read_text(encoding="utf-8", errors="replace")
                if match := re.search(rf"(?m)^{key}:[ \t]*(\S.*)", text):
                    return match[1].strip()
        return None


def find_treebanks(folder: Path, note: Callable[[str], None] = lambda message: None) -> dict[str, Treebank]:
    """By 2017 code, where there is one. A file is CODE-ud-{train,dev,sample}.conllu, or just CODE.conllu."""
    found: dict[str, dict[str, dict[str, Path]]] = {}
    homes: dict[str, tuple[str, Path]] = {}
    for path in _files(folder):
        match = _FILE.fullmatch(path.name)
        code, part = (match["code"].lower(), (match["part"] or "").lower()) if match else ("", "")
        if part == "test" or (not part and _HELD_BACK.search(path.name.lower())):
            continue
        if not (match and part in ("", "train", "dev", "sample") and catalogue.CODE_PATTERN.fullmatch(code)):
            if ".conll" in path.name.lower():
                note(f"note: {path} is passed over, as it is not named like fi-ud-train.conllu or fi.conllu")
            continue
        if (home := homes.setdefault(key := catalogue.canonical(code), (code, path.parent))) != (
            code,
            path.parent,
        ):
            cause = f"the treebank {key} is here twice, in {home[1]} and in {path.parent}"
            raise UsageError(cause, "name a folder that holds one release", folder)
        unpacked_name = path.name.removesuffix(match["packing"] or "")
        found.setdefault(key, {}).setdefault(part or "train", {}).setdefault(unpacked_name, path)
    if not found:
        remedy = "name an unpacked UD release, or a folder of files like fi-ud-train.conllu or fi.conllu"
        raise UsageError("the folder holds no treebank to learn from", remedy, folder)
    return {
        key: Treebank(
            homes[key][0],
            list((parts.get("train") or parts.get("sample", {})).values()),
            list(parts.get("dev", {}).values()),
        )
        for key, parts in sorted(found.items())
    }


def _files(folder: Path, depth: int = 0) -> Iterator[Path]:
    try:
        children = sorted(child for child in folder.iterdir() if child.name[0] != ".")
    except OSError as error:
        if depth:
            return
        raise UsageError(
            f"cannot open the folder ({error.strerror})", "name an unpacked folder", folder
        ) from None
    yield from (child for child in children if not os.path.isdir(child))  # noqa: PTH112 (never raises)
    for child in filter(os.path.isdir, children):
        if depth < _DEEPEST and child.name != "not-to-release":
            yield from _files(child, depth + 1)


def published_models(folder: Path) -> dict[str, Path]:
    """By the name's first part, such as english-ewt. Of several versions, the latest."""
    paths = [*folder.glob("*.udpipe"), *folder.glob("*/*.udpipe"), *folder.glob("*/*/*.udpipe")]
    named = [
        (match, path) for path in sorted(paths) if (match := PUBLISHED_NAME.fullmatch(path.name.lower()))
    ]
    if not named:
        remedy = "name a folder of files like hungarian-ud-2.0-170801.udpipe"
        raise UsageError("there is no published UDPipe model here", remedy, folder)
    named.sort(key=lambda pair: ([*map(int, pair[0]["version"].split("."))], pair[0]["date"]))
    return {match["treebank"]: path for match, path in named}


def model_for(treebank: Treebank, models: dict[str, Path]) -> Path | None:
    """The model under the name that the treebank has in this release, else under another of its names."""
    known = catalogue.find(treebank.code)
    from_folder = treebank.files[0].parent.name.lower().removeprefix("ud_")
    language = known.language_name.lower().replace(" ", "_") if known else from_folder.partition("-")[0]
    codes = [treebank.code, *([known.code, *known.later_names] if known else [])]
    names = [f"{language}-{code.partition('_')[2]}".removesuffix("-") for code in codes]
    return next((models[name] for name in names if name in models), None)
