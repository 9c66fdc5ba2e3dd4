"""Exporting the encoder that a training request names, beside its bundle."""

from functools import partial
from pathlib import Path
from typing import Any

from udbox.bundle.encoders import store_encoder
from udbox.training.progress import Progress
from udbox.training.request import DEFAULT_ENCODER, TrainingRequest


def exported_encoder(
    request: TrainingRequest, layers: int, progress: Progress
) -> tuple[Path, dict[str, Any]]:
    """Export the encoder. Returns its folder and its entry for the manifest."""
    from udbox.nn.training.pretrained.export import export_encoder
    from udbox.nn.training.pretrained.source import Source

    name = request.encoder or DEFAULT_ENCODER
    source = Source(name)
    name = name.partition("@")[0] if source.revision else Path(name).resolve().name
    layers = min(layers, source.layers)
    progress.note(f"exporting {layers} of the {source.layers} layers of {name}")
    folder, checksum = store_encoder(request.output, partial(export_encoder, source, layers))
    progress.note(f"the encoder is in {folder}; keep that with the bundle")
    revision = {"revision": source.revision} if source.revision else {}
    return folder, {"name": name, **revision, "layers": layers, "sha256": checksum}
