"""model.yaml: what a bundle is, where it came from, and a checksum for each of its files."""

import json
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from msgspec import Meta, Struct

from udbox.bundle import licences
from udbox.bundle.encoders import CHECK_FILE
from udbox.bundle.migrate import RENAMED_FILES, current_scores, current_settings
from udbox.nn import RESTORE as RESTORE
from udbox.task import catalogue
from udbox.util.errors import ModelError, quoted
from udbox.util.yaml_file import YamlFile

MANIFEST_FILE = "model.yaml"
UDPIPE_FILE = "udpipe.model"
PACKED_SUFFIX = ".xz"
FORMAT_VERSION = 4  # the one that is written; all earlier ones are read
MAX_CHARACTERS = 1 << 20
UPGRADE = "upgrade udbox"

_LARGEST_SAMPLE = 200  # sentences; the surprise languages' samples have about 20

_FileName = Annotated[
    str, Meta(pattern=r"\A[A-Za-z0-9][A-Za-z0-9._-]{0,100}\Z", title="a file in the bundle")
]
_Checksum = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z", title="a SHA-256 checksum")]
_Key = Annotated[
    str,
    Meta(
        pattern=r"\A[a-z][a-z0-9_-]*(\.[a-z0-9]+)?\Z", title="a treebank's key, such as de or en_ewt.current"
    ),
]


@dataclass(frozen=True)
class Member:
    """What a manifest records about one treebank: at its top, or for each member of a bundle of several."""

    treebank: str
    train_sentences: int
    training_data: dict[str, Any]  # words, licence, credit, parts
    dev_scores: dict[str, Any] = field(default_factory=dict)  # LAS, UAS, and what they were measured on
    conventions: str = "2017"
    scripts: tuple[str, ...] = ()  # Unicode's names, such as Latin
    footprint: dict[str, int] = field(default_factory=dict)
    tagger: str | None = None  # None: as the top of the manifest says
    provenance: dict[str, Any] = field(default_factory=dict)

    def to_values(self) -> dict[str, Any]:
        return {
            "treebank": self.treebank,
            "conventions": str(self.conventions),
            **({"scripts": self.scripts} if self.scripts else {}),
            **({"tagger": self.tagger} if self.tagger else {}),
            "training_data": {"sentences": self.train_sentences, **self.training_data},
            "dev_scores": self.dev_scores,
            "footprint": self.footprint,
            **({"provenance": self.provenance} if self.provenance else {}),
        }


