"""What can be seen to be wrong with a routing table or a task's codes before the run."""

from collections.abc import Iterator, Sequence

from udbox.routing.candidates import Candidate, Route
from udbox.routing.router import Router
from udbox.task import catalogue
from udbox.util.errors import quoted
from udbox.util.shipped_data import cached_models


def routing_warnings(router: Router, routes: Sequence[Route]) -> list[str]:
    warnings = [
        *_table_warnings(router, routes),
        *(each for route in routes for each in _code_warnings(route)),
    ]
    return list(dict.fromkeys(warnings))


def no_model_warning(code: str, candidate: Candidate, downloadable: str | None = None) -> str:
    """For a language that is given another's model. `downloadable` names a bundle that would serve it."""
    model = candidate.model
    which = (
        f"that of {catalogue.language_name(model.language)}"
        if candidate.rule == "relative"
        else "the default"
    )
    limit = ", which can use only the tags of CoNLL-U input" if candidate.foreign_language else ""
    remedy = "`udbox train` or `udbox transfer` makes one"
    if downloadable:
        remedy = f"for one, {_how_to_get(downloadable)}"
    language = catalogue.language_name(code)
    return f"there is no model for {language}, so {which} ({model.name}) is used{limit}; {remedy}"


def script_remedy(language: str, has_own_model: bool, downloadable: str | None) -> str:
    """For text that none of a language's models can read."""
    name, anyway = (
        catalogue.language_name(language),
        f"--model {catalogue.MULTILINGUAL} parses it anyway, but poorly",
    )
    if has_own_model:
        return f"give --model the text's language, or if that is {name}, transliterate the text; {anyway}"
    how = _how_to_get(downloadable) if downloadable else "`udbox train` makes one"
    return f"{name} needs a model of its own: {how}; {anyway}"


def _how_to_get(name: str) -> str:
    return (
        "add --best" if (cached_models() / name).is_dir() else f"run `udbox download {name}`, and add --best"
    )


def no_data_warning(language: str) -> str:
    name = catalogue.language_name(language)
    remedy = "`udbox train` makes a better one"
    return f"the model saw no treebank of {name}, so expect many errors, and no lemmas; {remedy}"


def _table_warnings(router: Router, routes: Sequence[Route]) -> Iterator[str]:
    table = router.table
    for system in table.systems.values():
        if defect := system.defect:
            yield f"system {system.name} cannot be run: {defect}"
        for code in system.treebanks:
            if not _is_plausible(code, routes):
                yield f"system {system.name} lists {_unknown_set(code)}"
    for name in sorted(table.budgets):
        if not router.named(name):
            yield f"the routing table has a budget for {quoted(name)}, which is not a model"
    treebanks = {model.treebank for model in router.models}
    for name in table.fallback:
        if name not in treebanks and not router.named(name):
            yield f"the routing table falls back on {quoted(name)}, which is not a model"
    for code in table.pins:
        if not _is_plausible(code, routes):
            yield f"the routing table pins {_unknown_set(code)}"
    languages = {model.language for model in router.models}
    for codes in table.relatives.values():
        for code in codes:
            if catalogue.language_of(code) not in languages:
                yield f"the routing table has {quoted(code)} as a relative, which has no model"


def _unknown_set(code: str) -> str:
    return f"{quoted(code)}, which is not a known set{catalogue.hint(code)}"


def _is_plausible(code: str, routes: Sequence[Route]) -> bool:
    return catalogue.is_known(code) or any(code == route.task_set.code for route in routes)


def _code_warnings(route: Route) -> Iterator[str]:
    language = route.task_set.language
    gets_default = bool(route.candidates) and route.candidates[0].rule == "fallback"
    if gets_default and not catalogue.language(language):
        meant = catalogue.meant_by(language)
        question = f"did you mean the lcode {catalogue.language_of(meant)!r}?" if meant else "check its lcode"
        yield f"the language {quoted(language)} is not known, and gets the default model; {question}"
