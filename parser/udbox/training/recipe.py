"""What a bundle is to be made from, and how. Every way of training only writes one of these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from udbox.bundle.licences import binding, combined_licence, conflict, is_private
from udbox.bundle.reading import Bundle
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source, TrainingData, own_sentences
from udbox.features.vectors import Vectors
from udbox.parsers.protocol import Config
from udbox.segmenters.refiner import NETWORK_FILE
from udbox.segmenters.word_list import word_list_file
from udbox.task import catalogue
from udbox.training.dictionary import DictionarySource
from udbox.training.sampling import Passes, Schedule
from udbox.training.sentences import checksum
from udbox.training.udpipe import UDPipeSettings
from udbox.util.errors import UsageError
from udbox.util.version import __version__

_SEGMENTER_WORDS = 300_000  # its training holds them all in memory

Terms = tuple[str, str]  # what something is called in a message, and its licence


def check_licences(terms: Iterable[Terms]) -> None:
    """Refuse sources that no one licence can cover, unless the bundle is private."""
    names: dict[str, str] = {}
    for name, licences in terms:
        for licence in licences.split(";"):
            names.setdefault(licence.strip(), name)
    if (pair := conflict(names)) and not is_private(names):
        sources = " and ".join(f"{names[licence]} ({licence})" for licence in dict.fromkeys(pair))
        which = "that" if pair[0] == pair[1] else "one of them"
        remedy = f"leave out {which}, or add --private if the bundle will never be passed on"
        raise UsageError(f"no one licence can cover a bundle made from {sources}", remedy)


@dataclass(frozen=True)
class Member:
    """A treebank of the bundle."""

    code: str
    sources: Sequence[Source]
    udpipe: UDPipeSettings | bytes | None = None  # how to train its tokenizer and tagger, or a given model
    kept: Mapping[str, bytes] | None = None  # the rest of a segmenter, if none is to be learnt
    key: str = ""  # in the bundle; empty if it is the only one
    conventions: str = "current"
    is_auxiliary: bool = False  # it is learnt from, but the bundle does not serve it
    segmenter_text: Stored | None = None  # in place of its own sentences
    word_list: bytes | None = None  # for its segmenter
    dictionary: DictionarySource | None = None  # for its lemmas
    other_licences: Sequence[str] = ()  # of a base, a teacher, a word list or a given UDPipe model
    record: Mapping[str, Any] = field(default_factory=dict)  # for the manifest's training_data
    provenance: Mapping[str, Any] = field(default_factory=dict)

    @property
    def own(self) -> Stored:
        return own_sentences(self.sources)

    @property
    def held_out(self) -> Source | None:
        return next((each for each in self.sources if each.role == Role.HELD_OUT and each.sentences), None)

    @property
    def dev(self) -> Stored:
        return self.held_out.sentences if self.held_out else Stored.of(())

    @property
    def learnt(self) -> list[Source]:
        """What the network sees."""
        return [each for each in self.sources if each.role != Role.HELD_OUT and each.weight]

    @property
    def text(self) -> Stored:
        """What the segmenter learns from."""
        return (self.segmenter_text or self.own).sample(_SEGMENTER_WORDS)

    @property
    def licence(self) -> str:
        stated = [each.licence for each in self.sources if each.role != Role.HELD_OUT]
        return combined_licence([*stated, *self.other_licences] or ["not stated"])

    @property
    def terms(self) -> list[Terms]:
        terms = []
        for source in (each for each in self.sources if each.role != Role.HELD_OUT):
            name = source.record.get("treebank") or source.record.get("name") or self.key or self.code
            terms.append((name, source.licence))
            if teacher := source.record.get("teacher"):
                terms.append((f"the teacher {teacher.get('model')}", teacher.get("licence", "")))
        if listed := self.record.get("word_list"):
            terms.append((f"the word list {listed['name']}", listed["licence"]))
        if self.dictionary:
            terms.append((f"the dictionary {self.dictionary.record['name']}", self.dictionary.licence))
        return terms + [(f"a model that {self.code} learns from", each) for each in self.other_licences]

    def with_word_list(self, counts: Mapping[str, float], name: str, licence: str, credit: str) -> "Member":
        data = word_list_file(counts, catalogue.language_of(self.code))
        facts = {"name": name, "licence": licence, "credit": credit, "words": len(counts)}
        record = {**self.record, "word_list": {**facts, "sha256": checksum([data])}}
        licences = [*self.other_licences, *filter(binding, licence.split("; "))]
        return replace(self, word_list=data, record=record, other_licences=licences)

    def stored(self, name: str) -> str:
        """What one of its files is called in the bundle."""
        return f"{self.key}.{name}" if self.key and name != NETWORK_FILE else name

    def view(self, files: Mapping[str, bytes]) -> dict[str, bytes]:
        """The bundle's files, with its own under their plain names."""
        prefix = self.stored("")
        own = {name.removeprefix(prefix): data for name, data in files.items() if name.startswith(prefix)}
        return {**files, **own}


