"""The decisions that a model chooses among: a move, and for an arc its label."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from udbox.parsers.covington.constraints import Constraints
from udbox.parsers.dinn.projectivity import plain
from udbox.parsers.dinn.transitions import LEFT_ARC

Arc = tuple[bool, str]  # whether the head stands to the right, and the label


@dataclass(frozen=True)
class Decisions:
    left: list[str]
    right: list[str]

    @classmethod
    def collect(cls, arcs: Iterable[Arc], min_lifted_count: int, known: Iterable[Arc] = ()) -> "Decisions":
        """A lifted arc's label counts as the plain one if it is rarer than `min_lifted_count`, and new."""
        counts = Counter(arcs)
        kept = {arc if counts[arc] >= min_lifted_count else (arc[0], plain(arc[1])) for arc in counts}
        kept |= {(True, "dep"), (False, "dep"), *known}
        return cls(*(sorted(label for is_left, label in kept if is_left == side) for side in (True, False)))

    @cached_property
    def labels(self) -> list[str]:
        """By decision; the last, for -1, is the root's."""
        return [""] * LEFT_ARC + [*self.left, *self.right, "root"]

    @property
    def arcs(self) -> list[Arc]:
        return [(True, label) for label in self.left] + [(False, label) for label in self.right]

    @cached_property
    def _numbers(self) -> dict[Arc, int]:
        return {arc: number for number, arc in enumerate(self.arcs, LEFT_ARC)}

    def __len__(self) -> int:
        return LEFT_ARC + len(self.left) + len(self.right)

    def number(self, arc: Arc) -> int:
        """A respelt sentence may have an arc that no other has, which is then learnt as `dep`."""
        numbers, (is_left, label) = self._numbers, arc
        return numbers.get(arc) or numbers.get((is_left, plain(label))) or numbers[is_left, "dep"]


class DecisionRules:
    """A treebank's label rules as the tables that the beam reads.

    penalties: [tags + 1, decisions], by the dependent's UPOS.
    slots: [decisions], a bit that decisions share if a head has only one of their labels, or else 0.
    """

    barred_cost = 50.0  # finite, as the last word may have no other way to finish the tree

    def __init__(self, constraints: Constraints, decisions: Decisions) -> None:
        """`constraints` are for the plain labels of `decisions.arcs`."""
        self.number_tags = constraints.number_tags
        is_left, is_lifted = np.array([(left, label != plain(label)) for left, label in decisions.arcs]).T
        before, after = np.minimum(constraints.penalties, self.barred_cost).transpose(1, 0, 2)
        # A lifted arc's real head is not known yet, but the arc to it will cross another.
        crossing = np.minimum(before, after) + constraints.crossing_cost * constraints.projective
        penalties = np.where(is_lifted, crossing, np.where(is_left, before, after))
        slots = np.where(is_lifted | (constraints.slots < 0), 0, 1 << constraints.slots % 31)
        self.penalties = np.ascontiguousarray(np.pad(penalties, ((0, 0), (LEFT_ARC, 0))), np.float32)
        self.slots = np.pad(slots, (LEFT_ARC, 0)).astype(np.int32)
