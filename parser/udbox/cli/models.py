from pathlib import Path
from typing import Any

import click

from udbox.cli import options
from udbox.reports.credits import credits
from udbox.reports.terminal import show, show_json, show_table, warn
from udbox.routing.listing import describe
from udbox.routing.registry import find_models, registry_warnings
from udbox.task import catalogue
from udbox.util.errors import UsageError, quoted
from udbox.util.sizes import format_size

_HEADER = (
    "language",
    "name",
    "conventions",
    "parser",
    "words",
    "data",
    "LAS",
    "on",
    "licence",
    "size",
    "path",
)


@click.command()
@options.model_folders
@options.as_json
@click.option("--credits", "as_credits", is_flag=True, help="Print who made the training data, as Markdown.")
@click.argument("language", required=False)
def command(model_folders: tuple[Path, ...], as_json: bool, as_credits: bool, language: str | None) -> None:
    """List the models by language, or those of one LANGUAGE, and verify their checksums.

    --json lists them in the order in which they are searched.
    """
    if as_json and as_credits:
        raise UsageError("--credits prints Markdown, not JSON", "give one of --credits and --json")
    models = find_models(model_folders)
    if language:
        code = catalogue.language_of(
            language if catalogue.is_known(language) else catalogue.code_for_name(language) or language
        )
        if not (models := [model for model in models if model.language == code]):
            hint = "" if catalogue.is_known(code) else catalogue.hint(language)
            raise UsageError(
                f"there is no model for {quoted(language)}{hint}", "`udbox models` lists them all"
            )
    entries = describe(models)
    if as_credits:
        show(*credits(models).splitlines())
    elif as_json:
        show_json(entries)
    else:
        _show_by_language(entries)
    defects = dict.fromkeys(entry["defect"] for entry in entries if entry["defect"])
    warn(*registry_warnings([], model_folders), *defects)


def _show_by_language(entries: list[dict[str, Any]]) -> None:
    entries = sorted(entries, key=lambda entry: entry["language_name"].lower())
    scored = (entry for entry in entries if entry.get("dev_las") is not None)
    notes = list(dict.fromkeys(entry["measured_on"] for entry in scored))
    show_table(_HEADER, [_row(entry, notes) for entry in entries])
    if notes:
        show("", "LAS is what to expect on text like the treebank's. It was measured on:")
        show(*(f"  ({number}) {note or 'not stated'}" for number, note in enumerate(notes, 1)))


def _row(entry: dict[str, Any], notes: list[str | None]) -> list[str]:
    first = [entry["language_name"], entry["name"]]
    if entry["defect"]:
        return [*first, "-", "damaged", *["-"] * 6, entry["path"]]
    is_scored = entry["dev_las"] is not None
    return [
        *first,
        entry["conventions"],
        entry["parser"] + (f" on {entry['encoder']}" if entry["encoder"] else ""),
        f"{entry['train_words']:,}" if entry["train_words"] else "-",
        "+".join(entry["parts"]) or "-",
        f"{entry['dev_las']:.2f}" if is_scored else "-",
        f"({notes.index(entry['measured_on']) + 1})" if is_scored else "-",
        "-" if entry["licence"] == "None" else entry["licence"],
        format_size(entry["size_bytes"]),
        entry["path"],
    ]
