"""One treebank's training: its call in a worker, and the record of what it was asked to do."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from udbox.bundle.manifest import MANIFEST_FILE
from udbox.training.progress import Progress
from udbox.training.request import TrainingRequest
from udbox.training.sentences import checksum
from udbox.training.train import train_bundle
from udbox.training.transfer.build import transfer_bundle
from udbox.training.transfer.request import TransferRequest
from udbox.util.output import sha256_of

LOG_FOLDER = "logs"
JOB = f"{__name__}:build"


class _Log(Progress):
    def note(self, message: str) -> None:
        print(message, file=sys.stderr, flush=True)

    step = note


def build(request: TrainingRequest, sources: Path | None) -> None:
    """With `sources`, the bundle is a transfer from them."""
    if sources:
        transfer_bundle(TransferRequest(request, sources), _Log())
    else:
        train_bundle(request, _Log())


def note_built(request: TrainingRequest) -> None:
    with suppress(OSError):  # the bundle is then kept with a remark
        _path(request).write_text(_fingerprint(request))


def is_as_asked(request: TrainingRequest) -> bool:
    try:
        return _path(request).read_text(errors="replace") == _fingerprint(request)
    except OSError:
        return False


def _path(request: TrainingRequest) -> Path:
    return Path(request.output.parent, LOG_FOLDER, f"{request.output.name}.built")


def _fingerprint(request: TrainingRequest) -> str:
    files = [*request.train, request.dev, request.udpipe, request.output / MANIFEST_FILE]
    options = [request.parser, request.preset, request.epochs, request.seed, sorted(request.overrides)]
    options += [each for each in (request.encoder, request.conventions) if each not in (None, "2017")]
    options += ["private"] * request.private
    files += [path for _, *paths in request.also for path in paths]
    return checksum(
        [json.dumps([options, [sha256_of(each) for each in files if isinstance(each, Path)]]).encode()]
    )
