"""A route: the ways to answer one test set, in the order in which they are tried."""

from dataclasses import dataclass, replace

from udbox.routing.model import Model
from udbox.routing.starts import start_by_agreement
from udbox.task.metadata import TaskSet


@dataclass(frozen=True)
class Candidate:
    """One way to answer a set."""

    model: Model
    rule: str
    sources: tuple[str, ...]  # raw, psegmor: the planned one, then the one to take if that is unusable
    budget: int
    preprocessor: Model | None  # segments and tags for a model that cannot
    beam: int | None = None
    reason: str = ""  # for the planned source
    needs_check: bool = False  # the better source depends on `routing.agreement`
    foreign_language: bool = False  # the model cannot use the set's words, so it goes by their tags

    @property
    def footprint(self) -> int | None:
        """The peak that the model was measured to reach on the planned source, or at least on words."""
        measured = self.model.manifest.footprint if self.model.manifest else {}
        return measured.get(self.sources[0], measured.get("psegmor"))


@dataclass(frozen=True)
class Route:
    task_set: TaskSet
    candidates: list[Candidate]  # the planned one first; empty if no model is installed

    def checked(self, agreement: float) -> "Route":
        """The route once the planned model's words have been compared with the psegmorfile's.

        What is learnt of that file holds for every candidate that was in doubt about it.
        """
        start = start_by_agreement(agreement)
        candidates = [
            replace(each, sources=start.sources, reason=start.reason, needs_check=False)
            if each.needs_check
            else each
            for each in self.candidates
        ]
        return Route(self.task_set, candidates)
