"""The credits for the models' training data, as Markdown, from their manifests."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from udbox.bundle.manifest import Manifest
from udbox.reports.messages import plain
from udbox.routing.model import Model
from udbox.task import catalogue

_MARKUP = re.compile(r"[\\`*\[\]<>|&]|(?<!\w)_|_(?!\w)")


def credits(models: Sequence[Model]) -> str:
    """Two tables: each bundle with its licence, and each treebank with its makers."""
    manifests = [(model, model.manifest) for model in models if model.manifest]
    bundles: dict[Path, tuple[str, str, dict[str, None]]] = {}
    treebanks: set[tuple[str, ...]] = set()
    for model, manifest in manifests:
        whole = manifest.whole or manifest
        licence = f"{manifest.licence or 'not stated'}{' (restricted)' if manifest.is_restricted else ''}"
        sources = [str(source["treebank"]) for source in _sources(manifest)]
        *_, trained_on = bundles.setdefault(model.path, (model.path.name, licence, {}))
        members = [key for key, member in whole.treebanks.items() if member.train_sentences]
        trained_on.update(dict.fromkeys([*(members or [whole.treebank]), *sources]))
        if not model.has_no_data:
            treebanks.update(_credit_rows(model.key or manifest.treebank, manifest))
    lines = [
        "## Bundles\n",
        *_table(
            ("Bundle", "Licence", "Treebanks"),
            [(name, licence, ", ".join(codes)) for name, licence, codes in bundles.values()],
        ),
        "\n## Credit\n",
        *_table(("Treebank", "Language", "Licence", "Made by"), sorted(treebanks)),
    ]
    return "\n".join(lines) + "\n"


def _sources(manifest: Manifest) -> list[dict[str, Any]]:
    """The other treebanks that a multilingual or transferred model learnt from."""
    lists = (each.training_data.get("sources") for each in (manifest, manifest.whole or manifest))
    sources = next((each for each in lists if isinstance(each, list)), [])
    return [source for source in sources if isinstance(source, dict) and "treebank" in source]


def _credit_rows(key: str, manifest: Manifest) -> Iterator[tuple[str, ...]]:
    credited = [source for source in _sources(manifest) if "credit" in source]
    for data in ({**manifest.training_data, "treebank": key}, *credited):
        code = str(data["treebank"])
        details = (str(data.get(name) or "not stated") for name in ("licence", "credit"))
        yield code, catalogue.language_name(code.partition(".")[0]), *details


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    yield f"| {' | '.join(header)} |"
    yield "|---" * len(header) + "|"
    for code, *cells in rows:
        first = f"`{code}`" if re.fullmatch(r"[\w.-]+", code) else _text(code)
        yield f"| {' | '.join([first, *map(_text, cells)])} |"


def _text(cell: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", plain(" ".join(cell.split())))
