"""Reading scripts/bundles.yaml, which says what each shipped bundle is trained on."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from shipped.data import CURRENT, DataFolder
from udbox.bundle.licences import combined_licence, is_open
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source
from udbox.formats.sentence import LEMMA, XPOS, Sentence
from udbox.parsers.covington.config import PRESETS, Settings
from udbox.task import catalogue
from udbox.training.recipe import Member
from udbox.training.request import DEFAULT_ENCODER
from udbox.training.sentences import count_words
from udbox.training.settings import with_overrides

_MULTILINGUAL_WORDS = 4000  # of each treebank


@dataclass(frozen=True)
class BundlePlan:
    serves: str
    learns_from: str = ""
    epochs: int = 10
    second_stage_epochs: int = 4
    compressed: bool = True
    settings: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class BestPlan:
    """The bundle on a pretrained encoder, which learns from every treebank."""

    epochs: int
    balance: float  # see sampling.BALANCE
    settings: dict[str, Any]
    most_words: dict[str, int]  # by key, else by language, else by conventions
    encoder: str = DEFAULT_ENCODER
    untested: Sequence[str] = ()  # served although they have no held-out sentences
    no_data: dict[str, str] = field(default_factory=dict)  # language: whose vector, and whose segmenter

    def config(self, device: str) -> Settings:
        changes = {**self.settings, "device": device}
        return with_overrides(PRESETS["best"], [f"{key}={value}" for key, value in changes.items()])

    def sampled(self, member: Member) -> Member:
        """With sentences from all through its training set, since encoding every one takes too long."""
        names = member.key, catalogue.language_of(member.code), member.conventions
        limit = next(self.most_words[name] for name in names if name in self.most_words)
        shuffled = member.own.where(
            np.array(random.Random(member.key).sample(range(len(member.own)), len(member.own)))
        )
        count = int(np.searchsorted(np.cumsum(shuffled.lengths), limit)) + 1
        return replace(member, sources=[Source(shuffled[:count]), Source(member.dev, Role.HELD_OUT)])


@dataclass(frozen=True)
class Plan:
    bundles: dict[str, BundlePlan]
    best: BestPlan | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    whole_dev: Sequence[str] = ()
    joined: dict[str, str] = field(default_factory=dict)
    tokenizer_from: dict[str, str] = field(default_factory=dict)
    wide_tokenizer: Sequence[str] = ()
    long_tokenizer: Sequence[str] = ()
    udpipe_tagger: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Plan":
        values = yaml.safe_load(path.read_bytes())
        bundles = {name: BundlePlan(**each) for name, each in values["bundles"].items()}
        best = BestPlan(**values["best"]) if "best" in values else None
        return cls(**{**values, "bundles": bundles, "best": best})

    @property
    def served(self) -> list[str]:
        """Every treebank's key."""
        keys = (key for each in self.bundles.values() for key in each.serves.split())
        return [key for key in keys if key != catalogue.MULTILINGUAL]

    def config(self, name: str, device: str) -> Settings:
        changes = {**self.settings, **self.bundles[name].settings, "device": device}
        return with_overrides(PRESETS["default"], [f"{key}={value}" for key, value in changes.items()])

    def members(self, name: str, data: DataFolder) -> list[Member]:
        served, others = self.bundles[name].serves.split(), self.bundles[name].learns_from.split()
        keys = [*served, *others]
        return [
            replace(self.member(key, data), key=key if len(keys) > 1 else "", is_auxiliary=key in others)
            for key in keys
        ]

    def member(self, key: str, data: DataFolder) -> Member:
        if key == catalogue.MULTILINGUAL:
            return _multilingual(data)
        keys = [key, *([self.joined[key]] if key in self.joined else [])]
        parts, records = [data.read(each) for each in keys], [data.index[each] for each in keys]
        train = Stored.joined(train for train, _ in parts)
        licence = combined_licence(each["licence"] for each in records)
        record = {
            "credit": "; ".join(each["credit"] for each in records),
            "parts": sorted({part for each in records for part in each["parts"]}),
            "sha256": train.checksum,
        }
        sources = [Source(train, licence=licence), Source(parts[-1][1], Role.HELD_OUT)]
        conventions = "current" if key.endswith(CURRENT) else "2017"
        return Member(key.removesuffix(CURRENT), sources, conventions=conventions, record=record)


def _multilingual(data: DataFolder) -> Member:
    """An equal share of every open treebank, as if they were one, without what only one language has."""
    train, dev, sources = [], [], []
    for key, record in ((key, record) for key, record in data.index.items() if is_open(record["licence"])):
        own, held_out = data.read(key)
        start = random.Random(key).randrange(len(own))
        share = first_words(Stored.joined([own[start:], own[:start]]), _MULTILINGUAL_WORDS)
        train += share
        dev += first_words(held_out, 100)
        sources.append({"treebank": key, **record, "sentences": len(share), "words": count_words(share)})
    gold = Source(neutral(train), licence=combined_licence(each["licence"] for each in sources))
    record = {"credit": "the makers of the treebanks that this file names", "sources": sources}
    held_out_source = Source(neutral(dev), Role.HELD_OUT)
    return Member(catalogue.MULTILINGUAL, [gold, held_out_source], conventions="2017", record=record)


def first_words(sentences: Sequence[Sentence], words: int) -> list[Sentence]:
    taken = []
    for sentence in sentences:
        if words <= 0:
            break
        if len(sentence.rows) == len(sentence.words):
            taken.append(sentence)
            words -= len(sentence.words)
    return taken


def neutral(sentences: list[Sentence]) -> Stored:
    for word in (word for sentence in sentences for word in sentence.words):
        word[LEMMA] = word[XPOS] = "_"
    return Stored.of(sentences)