@dataclass(frozen=True)
class Manifest:
    """The manifest of a whole folder, or a view of it: the manifest as one treebank's model sees it."""

    parser: str
    treebank: str  # with `treebanks`, the default member's key
    train_sentences: int
    training_data: dict[str, Any]  # files, words, licence, credit, parts
    settings: dict[str, Any]
    seed: int
    dev_scores: dict[str, Any]  # LAS, UAS, and what they were measured on
    files: dict[str, str] = field(default_factory=dict)  # checksums, of the bytes on disk
    footprint: dict[str, int] = field(default_factory=dict)  # a worker's peak RSS in bytes, by source
    tagger: str = "udpipe"  # which one tags unless the user says otherwise
    encoder: dict[str, Any] = field(default_factory=dict)  # a pretrained one's name, layers and sha256
    conventions: str = "2017"
    scripts: tuple[str, ...] = ()
    provenance: dict[str, Any] = field(default_factory=dict)
    treebanks: dict[str, Member] = field(default_factory=dict)  # by key; empty in a view
    links: dict[str, str] = field(default_factory=dict)  # a member's file that is stored as another's

    # Only a view has these.
    key: str | None = None
    stored_names: dict[str, str] = field(default_factory=dict)  # the name on disk of each of `files`
    whole: "Manifest | None" = field(default=None, compare=False, repr=False)

    @property
    def language(self) -> str:
        return catalogue.language_of(self.treebank)

    @property
    def dev_las(self) -> float | None:
        return self.dev_scores.get("LAS")

    @property
    def train_words(self) -> int:
        """0 if the manifest does not say."""
        words = self.training_data.get("words")
        return words if isinstance(words, int) else 0

    @property
    def taught_words(self) -> int:
        """Those of the trees that a teacher labelled for it."""
        taught = [each for each in records_in(self.training_data, "sources") if "teacher" in each]
        return sum(words for each in taught if isinstance(words := each.get("words"), int))

    @property
    def parts(self) -> tuple[str, ...]:
        """Which of the treebank's train, dev and sample sets the model saw. Empty if it does not say."""
        parts = self.training_data.get("parts") or ()
        return (parts,) if isinstance(parts, str) else tuple(parts)

    @property
    def licence(self) -> str | None:
        """The whole bundle's, since its members share a network."""
        licence = (self.whole or self).training_data.get("licence")
        return None if licence is None else str(licence)

    @property
    def is_restricted(self) -> bool:
        return not licences.is_open(self.licence)

    @property
    def is_downloaded(self) -> bool:
        """By `udbox download`, so it is in the user's folder but is not the user's own."""
        return "segmenter_of" in self.provenance

    @property
    def has_udpipe(self) -> bool:
        return UDPIPE_FILE in self.files

    @property
    def is_for_surprise_language(self) -> bool:
        """Made for a language that has no treebank, from no more of it than a sample."""
        known = catalogue.find(self.treebank)
        has_no_treebank = known.group == "surprise" if known else "transfer" in self.settings
        return has_no_treebank and self.train_sentences <= _LARGEST_SAMPLE

    @property
    def is_multilingual(self) -> bool:
        return self.language == catalogue.MULTILINGUAL

    @property
    def default_key(self) -> str | None:
        """The member that the top-level `treebank` names, by its key or else by its code."""
        by_code = (key for key, member in self.treebanks.items() if member.treebank == self.treebank)
        return self.treebank if self.treebank in self.treebanks else next(by_code, None)

    def view(self, key: str | None = None) -> "Manifest":
        """One member's manifest, by default the default member's, with its files under their plain names."""
        key = key or self.default_key
        names = {**self._names_by_owner.get(None, {}), **self._names_by_owner.get(key, {})}
        files = {name: self.files[stored] for name, stored in names.items()}
        view = replace(self, files=files, treebanks={}, links={}, key=key, stored_names=names, whole=self)
        if key is None:
            return view
        member = self.treebanks[key]
        return replace(
            view,
            treebank=member.treebank,
            train_sentences=member.train_sentences,
            training_data=member.training_data,
            dev_scores=member.dev_scores,
            conventions=member.conventions,
            scripts=member.scripts,
            footprint=member.footprint or self.footprint,
            tagger=member.tagger or self.tagger,
            provenance={**self.provenance, **member.provenance},
        )

    @cached_property
    def _names_by_owner(self) -> dict[str | None, dict[str, str]]:
        """For each key, and None for the shared files: their names on disk, by their plain names."""
        names: dict[str | None, dict[str, str]] = {}
        for name, stored in (*zip(self.files, self.files, strict=True), *self.links.items()):
            names.setdefault(self.owner_of(name), {})[self.plain_name(name)] = stored
        return names

    def owner_of(self, stored_name: str) -> str | None:
        """The key of the member that has this file to itself. A key may have one dot: `en_ewt.current`."""
        parts = stored_name.removesuffix(PACKED_SUFFIX).split(".")[:-1]
        return next((key for length in (2, 1) if (key := ".".join(parts[:length])) in self.treebanks), None)

    def plain_name(self, stored_name: str) -> str:
        """The name that it is read by: `tags.json` for `de.tags.json.xz`."""
        owner = self.owner_of(stored_name)
        name = stored_name.removeprefix(f"{owner}." if owner else "").removesuffix(PACKED_SUFFIX)
        return RENAMED_FILES.get(name, name)

    def to_yaml(self) -> str:
        members = {key: member.to_values() for key, member in self.treebanks.items()}
        top = Member(**{each.name: getattr(self, each.name) for each in fields(Member)}).to_values()
        if members:
            del top["conventions"]
        values = {
            "format": FORMAT_VERSION,
            "parser": self.parser,
            **top,
            **({"treebanks": members} if members else {}),
            "settings": self.settings,
            "seed": self.seed,
            **({"encoder": self.encoder} if self.encoder else {}),
            "files": self.files,
            **({"links": self.links} if self.links else {}),
        }
        # JSON's round trip turns tuples into lists, and leaves nothing shared for YAML to alias.
        return yaml.safe_dump(json.loads(json.dumps(values)), sort_keys=False, allow_unicode=True, width=110)

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        file = YamlFile(path, ModelError, RESTORE, MAX_CHARACTERS)
        if not 1 <= (version := file.load(_Format).format) <= FORMAT_VERSION:
            cause = f"the bundle has format {quoted(version)}, and this udbox reads up to {FORMAT_VERSION}"
            raise file.error(("format",), cause, UPGRADE)
        top, values = file.load(_Top), file.load(dict[str, Any])
        _check_files(top, file)
        manifest = cls(
            **{**vars(top.member(values)), "tagger": top.tagger or "udpipe"},
            parser=top.parser,
            settings=current_settings(top.settings),
            seed=top.seed,
            files=top.files,
            encoder=values.get("encoder") or {},
            treebanks={key: each.member(values["treebanks"][key]) for key, each in top.treebanks.items()},
            links=top.links,
        )
        if manifest.encoder and not top.encoder.sha256 and CHECK_FILE not in top.files:
            raise file.error(("encoder",), "'sha256' has no value")
        if manifest.treebanks and manifest.default_key is None:
            cause = f"the default treebank {quoted(manifest.treebank)} is not among 'treebanks'"
            raise file.error(("treebank",), cause, f"name one of: {', '.join(manifest.treebanks)}")
        return manifest


