"""The tagger's classes in training, when several treebanks share one network."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from udbox.features.stored import Words
from udbox.formats.sentence import Row
from udbox.nn.weights import Arrays, Ids
from udbox.taggers.tag_set import OUTPUTS, TagSet

_FEW_WORDS = 5000  # a smaller treebank may lack parts of speech that its language has


class Inventory:
    """Each treebank has its own tag set. A class that two of them have is one row of the output layer."""

    def __init__(self, treebanks: Mapping[str, Words]) -> None:
        self.tag_sets = {key: TagSet.collect(words) for key, words in treebanks.items()}
        self.numbers: dict[str, dict[Any, int]] = {output: {} for output in OUTPUTS}
        for tag_set in self.tag_sets.values():
            for output, numbers in self.numbers.items():
                for each in tag_set.classes[output]:
                    numbers.setdefault(each, len(numbers))
        for key, words in treebanks.items():
            if len(words) < _FEW_WORDS and len(treebanks) > 1:
                self.tag_sets[key].classes["upos"][:] = self.numbers["upos"]

    @property
    def counts(self) -> dict[str, int]:
        return {output: len(numbers) for output, numbers in self.numbers.items()}

    def rows(self, key: str) -> Arrays:
        """By output, the row of each of this treebank's classes."""
        classes = self.tag_sets[key].classes
        return {
            output: np.array([self.numbers[output][each] for each in classes[output]], np.int32)
            for output in OUTPUTS
        }

    def targets(self, key: str, words: Sequence[Row]) -> Ids:
        """[words, OUTPUTS]: each word's rows, or -1 where its class is too rare to have one."""
        own = np.array(self.tag_sets[key].targets(words), np.int32).reshape(-1, len(OUTPUTS))
        rows = (np.append(each, np.int32(-1)) for each in self.rows(key).values())
        return np.column_stack([each[classes] for each, classes in zip(rows, own.T, strict=True)])
