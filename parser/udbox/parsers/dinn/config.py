"""The presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from udbox.encoders.training import LEXICON_SHAPE
from udbox.features.examples import ExampleSettings
from udbox.nn.training.devices import check_device
from udbox.parsers import MAX_BEAM
from udbox.parsers.dinn.scorer import MAX_ROLE_WORDS
from udbox.parsers.protocol import for_fine_tuning
from udbox.util.ranges import check_ranges, epochs_for

_RANGES = {
    "embedding_size": (1, 1024),
    "tagger_lstm_units": (1, 1024),
    "stack_words": (1, MAX_ROLE_WORDS),
    "queue_words": (1, MAX_ROLE_WORDS),
    "beam": (1, MAX_BEAM),
    "training_beam": (2, MAX_BEAM),
    "beam_margin": (0, 1000),
    "epochs_without_dev": (0, 10**6),
}


@dataclass(frozen=True)
class Settings(ExampleSettings):
    min_count: int = 3
    prefixes: int = 0
    suffixes: int = 4
    trigrams: int = 0
    keep_case: bool = False
    upos_with_xpos: bool = True  # else UPOS is read only where the treebank has no XPOS
    column_dropout: float = 0.1
    tag_dropout: float = 0.0
    spelling_noise: float = 0.2

    embedding_size: int = 50
    hidden_units: int = 80
    stack_words: int = 4
    queue_words: int = 4
    beam: int = 10  # the bundle's default
    min_lifted_count: int = 3  # see Decisions.collect
    label_rules: bool = True  # whether the search avoids what the treebank never does

    own_tagger: bool = True  # a network of its own, trained beside the parser
    tagger_lstm_units: int = 128  # in each direction

    correctness: bool = True
    training_beam: int = 4  # see traces.trace for these two
    beam_margin: int = 5
    train_on_errors: bool = True  # whether wrong prefixes also teach the best way to go on

    adam: bool = True  # Adam with a falling rate; else SGD, with the rates cut when the dev score falls
    learning_rate: float = 0.01
    weight_decay: float = 0.0
    dropout: float = 0.2
    training_words: int = 700_000  # epochs times words, between the limits below
    min_epochs: int = 16
    max_epochs: int = 60
    epochs_without_dev: int = 0
    device: str = "cpu"  # one of DEVICES

    @property
    def encoder_layers(self) -> int:
        return 0

    @property
    def kind(self) -> str:
        return "dinn"

    @property
    def words_per_second(self) -> float:
        speed = 6000 if self.max_batch_words > 100 else 2000
        return 1 / (1 / speed + 1 / 8000) if self.own_tagger else speed

    @property
    def fixed_by_base(self) -> tuple[str, ...]:
        return (
            *(*LEXICON_SHAPE, "keep_case", "upos_with_xpos", "own_tagger", "tagger_lstm_units"),
            *("embedding_size", "hidden_units", "stack_words", "queue_words", "correctness"),
        )

    def fine_tuning(self, stored: Mapping[str, Any]) -> "Settings":
        return for_fine_tuning(self, {"own_tagger": False, **stored}, self.learning_rate / 2)

    def check(self) -> None:
        check_ranges(self, _RANGES)
        check_device(self.device)

    def epochs(self, words: int) -> int:
        return epochs_for(words, self.training_words, self.min_epochs, self.max_epochs)


# Section 5 of the paper. It gives no rates, so those are ours.
PAPER = Settings(
    suffixes=0,
    keep_case=True,
    upos_with_xpos=False,
    word_dropout=0.0,
    input_dropout=0.0,
    tag_noise=0.0,
    column_dropout=0.0,
    spelling_noise=0.0,
    min_lifted_count=1,
    label_rules=False,
    own_tagger=False,
    training_beam=10,
    train_on_errors=False,
    adam=False,
    max_batch_words=1,
    learning_rate=0.05,
    weight_decay=0.001,
    dropout=0.0,
    training_words=0,
    min_epochs=60,
    epochs_without_dev=8,
)

PRESETS = {"default": Settings(), "paper": PAPER}
