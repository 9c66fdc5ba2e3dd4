"""The decisions that a model chooses among: a move, and for an arc its label."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from udbox.parsers.dinn.projectivity import plain
from udbox.parsers.dinn.transitions import LEFT_ARC

Arc = tuple[bool, str]  # whether the head stands to the right, and the label


@dataclass(frozen=True)
class Decisions:
    left: list[str]
    right: list[str]

    @classmethod
    def collect(cls, arcs: Iterable[Arc], min_lifted_count: int) -> "Decisions":
        """A lifted arc's label that is rarer than `min_lifted_count` counts as the plain one."""
        counts = Counter(arcs)
        kept = {arc if counts[arc] >= min_lifted_count else (arc[0], plain(arc[1])) for arc in counts}
        kept |= {(True, "dep"), (False, "dep")}
        return cls(*(sorted(label for is_left, label in kept if is_left == side) for side in (True, False)))

    @cached_property
    def labels(self) -> list[str]:
        """By decision; the last, for -1, is the root's."""
        return [""] * LEFT_ARC + [*self.left, *self.right, "root"]

    @cached_property
    def _numbers(self) -> dict[Arc, int]:
        arcs = [(True, label) for label in self.left] + [(False, label) for label in self.right]
        return {arc: number for number, arc in enumerate(arcs, LEFT_ARC)}

    def __len__(self) -> int:
        return LEFT_ARC + len(self.left) + len(self.right)

    def number(self, arc: Arc) -> int:
        return self._numbers.get(arc) or self._numbers[arc[0], plain(arc[1])]
