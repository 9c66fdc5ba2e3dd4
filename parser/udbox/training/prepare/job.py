"""One treebank's training, in a worker."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

from udbox.training.progress import Progress
from udbox.training.request import TrainingRequest
from udbox.training.train import train_bundle
from udbox.training.transfer.build import transfer_bundle
from udbox.training.transfer.request import TransferRequest

JOB = f"{__name__}:build"


class _Log(Progress):
    def note(self, message: str) -> None:
        print(message, file=sys.stderr, flush=True)

    step = note


def arguments_for(request: TrainingRequest, sources: Path | None) -> dict[str, Any]:
    """As JSON values. With `sources`, the bundle is a transfer from them."""
    fields = {
        name: str(value) if isinstance(value, Path) else value for name, value in asdict(request).items()
    }
    fields["also"] = [[code, str(train), dev and str(dev)] for code, train, dev in request.also]
    return {**fields, "train": [str(path) for path in request.train], "sources": sources and str(sources)}


def build(
    train: list[str],
    dev: str | None,
    output: str,
    udpipe: str,
    sources: str | None,
    also: list[Any],
    **rest: Any,
) -> None:
    request = TrainingRequest(
        train=[Path(name) for name in train],
        dev=Path(dev) if dev else None,
        output=Path(output),
        udpipe="train" if udpipe == "train" else Path(udpipe),
        also=[(code, Path(path), Path(other) if other else None) for code, path, other in also],
        **rest,
    )
    if sources:
        transfer_bundle(TransferRequest(request, Path(sources)), _Log())
    else:
        train_bundle(request, _Log())
