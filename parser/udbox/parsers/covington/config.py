"""The presets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from udbox.encoders.training import ENCODER_SHAPE
from udbox.nn.training.devices import check_device
from udbox.parsers.covington.perceptrons import SLOTS
from udbox.parsers.protocol import for_fine_tuning
from udbox.taggers.training import FINE_TUNING_RATE, TaggerSettings
from udbox.util.ranges import check_ranges, epochs_for

_RANGES = {
    "large_treebank_words": (0, 10**9),
    "patience": (-1, 10**6),
    "embedding_bits": (4, 8),
    "treebank_size": (1, 1024),
    "slots": (1, len(SLOTS)),
    "lstm_layers": (1, 8),
    "encoder_layers": (0, 100),
    "context_size": (1, 1024),
}


@dataclass(frozen=True)
class Settings(TaggerSettings):
    # The tagger reads the first layer, so given tags enter at the second, where it cannot see them.
    own_tagger: bool = True
    slots: int = 10  # the first so many of perceptrons.SLOTS
    distance_features: bool = True  # whether the transition perceptron sees the distance, and who has a head
    slot_dependents: bool = False  # each slot also shows its leftmost descendant and its last right child
    labelled_moves: bool = False  # the label perceptron sees all slots, and adds its scores to the moves'
    move_units: int = 96
    label_units: int = 128
    monotonic: bool = True
    attach_headless: bool = True  # a word left headless takes the head that it came closest to

    exploration: float = 0.9  # see rollout.Policy for these three
    aggressive: bool = False
    patience: int = 3
    decay: bool = True
    training_words: int = 1_300_000  # epochs times words, between the limits below
    min_epochs: int = 20
    max_epochs: int = 100
    large_treebank_words: int = 100_000  # a larger one doubles min_epochs and max_batch_words; 0 for never
    muon: bool = False  # PyTorch's Muon for the hidden layers, in place of Adam: slower steps, but fewer
    bfloat16: bool = False  # for PyTorch's products; where the processor has it
    int8: bool = False  # the same in 8 bits, where it has AVX-512 VNNI

    @property
    def epochs_without_dev(self) -> int:
        return 0

    @property
    def kind(self) -> str:
        return "covington"

    @property
    def words_per_second(self) -> float:
        speed = 2800 * (128 / self.lstm_units) * (1 if self.max_batch_words >= 1000 else 0.7)
        return speed / 2 if self.encoder_layers else speed

    @property
    def fixed_by_base(self) -> tuple[str, ...]:
        return (
            *ENCODER_SHAPE,
            *("own_tagger", "tagger_units", "move_units", "label_units"),
            *("slots", "distance_features", "slot_dependents", "labelled_moves", "monotonic"),
        )

    def fine_tuning(self, stored: Mapping[str, Any]) -> "Settings":
        return for_fine_tuning(self, {"categories": False, **stored}, FINE_TUNING_RATE)

    def check(self) -> None:
        check_ranges(self, _RANGES)
        if self.own_tagger and self.lstm_layers < 2:
            raise ValueError("with one of lstm_layers, own_tagger must be false")
        check_device(self.device)
        if self.device == "cpu" and (self.muon or self.bfloat16 or self.int8):
            raise ValueError("muon, bfloat16 and int8 need PyTorch, so device must be torch-cpu or cuda")
        if not (self.word_size or self.affix_size or self.encoder_layers or not self.own_tagger):
            raise ValueError("with no word_size and no affix_size, own_tagger must be false")
        if not (self.word_size or self.affix_size or self.encoder_layers or self.upos_size):
            raise ValueError("word_size, affix_size and upos_size cannot all be 0")
        if self.context_dropout == 1:
            raise ValueError("context_dropout must be below 1")

    def epochs(self, words: int) -> int:
        return epochs_for(words, self.training_words, self.for_size(words).min_epochs, self.max_epochs)

    def for_size(self, words: int) -> "Settings":
        if not 0 < self.large_treebank_words < words:
            return self
        return replace(self, min_epochs=2 * self.min_epochs, max_batch_words=2 * self.max_batch_words)


# Section 3.2 of the paper, and its authors' code where it is silent. The batches and the rate are ours.
PAPER = Settings(
    min_count=1,
    prefixes=0,
    suffixes=0,
    trigrams=0,
    whole_feats=True,
    categories=False,
    spelling_noise=0.0,
    letter_dropout=0.0,
    word_dropout=0.25,
    input_dropout=0.0,
    tag_noise=0.0,
    column_dropout=0.0,
    tag_dropout=0.0,
    word_size=100,
    affix_size=0,
    upos_size=25,
    xpos_size=25,
    feats_size=25,
    pretrained_tags=True,
    lstm_units=256,
    own_tagger=False,
    slots=6,
    distance_features=False,
    slot_dependents=True,
    labelled_moves=True,
    move_units=100,
    label_units=100,
    attach_headless=False,
    margin_loss=True,
    exploration=0.1,
    aggressive=True,
    patience=-1,
    batches_per_epoch=40,
    max_batch_words=500,
    learning_rate=0.004,
    dropout=0.0,
    training_words=0,
    min_epochs=30,
    large_treebank_words=0,
)

BEST = Settings(encoder_layers=6, training_words=600_000, min_epochs=14, tag_dropout=0.7, spelling_noise=0.0)

PRESETS = {"default": Settings(), "paper": PAPER, "best": BEST}
