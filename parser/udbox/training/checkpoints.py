"""Keeping what training has done so far, so that the same command can go on from there."""

import glob
import shutil
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from udbox.nn.weights import Arrays
from udbox.training.progress import Progress
from udbox.util.output import atomic_file


@dataclass(frozen=True)
class Checkpoints:
    folder: Path

    def save(self, name: str, arrays: Arrays) -> None:
        with atomic_file(self.folder / f"{name}.npz", binary=True) as file:
            np.savez(file, **arrays)  # type: ignore[arg-type]

    def load(self, name: str) -> Arrays | None:
        """None if there is no such checkpoint, or if the archive's own checksums show damage."""
        try:
            with np.load(self.folder / f"{name}.npz", allow_pickle=False) as archive:
                return dict(archive)
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            return None

    def save_files(self, name: str, files: Mapping[str, bytes]) -> None:
        self.save(name, {file: np.frombuffer(data, np.uint8) for file, data in files.items()})

    def load_files(self, name: str) -> dict[str, bytes]:
        return {file: data.tobytes() for file, data in (self.load(name) or {}).items()}

    def save_bytes(self, name: str, data: bytes) -> None:
        self.save_files(name, {"data": data})

    def load_bytes(self, name: str) -> bytes | None:
        return self.load_files(name).get("data")


@contextmanager
def beside(output: Path, name: str) -> Iterator[Checkpoints]:
    """A hidden folder beside the bundle, which is removed on success."""
    folder = _hidden(output, name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:  # the bundle's folder is a mount point in a closed one
        folder = Path(tempfile.mkdtemp())
    try:
        yield Checkpoints(folder)
        shutil.rmtree(folder, ignore_errors=True)
    finally:
        with suppress(OSError):
            folder.rmdir()  # only if nothing was saved


@contextmanager
def checkpoints_for(output: Path, fingerprint: str, progress: Progress) -> Iterator[Checkpoints]:
    """Each fingerprint has its own, so that a changed command neither resumes from another's work nor
    destroys it."""
    prefix, name = _hidden(output, "checkpoint-"), f"checkpoint-{fingerprint[:12]}"
    for other in prefix.parent.glob(f"{glob.escape(prefix.name)}*"):
        if other != _hidden(output, name):
            progress.note(
                f"note: {other} is from other options or data; it is not used, and you may delete it"
            )
    with beside(output, name) as checkpoints:
        try:
            yield checkpoints
        except (KeyboardInterrupt, SystemExit):
            if any(checkpoints.folder.iterdir()):
                progress.note("interrupted; run the same command again to go on from here")
            raise


def _hidden(output: Path, name: str) -> Path:
    output = output.resolve()
    return output.parent / f".{output.name[:100]}.{name}"
