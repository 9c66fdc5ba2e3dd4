"""Reading scripts/bundles.yaml, which says what each shipped bundle is trained on."""

import random
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from pathlib import Path
from typing import Any

import yaml

from udbox.bundle.licences import is_open
from udbox.formats.sentence import LEMMA, XPOS, Sentence
from udbox.parsers.covington.config import PRESETS, Settings
from udbox.task import catalogue
from udbox.training.joint.shared import JointTreebank
from udbox.training.licences import strictest_licence
from udbox.training.overrides import with_overrides
from udbox.training.request import DEFAULT_ENCODER
from udbox.training.sentences import count_words
from udbox.training.shipped.data import CURRENT, DataFolder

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

    def sampled(self, treebank: JointTreebank) -> JointTreebank:
        """With sentences from all through its training set, since encoding every one takes too long."""
        names = treebank.key, catalogue.language_of(treebank.code), treebank.conventions
        limit = next(self.most_words[name] for name in names if name in self.most_words)
        shuffled = random.Random(treebank.key).sample(treebank.train, len(treebank.train))
        count = bisect_left(list(accumulate(len(each.words) for each in shuffled)), limit) + 1
        return replace(treebank, train=shuffled[:count])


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

    def treebanks(self, name: str, data: DataFolder) -> list[JointTreebank]:
        served, others = self.bundles[name].serves.split(), self.bundles[name].learns_from.split()
        keys = [*served, *others]
        return [self.treebank(key, data, key in others, is_alone=len(keys) == 1) for key in keys]

    def treebank(
        self, key: str, data: DataFolder, is_auxiliary: bool = False, is_alone: bool = True
    ) -> JointTreebank:
        if key == catalogue.MULTILINGUAL:
            return _multilingual(data)
        (train, dev), record = data.read(key), _record(key, data)
        if other := self.joined.get(key):
            more, dev = data.read(other)
            train, extra = [*train, *more], _record(other, data)
            record |= {
                "credit": f"{record['credit']}; {extra['credit']}",
                "parts": [*{*record["parts"], *extra["parts"]}],
            }
            record["parts"].sort()
        conventions = "current" if key.endswith(CURRENT) else "2017"
        code = key.removesuffix(CURRENT)
        return JointTreebank("" if is_alone else key, code, train, dev, conventions, record, is_auxiliary)


def _record(key: str, data: DataFolder) -> dict[str, Any]:
    return {name: value for name, value in data.index[key].items() if name != "sentences"}


def _multilingual(data: DataFolder) -> JointTreebank:
    """An equal share of every open treebank, as if they were one, without what only one language has."""
    train, dev, sources = [], [], []
    for key in (key for key, record in data.index.items() if is_open(record["licence"])):
        own, held_out = data.read(key)
        start = random.Random(key).randrange(len(own))
        share = first_words([*own[start:], *own[:start]], _MULTILINGUAL_WORDS)
        train += share
        dev += first_words(held_out, 100)
        sources.append({"treebank": key, "words": count_words(share), **_record(key, data)})
    record = {
        "licence": strictest_licence([each["licence"] for each in sources]),
        "credit": "the makers of the treebanks that this file names",
        "sources": sources,
    }
    return JointTreebank("", catalogue.MULTILINGUAL, neutral(train), neutral(dev), training_data=record)


def first_words(sentences: Sequence[Sentence], words: int) -> list[Sentence]:
    taken = []
    for sentence in sentences:
        if words > 0 and len(sentence.rows) == len(sentence.words):
            taken.append(sentence)
            words -= len(sentence.words)
    return taken


def neutral(sentences: list[Sentence]) -> list[Sentence]:
    for word in (word for sentence in sentences for word in sentence.words):
        word[LEMMA] = word[XPOS] = "_"
    return sentences
