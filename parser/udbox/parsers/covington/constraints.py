"""A treebank's label rules as the tables that the decoder reads."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Ids, reading
from udbox.parsers.label_rules import LABELS_FILE, LabelRules, relation_of, slot_of


class Constraints:
    """penalties: [tags + 1, 2, labels], by the dependent's UPOS and whether it follows its head.
    slots: [labels], a number that labels share if a head has only one of them, or else -1.
    misfits: [labels, labels], whether a word with the first label cannot have a child with the second.
    projective: [labels], whether its arc crosses no other.
    """

    # The log probability that is given up to keep each rule. Higher costs lose LAS on the English and
    # Portuguese dev sets, as tags and the other arcs may be wrong. Slots and absent labels have no limit.
    tag_cost, side_cost, misfit_cost, crossing_cost = 1.0, 3.0, 2.0, 2.0
    punctuation_cost = 30.0  # for PUNCT with another relation than the treebank ever gives it

    def __init__(self, rules: LabelRules, labels: Sequence[str]) -> None:
        relations = [relation_of(label) for label in labels]
        tags = sorted({tag for listed in rules.tags.values() for tag in listed})
        self._tag_numbers = {tag: number for number, tag in enumerate(tags, 1)}  # 0 is any other, or none
        self.penalties = np.zeros((len(tags) + 1, 2, len(labels)), np.float32)
        for tag, number in self._tag_numbers.items():
            is_foreign = np.array([tag not in rules.tags.get(each, tags) for each in relations])
            self.penalties[number] += self.tag_cost * is_foreign
        self.has_punctuation = "punct" in map(relation_of, rules.labels)
        if self.has_punctuation and "PUNCT" in tags:
            usual = ["punct", *(each for each, listed in rules.tags.items() if "PUNCT" in listed)]
            self.penalties[self._tag_numbers["PUNCT"], :, ~_among(relations, usual)] += self.punctuation_cost
        self.penalties[:, 0] += self.side_cost * _among(relations, rules.after_head)
        self.penalties[:, 1] += self.side_cost * _among(relations, rules.before_head)
        is_present = _among(labels, rules.labels or ["dep"])  # a treebank of one-word sentences has none
        if not is_present.any():
            raise ValueError("it allows none of the model's labels")
        self.penalties[:, :, ~is_present] = np.inf
        slots = {slot: number for number, slot in enumerate(rules.single)}
        self.slots = np.array([slots.get(slot_of(label), -1) for label in labels], np.int32)
        self.misfits = np.array(
            [~_among(relations, rules.children.get(each, relations)) for each in relations], np.uint8
        )
        self.projective = _among(relations, rules.projective).astype(np.uint8)

    @classmethod
    def read(cls, files: Mapping[str, bytes], labels: Sequence[str]) -> "Constraints | None":
        if LABELS_FILE not in files:
            return None
        with reading(files, LABELS_FILE) as data:
            return cls(LabelRules.from_json(data), labels)

    def number_tags(self, tags: Iterable[str]) -> Ids:
        return np.fromiter(map(self._tag_numbers.get, tags, repeat(0)), np.int32)


def knows_punctuation(constraints: Constraints | None, labels: Iterable[str]) -> bool:
    """A network that treebanks share has the labels of them all, so the rules decide where there are any."""
    return constraints.has_punctuation if constraints else "punct" in map(relation_of, labels)


def _among(values: Iterable[str], listed: Iterable[str]) -> NDArray[np.bool_]:
    """np.isin would import numpy.ma, which slows the start-up."""
    return np.fromiter(map(set(listed).__contains__, values), np.bool_)
