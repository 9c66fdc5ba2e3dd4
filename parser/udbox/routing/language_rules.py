"""The rules that choose among the models of a set's own language."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from udbox.routing.model import Model
from udbox.routing.ranking import by_most_data, by_size_in_2017
from udbox.task import catalogue

Match = tuple[str, Model]  # a rule's name, and a model that it gives


@dataclass(frozen=True)
class Conventions:
    wanted: str
    were_asked_for: bool  # by a flag or a table, and not by default

    def suited(self, models: Sequence[Model]) -> list[Model]:
        """Of one language's models, those under the wanted conventions; if it has none such, the others.

        Unless they were asked for, conventions never put a later folder's model before the user's own.
        """
        wanted = [model for model in models if model.conventions == self.wanted]
        return [
            model
            for model in models
            if model.conventions in (None, self.wanted) or not any(self._displaces(m, model) for m in wanted)
        ]

    def _displaces(self, wanted: Model, other: Model) -> bool:
        can_stand_in = wanted.treebank == other.treebank or not catalogue.is_specialised(wanted.treebank)
        gives_way = self.were_asked_for or other.is_downloaded or wanted.precedence <= other.precedence
        return can_stand_in and gives_way


def language_matches(
    code: str, models: Sequence[Model], policy: str, conventions: Conventions
) -> list[Match]:
    """`models` are those of the code's language, already ranked. A model may match several rules."""
    language = catalogue.language_of(code)
    trained = [model for model in models if not model.is_for_surprise_language]
    suited = conventions.suited(trained)
    exact = [model for model in trained if model.treebank == catalogue.canonical(code)]
    # A treebank's own model beats the others even under other conventions. A bare code names a language.
    names_treebank = code != language or conventions.wanted == "2017"
    matches = [
        *(("exact", model) for model in conventions.suited(exact) if names_treebank or model in suited),
        *_by_policy(language, suited, policy, prefers_open=conventions.wanted == "current"),
        *(("exact", model) for model in exact),
        *(("surprise", model) for model in models if model.is_for_surprise_language),
    ]
    # The user's own model for a language with no treebank in 2017 is meant for all of it.
    meant = any(
        not model.is_shipped
        and (model.is_for_surprise_language or (model.treebank == language and not catalogue.find(language)))
        for model in models
    )
    return sorted(matches, key=lambda match: (match[1].has_no_data, meant and match[1].is_shipped))


def _by_policy(language: str, models: list[Model], policy: str, prefers_open: bool) -> Iterator[Match]:
    unsuffixed = [model for model in models if model.treebank == language]
    largest = by_size_in_2017(models)
    if policy == "most-data":
        largest = by_most_data(largest, prefers_open)
        unsuffixed = [model for model in unsuffixed if not _is_outweighed(model, largest[0])]
    elif policy == "unsuffixed":
        largest.sort(key=lambda model: not model.system and catalogue.is_specialised(model.treebank))
    if policy != "largest":
        yield from (("unsuffixed", model) for model in unsuffixed)
    yield from (("largest", model) for model in largest)


def _is_outweighed(unsuffixed: Model, largest: Model) -> bool:
    """PUD's tags come from the unsuffixed treebank, so it gives way only to far more data."""
    return unsuffixed.saw_no_training_set and largest.train_words > 2 * unsuffixed.train_words
