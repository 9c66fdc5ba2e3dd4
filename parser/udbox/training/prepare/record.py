"""What each bundle in the output was prepared from, so that a trial is not mistaken for the real thing."""

import json
from contextlib import suppress
from pathlib import Path

from udbox.bundle.manifest import MANIFEST_FILE
from udbox.training.request import TrainingRequest
from udbox.training.sentences import checksum
from udbox.util.output import sha256_of

LOG_FOLDER = "logs"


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
    files += [path for _, *paths in request.also for path in paths]
    return checksum(
        [json.dumps([options, [sha256_of(each) for each in files if isinstance(each, Path)]]).encode()]
    )