@dataclass(frozen=True)
class Pretrained:
    """An exported encoder."""

    folder: Path
    entry: Mapping[str, Any]  # for the manifest


@dataclass(frozen=True)
class Recipe:
    members: Sequence[Member]  # the first is the default
    parser: str
    config: Config
    epochs: int  # 0 keeps the parser of a given UDPipe model
    output: Path
    preset: str = "default"
    seed: int = 1
    tagger: str = "own"  # the bundle's default
    # "split" chooses on a fifth of the gold, and then trains on all of it.
    epoch_choice: Literal["last", "held out", "split"] = "last"
    held_out_name: str = "held-out sentences"
    sampling: Callable[[TrainingData, int], Schedule] = Passes.of  # from the data and the seed
    second_stage_epochs: int = 0
    jackknife: int | None = None
    vectors: Vectors | None = None
    encoder: Pretrained | None = None
    base: Bundle | None = None
    packed: bool = False  # whether its lists are compressed, which makes it smaller but slower to load
    settings: Mapping[str, Any] = field(default_factory=dict)  # for the manifest, beside those above
    provenance: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_licences(each for member in self.members for each in member.terms)

    @property
    def served(self) -> list[Member]:
        return [member for member in self.members if not member.is_auxiliary]

    @property
    def has_rules(self) -> bool:
        """The systems of 2017 stay as they were: no rules for segmenting or labels, and no calibration."""
        return self.preset != "paper" and self.parser != "udpipe"

    def relatives(self, member: Member) -> Stored:
        """The sentences of the other treebanks of its language and conventions."""
        kind = catalogue.language_of(member.code), member.conventions
        others = (each for each in self.members if each.key != member.key)
        texts = (each.text for each in others if (catalogue.language_of(each.code), each.conventions) == kind)
        return Stored.joined(texts).sample(_SEGMENTER_WORDS)

    def fingerprint(self) -> str:
        """Of all that decides the weights. How the data is credited does not."""
        facts: list[object] = [self.parser, self.config, self.epochs, self.seed, self.tagger, __version__]
        facts += [self.epoch_choice, self.second_stage_epochs, self.jackknife, self.settings]
        facts += [self.encoder and self.encoder.entry, self.base and self.base.manifest.files]
        if self.vectors:
            facts += [self.vectors.words, checksum([self.vectors.values.tobytes()])]
        for member in self.members:
            udpipe = checksum([member.udpipe]) if isinstance(member.udpipe, bytes) else member.udpipe
            facts += [
                member.key,
                member.is_auxiliary,
                udpipe,
                member.word_list and checksum([member.word_list]),
            ]
            facts += [
                (each.sentences.checksum, each.role, each.weight, each.hidden) for each in member.sources
            ]
        return checksum([repr(facts).encode()])
