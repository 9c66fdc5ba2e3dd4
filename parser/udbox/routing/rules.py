"""Choosing, for each test set, its model, its input file, its budget and its candidates."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.routing.registry import Model, find_models
from udbox.routing.table import RoutingTable
from udbox.task import catalogue
from udbox.task.metadata import TaskSet
from udbox.util.errors import quoted


@dataclass(frozen=True)
class Candidate:
    """One way to answer a set."""

    model: Model
    rule: str
    sources: tuple[str, ...]  # raw, psegmor: the planned one, then the one to take if that is unusable
    budget: int
    preprocessor: Model | None  # of a UDPipe model, if this model has none
    beam: int | None = None

    @property
    def footprint(self) -> int | None:
        """The peak that the model was measured to reach on the planned source, or at least on words."""
        measured = self.model.manifest.footprint if self.model.manifest else {}
        return measured.get(self.sources[0], measured.get("psegmor"))


@dataclass(frozen=True)
class Route:
    task_set: TaskSet
    candidates: list[Candidate]  # the planned one first; empty if no model is installed


@dataclass(frozen=True)
class Router:
    models: list[Model]
    table: RoutingTable
    source: str = "auto"
    memory: int | None = None
    largest_budget: int = sys.maxsize  # or the kernel would stop a worker before the supervisor did
    beam: int | None = None

    def route(self, task_set: TaskSet) -> Route:
        candidates: dict[Path, Candidate] = {}
        for rule, model in self._matches(catalogue.canonical(task_set.code)):
            candidates.setdefault(model.path, self.candidate(model, rule, task_set.language))
        return Route(task_set, list(candidates.values()))

    def candidate(self, model: Model, rule: str, language: str) -> Candidate:
        manifest = model.manifest
        has_udpipe = manifest is not None and manifest.has_udpipe
        segments_well = (
            manifest is not None
            and has_udpipe
            and manifest.language == language
            and not manifest.is_for_surprise_language
        )
        sources: tuple[str, ...] = (self.source,)
        if self.source == "auto":
            sources = ("raw", "psegmor") if segments_well else ("psegmor", "raw")
        budget = min(self.requested_budget(model), self.largest_budget)
        return Candidate(
            model,
            rule,
            sources,
            budget,
            None if has_udpipe else self.preprocessor(catalogue.language_of(model.treebank)),
            self.beam,
        )

    def requested_budget(self, model: Model) -> int:
        return self.memory or self.table.budgets.get(model.name, self.table.memory)

    def preprocessor(self, language: str | None = None) -> Model | None:
        """A fallback that has a UDPipe model: one of this language, or else the first."""
        able = [model for model in self._fallbacks() if model.manifest and model.manifest.has_udpipe]
        return min(able, key=lambda model: catalogue.language_of(model.treebank) != language, default=None)

    def _matches(self, code: str) -> Iterator[tuple[str, Model]]:
        language = catalogue.language_of(code)
        related = self._ranked([m for m in self.models if catalogue.language_of(m.treebank) == language])
        surprise = [model for model in related if model.manifest and model.manifest.is_for_surprise_language]
        trained = [model for model in related if model not in surprise]
        by_policy = [
            ("unsuffixed", [model for model in trained if model.treebank == language]),
            ("largest", sorted(trained, key=lambda model: -self._treebank_size(model.treebank))),
        ]
        for rule, models in (
            ("pinned", self._pinned(code)),
            ("exact", [model for model in trained if model.treebank == code]),
            *(reversed(by_policy) if self.table.policy == "largest" else by_policy),
            ("surprise", surprise),
            ("fallback", self._fallbacks()),
        ):
            yield from ((rule, model) for model in models)

    def _pinned(self, code: str) -> list[Model]:
        if (name := self.table.pins.get(code)) is None:
            return []
        if models := self._ranked([model for model in self.models if model.name == name]):
            return models
        key = next(key for key in self.table.pin_lines if catalogue.canonical(key) == code)
        names = ", ".join(sorted({model.name for model in self.models}))
        cause = f"{quoted(key)} is pinned to {quoted(name)}, which is not a model"
        raise self.table.pin_lines.error(key, cause, f"add its folder with --models, or pin one of: {names}")

    def _fallbacks(self) -> list[Model]:
        return [
            model
            for name in self.table.fallback
            for model in self._ranked([m for m in self.models if name in (m.name, m.treebank)])
        ]

    def _ranked(self, models: list[Model]) -> list[Model]:
        def rank(model: Model) -> tuple[int, int, float, str]:
            if model.manifest is None:  # it might have been the winner, so its loss must show
                return model.precedence, -1, 0, model.name
            preferred = [*self.table.parsers, model.manifest.parser].index(model.manifest.parser)
            return model.precedence, preferred, -(model.manifest.dev_las or 0), model.name

        return sorted(models, key=rank)

    def _treebank_size(self, code: str) -> int:
        """In 2017 where the catalogue knows it, else as its bundles were trained."""
        known = catalogue.find(code)
        trained_on = [m.manifest.train_sentences for m in self.models if m.manifest and m.treebank == code]
        return (known and known.train_sentences) or max(trained_on, default=0)


def preprocessor_for(bundle: Bundle, model_folders: Sequence[Path]) -> Bundle | None:
    """The fallback whose UDPipe model stands in, if the bundle has none."""
    if bundle.manifest.has_udpipe:
        return None
    preprocessor = Router(find_models(model_folders), RoutingTable.read()).preprocessor(
        bundle.manifest.language
    )
    return Bundle.open(preprocessor.path) if preprocessor else None
