"""A pretrained encoder's layers, mixed into one input of the BiLSTM."""

from collections.abc import Mapping, Sequence

import numpy as np

from udbox.encoders.bilstm import ENCODER_FILE
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.affine import affine
from udbox.nn.runtime.pretrained.context import Context, Layers
from udbox.nn.weights import Floats, Weights, blaming, checked, path_of, read_arrays, reading

MIX_FILE = "mix.npz"


class LayerMix:
    """A parser's input from a pretrained encoder: a weighted sum of its layers, projected to `width`."""

    def __init__(self, files: Mapping[str, bytes], context: Context | None, width: int) -> None:
        self._path = path_of(files, MIX_FILE)
        with reading(files, MIX_FILE) as data:
            if context is None:
                raise ValueError("no pretrained encoder is named")
            self._context, self._arrays = context, read_arrays(data)
            scales = checked(self._arrays, "scales", np.float32, None, None)
            checked(self._arrays, "projection", np.float32, scales.shape[1], width, against=ENCODER_FILE)
            checked(self._arrays, "bias", np.float32, width)

    def vectors(self, sentences: Sequence[Sentence], batch_words: int) -> Floats:
        """[words, width], sentence after sentence."""
        found: dict[int, Floats] = {}
        for number, layers in self._context.vectors(sentences, batch_words):
            if len(self._arrays["scales"]) == 1:  # trained on the layers' mean
                layers = layers.mean(axis=1, keepdims=True)
            if not found:  # only its output shows the encoder's shape
                with blaming(self._path):
                    checked(self._arrays, "scales", np.float32, *layers.shape[1:], against="the encoder")
            found[number] = mixed(layers, self._arrays)
        return np.concatenate([found[number] for number in range(len(sentences))])


def mixed(layers: Layers, arrays: Weights) -> Floats:
    """The layer mix: [words, size], by the arrays of `Mix.export`."""
    parts = (layers * arrays["scales"]).sum(axis=1), arrays["projection"], arrays["bias"]
    return affine(*(np.ascontiguousarray(each, np.float32) for each in parts))
