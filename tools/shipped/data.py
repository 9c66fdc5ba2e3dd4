"""The shipped bundles' data: training and held-out parts, with no sentence on both sides."""

import csv
import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from udbox.bundle.seen import text_key
from udbox.features.stored import Stored
from udbox.formats.misc import has_space_after
from udbox.formats.sentence import DEPS, ID, MISC, Sentence
from udbox.segmenters.training.refiner_examples import starts_paragraph
from udbox.training.progress import Progress
from udbox.training.sentences import checksum, held_out_start, read_gold

CURRENT = ".current"  # ends the key of a treebank of today's UD

_INDEX = "index.json"
_SCORED_OVERLAP = 1  # percent; a later test set with more of UD 2.0's training text is never scored


@dataclass(frozen=True)
class Source:
    key: str
    folder: Path
    row: dict[str, str]  # of its INDEX.tsv

    def path(self, part: str) -> Path | None:
        return next(iter(sorted(self.folder.glob(f"{self.row['code']}-ud-{part}.conllu*"))), None)

    @property
    def is_scored(self) -> bool:
        return int(self.row.get("test_percent_in_ud_2.0_training") or 0) <= _SCORED_OVERLAP


def find_sources(ud_2017: Path, ud_current: Path) -> list[Source]:
    def rows(folder: Path) -> list[dict[str, str]]:
        with (folder / "INDEX.tsv").open(encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

    return [
        *(Source(row["code"], ud_2017 / row["code"], row) for row in rows(ud_2017)),
        *(Source(row["code"] + CURRENT, ud_current / row["repository"], row) for row in rows(ud_current)),
    ]


class DataFolder:
    """KEY.conllu has a treebank's training sentences, part after part, and then its held-out ones."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def index(self) -> dict[str, dict[str, Any]]:
        path = self.path / _INDEX
        return dict(json.loads(path.read_bytes())) if path.exists() else {}

    def read(self, key: str) -> tuple[dict[str, Stored], Stored]:
        """The parts to train on, by name, and the held-out sentences."""
        rest, parts = read_gold(self.path / f"{key}.conllu", key.removesuffix(CURRENT)), {}
        for name, count in self.index[key]["parts"].items():
            parts[name], rest = rest[:count], rest[count:]
        return parts, rest

    def fill(self, sources: Sequence[Source], whole_dev: Collection[str], progress: Progress) -> None:
        """`whole_dev` are the treebanks whose dev set is held out whole, as scores are published on it."""
        barred: set[str] = set()
        found = {source.key: _parts(source, whole_dev) for source in sources}
        for source in sources:
            test = source.path("test") if source.is_scored else None
            barred.update(map(text_key, read_gold(test, source.row["code"]) if test else ()))
            barred.update(map(text_key, found[source.key][1]))
        self.path.mkdir(parents=True, exist_ok=True)
        index = {}
        for source in sources:
            whole, held_out = found[source.key]
            parts = {name: [*map(_stripped, without(each, barred))] for name, each in whole.items()}
            if train := [text for each in parts.values() for text in each]:
                text = "".join([*train, *map(_stripped, without(held_out, ()))])
                (self.path / f"{source.key}.conllu").write_text(text, encoding="utf-8")
                index[source.key] = _record(source, parts)
                progress.note(f"{source.key}: {len(train):,} of {sum(map(len, whole.values())):,} sentences")
        (self.path / _INDEX).write_text(json.dumps(index, ensure_ascii=False), encoding="utf-8")


def without(sentences: Iterable[Sentence], keys: Collection[str]) -> Iterator[Sentence]:
    """A paragraph still begins where a sentence that is left out began it."""
    begins = False
    for sentence in sentences:
        begins |= starts_paragraph(sentence)
        if not ((key := text_key(sentence)) and key in keys):
            yield Sentence(sentence.rows, sentence.words, ["# newpar"] * begins)
            begins = False


def _parts(source: Source, whole_dev: Collection[str]) -> tuple[dict[str, Stored], Stored]:
    """Those to train on, by name, and the held-out sentences, which come from the end."""
    found = {
        part: read_gold(path, source.row["code"])
        for part in ("sample", "train", "dev")
        if (path := source.path(part))
    }
    if source.key in whole_dev:
        return found, found.pop("dev")
    sentences, parts, start = Stored.joined(found.values()), {}, 0
    end = held_out_start(sentences)
    for name, each in found.items():
        parts[name], start = each[: max(end - start, 0)], start + len(each)
    return parts, sentences[end:]


def _record(source: Source, parts: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    row = source.row
    release = "/".join(dict.fromkeys(row.get(f"{part}_release", "2.0").lstrip("r") for part in parts))
    return {
        "sentences": sum(map(len, parts.values())),
        "licence": row["licence"],
        "credit": f"{row['repository']} of UD {release}, by {row['contributors']}",
        "parts": {name: len(each) for name, each in parts.items()},
        "sha256": checksum(text.encode() for each in parts.values() for text in each),
    }


def _stripped(sentence: Sentence) -> str:
    rows = [
        [*row[:DEPS], "_", "_" if has_space_after(row[MISC]) else "SpaceAfter=No"]
        for row in sentence.rows
        if "." not in row[ID]
    ]
    return Sentence(rows, [], sentence.comments).to_conllu()
