"""The parts of a trained model, each read from its file and checked against the others."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from udbox.encoders.onnx_encoder import OnnxEncoder

_ONNX_FILE = "encoder.onnx"  # in a bundle of format 1
SWITCHES = ("slot_dependents", "labelled_moves")  # settings that a bundle has as arrays, where they are true


def encoder_file(files: Mapping[str, bytes]) -> str:
    return _ONNX_FILE if _ONNX_FILE in files and ENCODER_FILE not in files else ENCODER_FILE


def load_encoder(
    files: Mapping[str, bytes], lexicon: Lexicon, vocabularies: Vocabularies
) -> "Int8Encoder | OnnxEncoder":
    treebank = None
    if TREEBANK_FILE in files:
        with reading(files, TREEBANK_FILE) as data:
            treebank = checked(read_arrays(data), "vector", np.float32, None)
    with reading(files, name := encoder_file(files)) as data:
        if name == ENCODER_FILE:
            return Int8Encoder(data, lexicon.channels, treebank, vocabularies)
        from udbox.encoders.onnx_encoder import OnnxEncoder  # ONNX Runtime takes 40 MiB

        return OnnxEncoder(data, lexicon.channels, vocabularies)


class Perceptrons:
    """`width` is that of the rows which the encoder, read from `encoder`, gives them."""

    def __init__(self, data: bytes, labels: int, width: int, encoder: str) -> None:
        arrays = {
            "monotonic": np.array(True),
            **dict.fromkeys(SWITCHES, np.array(False)),
            **read_arrays(data),
        }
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
