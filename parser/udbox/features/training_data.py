"""What a network learns from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any

from udbox.features.stored import Stored, Words
from udbox.features.vectors import Vectors
from udbox.formats.sentence import FORM, LEMMA, UPOS, Row, Sentence
from udbox.nn.runtime.pretrained.context import Context


class Role(StrEnum):
    GOLD = "gold"
    MODEL_LABELLED = "model-labelled"
    BORROWED = "borrowed"  # another treebank's, whose tags a tagger must not give
    HELD_OUT = "held out"


@dataclass(frozen=True)
class Source:
    sentences: Stored
    role: Role = Role.GOLD
    weight: float = 1.0  # in an epoch, as training/sampling.py reads it; 0 keeps it from the network
    licence: str = "not stated"
    record: Mapping[str, Any] = field(default_factory=dict)  # what else the manifest says of it
    hidden: tuple[str, ...] = ()  # the columns that a tagger must not learn from it, such as "xpos"
    is_older: bool = False  # than the treebank's other gold, whose conventions the model is to follow
    delexicalised: bool = False  # whether its words, but for punctuation, are read as unknown ones
    retagged: Stored | None = None  # the same with predicted tags, which are read in place of its own

    @property
    def copies(self) -> int:
        """How often its words count, for a vocabulary and for their rarity."""
        return max(round(self.weight), 1)


@dataclass(frozen=True)
class TrainingData:
    treebanks: Mapping[str, Sequence[Source]]  # by key, which is empty if there is only one
    vectors: Vectors | None = None
    context: Context | None = None  # if the config has encoder_layers
    auxiliary: frozenset[str] = frozenset()  # the treebanks that are learnt from, but not served
    base: Mapping[str, bytes] | None = None  # the files of a parser to fine-tune

    @classmethod
    def of(cls, gold: Iterable[Sentence], **others: Any) -> "TrainingData":
        return cls({"": [Source(Stored.of(gold))]}, **others)

    @property
    def sources(self) -> list[Source]:
        return [source for sources in self.treebanks.values() for source in sources]

    @cached_property
    def sentences(self) -> Stored:
        """A sentence's number is its place here."""
        return Stored.joined(source.sentences for source in self.sources)

    def spans(self) -> Iterator[tuple[str, Source, range]]:
        """Each source, with its treebank's key and its sentences' numbers."""
        keys = (key for key, sources in self.treebanks.items() for _ in sources)
        ends = pairwise(accumulate((len(source.sentences) for source in self.sources), initial=0))
        return zip(keys, self.sources, (range(*each) for each in ends), strict=True)

    def own(self, key: str) -> Stored:
        return own_sentences(self.treebanks[key])

    @property
    def is_joint(self) -> bool:
        return "" not in self.treebanks

    @property
    def own_words(self) -> int:
        return sum(source.sentences.words for source in self.sources if source.role != Role.BORROWED)

    @property
    def is_mixed(self) -> bool:
        """Whether it has both a target's words and other treebanks'."""
        return 0 < self.own_words < self.sentences.words


@dataclass(frozen=True)
class LemmaWords:
    """The words that show a treebank's lemmas, without those of an older release that the newer overrules."""

    sources: Sequence[Source]

    def __iter__(self) -> Iterator[Row]:
        newer = own_sentences([each for each in self.sources if not each.is_older], "lemma")
        older = own_sentences([each for each in self.sources if each.is_older], "lemma")
        lemmas = {(word[FORM], word[UPOS], word[LEMMA]) for word in Words(newer)} if older else set()
        known = {each[:2] for each in lemmas}
        yield from Words(newer)
        for word in Words(older):
            if (key := (word[FORM], word[UPOS])) not in known or (*key, word[LEMMA]) in lemmas:
                yield word


def own_sentences(sources: Sequence[Source], *columns: str) -> Stored:
    """Those that decide a treebank's conventions: its gold, or with none a teacher's trees.

    Sources that hide one of the `columns` are left out.
    """
    sources = [each for each in sources if not {*columns} & {*each.hidden}]
    gold = Stored.joined(each.sentences for each in sources if each.role == Role.GOLD)
    return gold or Stored.joined(each.sentences for each in sources if each.role == Role.MODEL_LABELLED)
