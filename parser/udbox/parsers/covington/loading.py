"""The parts of a trained model, each read from its file and checked against the others."""

from collections.abc import Mapping

import numpy as np

from udbox.encoders.bilstm import ENCODER_FILE, TREEBANK_FILE, Int8Encoder
from udbox.features.lexicon import Lexicon
from udbox.features.lexicon_file import LEXICON_FILE, Vocabularies
from udbox.nn.weights import checked, read_arrays, reading
from udbox.parsers.covington.perceptrons import (
    SITUATIONS,
    LabelScorer,
    MoveScorer,
    inputs_for,
    labelled_moves,
)

SWITCHES = ("slot_dependents", "labelled_moves")  # settings that a bundle has as arrays, where they are true


def load_encoder(files: Mapping[str, bytes], lexicon: Lexicon, vocabularies: Vocabularies) -> Int8Encoder:
    treebank = None
    if TREEBANK_FILE in files:
        with reading(files, TREEBANK_FILE) as data:
            treebank = checked(read_arrays(data), "vector", np.float32, None)
    with reading(files, ENCODER_FILE) as data:
        return Int8Encoder(data, lexicon.channels, treebank, vocabularies)


class Perceptrons:
    """`width` is that of the rows which the encoder, stored as `encoder`, gives them."""

    def __init__(self, data: bytes, labels: int, width: int, encoder: str) -> None:
        arrays = dict.fromkeys(SWITCHES, np.array(False)) | read_arrays(data)
        dependents, is_labelled = (bool(checked(arrays, name, np.bool_)) for name in SWITCHES)
        classes = labelled_moves(labels) if is_labelled else labels
        self.monotonic = bool(checked(arrays, "monotonic", np.bool_))
        self.attach_headless = bool(checked(arrays, "second_chances", np.bool_))
        slots = int(checked(arrays, "slots", np.int64))
        move_output = checked(arrays, "move_output", np.float32, None, None)
        label_output = checked(arrays, "label_output", np.float32, None, classes, against=LEXICON_FILE)
        inputs = inputs_for(slots, dependents)
        label_offset = inputs * len(move_output)
        if (needed := label_offset + (inputs if is_labelled else 2) * len(label_output)) != width:
            raise ValueError(f"the perceptrons read {needed} values a word, and {encoder} gives {width}")
        self.special = checked(arrays, "special", np.float32, 2, width)
        self.labeller = LabelScorer(
            label_offset,
            checked(arrays, "label_hidden_bias", np.float32, len(label_output)),
            label_output,
            checked(arrays, "label_bias", np.float32, classes),
            inputs * is_labelled,
        )
        self.moves = MoveScorer(
            slots,
            checked(arrays, "move_situations", np.float32, SITUATIONS, len(move_output)),
            move_output,
            checked(arrays, "move_bias", np.float32, move_output.shape[1]),
            dependents,
            self.labeller,
        )
