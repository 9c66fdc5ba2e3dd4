"""Reading scripts/bundles.yaml, which says what each shipped bundle is trained on."""

import random
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from shipped.data import CURRENT, DataFolder
from udbox.bundle.licences import SHARE_ALIKE, binding, combined_licence, is_open
from udbox.bundle.seen import text_key
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source
from udbox.formats.sentence import LEMMA, XPOS, Sentence
from udbox.parsers.covington.config import PRESETS, Settings
from udbox.task import catalogue
from udbox.training.recipe import Member
from udbox.training.request import DEFAULT_ENCODER
from udbox.training.sentences import checksum, count_words
from udbox.training.settings import with_overrides

NO_TREEBANK = {"sentences": 0, "words": 0, "credit": "no treebank of this language was used"}

_MULTILINGUAL_WORDS = 4000  # of each treebank
_NEWER_WEIGHT = 1.5  # of a dev set that decides the conventions


@dataclass(frozen=True)
class BundlePlan:
    serves: str
    learns_from: str = ""
    text: dict[str, int] = field(default_factory=dict)  # by key, the words that its teacher labels
    weights: dict[str, float] = field(default_factory=dict)  # by key, of gold that would crowd out the rest
    balance: float = 0.25  # see sampling.BALANCE
    epochs: int = 9
    tokenizer_steps: int = 500
    second_stage_epochs: int = 8
    compressed: bool = True
    settings: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class TeacherPlan:
    """A network on the pretrained encoder, for the treebanks that its licence can cover."""

    licence: str
    epochs: int
    learns_from: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    no_data: dict[str, str] = field(default_factory=dict)  # language: whose vector, and whose segmenter


@dataclass(frozen=True)
class Teaching:
    """What the teachers share."""

    balance: float  # see sampling.BALANCE
    settings: dict[str, Any]
    most_words: dict[str, int]  # by key, else by language, else by conventions
    encoder: str = DEFAULT_ENCODER
    unknown: Sequence[str] = ()  # the languages that gain nothing by the encoder


