from pathlib import Path
from typing import Any

import click

from udbox.bundle.reading import Bundle
from udbox.cli import options
from udbox.reports.terminal import say, show, show_json, table
from udbox.routing.registry import Model, find_models, registry_warnings
from udbox.util.errors import ModelError
from udbox.util.sizes import format_size


@click.command()
@options.model_folders
@options.as_json
def command(model_folders: tuple[Path, ...], as_json: bool) -> None:
    """List the models in the order in which they are searched, and verify their checksums."""
    entries = [_describe(model) for model in find_models(model_folders)]
    if as_json:
        show_json(entries)
    else:
        show(
            *table(
                ["name", "parser", "treebank", "UDPipe", "dev LAS (gold words)", "size", "path"],
                [*map(_row, entries)],
            )
        )
    for warning in (
        *registry_warnings([], model_folders),
        *filter(None, (entry["defect"] for entry in entries)),
    ):
        say(f"udbox: warning: {warning}")


def _describe(model: Model) -> dict[str, Any]:
    entry = {"name": model.name, "path": str(model.path), "defect": model.defect or None}
    if model.manifest is None:
        return entry
    bundle = Bundle(model.path, model.manifest)
    try:
        bundle.verify()
    except ModelError as error:
        return {**entry, "defect": str(error)}
    return {
        **entry,
        "parser": model.manifest.parser,
        "treebank": model.manifest.treebank,
        "udpipe": model.manifest.has_udpipe,
        "tagger": model.manifest.tagger,
        "encoder": str(model.manifest.encoder.get("name")) if model.manifest.encoder else None,
        "dev_las": model.manifest.dev_las,
        "licence": str(model.manifest.training_data.get("licence")),
        "size_bytes": bundle.size_on_disk(),
    }


def _row(entry: dict[str, Any]) -> list[str]:
    if entry["defect"]:
        return [entry["name"], "damaged", "-", "-", "-", "-", entry["path"]]
    las = "-" if entry["dev_las"] is None else f"{entry['dev_las']:.2f}"
    has_udpipe, size = "yes" if entry["udpipe"] else "no", format_size(entry["size_bytes"])
    parser = entry["parser"] + (f" on {entry['encoder']}" if entry["encoder"] else "")
    return [entry["name"], parser, entry["treebank"], has_udpipe, las, size, entry["path"]]
