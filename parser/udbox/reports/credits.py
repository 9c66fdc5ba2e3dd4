"""The credits for the models' training data, as Markdown, from their manifests."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from udbox.bundle.licences import binding, is_open
from udbox.bundle.manifest import Manifest, records_in
from udbox.reports.messages import plain
from udbox.routing.model import Model
from udbox.task import catalogue

_MARKUP = re.compile(r"[\\`*\[\]<>|&]|(?<!\w)_|_(?!\w)")


def credits(models: Sequence[Model]) -> str:
    """Tables of the bundles with their licences, and of the treebanks and other data with their makers."""
    manifests = [(model, model.manifest) for model in models if model.manifest]
    bundles: dict[Path, tuple[str, str, list[str], dict[str, None]]] = {}
    treebanks: dict[tuple[str, str], set[str]] = defaultdict(set)
    others: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for model, manifest in manifests:
        whole = manifest.whole or manifest
        licence = f"{manifest.licence or 'not stated'}{' (restricted)' if manifest.is_restricted else ''}"
        served = list(whole.treebanks) or [whole.treebank]
        *_, borrowed = bundles.setdefault(model.path, (model.path.name, licence, served, {}))
        borrowed.update(dict.fromkeys(str(source["treebank"]) for source in _sources(manifest)))
        own = (
            []
            if model.has_no_data
            else [{**manifest.training_data, "treebank": model.key or manifest.treebank}]
        )
        for data in (*own, *(source for source in _sources(manifest) if "credit" in source)):
            code, credit, terms = _stated(data, "treebank", "credit", "licence")
            treebanks[code, credit].add(terms)
        for kind, record in _other_data(manifest):
            others[kind, *_stated(record, "licence", "credit")].add(
                str(record.get("name") or record.get("model") or "unnamed")
            )
    lines = [
        "## Bundles\n",
        *_table(
            ("Bundle", "Licence", "Models", "Also learnt from"),
            [(name, licence, *map(", ".join, codes)) for name, licence, *codes in bundles.values()],
        ),
        "\n## Credit\n",
        *_table(
            ("Treebank", "Language", "Licence", "Made by"),
            [_credit_row(*each, treebanks[each]) for each in sorted(treebanks)],
        ),
    ]
    if others:
        rows = [(kind, ", ".join(sorted(names)), *terms) for (kind, *terms), names in sorted(others.items())]
        lines += ["\n## Other data\n", *_table(("Kind", "Name", "Licence", "Made by"), rows)]
    return "\n".join(lines) + "\n"


def _sources(manifest: Manifest) -> list[dict[str, Any]]:
    """The other treebanks that a model learnt from."""
    owners = (manifest, manifest.whole or manifest)
    return [
        each for owner in owners for each in records_in(owner.training_data, "sources") if "treebank" in each
    ]


def _other_data(manifest: Manifest) -> Iterator[tuple[str, dict[str, Any]]]:
    for data in (manifest.training_data, *_sources(manifest)):
        yield from (("Word list", each) for each in records_in(data, "word_list"))
        yield from (("Dictionary of lemmas", each) for each in records_in(data, "dictionary"))
        for source in records_in(data, "sources"):
            for teacher in records_in(source, "teacher"):
                yield from (("Raw text", source), ("Teacher model", teacher))
    yield from (("Base model", each) for each in records_in(manifest.provenance, "fine_tuned_from"))


def _credit_row(code: str, credit: str, licences: set[str]) -> tuple[str, ...]:
    """A dictionary or a teacher can only add to a model's terms, so the freest are the treebank's own."""
    licence = min(licences, key=lambda each: (bool(binding(each)), not is_open(each), len(each), each))
    return code, catalogue.language_name(code.partition(".")[0]), licence, credit


def _stated(record: dict[str, Any], *names: str) -> list[str]:
    return [str(record.get(name) or "not stated") for name in names]


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    yield f"| {' | '.join(header)} |"
    yield "|---" * len(header) + "|"
    for code, *cells in rows:
        first = f"`{code}`" if re.fullmatch(r"[\w.-]+", code) else _text(code)
        yield f"| {' | '.join([first, *map(_text, cells)])} |"


def _text(cell: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", plain(" ".join(cell.split())))