@dataclass(frozen=True)
class Plan:
    bundles: dict[str, BundlePlan]
    teachers: dict[str, TeacherPlan] = field(default_factory=dict)
    teaching: Teaching = field(default_factory=lambda: Teaching(0, {}, {}))
    settings: dict[str, Any] = field(default_factory=dict)
    licences: dict[str, list[str]] = field(default_factory=dict)  # by key: the one that binds, and why
    older: dict[str, str] = field(default_factory=dict)  # by key: its training set's hidden columns
    whole_dev: Sequence[str] = ()
    joined: dict[str, str] = field(default_factory=dict)
    tokenizer_from: dict[str, str] = field(default_factory=dict)
    wide_tokenizer: Sequence[str] = ()
    text_of: dict[str, str] = field(default_factory=dict)  # by key, if not its language's folder

    @classmethod
    def read(cls, path: Path) -> "Plan":
        values = yaml.safe_load(path.read_bytes())
        bundles = {name: BundlePlan(**each) for name, each in values["bundles"].items()}
        values["teachers"] = {name: TeacherPlan(**each) for name, each in values.get("teachers", {}).items()}
        if "teaching" in values:
            values["teaching"] = Teaching(**values["teaching"])
        return cls(**{**values, "bundles": bundles})

    def teacher_of(self, licence: str) -> str:
        return next(name for name, each in self.teachers.items() if each.licence == licence)

    def config(self, name: str, device: str) -> Settings:
        changes = {**self.settings, **self.bundles[name].settings, "device": device}
        return with_overrides(PRESETS["default"], [f"{key}={value}" for key, value in changes.items()])

    def teacher_config(self, name: str, device: str) -> Settings:
        changes = {**self.teaching.settings, **self.teachers[name].settings, "device": device}
        return with_overrides(PRESETS["best"], [f"{key}={value}" for key, value in changes.items()])

    def licence(self, key: str, data: DataFolder) -> str:
        return self.licences[key][0] if key in self.licences else str(data.index[key]["licence"])

    def taught_by(self, name: str, data: DataFolder) -> list[str]:
        """The keys of those that a teacher serves, and then of those that it only learns from."""
        teacher = self.teachers[name]
        served = [
            key
            for key in data.index
            if (binding(self.licence(key, data)) or SHARE_ALIKE) == teacher.licence
            and language_of(key) not in self.teaching.unknown
        ]
        return [*served, *teacher.learns_from.split()]

    def sampled(self, member: Member) -> Member:
        """For a teacher, since encoding every sentence takes too long. The dev set's come first."""
        most, sources = self.teaching.most_words, list[Source]()
        names = key_of(member), catalogue.language_of(member.code), member.conventions
        left = next(most[name] for name in names if name in most)
        for source in reversed(member.learnt):
            # Both versions of a treebank draw the same sentences, which are then encoded once.
            draws = [zlib.crc32(text_key(each).encode()) for each in source.sentences]
            shuffled = source.sentences.where(np.argsort(draws, kind="stable"))
            count = int(np.searchsorted(np.cumsum(shuffled.lengths), left)) + (left > 0)
            sources.insert(0, replace(source, sentences=shuffled[:count]))
            left -= sources[0].sentences.words
        kept = [each for each in sources if each.sentences]
        return replace(member, sources=[*kept, Source(member.dev, Role.HELD_OUT)])

    def members(self, name: str, data: DataFolder) -> list[Member]:
        served, others = self.bundles[name].serves.split(), self.bundles[name].learns_from.split()
        members = []
        for key in (*served, *others):
            member, weight = self.member(key, data), self.bundles[name].weights.get(key, 1)
            sources = [replace(each, weight=each.weight * weight) for each in member.sources]
            members.append(replace(member, sources=sources, key=key, is_auxiliary=key in others))
        return members

    def member(self, key: str, data: DataFolder) -> Member:
        if key == catalogue.MULTILINGUAL:
            licences = {each: self.licence(each, data) for each in data.index}
            return _multilingual({each: own for each, own in licences.items() if is_open(own)}, data)
        if key not in data.index:  # it has only text
            return Member(language_of(key), [], record=NO_TREEBANK)
        keys = [key, *([self.joined[key]] if key in self.joined else [])]
        sources = []
        for each in keys:
            parts, held_out = data.read(each)
            for part, sentences in parts.items():
                source = Source(sentences, licence=self.licence(each, data))
                if part == "train" and each in self.older:
                    source = replace(source, is_older=True, hidden=tuple(self.older[each].split()))
                elif each in self.older:
                    source = replace(source, weight=_NEWER_WEIGHT)
                sources += [source] * bool(sentences)
        records = [data.index[each] for each in keys]
        notes = [self.licences[each][1] for each in keys if each in self.licences]
        record = {
            "credit": "; ".join([*(each["credit"] for each in records), *notes]),
            "parts": sorted({part for each in records for part in each["parts"]}),
            "sha256": checksum(each["sha256"].encode() for each in records),
        }
        sources.append(Source(held_out, Role.HELD_OUT))
        conventions = "current" if key.endswith(CURRENT) else "2017"
        return Member(key.removesuffix(CURRENT), sources, conventions=conventions, record=record)


def language_of(key: str) -> str:
    return catalogue.language_of(key.removesuffix(CURRENT))


def key_of(member: Member) -> str:
    return member.code + CURRENT * (member.conventions == catalogue.CURRENT)


def _multilingual(licences: Mapping[str, str], data: DataFolder) -> Member:
    """An equal share of every open treebank, as if they were one, without what only one language has."""
    train, dev, sources = [], [], []
    for key, licence in licences.items():
        (parts, held_out), record = data.read(key), {**data.index[key], "licence": licence}
        own = Stored.joined(parts.values())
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
