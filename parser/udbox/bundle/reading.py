"""Opening a bundle, and checking its files before they are used."""

import hashlib
import lzma
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from udbox.bundle.encoders import CHECK_FILE, find_encoder
from udbox.bundle.manifest import MANIFEST_FILE, PACKED_SUFFIX, RESTORE, UDPIPE_FILE, Manifest
from udbox.bundle.migrate import current_file
from udbox.bundle.seen import SEEN_FILE
from udbox.util.errors import ModelError, quoted
from udbox.util.files import require_regular_file
from udbox.util.output import sha256_of
from udbox.util.sizes import MIB, format_size

MAX_UNPACKED_BYTES = 256 * MIB

_DECODER_BYTES = 128 * MIB  # xz -9 needs 65 MiB
_SEGMENTER_PREFIX = "refiner."


@dataclass(frozen=True)
class Bundle:
    """One treebank's model. In a folder of several, it reads the shared files and that treebank's own."""

    path: Path
    manifest: Manifest
    encoder_folder: Path | None = None  # where its pretrained encoder has been found
    _verified: set[tuple[str, int, int]] = field(default_factory=set, init=False, compare=False, repr=False)

    @classmethod
    def open(cls, path: Path, treebank: str | None = None) -> "Bundle":
        """`treebank` is a member's key. None gives the default member, or the only treebank."""
        if path.is_dir() and not (path / MANIFEST_FILE).exists():
            raise ModelError(f"the folder has no {MANIFEST_FILE}, so it is not a bundle", RESTORE, path)
        return cls(path, Manifest.read(path / MANIFEST_FILE)).for_treebank(treebank)

    @property
    def whole(self) -> Manifest:
        """The manifest of the whole folder, with every member, and every file under its name on disk."""
        return self.manifest.whole or self.manifest

    @property
    def key(self) -> str | None:
        """Which member this is. None in a bundle of one treebank."""
        return self.manifest.key

    @property
    def name(self) -> str:
        return self.key or self.path.name

    @property
    def public_name(self) -> str:
        """In reports and output. A downloaded model has a small one's `name`, so it is `best/de`."""
        return f"{self.path.name}/{self.name}" if self.manifest.is_downloaded else self.name

    @property
    def treebanks(self) -> list[str]:
        """The members' keys."""
        return list(self.whole.treebanks)

    def for_treebank(self, key: str | None) -> "Bundle":
        if key is not None and key not in self.whole.treebanks:
            remedy = f"it has {', '.join(self.treebanks) or 'only ' + self.whole.treebank}"
            raise ModelError(f"the bundle has no member {quoted(key)}", remedy, self.path)
        return Bundle(self.path, self.whole.view(key), self.encoder_folder)

    def absolute(self) -> "Bundle":
        """For a process that has another current folder and other variables."""
        encoder = self.encoder_path()
        return Bundle(self.path.absolute(), self.manifest, encoder and encoder.parent.absolute())

    def verify(self) -> None:
        for name in self.manifest.files:
            self.verify_file(name)
        self.encoder_path()

    def verify_file(self, name: str) -> None:
        """A file that has passed is read again only if it has changed since."""
        with self._reading(name) as path:
            status = path.stat()
            if (version := (name, status.st_ino, status.st_ctime_ns)) not in self._verified:
                self._compare(name, sha256_of(path))
                self._verified.add(version)

    def encoder_path(self) -> Path | None:
        """The folder of its pretrained encoder, checked, if it has one."""
        if not self.manifest.encoder:
            return None
        if CHECK_FILE in self.manifest.files:
            raise not_downloaded(self.path)
        return find_encoder(self.path, self.manifest.encoder["sha256"], self.encoder_folder)

    def parser_files(self) -> dict[str, bytes]:
        """The parser's and tagger's files, as `read` gives them. The segmenter's are only checked."""
        files = {}
        for name in self.manifest.files:
            if name == UDPIPE_FILE or name.startswith(_SEGMENTER_PREFIX):
                self.verify_file(name)
            elif name != SEEN_FILE:
                files[name] = self._unpacked(name)
        return files

    def read(self, name: str) -> bytes | None:
        """One file: checked, unpacked and in the newest format. None if the manifest does not list it."""
        return self._unpacked(name) if name in self.manifest.files else None

    def stored_files(self) -> dict[str, bytes]:
        """Every file of the folder as it is on disk, for `write_bundle` to write again with `whole`."""
        folder = Bundle(self.path, self.whole)
        return {name: folder._stored(name) for name in self.whole.files}

    def udpipe_path(self) -> Path:
        self.verify_file(UDPIPE_FILE)
        return self.file_path(UDPIPE_FILE)

    def file_path(self, name: str) -> Path:
        return self.path / self.manifest.stored_names.get(name, name)

    def size_on_disk(self) -> int:
        """Of the manifest and the files that this treebank uses."""
        return sum(self.file_path(name).stat().st_size for name in [MANIFEST_FILE, *self.manifest.files])

    def _unpacked(self, name: str) -> bytes:
        data, path = self._stored(name), self.file_path(name)
        data = _unpack(data, path) if path.name.endswith(PACKED_SUFFIX) else data
        return current_file(name, data, path, self.read)

    def _stored(self, name: str) -> bytes:
        with self._reading(name) as path:
            data = path.read_bytes()
        self._compare(name, hashlib.sha256(data).hexdigest())
        return data

    def _compare(self, name: str, checksum: str) -> None:
        if checksum != self.manifest.files[name]:
            cause = f"the file is damaged: its SHA-256 checksum is not the one in {MANIFEST_FILE}"
            raise ModelError(cause, RESTORE, self.file_path(name))

    @contextmanager
    def _reading(self, name: str) -> Iterator[Path]:
        path = self.file_path(name)
        require_regular_file(path, ModelError)
        try:
            yield path
        except OSError as error:
            raise ModelError(f"cannot read the file ({error.strerror})", RESTORE, path) from None


def not_downloaded(path: Path) -> ModelError:
    remedy = f"run `udbox download {path.name}` once, and then add --best"
    return ModelError("this model needs a pretrained encoder, which is not shipped", remedy, path)


def _unpack(data: bytes, path: Path) -> bytes:
    decoder = lzma.LZMADecompressor(lzma.FORMAT_XZ, _DECODER_BYTES)
    try:
        unpacked = decoder.decompress(data, MAX_UNPACKED_BYTES + 1)
    except lzma.LZMAError as error:
        raise ModelError(f"the compressed file is damaged ({error})", RESTORE, path) from None
    if len(unpacked) > MAX_UNPACKED_BYTES:
        cause = f"the file unpacks to more than the limit of {format_size(MAX_UNPACKED_BYTES)}"
        raise ModelError(cause, "store it uncompressed", path)
    if not decoder.eof or decoder.unused_data:
        raise ModelError("the compressed file is damaged (it is not one whole xz stream)", RESTORE, path)
    return unpacked
