"""Which models may answer a treebank, best first. `matches` is the whole order, and its steps follow it.

Every sort is stable, so what one leaves equal stays in the order of `_ranked`, at the end.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from udbox.routing.model import Model
from udbox.routing.table import RoutingTable
from udbox.task import catalogue
from udbox.util.errors import nearest

Match = tuple[str, Model]  # a rule's name, and a model that it gives

_TAUGHT_WEIGHT = 0.1  # of a word that a teacher labelled, beside one of gold
_RESTRICTED_WEIGHT = 0.5  # an open model with half the words is about as good, and anyone may use it


class Precedence(NamedTuple):
    models: Sequence[Model]
    table: RoutingTable
    conventions: str
    were_asked_for: bool  # the conventions: by a flag or the table, and not by default
    preferred_name: str | None  # wins a tie within a folder

    def matches(self, code: str, from_text: bool, from_tags: bool) -> Iterator[Match]:
        """A model may match several rules. The flags say what the set may start from."""
        own = self.own(code)
        yield from _by("pinned", self._pinned(catalogue.canonical(code), own))
        yield from own or _by("relative", self._relative(catalogue.language_of(code), from_text, from_tags))
        yield from _by("fallback", self.defaults())

    def _pinned(self, code: str, own: list[Match]) -> list[Model]:
        """A pin names a model, a folder for its fittest member, or a treebank."""
        if (name := self.table.pins.get(code)) is None:
            return []
        if models := self.named(name):
            first = models[0]
            if name in first.folders and name != first.name:
                beside = (model for _, model in own if model.precedence == first.precedence)
                return [*(model for model in beside if name in model.folders), *models]
            return models
        if models := [model for rule, model in self.own(name.lower()) if rule == "exact"]:
            return models
        close = nearest(name, (model.name for model in self.models))
        remedy = f"did you mean {' or '.join(map(repr, close))}? " if close else ""
        remedy += "`udbox models` lists the names; add a folder of bundles with --models"
        raise self.table.pin_error(code, remedy)

    def own(self, code: str) -> list[Match]:
        """The models of the code's own language."""
        language = catalogue.language_of(code)
        models = self.of_language(language)
        surprise = [model for model in models if model.is_for_surprise_language]
        trained = [model for model in models if not model.is_for_surprise_language]
        suited = self._suited(trained)
        exact = [model for model in trained if model.treebank == catalogue.canonical(code)]
        # A treebank's own model beats the others even under other conventions. A bare code names a language.
        general = [model for model in suited if not self._counts_less(model)]
        matches = [
            *_by("exact", (model for model in self._suited(exact) if code != language or model in general)),
            *self._by_policy(language, suited),
            *_by("exact", exact),
            *_by("surprise", surprise),
        ]
        # The user's own model for a language with no treebank in 2017 is meant for all of it.
        whole = [model for model in models if model.treebank == language and not catalogue.find(language)]
        shipped_last = any(not model.is_shipped for model in (*surprise, *whole))
        return sorted(matches, key=lambda match: (match[1].has_no_data, shipped_last and match[1].is_shipped))

    def _by_policy(self, language: str, models: list[Model]) -> list[Match]:
        """The unsuffixed treebank's models, and then all of them, largest first."""
        unsuffixed = [model for model in models if model.treebank == language]
        largest = sorted(models, key=lambda each: (not each.system, -_size_in_2017(each.treebank, models)))
        if self.table.policy == "largest":
            unsuffixed = []
        elif self.table.policy == "unsuffixed":
            largest.sort(key=lambda model: not model.system and catalogue.is_specialised(model.treebank))
        else:
            largest.sort(key=self._most_data)
            # PUD's tags come from the unsuffixed treebank, so it gives way only to far more data.
            unsuffixed = [
                model
                for model in unsuffixed
                if not self._counts_less(model)
                and not (model.saw_no_training_set and largest[0].train_words > 2 * model.train_words)
            ]
        return [*_by("unsuffixed", unsuffixed), *_by("largest", largest)]

    def _counts_less(self, model: Model) -> bool:
        is_restricted = model.is_shipped and model.manifest is not None and model.manifest.is_restricted
        return is_restricted and self.conventions == catalogue.CURRENT

    def _most_data(self, model: Model) -> tuple[int, bool, float]:
        weight = _RESTRICTED_WEIGHT if self._counts_less(model) else 1
        words = model.train_words + _TAUGHT_WEIGHT * (model.manifest.taught_words if model.manifest else 0)
        return model.precedence, catalogue.is_specialised(model.treebank), -weight * words

    def _relative(self, language: str, from_text: bool, from_tags: bool) -> list[Model]:
        """The best bundle of the nearest relative that has one, and serves what the set starts from."""
        if self.table.has_own_fallback or language in self.table.relatives:
            # Ours are left out, so that the table's own default models are used.
            codes = serving_tags = self.table.relatives.get(language, ())
        else:
            serving_tags = self.table.shipped_relatives["varieties"].get(language, ())
            codes = (*serving_tags, *self.table.shipped_relatives["others"].get(language, ()))
        for code in codes:
            for _, model in self.own(code):
                serves = (from_text and model.shares_script(language)) or (from_tags and code in serving_tags)
                if serves and not model.system:
                    return [model]
        return []

    def defaults(self) -> Iterator[Model]:
        for name in self.table.fallback:
            of_treebank = [model for model in self.models if model.treebank == name]
            yield from self._suited(self._ranked([*of_treebank, *self.named(name)]))

    def named(self, name: str) -> list[Model]:
        """The models of this name. A folder of several stands for its default member."""
        by_name = [model for model in self.models if name in model.names]
        by_folder = [model for model in self.models if model.is_default_of(name)]
        models = [*self._ranked(by_name), *(model for model in by_folder if model not in by_name)]
        return sorted(models, key=lambda model: model.precedence)

    def of_language(self, language: str) -> list[Model]:
        return self._ranked([model for model in self.models if model.language == language])

    def _suited(self, models: list[Model]) -> list[Model]:
        """Of one language's models, those under the wanted conventions, and those that none such displaces.

        Unless they were asked for, conventions never put a later folder's model before the user's own.
        """

        def displaces(wanted: Model, other: Model) -> bool:
            can_stand_in = wanted.treebank == other.treebank or not catalogue.is_specialised(wanted.treebank)
            gives_way = self.were_asked_for or other.is_downloaded or wanted.precedence <= other.precedence
            is_fit = can_stand_in and (other.has_no_data or not wanted.has_no_data)
            return is_fit and gives_way and other.conventions not in (None, self.conventions)

        wanted = [model for model in models if model.conventions == self.conventions]
        return [model for model in models if not any(displaces(each, model) for each in wanted)]

    def _ranked(self, models: list[Model]) -> list[Model]:
        """The order among models that match the same rule."""
        most_sentences: Counter[object] = Counter()
        for model in models:
            sentences = model.manifest.train_sentences if model.manifest else 0
            most_sentences[model.measure] = max(most_sentences[model.measure], sentences)

        def rank(model: Model) -> tuple[object, ...]:
            place = model.precedence, model.name != self.preferred_name
            if (manifest := model.manifest) is None:  # a system; or damaged, and its loss must show
                return *place, -1, model.name
            return (
                *place,
                [*self.table.parsers, manifest.parser].index(manifest.parser),
                # Scores that were measured in different ways cannot be compared, so the data decides.
                -most_sentences[model.measure],
                manifest.dev_las is None,
                model.was_scored_on_gold_tags,
                model.measure,
                -(manifest.dev_las or 0),
                model.name,
            )

        return sorted(models, key=rank)


def _by(rule: str, models: Iterable[Model]) -> Iterator[Match]:
    return ((rule, model) for model in models)


def _size_in_2017(code: str, models: list[Model]) -> int:
    """For a treebank that the catalogue has no size for, its bundles' size counts."""
    known = catalogue.find(code)
    trained_on = [each.manifest.train_sentences for each in models if each.manifest and each.treebank == code]
    return (known and known.train_sentences) or max(trained_on, default=0)
