from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from udbox.api.arguments import as_folders
from udbox.cli import options
from udbox.reports.credits import credits
from udbox.reports.terminal import show, show_json, show_table, warn
from udbox.routing.model import Model
from udbox.routing.registry import download_name, find_downloadable, find_models, models_in, registry_warnings
from udbox.task import catalogue
from udbox.util.errors import ModelError, UsageError, quoted
from udbox.util.shipped_data import cached_models
from udbox.util.sizes import format_size

_HEADER = ("language", "name", "conventions", "parser", "words", "data", "LAS", "licence", "size", "path")
_LICENCE_WIDTH = 20  # every open licence's name is shorter


@click.command()
@options.model_folders
@options.best
@options.as_json
@click.option("--credits", "as_credits", is_flag=True, help="Print who made the training data, as Markdown.")
@click.argument("language", required=False)
def command(
    model_folders: Sequence[Path], best: bool, as_json: bool, as_credits: bool, language: str | None
) -> None:
    """List the models, and verify their checksums.

    With a LANGUAGE, only its models. --json lists them in the order in which they are searched.
    """
    if as_json and as_credits:
        raise UsageError("--credits prints Markdown, not JSON", "give one of --credits and --json")
    model_folders = as_folders(model_folders, best)
    models, downloadable = find_models(model_folders), find_downloadable(model_folders)
    names = sorted({*map(download_name, downloadable)} - {model.path.name for model in models})
    hints = [*map(_how_to_get, names)]
    if as_credits:
        models += [model for path in downloadable.values() for model in models_in(path)]
    if language:
        code = catalogue.language_of(catalogue.code_for_name(language) or language)
        if not (models := [model for model in models if model.language == code]):
            hint, remedy = "", "`udbox models` lists them all"
            if catalogue.is_known(code):
                remedy = "`udbox parse` and `run` use a relative's or the default one; " + remedy
            else:
                hint = catalogue.hint(language)
            raise UsageError(f"there is no model for {quoted(language)}{hint}", ". ".join([remedy, *hints]))
    entries = describe([model for model in models if model.path not in downloadable.values()])
    if as_credits:
        show(*credits(models).splitlines())
    elif as_json:
        show_json(entries)
    else:
        _show_by_language(entries)
        for hint in hints:
            show("", hint)
    defects = dict.fromkeys(entry["defect"] for entry in entries if entry["defect"])
    warn(*registry_warnings([], model_folders), *defects)


def _how_to_get(name: str) -> str:
    if (cached_models() / name).is_dir():
        return f"`{name}` has been downloaded. To use it, add --best"
    return (
        f"`{name}` is more accurate, slower, and has more languages. To get it, run `udbox download {name}`"
    )


def _show_by_language(entries: list[dict[str, Any]]) -> None:
    notes: dict[str, str] = {}

    def mark(note: str) -> str:
        """What is too long for a cell goes under the table."""
        return notes.setdefault(note, f"({len(notes) + 1})")

    entries = sorted(entries, key=lambda entry: entry["language_name"].lower())
    show_table(_HEADER, [_row(entry, mark) for entry in entries])
    if notes:
        show("", *(f"{number} {note}" for note, number in notes.items()))


def _row(entry: dict[str, Any], mark: Callable[[str], str]) -> list[str]:
    first = [entry["language_name"], entry["name"]]
    if entry["defect"]:
        return [*first, "-", "damaged", *["-"] * 5, entry["path"]]
    las, licence = "-", entry["licence"] or "not stated"
    if entry["dev_las"] is not None:
        las = f"{entry['dev_las']:.2f} " + mark(f"LAS on: {entry['measured_on'] or 'not stated'}")
    if len(licence) > _LICENCE_WIDTH:
        licence = "restricted " + mark(f"Licence: {licence}")
    return [
        *first,
        entry["conventions"],
        entry["parser"] + (f" on {entry['encoder']}" if entry["encoder"] else ""),
        f"{entry['train_words']:,}" if entry["train_words"] else "-",
        "+".join(entry["parts"]) or "-",
        las,
        licence,
        format_size(entry["size_bytes"]),
        entry["path"],
    ]


def describe(models: Sequence[Model]) -> list[dict[str, Any]]:
    verified: set[Path] = set()
    return [_describe(model, verified) for model in models]


def _describe(model: Model, verified: set[Path]) -> dict[str, Any]:
    entry = {
        "name": model.name,
        "path": str(model.path),
        "defect": model.defect or None,
        "full_name": model.full_name,
        "language": model.language,
        "language_name": catalogue.language_name(model.language),
    }
    if (manifest := model.manifest) is None:
        return entry
    bundle = model.open()
    try:
        for name in manifest.files:
            if (path := bundle.file_path(name)) not in verified:  # members share their largest files
                bundle.verify_file(name)
                verified.add(path)
        bundle.encoder_path()
    except ModelError as error:
        return {**entry, "defect": str(error)}
    measured_on = manifest.dev_scores.get("measured_on")
    return {
        **entry,
        "parser": manifest.parser,
        "treebank": manifest.treebank,
        "udpipe": manifest.has_udpipe,
        "tagger": manifest.tagger,
        "encoder": str(manifest.encoder.get("name")) if manifest.encoder else None,
        "dev_las": manifest.dev_las,
        "licence": manifest.licence,
        "size_bytes": bundle.size_on_disk(),
        "restricted": manifest.is_restricted,
        "conventions": manifest.conventions,
        "scripts": list(manifest.scripts),
        "train_sentences": manifest.train_sentences,
        "train_words": manifest.train_words or None,
        "parts": list(manifest.parts),
        "measured_on": None if measured_on is None else str(measured_on),
    }
