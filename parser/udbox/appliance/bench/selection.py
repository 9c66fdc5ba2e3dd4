"""Choosing the models to measure, and the sets for each. Plain files are first made into a task."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from udbox.appliance.plan import Plan, RunRequest
from udbox.formats.detection import apparent_format, named_format, peeked
from udbox.routing.candidates import Route
from udbox.routing.choice import choose_model
from udbox.routing.model import Model
from udbox.routing.table import RoutingTable
from udbox.task import catalogue
from udbox.task.metadata import METADATA_FILE
from udbox.util.errors import InputError, UsageError, nearest, quoted
from udbox.util.files import TextSource

_KEYS = {"text": "rawfile", "conllu": "psegmorfile"}


def routes_by_model(plan: Plan, names: Sequence[str]) -> list[list[Route]]:
    """Each model gets the sets of its language, and the others that are routed to it.

    With `names`, only those models are measured, and one that would get no set is given them all.
    """
    routes: dict[str, list[Route]] = {}
    for route in plan.routes:
        for candidate in route.candidates:
            if candidate.rule != "fallback" or candidate is route.candidates[0]:
                routes.setdefault(candidate.model.id, []).append(Route(route.task_set, [candidate]))
    chosen: dict[str, list[Route]] = {}
    for name in names:
        if not (models := plan.router.named(name)):
            close = nearest(name, (model.name for model in plan.router.models))
            hint = f"did you mean {' or '.join(map(repr, close))}? " if close else ""
            raise UsageError(f"there is no model {quoted(name)}", f"{hint}`udbox models` lists the names")
        best = next((each for each in models if each.id in routes), models[0])
        beside = (each for each in plan.router.models if each.precedence == best.precedence)
        members = [each for each in beside if name in each.folders and each.id in routes]
        for model in members if members and name != best.name else [best]:
            chosen[model.id] = _routes_of(model, plan, routes.get(model.id, []))
    return list((chosen or routes).values())


def routes_for_all(plan: Plan, ids: Sequence[str]) -> list[list[Route]]:
    """Each of the models with these ids gets every set."""
    models = {model.id: model for model in plan.router.models}
    sets = [route.task_set for route in plan.routes]
    return [
        [Route(each, [plan.router.candidate(models[name], "pinned", each)]) for each in sets] for name in ids
    ]


def _routes_of(model: Model, plan: Plan, routed: list[Route]) -> list[Route]:
    """Routing tries one member of a bundle for each set, so it may leave out sets of the model's language."""
    by_outfile = {route.task_set.outfile: route for route in routed}
    sets = [route.task_set for route in plan.routes]
    own = [each for each in sets if each.outfile in by_outfile or each.language == model.language]
    return [
        by_outfile.get(each.outfile) or Route(each, [plan.router.candidate(model, "pinned", each)])
        for each in own or sets
    ]


def task_of_files(
    files: Sequence[Path], task: Path, names: Sequence[str], request: RunRequest
) -> tuple[RunRequest, list[str]]:
    """Make the folder `task`, with a set for each file. Returns the request for it, and the models' ids."""
    if not names:
        raise UsageError("no model is named for the files", "add --model, with a language or a model's name")
    heads = [peeked(TextSource.open(path, regular=True))[0] for path in files]
    kinds = [
        named_format(path.name, None) or apparent_format(head)
        for path, head in zip(files, heads, strict=True)
    ]
    for path in (path for path, kind in zip(files, kinds, strict=True) if kind not in _KEYS):
        raise InputError("this is JSON", "give plain text or CoNLL-U", path)
    systems, language = RoutingTable.read(request.routing).systems, catalogue.MULTILINGUAL
    ids, folders = [], list(request.model_folders)
    for name in names:
        if name in systems:
            ids.append(Model.all_of(systems[name])[0].id)
            continue
        choice = choose_model(name, request.model_folders, request.conventions, request.routing)
        bundle = choice.models[choice.model_for(heads[0], str(files[0]), needs_words=False)].bundle
        folders.append(path := Path(os.path.abspath(bundle.path)))  # noqa: PTH100 (as the registry has it)
        ids.append(Model(path, 0, bundle.manifest, key=bundle.key).id)
        language = choice.language
    task.mkdir()
    entries = []
    for number, (path, kind) in enumerate(zip(files, kinds, strict=True), 1):
        (task / f"{number}").symlink_to(path.absolute())
        code = "".join(each if each.isalnum() else "-" for each in path.name)[:50]
        entries.append(
            {"lcode": language, "tcode": code, _KEYS[kind]: f"{number}", "outfile": f"{number}.conllu"}
        )
    (task / METADATA_FILE).write_text(json.dumps(entries), encoding="utf-8")
    return replace(request, input_folder=task, model_folders=folders), list(dict.fromkeys(ids))
