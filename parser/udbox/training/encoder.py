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
    """Its folder, and its entry in the manifest."""
    from udbox.nn.training.pretrained.export import export_encoder
    from udbox.nn.training.pretrained.source import Source

    name = request.encoder or DEFAULT_ENCODER
    source = Source(name)
    name, layers = Path(name).resolve().name if Path(name).exists() else name, min(layers, source.layers)
    progress.note(f"exporting {layers} of the {source.layers} layers of {name}")
    folder, checksum = store_encoder(request.output, partial(export_encoder, source, layers))
    progress.note(f"the encoder is in {folder}; keep that with the bundle")
    return folder, {"name": name, "layers": layers, "sha256": checksum}
