"""Writing a bundle so that its folder never holds half of one."""

import errno
import hashlib
import lzma
import shutil
import tempfile
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from udbox.bundle.manifest import MANIFEST_FILE, PACKED_SUFFIX, UDPIPE_FILE, UPGRADE, Manifest
from udbox.bundle.migrate import RENAMED_FILES
from udbox.bundle.reading import Bundle
from udbox.task import catalogue
from udbox.util.errors import ModelError, OutputError, quoted
from udbox.util.output import partial_path, synced_file, writing_errors
from udbox.util.sizes import MIB

# Unpacking allocates as much as the dictionary, under a worker's budget.
_XZ_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": MIB}]


def check_destination(path: Path, treebank: str | Collection[str], known_files: Collection[str]) -> None:
    """A bundle may replace an empty folder, or a bundle of its treebanks however damaged, and nothing else.

    `treebank` is the new bundle's code, or the codes of its members.
    `known_files` are the names that tell a bundle with no manifest from a folder of other things.
    """
    remedy = "name a new or empty folder, such as my-models/hu"
    with writing_errors(path):
        if path.is_file():
            raise OutputError("this is a file", remedy, path)
        if path.exists():
            try:
                old = Bundle.open(path).whole
            except ModelError as error:
                if error.remedy == UPGRADE:
                    raise OutputError("this is a bundle of a later udbox", remedy, path) from None
                old = None
            new_codes = set(map(catalogue.canonical, [treebank] if isinstance(treebank, str) else treebank))
            lost = [code for code in _codes(old) if catalogue.canonical(code) not in new_codes] if old else []
            if old and lost and not old.view().is_downloaded:  # which can be had again
                raise OutputError(f"this is a bundle of another treebank, {lost[0]}", remedy, path)
            names = (UDPIPE_FILE, *RENAMED_FILES, *known_files)
            known = [name + suffix for name in names for suffix in ("", PACKED_SUFFIX)]
            replaceable = {MANIFEST_FILE, *(old.files if old else known)}
            if others := sorted({child.name for child in path.iterdir()} - replaceable):
                raise OutputError(
                    f"the folder holds {quoted(others[0])}, which is no part of a bundle", remedy, path
                )
        existing = next(folder for folder in (path.absolute(), *path.absolute().parents) if folder.exists())
        tempfile.TemporaryFile(dir=existing).close()


def write_bundle(
    path: Path,
    manifest: Manifest,
    files: Mapping[str, bytes],
    known_files: Collection[str] = (),
    compress: Collection[str] = (),
) -> Bundle:
    """Write a bundle, and return it as its default member. `files` may have members' own, as `KEY.NAME`.

    The files whose plain names are in `compress` are stored as xz. Given a member's view, this writes
    a bundle of that treebank alone.
    """
    if manifest.treebanks and manifest.default_key is None:
        raise ValueError(f"the default treebank {manifest.treebank!r} is not a member")
    check_destination(path, _codes(manifest), [*files, *known_files])
    files = dict(_as_stored(manifest, name, data, compress) for name, data in files.items())
    manifest = replace(manifest, key=None, stored_names={}, whole=None)
    manifest = replace(
        manifest, files={name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}
    )
    contents = {**files, MANIFEST_FILE: manifest.to_yaml().encode()}
    with writing_errors(path):
        folder = path.resolve()
        folder.parent.mkdir(parents=True, exist_ok=True)
        try:
            if folder == Path.cwd():
                _replace_contents(folder, contents)
            else:
                _replace_folder(folder, contents)
        except OSError as error:
            # A mount point, as in docker run -v, cannot be renamed, and its parent may be closed.
            if (
                error.errno not in (errno.EBUSY, errno.EXDEV, errno.EACCES, errno.EROFS)
                or not folder.is_dir()
            ):
                raise
            _replace_contents(folder, contents)
    return Bundle(path, manifest.view())


def _codes(manifest: Manifest) -> list[str]:
    return [member.treebank for member in manifest.treebanks.values()] or [manifest.treebank]


def _as_stored(manifest: Manifest, name: str, data: bytes, compress: Collection[str]) -> tuple[str, bytes]:
    plain = manifest.plain_name(name)
    if plain in compress and plain != UDPIPE_FILE and not name.endswith(PACKED_SUFFIX):
        return name + PACKED_SUFFIX, lzma.compress(data, filters=_XZ_FILTERS)
    return name, data


def _replace_folder(folder: Path, contents: Mapping[str, bytes]) -> None:
    staging = partial_path(folder)
    old = staging.with_suffix(".old")
    try:
        _fill(staging, contents)
        if folder.exists():
            folder.rename(old)
        staging.rename(folder)
    finally:
        if old.exists() and not folder.exists():
            old.rename(folder)
        shutil.rmtree(staging, ignore_errors=True)
        shutil.rmtree(old, ignore_errors=True)


def _replace_contents(folder: Path, contents: Mapping[str, bytes]) -> None:
    """The manifest moves last; until then the checksums show that the bundle is not whole."""
    stale = [child for child in folder.iterdir() if child.name not in contents]
    staging = partial_path(folder / MANIFEST_FILE)
    try:
        _fill(staging, contents)
        for name in contents:
            (staging / name).replace(folder / name)
    finally:
        shutil.rmtree(staging, ignore_errors=True)
    for child in stale:
        child.unlink()


def _fill(folder: Path, contents: Mapping[str, bytes]) -> None:
    folder.mkdir()
    for name, data in contents.items():
        with synced_file(folder / name, binary=True) as file:
            file.write(data)
