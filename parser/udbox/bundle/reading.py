"""Opening a bundle, and checking its files before they are used."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from udbox.bundle.encoders import find_encoder
from udbox.bundle.manifest import MANIFEST_FILE, RESTORE, UDPIPE_FILE, Manifest
from udbox.util.errors import ModelError
from udbox.util.output import sha256_of


@dataclass(frozen=True)
class Bundle:
    path: Path
    manifest: Manifest
    encoder_folder: Path | None = None  # where its pretrained encoder has been found

    @classmethod
    def open(cls, path: Path) -> "Bundle":
        if path.is_dir() and not (path / MANIFEST_FILE).exists():
            raise ModelError(f"the folder has no {MANIFEST_FILE}, so it is not a bundle", RESTORE, path)
        return cls(path, Manifest.read(path / MANIFEST_FILE))

    def absolute(self) -> "Bundle":
        """For a process that has another current folder and other variables."""
        encoder = self.encoder_path()
        return Bundle(self.path.absolute(), self.manifest, encoder and encoder.parent.absolute())

    def verify(self) -> None:
        for name in self.manifest.files:
            self._verify(name)
        self.encoder_path()

    def encoder_path(self) -> Path | None:
        """The folder of its pretrained encoder, checked, if it has one."""
        if not self.manifest.encoder:
            return None
        return find_encoder(self.path, self.manifest.encoder["sha256"], self.encoder_folder)

    def parser_files(self) -> dict[str, bytes]:
        files = {}
        for name in self.manifest.files:
            if name == UDPIPE_FILE:
                self._verify(name)
            else:
                with self._reading(name):
                    files[name] = (self.path / name).read_bytes()
                self._compare(name, hashlib.sha256(files[name]).hexdigest())
        return files

    def udpipe_path(self) -> Path:
        self._verify(UDPIPE_FILE)
        return self.path / UDPIPE_FILE

    def size_on_disk(self) -> int:
        return sum((self.path / name).stat().st_size for name in [MANIFEST_FILE, *self.manifest.files])

    def _verify(self, name: str) -> None:
        with self._reading(name):
            self._compare(name, sha256_of(self.path / name))

    def _compare(self, name: str, checksum: str) -> None:
        if checksum != self.manifest.files[name]:
            cause = f"the file is damaged: its SHA-256 checksum is not the one in {MANIFEST_FILE}"
            raise ModelError(cause, RESTORE, self.path / name)

    @contextmanager
    def _reading(self, name: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise ModelError(f"cannot read the file ({error.strerror})", RESTORE, self.path / name) from None
