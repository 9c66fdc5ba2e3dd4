"""Our own tagger: a perceptron on the first layer of the parser's BiLSTM."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from udbox.encoders.bilstm import dense_layer
from udbox.nn.runtime.layers import Rows
from udbox.nn.weights import Arrays, Floats, blaming, checked, only, path_of, read_arrays, reading
from udbox.taggers.tag_set import OUTPUTS, Analysis, TagSet

TAGGER_FILE = "tagger.npz"
TAG_SET_FILE = "tags.json"
CLASSES_FILE = "classes.npz"  # where treebanks share a tagger: the rows of this one's classes


class Tagger:
    """Its files are read on first use, since tagged input does not need them."""

    def __init__(self, files: Mapping[str, bytes], width: int | None = None) -> None:
        """`width` is that of the features which it will be given."""
        self._width = width
        self._files = only(files, (TAGGER_FILE, TAG_SET_FILE, CLASSES_FILE))

    @staticmethod
    def is_in(files: Mapping[str, bytes]) -> bool:
        return TAGGER_FILE in files

    @cached_property
    def tag_set(self) -> TagSet:
        with reading(self._files, TAG_SET_FILE) as data:
            return TagSet.from_json(data)

    def tag(self, features: Floats, forms: Sequence[str], given_upos: Sequence[str] = ()) -> list[Analysis]:
        """features: [words, width]. A word that is given another UPOS gets a lemma for it, and no FEATS."""
        classes, rule_scores = self._network(features)
        known, column = self.tag_set.classes["upos"], OUTPUTS.index("upos")
        overruled = [
            at
            for at, upos in enumerate(given_upos)
            if upos in known and "_" != upos != known[classes[at, column]]
        ]
        for at in overruled:
            classes[at, column] = known.index(given_upos[at])
        analyses = self.tag_set.analyses(forms, classes.tolist(), rule_scores)
        for at in overruled:
            analyses[at] = analyses[at][0], given_upos[at], "_", "_"
        return analyses

    @cached_property
    def _network(self) -> Callable[[Floats], tuple[NDArray[np.int64], Floats]]:
        """Gives the classes, and the scores of the lemma rules."""
        sizes = {output: len(self.tag_set.classes[output]) for output in OUTPUTS}
        with reading(self._files, TAGGER_FILE) as data:
            arrays = self._own_classes(read_arrays(data), sizes)
            first = dense_layer(arrays, "hidden", None, self._width, needs_bias=True)
            outputs = [
                dense_layer(arrays, name, size, first.outputs, TAG_SET_FILE, needs_bias=True)
                for name, size in sizes.items()
            ]

        def network(features: Floats) -> tuple[NDArray[np.int64], Floats]:
            hidden = Rows(np.maximum(first(Rows(features)), 0))
            scores = [output(hidden) for output in outputs]
            return np.column_stack([each.argmax(axis=1) for each in scores]), scores[OUTPUTS.index("lemma")]

        return network

    def _own_classes(self, arrays: Arrays, sizes: Mapping[str, int]) -> Arrays:
        if CLASSES_FILE not in self._files:
            return arrays
        with (
            reading(self._files, CLASSES_FILE) as data,
            blaming(path_of(self._files, CLASSES_FILE), TAGGER_FILE),
        ):
            rows = read_arrays(data)
            for name, size in sizes.items():
                shared = dense_layer(arrays, name, needs_bias=True).outputs
                if not all(
                    0 <= row < shared for row in checked(rows, name, np.int32, size, against=TAG_SET_FILE)
                ):
                    raise ValueError(f"{name!r} names rows that are not there")
            parts = ("table", "scales", "bias")
            return arrays | {
                f"{name}.{part}": arrays[f"{name}.{part}"][rows[name]] for name in sizes for part in parts
            }
