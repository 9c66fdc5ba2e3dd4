"""model.yaml: what a bundle is, where it came from, and a checksum for each of its files."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from udbox.task import catalogue
from udbox.util.errors import ModelError, quoted
from udbox.util.yaml_file import read_yaml

MANIFEST_FILE = "model.yaml"
UDPIPE_FILE = "udpipe.model"
FORMAT_VERSION = 2  # the one that is written; all earlier ones are read
TAGGERS = ("udpipe", "own")
UPGRADE = "upgrade udbox"
RESTORE = "copy the bundle again from its source, or retrain it"

_FILE_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,100}")
_SHA256 = re.compile(r"[0-9a-f]{64}")
_LARGEST_SAMPLE = 200  # sentences; the surprise languages' samples have about 20


@dataclass(frozen=True)
class Manifest:
    parser: str
    treebank: str
    train_sentences: int
    training_data: dict[str, Any]  # files, words, licence, credit
    settings: dict[str, Any]
    seed: int
    dev_scores: dict[str, Any]  # LAS, UAS, and what they were measured on
    files: dict[str, str] = field(default_factory=dict)
    footprint: dict[str, int] = field(default_factory=dict)  # a worker's peak RSS in bytes, by source
    tagger: str = "udpipe"  # which one tags unless the user says otherwise
    encoder: dict[str, Any] = field(default_factory=dict)  # a pretrained one's name, layers and sha256

    @property
    def language(self) -> str:
        return catalogue.language_of(self.treebank)

    @property
    def dev_las(self) -> float | None:
        return self.dev_scores.get("LAS")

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

    def to_yaml(self) -> str:
        values = {
            "format": FORMAT_VERSION,
            "parser": self.parser,
            "treebank": self.treebank,
            "tagger": self.tagger,
            "training_data": {"sentences": self.train_sentences, **self.training_data},
            "settings": self.settings,
            "seed": self.seed,
            "dev_scores": self.dev_scores,
            "footprint": self.footprint,
            **({"encoder": self.encoder} if self.encoder else {}),
            "files": self.files,
        }
        # JSON's round trip turns tuples into lists, and leaves nothing shared for YAML to alias.
        return yaml.safe_dump(json.loads(json.dumps(values)), sort_keys=False, allow_unicode=True, width=110)

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        top = read_yaml(path, ModelError, RESTORE)
        if not 1 <= (version := top.required("format", int)) <= FORMAT_VERSION:
            cause = f"the bundle has format {quoted(version)}, and this udbox reads up to {FORMAT_VERSION}"
            raise top.error("format", cause, UPGRADE)
        listed = top.section("files")
        files = {name: listed.required(name, str) for name in listed}
        if not files:
            raise top.error("files", "'files' lists nothing")
        for name, checksum in files.items():
            if not _FILE_NAME.fullmatch(name) or not _SHA256.fullmatch(checksum):
                raise listed.error(name, f"{quoted(name)} is not a file in the bundle with its SHA-256")
        if (tagger := top.optional("tagger", str) or "udpipe") not in TAGGERS:
            raise top.error("tagger", f"there is no tagger {quoted(tagger)}", f"use {' or '.join(TAGGERS)}")
        data, scores, footprint, encoder = map(
            top.section, ("training_data", "dev_scores", "footprint", "encoder")
        )
        if encoder.values and not _SHA256.fullmatch(encoder.required("sha256", str)):
            raise encoder.error("sha256", "the encoder's checksum is not a SHA-256")
        return cls(
            parser=top.required("parser", str),
            treebank=top.required("treebank", str).lower(),
            train_sentences=data.required("sentences", int),
            training_data={key: value for key, value in data.values.items() if key != "sentences"},
            settings=top.section("settings").values,
            seed=top.required("seed", int),
            dev_scores={**scores.values, "LAS": scores.optional("LAS", float)},
            files=files,
            tagger=tagger,
            encoder=encoder.values,
            footprint={source: footprint.required(source, int) for source in footprint},
        )
