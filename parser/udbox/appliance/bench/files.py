"""Plain files as a task, so that a model can be measured on them."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from udbox.formats.detection import apparent_format, named_format, peeked
from udbox.routing.choice import choose_model
from udbox.routing.model import Model
from udbox.routing.table import RoutingTable
from udbox.task import catalogue
from udbox.task.metadata import METADATA_FILE
from udbox.util.errors import InputError, UsageError
from udbox.util.files import TextSource

_KEYS = {"text": "rawfile", "conllu": "psegmorfile"}


def task_of_files(
    files: Sequence[Path],
    task: Path,
    names: Sequence[str],
    folders: Sequence[Path],
    conventions: str | None,
    routing: Path | None,
) -> tuple[list[Path], list[str]]:
    """Make the folder `task`, with a set for each file. Returns the models' folders and their ids."""
    if not names:
        raise UsageError("no model is named for the files", "add --model, with a language or a model's name")
    heads = [peeked(TextSource.open(path, regular=True))[0] for path in files]
    kinds = [
        named_format(path.name, None) or apparent_format(head)
        for path, head in zip(files, heads, strict=True)
    ]
    for path in (path for path, kind in zip(files, kinds, strict=True) if kind not in _KEYS):
        raise InputError("this is JSON", "give plain text or CoNLL-U", path)
    systems, ids, bundles, language = RoutingTable.read(routing).systems, [], [], catalogue.MULTILINGUAL
    for name in names:
        if name in systems:
            ids.append(Model.all_of(systems[name])[0].id)
            continue
        choice = choose_model(name, folders, conventions, routing)
        bundle = choice.models[choice.model_for(heads[0], str(files[0]), needs_words=False)].bundle
        bundles.append(path := Path(os.path.abspath(bundle.path)))  # noqa: PTH100 (as the registry has it)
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
    return [*folders, *bundles], list(dict.fromkeys(ids))
