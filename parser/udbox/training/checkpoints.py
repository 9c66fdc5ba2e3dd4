"""Keeping what training has done so far, so that the same command can go on from there."""

import glob
import io
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.training.progress import Progress
from udbox.util.output import partial_path, writing_errors

Arrays = dict[str, NDArray[Any]]


@dataclass(frozen=True)
class Checkpoints:
    folder: Path

    def save(self, name: str, arrays: Arrays) -> None:
        buffer = io.BytesIO()
        np.savez(buffer, **arrays)  # type: ignore[arg-type]
        path = self.folder / f"{name}.npz"
        with writing_errors(path):
            partial_path(path).write_bytes(buffer.getvalue())
            partial_path(path).replace(path)

    def load(self, name: str) -> Arrays | None:
        """None if there is no such checkpoint, or if the archive's own checksums show damage."""
        try:
            with np.load(self.folder / f"{name}.npz", allow_pickle=False) as archive:
                return dict(archive)
        except (OSError, ValueError, EOFError, zipfile.BadZipFile):
            return None

    def save_bytes(self, name: str, data: bytes) -> None:
        self.save(name, {"data": np.frombuffer(data, np.uint8)})

    def load_bytes(self, name: str) -> bytes | None:
        return arrays["data"].tobytes() if (arrays := self.load(name)) else None


@contextmanager
def checkpoints_for(output: Path, fingerprint: str, progress: Progress) -> Iterator[Checkpoints]:
    """A hidden folder beside the bundle, removed on success. Each fingerprint has its own, so that a
    changed command neither resumes from another's work nor destroys it."""
    output = output.resolve()
    prefix = f".{output.name[:100]}.checkpoint-"
    folder = output.parent / f"{prefix}{fingerprint[:12]}"
    for other in output.parent.glob(f"{glob.escape(prefix)}*"):
        if other != folder:
            progress.note(
                f"note: {other} is from other options or data; it is not used, and you may delete it"
            )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:  # the bundle's folder is a mount point in a closed one
        folder = Path(tempfile.mkdtemp())
    try:
        yield Checkpoints(folder)
        shutil.rmtree(folder, ignore_errors=True)
    except (KeyboardInterrupt, SystemExit):
        if any(folder.iterdir()):
            progress.note("interrupted; run the same command again to go on from here")
        raise
    finally:
        with suppress(OSError):
            folder.rmdir()  # only if nothing was saved
