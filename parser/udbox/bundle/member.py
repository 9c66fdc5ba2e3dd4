"""What a manifest records about one treebank: at its top, or for each member of a bundle of several."""

from dataclasses import dataclass, field
from typing import Any

from udbox.task.catalogue import CONVENTIONS
from udbox.util.yaml_file import Section

TAGGERS = ("udpipe", "own")
PARTS = ("train", "dev", "sample")


@dataclass(frozen=True)
class Member:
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

    @classmethod
    def read(cls, record: Section) -> "Member":
        data, scores, footprint = map(record.section, ("training_data", "dev_scores", "footprint"))
        data.words("parts", PARTS)
        return cls(
            treebank=record.required("treebank", str).lower(),
            train_sentences=data.required("sentences", int),
            training_data={key: value for key, value in data.values.items() if key != "sentences"},
            dev_scores={**scores.values, "LAS": scores.optional("LAS", float)},
            conventions=record.choice("conventions", CONVENTIONS) or "2017",
            scripts=tuple(record.words("scripts")),
            footprint={source: footprint.required(source, int) for source in footprint},
            tagger=record.choice("tagger", TAGGERS),
            provenance=record.section("provenance").values,
        )
