"""Exported encoders on disk. Bundles name one by its checksum, so that many can share a copy."""

import hashlib
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from udbox.nn.runtime.pretrained import FILES
from udbox.util.errors import ModelError, OutputError
from udbox.util.files import require_regular_file
from udbox.util.output import partial_path, sha256_of, writing_errors

ENCODERS_FOLDER = "encoders"
ENCODERS_VARIABLE = "UDBOX_ENCODERS"
DESIGN_FILE, TABLE_FILE, TOKENIZER_FILE, GRAPH_FILE = FILES
# In a bundle that awaits `udbox download`: what its encoder must compute.
CHECK_FILE = "encoder-check.npz"

_NAME_LENGTH = 16


def checksum_of(folder: Path) -> str:
    """Of the lines that `sha256sum` prints for the files."""
    for name in FILES:
        require_regular_file(folder / name, ModelError)
    return hashlib.sha256(
        "".join(f"{sha256_of(folder / name)}  {name}\n" for name in FILES).encode()
    ).hexdigest()


def find_encoder(bundle: Path, checksum: str, known_folder: Path | None = None) -> Path:
    """The first whole copy: beside the bundle, beside a link's target, or in a folder of UDBOX_ENCODERS."""
    beside = [Path(os.path.abspath(bundle)).parent, bundle.resolve().parent]  # noqa: PTH100 (keeps links)
    stores = [known_folder] if known_folder else [folder / ENCODERS_FOLDER for folder in beside]
    stores += [Path(name) for name in os.environ.get(ENCODERS_VARIABLE, "").split(os.pathsep) if name]
    places = list(dict.fromkeys(store / checksum[:_NAME_LENGTH] for store in stores))
    remedy = "copy that folder from where the bundle was trained"
    defects = []
    for folder in filter(os.path.exists, places):
        try:
            if checksum_of(folder) == checksum:
                return folder
            cause = "the encoder has been altered: its checksum is not the one in the bundle's model.yaml"
            defects.append(ModelError(cause, remedy, folder))
        except OSError as error:
            cause = f"cannot read the encoder's {Path(error.filename or folder).name} ({error.strerror})"
            defects.append(ModelError(cause, remedy, folder))
    remedy += f", or name an {ENCODERS_FOLDER}/ that has it in {ENCODERS_VARIABLE}"
    if len(places) > 1:
        remedy += f" (it is not at {' or '.join(map(str, places[1:]))} either)"
    raise defects[0] if defects else ModelError("the bundle's encoder is missing", remedy, places[0])


def store_encoder(bundle: Path, write: Callable[[Path], None]) -> tuple[Path, str]:
    """Have `write` fill a folder beside the bundle, unless its like is there. Returns it and its checksum."""
    bundle = bundle.resolve()
    if os.path.ismount(bundle) or bundle.name == ENCODERS_FOLDER:
        cause = f"the encoder is kept in a folder {ENCODERS_FOLDER!r} beside the bundle, and would be lost"
        raise OutputError(cause, f"name a folder like {bundle / 'hu'}", bundle)
    store = bundle.parent / ENCODERS_FOLDER
    staging = partial_path(store)
    with writing_errors(store):
        try:
            staging.mkdir(parents=True, exist_ok=True)
            write(staging)
            checksum = checksum_of(staging)
            folder = store / checksum[:_NAME_LENGTH]
            if not _is_whole(folder, checksum):
                folder.mkdir(parents=True, exist_ok=True)
                for name in FILES:  # one by one, as another training may be storing the same files
                    shutil.move(staging / name, folder / name)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    return folder, checksum


def _is_whole(folder: Path, checksum: str) -> bool:
    try:
        return checksum_of(folder) == checksum
    except (OSError, ModelError):
        return False
