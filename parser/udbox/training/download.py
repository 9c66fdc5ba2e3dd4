"""`udbox download`: a shipped network, with its pretrained encoder and its segmenters, becomes a bundle."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import psutil

from udbox import segmenters
from udbox.bundle.encoders import CHECK_FILE, ENCODERS_FOLDER, checksum_of, store_encoder
from udbox.bundle.manifest import UDPIPE_FILE, Manifest, Member
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import check_destination, write_bundle
from udbox.nn.runtime.pretrained.check import is_right
from udbox.nn.weights import blaming
from udbox.routing.model import Model
from udbox.routing.registry import BEST, COMPONENT_FILES, download_name, find_downloadable, find_models
from udbox.taggers.dictionary import DICTIONARY_FILE
from udbox.training.progress import Progress
from udbox.util import shipped_data
from udbox.util.errors import ModelError, OutputError, UsageError, quoted
from udbox.util.output import PARTIAL_SUFFIX, locked_folder, require_room, sha256_of, writing_errors

_LIBRARIES = ("huggingface_hub", "ml_dtypes", "onnx", "onnxruntime", "safetensors")
_AGAIN = "run the same command again; if the file is in the Hugging Face cache, remove it first"
_EXPORT_BYTES = 400 * 10**6  # the export, and the bundles


def download(
    name: str, folders: Sequence[Path], output: Path, source: Path | None, progress: Progress
) -> list[Bundle]:
    """The network of that name, and those for other licences, such as `best-nc`.

    `source` is a folder with the encoder's files. Without one, an earlier export is used again.
    """
    networks, written = _networks(name, folders), list[Bundle]()
    if any((output / each.path.name).resolve() == each.path.resolve() for each in networks):
        raise OutputError("this is the folder that holds the shipped network", "name another", output)
    installed = find_models([networks[0].path.parent])
    small = {model.name: model for model in reversed(installed) if model.is_shipped or not model.precedence}
    with _tidied(output), locked_folder(output):
        for trained in networks:
            destination, (manifest, files) = output / trained.path.name, completed(trained, small)
            codes = [each.treebank for each in manifest.treebanks.values()]
            check_destination(destination, codes, [*files, *COMPONENT_FILES])
            with writing_errors(output):
                require_room(output, sum(map(len, files.values())))
            earlier = [each.path for each in written] + ([] if source else [destination])
            checksum = next(filter(None, (_earlier_export(trained, each) for each in earlier)), None)
            checksum = checksum or _export(trained, destination, source, progress)
            manifest = replace(manifest, encoder={**manifest.encoder, "sha256": checksum})
            written.append(write_bundle(destination, manifest, files, COMPONENT_FILES))
    return written


def completed(trained: Bundle, small: Mapping[str, Model]) -> tuple[Manifest, dict[str, bytes]]:
    """Each member takes the segmenter and the dictionary of its small model. Equal files are stored once.

    A member is left out if its small model is not installed, or is no worse on the same sentences.
    """
    whole, files, links, members = trained.whole, trained.stored_files(), dict(trained.whole.links), {}
    first_names: dict[str, str] = {}  # by checksum
    for key, member in whole.treebanks.items():
        names = (
            key if member.train_sentences else f"{key}.current",
            str(member.provenance.get("segmenter_of")),
        )
        model = next((small[name] for name in names if name in small), None)
        if model is None or (model.name == key and _is_no_worse(model.open().manifest, member)):
            continue
        provenance = {**member.provenance, "segmenter_of": model.name}
        members[key], bundle = replace(member, provenance=provenance), model.open()
        wanted = (UDPIPE_FILE, *segmenters.FILES, *[DICTIONARY_FILE] * (model.name == key))
        for plain in (each for each in wanted if each in bundle.manifest.files):
            path = bundle.file_path(plain)
            name = f"{key}.{plain}{path.name.partition(plain)[2]}"
            if (first := first_names.setdefault(bundle.manifest.files[plain], name)) != name:
                links[name] = first
            else:
                bundle.verify_file(plain)
                files[name] = path.read_bytes()
    if not members:
        raise ModelError("the small models that it needs are missing", "install udbox again", trained.path)
    links = {name: to for name, to in links.items() if whole.owner_of(name) in members}
    files = {
        name: data
        for name, data in files.items()
        if name != CHECK_FILE and (whole.owner_of(name) in (None, *members) or name in links.values())
    }
    default = whole.treebank if whole.default_key in members else next(iter(members))
    return replace(whole, treebank=default, treebanks=members, links=links), files


def _is_no_worse(small: Manifest, member: Member) -> bool:
    theirs, ours = small.dev_scores, member.dev_scores
    return bool(ours.get("LAS") and theirs.get("words") == ours.get("words") and theirs["LAS"] >= ours["LAS"])


def _networks(name: str, folders: Sequence[Path]) -> list[Bundle]:
    found = find_downloadable(folders)
    if name in found:
        names = sorted(each for each in found if name in (each, download_name(each)))
        # Networks that the user gives are not mixed with the shipped ones.
        own = [each for each in names if found[each].parent not in shipped_data.model_folders()]
        return [Bundle.open(found[each]) for each in own or names]
    if name != BEST:
        remedy = "only `best` needs one; `udbox models` lists the models that are installed"
        raise UsageError(f"there is no download for {quoted(name)}", remedy)
    remedy = "install udbox-models-best, or give a checkout's models/ as --models"
    raise ModelError("the network of best is not installed", remedy)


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