# The file's schema. It names what udbox relies on; `training_data`, `dev_scores` and `encoder` may hold more.


class _Format(Struct):
    format: int


class _TrainingData(Struct):
    sentences: int
    parts: tuple[Literal["train", "dev", "sample"], ...] = ()


class _Scores(Struct, frozen=True):
    LAS: float | None = None


class _Encoder(Struct, frozen=True):
    sha256: _Checksum | None = None  # none while it awaits its download


class _Record(Struct, kw_only=True):
    treebank: str
    training_data: _TrainingData
    dev_scores: _Scores = _Scores()
    conventions: Literal["2017", "current"] = "2017"
    scripts: tuple[str, ...] = ()
    footprint: dict[str, int] = {}
    tagger: Literal["udpipe", "own"] | None = None
    provenance: dict[str, Any] = {}

    def member(self, values: dict[str, Any]) -> Member:
        """`values` is the same record with all its keys."""
        return Member(
            treebank=self.treebank.lower(),
            train_sentences=self.training_data.sentences,
            training_data={
                key: value for key, value in values["training_data"].items() if key != "sentences"
            },
            dev_scores={**current_scores(values.get("dev_scores") or {}), "LAS": self.dev_scores.LAS},
            conventions=self.conventions,
            scripts=self.scripts,
            footprint=self.footprint,
            tagger=self.tagger,
            provenance=self.provenance,
        )


class _Top(_Record, kw_only=True):
    parser: str
    seed: int
    settings: dict[str, Any] = {}
    encoder: _Encoder = _Encoder()
    treebanks: dict[_Key, _Record] = {}
    files: dict[_FileName, _Checksum] = {}
    links: dict[str, str] = {}


def _check_files(top: _Top, file: YamlFile) -> None:
    if not top.files:
        raise file.error(("files",), "'files' lists nothing")
    for name in top.files:
        if name.endswith(UDPIPE_FILE + PACKED_SUFFIX):
            raise file.error(("files", name), "a UDPipe model cannot be stored compressed")
        if name + PACKED_SUFFIX in top.files:
            raise file.error(("files", name), f"{quoted(name)} is listed both plain and compressed")
    for name, stored in top.links.items():
        if stored not in top.files or name in top.files:
            cause = f"{quoted(name)} does not stand for another of the bundle's files"
            raise file.error(("links", name), cause)


def records_in(data: dict[str, Any], name: str) -> list[dict[str, Any]]:
    """The records under a name, whether it holds one or a list."""
    found = data.get(name)
    return [each for each in (found if isinstance(found, list) else [found]) if isinstance(each, dict)]
