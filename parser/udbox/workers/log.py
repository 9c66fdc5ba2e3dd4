"""A log file that keeps only the start and the end of what is written to it."""

from contextlib import suppress
from pathlib import Path

from udbox.util.output import discard

LOG_BYTES = 1 << 18

_HALF = LOG_BYTES // 2 - 100  # leaves room for the line between the two


class CappedLog:
    """The start is written as it comes, and the end on closing. There is no file if nothing was written."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._size = 0
        self._end = b""

    def __enter__(self) -> "CappedLog":
        discard(self._path)
        return self

    def __exit__(self, *error: object) -> None:
        unwritten = max(self._size - _HALF, 0)
        if unwritten > _HALF:
            self._append(f"\n[udbox left out {unwritten - _HALF:,} bytes]\n".encode())
        self._append(self._end[-unwritten:] if unwritten else b"")

    def write(self, block: bytes) -> None:
        if block:
            self._append(block[: max(_HALF - self._size, 0)])
            self._size += len(block)
            self._end = (self._end + block)[-_HALF:]

    def last_line(self) -> str:
        return self._end.rstrip().rpartition(b"\n")[2].decode(errors="replace").strip()

    def _append(self, block: bytes) -> None:
        if block:
            with suppress(OSError):  # a log is not worth a run
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with self._path.open("ab") as file:
                    file.write(block)
