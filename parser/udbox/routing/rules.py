"""Choosing, for each test set, its models in order, and for each its input file and its budget."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from udbox.routing.candidates import Candidate, Route
from udbox.routing.language_rules import Conventions, Match, language_matches
from udbox.routing.model import Model
from udbox.routing.ranking import ranked
from udbox.routing.starts import choose_start
from udbox.routing.table import RoutingTable
from udbox.task import catalogue
from udbox.task.metadata import TaskSet
from udbox.util.errors import quoted
from udbox.util.spelling import nearest

__all__ = ["Candidate", "Route", "Router"]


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
        matches, conventions = list(self._matches(task_set)), self._conventions(task_set)
        if not conventions.were_asked_for:
            matches += (("largest", model) for model in self._by_language.get(task_set.language, ()))
        return [self.candidate(model, rule, task_set) for rule, model in matches]

    def candidate(self, model: Model, rule: str, task_set: TaskSet) -> Candidate:
        start = choose_start(model, task_set, self.source, self._conventions(task_set).wanted)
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
        names = [model.full_name, model.name, *([model.path.name] if model.key else [])]
        budgets = (self.table.budgets[name] for name in names if name in self.table.budgets)
        return self.memory or next(budgets, self.table.memory)

    def named(self, name: str) -> list[Model]:
        """The models of this name, best first. A folder of several stands for its default member."""
        by_name = [model for model in self.models if name in (model.name, model.full_name)]
        by_folder = [m for m in self.models if m.key and m.path.name == name and m.is_default_member]
        return sorted(
            [*self._ranked(by_name), *(m for m in by_folder if m not in by_name)], key=lambda m: m.precedence
        )

    def preprocessor(self, language: str | None = None) -> Model | None:
        """For a model with no tokenizer: a bundle of its language that has one, else such a default model."""
        conventions = self._conventions(None)
        own = [model for _, model in self._own(language, conventions)] if language else []
        return next((model for model in (*own, *self._defaults(conventions)) if model.has_udpipe), None)

    def _conventions(self, task_set: TaskSet | None) -> Conventions:
        asked = self.conventions or self.table.conventions
        release = task_set.release if task_set else None
        usual = catalogue.conventions_of(release) if self.for_task else catalogue.CURRENT
        return Conventions(asked or usual, bool(asked))

    def _matches(self, task_set: TaskSet) -> Iterator[Match]:
        conventions = self._conventions(task_set)
        own = self._own(task_set.code, conventions)
        yield from (("pinned", model) for model in self._pinned(task_set.code, own, conventions))
        yield from own or self._of_relative(task_set, conventions)
        yield from (("fallback", model) for model in self._defaults(conventions))

    def _pinned(self, code: str, own: list[Match], conventions: Conventions) -> list[Model]:
        code = catalogue.canonical(code)
        if (name := self.table.pins.get(code)) is None:
            return []
        if models := self.named(name):
            if (
                models[0].key and name == models[0].path.name != models[0].name
            ):  # a folder: its fittest member
                return [*(model for _, model in own if model.path == models[0].path), *models]
            return models
        if models := [model for rule, model in self._own(name.lower(), conventions) if rule == "exact"]:
            return models
        pins = self.table.written.section("pins")
        key = next(key for key in pins if catalogue.canonical(key) == code)
        close = nearest(name, (model.name for model in self.models))
        remedy = f"did you mean {' or '.join(map(repr, close))}? " if close else ""
        remedy += "`udbox models` lists the names; add a folder of bundles with --models"
        raise pins.error(key, f"{quoted(key)} is pinned to {quoted(name)}, which is not a model", remedy)

    def _own(self, code: str, conventions: Conventions) -> list[Match]:
        models = self._by_language.get(catalogue.language_of(code), [])
        return language_matches(code, models, self.table.policy, conventions)

    def _of_relative(self, task_set: TaskSet, conventions: Conventions) -> list[Match]:
        """The best bundle of the nearest relative that has one, and serves what the set starts from."""
        has_tags = self.source != "raw" and "psegmor" in task_set.inputs
        for code, serves_tags in self.table.relatives(task_set.language):
            for _, model in self._own(code, conventions):
                serves_text = not (self.for_task and has_tags) and _shares_script(model, task_set.language)
                if not model.system and (serves_text or (has_tags and serves_tags)):
                    return [("relative", model)]
        return []

    def _defaults(self, conventions: Conventions) -> Iterator[Model]:
        for name in self.table.fallback:
            of_treebank = [model for model in self.models if model.treebank == name]
            yield from conventions.suited(self._ranked([*of_treebank, *self.named(name)]))

    def _bundle_that_tags(self, task_set: TaskSet) -> Model | None:
        """The bundle that the set would get if there were no systems, or the one that tags for it."""
        model = next((model for _, model in self._matches(task_set) if model.manifest), None)
        return model if model is None or model.has_udpipe else self.preprocessor(model.language)

    @cached_property
    def _by_language(self) -> dict[str, list[Model]]:
        by_language: dict[str, list[Model]] = {}
        for model in self._ranked(self.models):
            by_language.setdefault(model.language, []).append(model)
        return by_language

    def _ranked(self, models: list[Model]) -> list[Model]:
        return ranked(models, self.table.parsers, self.preferred_name)


def _shares_script(model: Model, language: str) -> bool:
    """Taken to be so where either side's script is unknown."""
    theirs, ours = catalogue.language(language), catalogue.language(model.language)
    scripts = (model.manifest and model.manifest.scripts) or (ours and ours.scripts)
    return not theirs or not scripts or theirs.scripts[0] in scripts


def _is_foreign(model: Model, rule: str, language: str) -> bool:
    if (
        model.manifest is None
        or model.manifest.encoder
        or model.language in (language, catalogue.MULTILINGUAL)
    ):
        return False
    return rule == "fallback" or (rule == "relative" and not _shares_script(model, language))
