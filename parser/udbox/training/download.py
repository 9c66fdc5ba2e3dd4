"""`udbox download`: a shipped network, with its pretrained encoder and its segmenters, becomes a bundle."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import psutil

from udbox import segmenters
from udbox.bundle.encoders import CHECK_FILE, ENCODERS_FOLDER, checksum_of, store_encoder
from udbox.bundle.manifest import UDPIPE_FILE, Manifest
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import check_destination, write_bundle
from udbox.nn.runtime.pretrained.check import is_right
from udbox.nn.weights import blaming
from udbox.routing.registry import COMPONENT_FILES, find_downloadable, find_models
from udbox.training.progress import Progress
from udbox.util.errors import ModelError, OutputError, UsageError, quoted
from udbox.util.output import PARTIAL_SUFFIX, locked_folder, require_room, sha256_of, writing_errors

_LIBRARIES = ("huggingface_hub", "ml_dtypes", "onnx", "onnxruntime", "safetensors")
_AGAIN = "run the same command again; if the file is in the Hugging Face cache, remove it first"
_EXPORT_BYTES = 320 * 10**6  # the export, and the bundle


def download(
    name: str, folders: Sequence[Path], output: Path, source: Path | None, progress: Progress
) -> Bundle:
    """`source` is a folder with the encoder's files. Without one, an earlier export is used again."""
    trained = _trained_part(name, folders)
    destination = output / name
    if destination.resolve() == trained.path.resolve():
        raise OutputError("this is the folder that holds the shipped network", "name another", output)
    manifest, files = with_segmenters(trained)
    with _tidied(output), locked_folder(output):
        check_destination(
            destination, [each.treebank for each in manifest.treebanks.values()], [*files, *COMPONENT_FILES]
        )
        with writing_errors(output):
            require_room(output, sum(map(len, files.values())))
        checksum = None if source else _earlier_export(trained, destination)
        checksum = checksum or _export(trained, destination, source, progress)
        manifest = replace(manifest, encoder={**manifest.encoder, "sha256": checksum})
        return write_bundle(destination, manifest, files, COMPONENT_FILES)


def with_segmenters(trained: Bundle) -> tuple[Manifest, dict[str, bytes]]:
    """Each member takes the segmenter of the small model that it names. Equal files are stored once."""
    files, links = trained.stored_files(), {}
    del files[CHECK_FILE]
    beside = find_models([trained.path.parent])
    small = {model.name: model for model in reversed(beside) if model.is_shipped or not model.precedence}
    first_names: dict[str, str] = {}  # by checksum
    for key, member in trained.whole.treebanks.items():
        if (model := small.get(wanted := str(member.provenance.get("segmenter_of")))) is None:
            raise ModelError(f"it needs the model {quoted(wanted)}", "install udbox again", trained.path)
        bundle = model.open()
        for plain in (each for each in (UDPIPE_FILE, *segmenters.FILES) if each in bundle.manifest.files):
            path = bundle.file_path(plain)
            name = f"{key}.{plain}{path.name.partition(plain)[2]}"
            if (first := first_names.setdefault(bundle.manifest.files[plain], name)) != name:
                links[name] = first
            else:
                bundle.verify_file(plain)
                files[name] = path.read_bytes()
    return replace(trained.whole, links=links), files


def _trained_part(name: str, folders: Sequence[Path]) -> Bundle:
    found = find_downloadable(folders)
    if name in found:
        return Bundle.open(found[name])
    if name != "best":
        remedy = "only `best` needs one; `udbox models` lists the models that are installed"
        raise UsageError(f"there is no download for {quoted(name)}", remedy)
    remedy = "install udbox-models-restricted, or give a checkout's models/ as --models"
    raise ModelError("the network of best is not installed, as its training data is restricted", remedy)


def _earlier_export(trained: Bundle, destination: Path) -> str | None:
    """Only one that was made from files with the right checksums, as its bundle records."""
    with suppress(ModelError, OSError):
        earlier = Bundle.open(destination)
        is_same = all(earlier.whole.encoder.get(key) == value for key, value in trained.whole.encoder.items())
        if is_same and (folder := earlier.encoder_path()) and _fits(folder, trained):
            return checksum_of(folder) if folder.parent == destination.parent / ENCODERS_FOLDER else None
    return None


def _export(trained: Bundle, destination: Path, source: Path | None, progress: Progress) -> str:
    if not all(map(find_spec, _LIBRARIES)):
        raise UsageError("exporting the encoder needs udbox[download]", "install udbox again with that extra")
    from udbox.nn.training.pretrained.export import export_encoder
    from udbox.nn.training.pretrained.hub import fetched
    from udbox.nn.training.pretrained.source import Source

    name, revision, layers = (trained.whole.encoder.get(key) for key in ("name", "revision", "layers"))
    with writing_errors(destination.parent):
        require_room(destination.parent, _EXPORT_BYTES)
    if source and not source.is_dir():
        raise UsageError("there is no such folder", f"give one with the files of {name}", source)

    def write(files: Path, folder: Path) -> None:
        for file, checksum in trained.whole.encoder.get("source", {}).items():
            if not (files / file).is_file() or sha256_of(files / file) != checksum:
                cause = f"this is missing, damaged, or not the file that {trained.path.name} was trained on"
                remedy = f"remove it, and fetch {name} at {revision} again"
                raise ModelError(cause, remedy if source else _AGAIN, files / file)
        weights = Source(str(files))
        progress.note(f"exporting {layers} layers in 8 bits")
        export_encoder(weights, min(int(layers or 0), weights.layers), folder)
        progress.note("checking the export")
        if not _fits(folder, trained):
            cause = f"these are not the weights that {trained.path.name} was trained on"
            raise ModelError(cause, f"remove them, and fetch {name} at {revision} again", files)

    fetching = fetched(str(name), str(revision), destination.parent, _EXPORT_BYTES, progress.note)
    with nullcontext(source) if source else fetching as files:
        return store_encoder(destination, partial(write, files))[1]


def _fits(encoder: Path, trained: Bundle) -> bool:
    with blaming(trained.file_path(CHECK_FILE)):
        return is_right(encoder, trained.read(CHECK_FILE) or b"")


@contextmanager
def _tidied(output: Path) -> Iterator[None]:
    """Removes what a killed download left, and after a failure the empty folders that this one made."""
    for left in output.glob(f".*.*{PARTIAL_SUFFIX}"):
        if (pid := left.name.split(".")[2]).isdigit() and not psutil.pid_exists(int(pid)):
            shutil.rmtree(left, ignore_errors=True)
    new = [folder for folder in (output, *output.parents) if not os.path.exists(folder)]  # noqa: PTH110
    try:
        yield
    finally:
        for folder in new:
            with suppress(OSError):
                folder.rmdir()
