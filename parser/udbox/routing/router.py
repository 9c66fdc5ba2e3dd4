"""Giving each test set its models, in the order of `precedence.py`, each with its input file and budget."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from udbox.routing.candidates import Candidate, Route, choose_start
from udbox.routing.model import Model
from udbox.routing.precedence import Match, Precedence
from udbox.routing.table import RoutingTable
from udbox.task import catalogue
from udbox.task.metadata import TaskSet


@dataclass(frozen=True)
class Router:
    bundles: list[Model]  # as the registry lists them
    table: RoutingTable
    source: str = "auto"
    memory: int | None = None
    largest_budget: int = sys.maxsize  # or the kernel would stop a worker before the supervisor did
    beam: int | None = None
    conventions: str | None = None
    preferred_name: str | None = None  # wins a tie within a folder
    for_task: bool = True  # if not, as in `parse`, no release gives the conventions and the input is unknown

    @cached_property
    def models(self) -> list[Model]:
        """The table's systems, then the bundles."""
        return [
            *(model for each in self.table.systems.values() for model in Model.all_of(each)),
            *self.bundles,
        ]

    def route(self, task_set: TaskSet) -> Route:
        """A bundle is tried once: its members share a network, so where one fails the others would."""
        matches: dict[str | Path, Match] = {}
        for rule, model in self._matches(task_set):
            matches.setdefault(model.id if model.system else model.path, (rule, model))
        return Route(task_set, [self.candidate(model, rule, task_set) for rule, model in matches.values()])

    def for_any_script(self, task_set: TaskSet) -> list[Candidate]:
        """The candidates in order, with every member of a bundle. Conventions that were asked for hold."""
        matches, precedence = list(self._matches(task_set)), self._precedence(task_set.release)
        if not precedence.were_asked_for:
            matches += (("largest", model) for model in precedence.of_language(task_set.language))
        return [self.candidate(model, rule, task_set) for rule, model in matches]

    def candidate(self, model: Model, rule: str, task_set: TaskSet) -> Candidate:
        start = choose_start(model, task_set, self.source, self._precedence(task_set.release).conventions)
        if model.system:
            preprocessor = self._bundle_that_tags(task_set) if model.system.reads == "udpipe" else None
        else:
            preprocessor = None if model.has_udpipe else self.preprocessor(model.language)
        return Candidate(
            model,
            rule,
            start.sources,
            min(self.requested_budget(model), self.largest_budget),
            preprocessor,
            self.beam,
            start.reason,
            start.needs_check,
            _is_foreign(model, rule, task_set.language),
        )

    def requested_budget(self, model: Model) -> int:
        names = [*model.names, *model.folders]
        budgets = (self.table.budgets[name] for name in names if name in self.table.budgets)
        return self.memory or next(budgets, self.table.memory)

    def named(self, name: str) -> list[Model]:
        return self._precedence().named(name)

    def preprocessor(self, language: str) -> Model | None:
        """For a model with no tokenizer: a bundle of its language that has one, else such a default model."""
        precedence = self._precedence()
        own = (model for _, model in precedence.own(language))
        return next((model for model in (*own, *precedence.defaults()) if model.has_udpipe), None)

    def _bundle_that_tags(self, task_set: TaskSet) -> Model | None:
        """The bundle that the set would get if there were no systems, or the one that tags for it."""
        model = next((model for _, model in self._matches(task_set) if model.manifest), None)
        return model if model is None or model.has_udpipe else self.preprocessor(model.language)

    def _matches(self, task_set: TaskSet) -> Iterator[Match]:
        from_tags = self.source != "raw" and "psegmor" in task_set.inputs
        from_text = not (self.for_task and from_tags)
        return self._precedence(task_set.release).matches(task_set.code, from_text, from_tags)

    def _precedence(self, release: str | None = None) -> Precedence:
        asked = self.conventions or self.table.conventions
        usual = catalogue.conventions_of(release) if self.for_task else catalogue.CURRENT
        return Precedence(self.models, self.table, asked or usual, bool(asked), self.preferred_name)


def _is_foreign(model: Model, rule: str, language: str) -> bool:
    if (
        model.manifest is None
        or model.manifest.encoder
        or model.language in (language, catalogue.MULTILINGUAL)
    ):
        return False
    return rule == "fallback" or (rule == "relative" and not model.shares_script(language))
