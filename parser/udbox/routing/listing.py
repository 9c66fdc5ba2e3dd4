"""What `udbox models` says of each model, once its checksums are verified."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from udbox.routing.model import Model
from udbox.task import catalogue
from udbox.util.errors import ModelError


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
