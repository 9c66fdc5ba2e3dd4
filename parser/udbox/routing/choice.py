"""The model that a name stands for in `parse --model` and `udbox.load`, by the rules that route a run."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from udbox.bundle.manifest import MANIFEST_FILE
from udbox.bundle.reading import Bundle, not_downloaded
from udbox.pipeline.choice import Choice
from udbox.routing.candidates import Candidate
from udbox.routing.registry import downloadable_for, find_downloadable, find_models, may_serve, models_in
from udbox.routing.router import Router
from udbox.routing.table import RoutingTable
from udbox.routing.warnings import no_data_warning, no_model_warning, script_remedy
from udbox.task import catalogue
from udbox.task.metadata import TaskSet
from udbox.util.errors import ModelError, UsageError, nearest, quoted

_OTHER_LANGUAGE_RULES = ("relative", "fallback")  # the rules that give another language's model


def choose_model(
    name: str | Path,
    folders: Sequence[Path] = (),
    conventions: str | None = None,
    routing: Path | None = None,
) -> Choice:
    """`name` is a bundle's folder, a model's name, a treebank's code, or a language's code or name."""
    if conventions not in (None, *catalogue.CONVENTIONS):
        raise UsageError(f"conventions is {quoted(conventions)}", "use '2017' or 'current'")
    table, name = RoutingTable.read(routing), str(name)
    code = _code_for(name)
    if name.lower().endswith(".current"):
        conventions = "current"
    if name in table.systems:
        raise UsageError(f"{quoted(name)} is a system, not a bundle", "run it on a task, with `udbox run`")
    pins = {pinned: model for pinned, model in table.pins.items() if model not in table.systems}
    table = replace(table, systems={}, pins=pins)
    router = Router([], table, conventions=conventions, preferred_name=name, for_task=False)

    def with_every_model() -> Router:
        return replace(router, bundles=find_models(folders))

    if bundle := _in_folder(Path(name), router):
        preprocessor = (
            None if bundle.manifest.has_udpipe else with_every_model().preprocessor(bundle.manifest.language)
        )
        own = bundle.manifest.language
        remedy = "" if bundle.manifest.is_multilingual else script_remedy(own, True, None)
        return Choice(bundle, preprocessor.open() if preprocessor else None, own, remedy=remedy)

    # Most names can be settled by one or two manifests, and parsing all of them would double the start-up.
    language = catalogue.language_of(code)
    languages = language, catalogue.language_of(name)
    few = find_models(folders, lambda path: path.name in Path(name).parts or may_serve(path, languages))
    router = replace(router, bundles=few)
    found = None if pins else _candidate(router, name, code)
    if found is None or found.rule in _OTHER_LANGUAGE_RULES or not found.model.has_udpipe:
        router = with_every_model()
        found = _candidate(router, name, code)
    if found is None:
        if path := find_downloadable(folders).get(name):
            raise not_downloaded(path)
        if os.path.isdir(name):  # noqa: PTH112 (never raises)
            if any(Path(name).glob(f"*/{MANIFEST_FILE}")):
                remedy = "give it as --models, and a language or a model's name as --model"
                raise ModelError("this is a folder of bundles, and not a bundle", remedy, name)
            Bundle.open(Path(name))  # its error says what the folder lacks
        raise _unknown(name, router)
    has_own_model = _is_own(found, language)
    downloadable = None if has_own_model else downloadable_for(language, folders)
    first = _choice(found, code, downloadable)
    if has_own_model and found.model.language == catalogue.MULTILINGUAL:
        return first
    scripts, others = set(first.scripts), []
    for candidate in router.for_any_script(_set_of(code)) if found.rule != "pinned" else ():
        # A treebank that was asked for is never exchanged for another of its language.
        is_allowed = not has_own_model or (code == language and _is_own(candidate, language))
        if is_allowed and candidate.model.manifest and candidate.model.has_udpipe:
            other = _choice(candidate, code, downloadable)
            if scripts and not scripts.issuperset(other.scripts):
                scripts.update(other.scripts)
                others.append(other)
    return replace(first, others=tuple(others), remedy=script_remedy(language, has_own_model, downloadable))


def _is_own(found: Candidate, language: str) -> bool:
    return found.rule not in _OTHER_LANGUAGE_RULES or catalogue.is_same_language(
        language, found.model.language
    )


def _choice(found: Candidate, code: str, downloadable: str | None) -> Choice:
    language, warnings = found.model.language, []
    if not _is_own(found, catalogue.language_of(code)):
        language, warnings = catalogue.language_of(code), [no_model_warning(code, found, downloadable)]
    elif found.model.has_no_data:
        warnings = [no_data_warning(language)]
    elif found.rule in ("unsuffixed", "largest") and "_" in code and not catalogue.is_known(code):
        warnings = [
            f"{quoted(code)} is no known treebank, so {found.model.name} is used{catalogue.hint(code)}"
        ]
    preprocessor = found.preprocessor.open() if found.preprocessor else None
    return Choice(found.model.open(), preprocessor, language, found.foreign_language, tuple(warnings))


def _code_for(name: str) -> str:
    code = name.lower().removesuffix(".current")  # `en.current` is `en` under those conventions
    return code if catalogue.is_known(code) else catalogue.code_for_name(name) or code


def _in_folder(path: Path, router: Router) -> Bundle | None:
    """For `DIR`, its default member, under the conventions asked for. For `DIR/KEY`, that member."""
    if os.path.exists(path / MANIFEST_FILE):  # noqa: PTH110 (never raises)
        bundle = Bundle.open(path)
        if not bundle.key or not (router.conventions or router.table.conventions):
            return bundle
        members = replace(router, bundles=models_in(path), table=replace(router.table, pins={}))
        return (
            members.route(_set_of(catalogue.canonical(bundle.manifest.treebank))).candidates[0].model.open()
        )
    if path.parent != Path() and os.path.exists(path.parent / MANIFEST_FILE):  # noqa: PTH110
        return Bundle.open(path.parent, path.name)
    return None


def _candidate(router: Router, name: str, code: str) -> Candidate | None:
    """A model's name is taken as it is, unless it is also its treebank's code: that is routed as a set."""
    named = next(iter(router.named(name)), None)
    if named and named.treebank != catalogue.canonical(name):
        return router.candidate(named, "pinned", _set_of(named.treebank))
    if any(model.treebank == name.lower() for model in router.models):  # a user's own code, such as `swe`
        code = name.lower()
    routed = next(iter(router.route(_set_of(code)).candidates), None)
    is_treebank = catalogue.language(code) is not None and catalogue.CODE_PATTERN.fullmatch(code)
    if routed and (
        catalogue.is_known(code) or is_treebank or code in (routed.model.treebank, routed.model.language)
    ):
        return routed
    return routed if routed and routed.rule in ("pinned", "relative") else None


def _set_of(code: str) -> TaskSet:
    """A set that has both files, as `parse` may be given either."""
    language, _, suffix = code.partition("_")
    return TaskSet(language, suffix, "raw", "psegmor", "", "")


def _unknown(name: str, router: Router) -> ModelError:
    languages = {catalogue.language_name(model.language) for model in router.models}
    codes = [code for code in catalogue.known_codes() if catalogue.language_name(code) in languages]
    close = nearest(name, [*codes, *sorted(languages), *(model.name for model in router.models)])
    close = close or [meant for meant in [catalogue.meant_by(name)] if meant]
    remedy = f"did you mean {' or '.join(map(repr, close))}? " if close else ""
    remedy += (
        "give a language, a treebank, a bundle's folder, or a name that `udbox models` lists; "
        f"{catalogue.MULTILINGUAL} is for any language, and `udbox train` makes a new model"
    )
    return ModelError(f"there is no model {quoted(name)}", remedy)
