"""The order of models that match the same rule."""

from collections.abc import Iterable, Sequence

from udbox.routing.model import Model
from udbox.task import catalogue

_RESTRICTED_WEIGHT = 0.5  # an open model with half the words is about as good, and anyone may use it


def ranked(models: Iterable[Model], parsers: Sequence[str], preferred_name: str | None = None) -> list[Model]:
    """By folder, then the name asked for, the parser, the dev LAS among like scores, and the name.

    Two scores are alike if they were measured the same way on one treebank. Between unlike ones, the
    model with more training data goes first, then the one that was scored without gold tags.
    """
    models = list(models)
    most_sentences: dict[tuple[str, ...], int] = {}
    for model in models:
        sentences = model.manifest.train_sentences if model.manifest else 0
        most_sentences[_measure(model)] = max(most_sentences.get(_measure(model), 0), sentences)

    def rank(model: Model) -> tuple[object, ...]:
        place = model.precedence, model.name != preferred_name
        if model.manifest is None:  # a system; or damaged, and its loss must show, as it might have won
            return *place, -1, model.name
        parser, las = model.manifest.parser, model.manifest.dev_las
        measure = _measure(model)
        among_unlike = -most_sentences[measure], las is None, "gold tags" in measure[-1], measure
        return *place, [*parsers, parser].index(parser), among_unlike, -(las or 0), model.name

    return sorted(models, key=rank)


def by_most_data(models: Iterable[Model], prefers_open: bool) -> list[Model]:
    """By folder, then the words that each saw, with specialised treebanks last. Equals keep their order."""

    def rank(model: Model) -> tuple[int, bool, float]:
        is_restricted = model.is_shipped and model.manifest is not None and model.manifest.is_restricted
        weight = _RESTRICTED_WEIGHT if is_restricted and prefers_open else 1
        return model.precedence, catalogue.is_specialised(model.treebank), -weight * model.train_words

    return sorted(models, key=rank)


def by_size_in_2017(models: Sequence[Model]) -> list[Model]:
    """Systems first. For a treebank that the catalogue has no size for, its bundles' size counts."""

    def size(code: str) -> int:
        known = catalogue.find(code)
        trained_on = [m.manifest.train_sentences for m in models if m.manifest and m.treebank == code]
        return (known and known.train_sentences) or max(trained_on, default=0)

    return sorted(models, key=lambda model: (model.system is None, -size(model.treebank)))


def _measure(model: Model) -> tuple[str, ...]:
    """Equal for two models in one folder, with one parser, whose dev scores can be compared."""
    if (manifest := model.manifest) is None:
        return ()
    measured_on = str(manifest.dev_scores.get("measured_on", ""))
    return str(model.precedence), manifest.parser, model.treebank, manifest.conventions, measured_on
