"""All that the rest of udbox knows about a parser."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol, Self, TypeVar, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from udbox.formats.sentence import Sentence
from udbox.formats.table import Table
from udbox.nn.weights import Floats, Ids, Weights
from udbox.taggers.tag_set import Analysis
from udbox.util.errors import UsageError


@dataclass(frozen=True, slots=True)
class Tree:
    heads: list[int]
    labels: list[str]
    foreign_columns: tuple[str, ...] = ()  # tag columns that the parser did without
    analyses: Sequence[Analysis] = ()  # each word's, if the parser was asked to tag
    confidences: Sequence[float] = ()  # if asked for: the chance that each word's head and label are right
    probabilities: Floats | None = field(default=None, compare=False)  # from which they were made
    hints: Floats | None = field(default=None, compare=False)  # from a parser that is teaching


class Parser(Protocol):
    beam: int | None  # the search's width, which may be changed; None for a parser that does not search

    @property
    def can_tag(self) -> bool: ...

    def analyses(self, sentences: Sequence[Sentence], batch_words: int) -> Sequence[Sequence[Analysis]]:
        """Its own tagger's, for a parser that `can_tag`. Where a word has a UPOS, its analysis fits that."""

    def placeholders(self) -> dict[str, str]:
        """By UPOS, a typical word to read in place of another language's; empty if that would not help."""

    def parse(
        self, sentences: Sequence[Sentence], batch_words: int, tag: bool = False, confidence: bool = False
    ) -> list[Tree]:
        """One tree for each sentence, which depends neither on the others nor on `batch_words`.

        With `tag`, the sentences' own tags are not read, and the trees come with analyses.
        With `confidence`, the same trees come with confidences, if the parser has any.
        """


class Arcs(NamedTuple):
    heads: Ids  # [words]
    labels: Ids  # [words], as places in `names`
    names: Sequence[str]
    foreign: NDArray[np.bool_]  # [sentences, TAG_COLUMNS]


@runtime_checkable
class TableParser(Protocol):
    """A parser that has a faster way with tagged CoNLL-U."""

    def parse_table(self, table: Table, batch_words: int) -> Arcs | None:
        """The trees that `parse` would give the sentences in NFC; None if this model needs that."""


class Learner(Protocol):
    def train_epoch(self, epoch: int, epochs: int, selection: Sequence[int] | None = None) -> float:
        """Make pass number `epoch`, from 1, over the selected sentences or all, and return the loss per word.

        The result depends only on the seed and the weights, so that training can be resumed exactly.
        """

    def review(self, las: float | None) -> bool:
        """Hear the dev score of the epoch just ended, if there is a dev set, and say whether to go on."""

    def weights(self) -> Weights: ...

    def restore(self, weights: Weights) -> None: ...

    def export(self) -> dict[str, bytes]:
        """The files from which `load_parser` makes the parser as it is now."""


class Config(Protocol):
    """A preset's settings: a frozen dataclass, whose fields `udbox train --set` can change."""

    @property
    def own_tagger(self) -> bool: ...

    @property
    def encoder_layers(self) -> int:
        """How many layers of a pretrained encoder it builds on, if any."""

    @property
    def epochs_without_dev(self) -> int:
        """0 if a held-out part of the training set is to choose them."""

    @property
    def words_per_second(self) -> float:
        """Roughly how fast it trains on one core, for estimates."""

    def check(self) -> None:
        """Raise ValueError for settings that cannot work."""

    def epochs(self, words: int) -> int:
        """How long to train on a treebank of this size."""


@runtime_checkable
class NetworkConfig(Config, Protocol):
    """For a parser that udbox trains, an epoch at a time."""

    @property
    def kind(self) -> str:
        """The parser's name in KINDS."""

    @property
    def fixed_by_base(self) -> tuple[str, ...]:
        """The settings that give the weights their shapes and their meaning, which fine-tuning must keep."""

    def fine_tuning(self, stored: Mapping[str, Any]) -> Self:
        """The settings for going on from a bundle whose manifest has these."""


Settings = TypeVar("Settings", bound=NetworkConfig)


def for_fine_tuning(config: Settings, stored: Mapping[str, Any], learning_rate: float) -> Settings:
    """`config` with what the base fixes, and a short schedule."""
    kept = {name: stored[name] for name in config.fixed_by_base if name in stored}
    for name in (name for name, value in kept.items() if type(value) is not type(getattr(config, name))):
        raise UsageError(f"the model of --from has no valid value for {name}", "restore its model.yaml")
    schedule = {"training_words": 300_000, "min_epochs": 6, "max_epochs": 30, "batches_per_epoch": 20}
    return replace(config, **kept, **schedule, learning_rate=learning_rate)  # type: ignore[type-var]


@runtime_checkable
class UDPipeConfig(Config, Protocol):
    """For a parser that UDPipe trains, and keeps in its own model."""

    def udpipe_options(self, epochs: int) -> str: ...
