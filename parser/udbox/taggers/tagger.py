"""Our own tagger: a perceptron on the first layer of the parser's BiLSTM."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import compress, count, filterfalse

import numpy as np

from udbox.encoders.bilstm import dense_layer
from udbox.nn.runtime.layers import Rows
from udbox.nn.weights import Arrays, Floats, blaming, checked, only, path_of, read_arrays, reading
from udbox.taggers.combinations import Combinations, Leanings
from udbox.taggers.dictionary import DICTIONARY_FILE, Dictionary
from udbox.taggers.punctuation import is_only_punctuation
from udbox.taggers.tag_set import OUTPUTS, Analysis, TagSet

TAGGER_FILE = "tagger.npz"
TAG_SET_FILE = "tags.json"
CLASSES_FILE = "classes.npz"  # where treebanks share a tagger: the rows of this one's classes

_CERTAIN = 1e4  # added to a score
_SCORES_AT_ONCE = 1 << 19  # a treebank may have thousands of classes


class Tagger:
    """Its files are read on first use, since tagged input does not need them."""

    def __init__(self, files: Mapping[str, bytes], width: int | None = None) -> None:
        """`width` is that of the features which it will be given."""
        self._width = width
        self._files = only(files, (TAGGER_FILE, TAG_SET_FILE, CLASSES_FILE, DICTIONARY_FILE))

    @staticmethod
    def is_in(files: Mapping[str, bytes]) -> bool:
        return TAGGER_FILE in files

    @cached_property
    def tag_set(self) -> TagSet:
        dictionary = None
        if DICTIONARY_FILE in self._files:
            with reading(self._files, DICTIONARY_FILE) as data:
                dictionary = Dictionary.from_json(data)
        with reading(self._files, TAG_SET_FILE) as data:
            return TagSet.from_json(data, dictionary)

    def tag(self, features: Rows, forms: Sequence[str], given_upos: Sequence[str] = ()) -> list[Analysis]:
        """A word that is given another UPOS gets a lemma for it, and no FEATS."""
        network, analyses = self._network[0], []
        step = _SCORES_AT_ONCE // sum(map(len, self.tag_set.classes.values())) + 1
        for start in range(0, len(forms), step):
            end = min(start + step, len(forms))
            analyses += self._analyses(network(features, start, end), forms[start:end], given_upos[start:end])
        return analyses

    def _analyses(
        self, outputs: list[Floats], forms: Sequence[str], given_upos: Sequence[str]
    ) -> list[Analysis]:
        chooser, known = self._network[1], self.tag_set.classes["upos"]
        rule_scores, *scores = outputs
        found = set(filter(is_only_punctuation, filterfalse(str.isalnum, set(forms))))
        marks = list(compress(count(), map(found.__contains__, forms)))
        if self.tag_set.combinations and "PUNCT" in known:
            scores[0][marks, known.index("PUNCT")] += _CERTAIN
        classes = np.column_stack([rule_scores.argmax(axis=1), *chooser.choose(scores)]).tolist()
        wanted = dict.fromkeys(marks, "PUNCT") | {
            at: upos for at, upos in enumerate(given_upos) if upos != "_"
        }
        overruled = {at: upos for at, upos in wanted.items() if upos != known[classes[at][1]]}
        for at, upos in overruled.items():
            classes[at][1] = known.index(upos) if upos in known else classes[at][1]
        analyses = self.tag_set.analyses(forms, classes, rule_scores)
        for at, upos in overruled.items():
            if upos in known or upos == "PUNCT":
                analyses[at] = analyses[at][0] if upos in known else forms[at], upos, "_", "_"
        return analyses

    @cached_property
    def _network(self) -> tuple[Callable[[Rows, int, int], list[Floats]], Combinations | Leanings]:
        """What gives the scores of each of OUTPUTS, and what chooses the tags by them."""
        sizes = {output: len(self.tag_set.classes[output]) for output in OUTPUTS}
        with reading(self._files, TAGGER_FILE) as data:
            arrays = self._own_classes(read_arrays(data), sizes)
            first = dense_layer(arrays, "hidden", None, self._width, needs_bias=True)
            outputs = [
                dense_layer(arrays, name, size, first.outputs, TAG_SET_FILE, needs_bias=True)
                for name, size in sizes.items()
            ]

        def network(features: Rows, start: int, end: int) -> list[Floats]:
            hidden = Rows(np.maximum(first(features, start, end), 0))
            return [output(hidden) for output in outputs]

        if self.tag_set.combinations:
            return network, Combinations(self.tag_set.combinations)
        weights = [arrays[f"{name}.table"] * arrays[f"{name}.scales"][:, None] for name in OUTPUTS[1:]]
        return network, Leanings(weights, [self.tag_set.classes[name] for name in OUTPUTS[2:]])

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
