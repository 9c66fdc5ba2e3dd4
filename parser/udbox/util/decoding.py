"""A file's bytes as text: unpacked, and decoded by its byte-order mark or else as UTF-8."""

import codecs
import gzip
import io
import lzma
import re
import select
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import IO, Any

from udbox.util.errors import InputError
from udbox.util.newlines import count_newlines

BLOCK_BYTES = 1 << 16

OnRead = Callable[[int], object]  # hears how many more of the file's own bytes have been read

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_ENCODING_BY_MARK = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Unmarked UTF-16 is often valid UTF-8 too, and a stray NUL is allowed, so the decoder would not object.
_NOT_TEXT = re.compile(rb"\A.?(?:\0[^\0]){2}\0|([\0-\x1f])(?:[^\0]\1){2}[^\0]\0(?!\0)")
_OTHER_ARCHIVES = (b"BZh91A", b"PK\x03\x04", b"\x28\xb5\x2f\xfd")  # bzip2, zip, zstd
_LONGEST_SIGNATURE = 6
_PATIENCE, _MOST_PATIENCE = 1e-6, 0.1  # seconds for each byte since the last pause, and in all


class _Replay(io.RawIOBase):
    """A stream with its first bytes put back; a pipe cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes], on_read: OnRead | None) -> None:
        self._head, self._rest, self._on_read = head, rest, on_read

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1, /) -> bytes:
        size = BLOCK_BYTES if size < 0 else size
        block, self._head = self._head[:size], self._head[size:]
        block += self._rest.read(size - len(block))
        if self._on_read:
            self._on_read(len(block))
        return block


def byte_blocks(path: Path | None, name: str, on_read: OnRead | None, live: bool = False) -> Iterator[bytes]:
    """With `live`, a block is whatever has arrived, and an empty one marks each pause of the writer."""
    try:
        with (
            nullcontext(sys.stdin.buffer) if path is None else path.open("rb", io.DEFAULT_BUFFER_SIZE) as file
        ):
            size = max(BLOCK_BYTES, _LONGEST_SIGNATURE)
            head = _first_to_arrive(file) if live else file.read(size)
            if head.startswith(_OTHER_ARCHIVES):
                raise InputError("the file is packed, but not with gzip or xz", "unpack it first", name)
            is_gzip, is_xz = head.startswith(b"\x1f\x8b"), head.startswith(b"\xfd7zXZ\x00")
            if live and not (is_gzip or is_xz):
                yield from _as_they_arrive(head, file)
                return
            if len(head) < size and not (is_gzip or is_xz):  # the whole of a small file
                if on_read:
                    on_read(len(head))
                yield head
                return
            stream: Any = _Replay(head, file, on_read)
            with gzip.open(stream) if is_gzip else lzma.open(stream) if is_xz else stream as unpacked:
                while block := unpacked.read(BLOCK_BYTES):
                    yield block
    except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error) as error:
        raise InputError(f"the compressed file is damaged ({error})", "copy it again", name) from None
    except OSError as error:
        cause = f"cannot read the file ({error.strerror})"
        remedy = (
            "name a file inside it"
            if isinstance(error, IsADirectoryError)
            else "check its name and permissions"
        )
        raise InputError(cause, remedy, name) from None


def _first_to_arrive(file: Any) -> bytes:
    head = b""
    while len(head) < _LONGEST_SIGNATURE and b"\n" not in head and (more := file.read1(BLOCK_BYTES)):
        head += more
    return head


def _as_they_arrive(block: bytes, file: Any) -> Iterator[bytes]:
    """A writer that has sent much gets a moment to refill the pipe, so that batches stay large."""
    size = 0
    while block:
        yield block
        size += len(block)
        if not select.select([file], [], [], min(size * _PATIENCE, _MOST_PATIENCE))[0]:
            size = 0
            yield b""
        block = file.read1(BLOCK_BYTES)


def decoded(blocks: Iterator[bytes], name: str, errors: str) -> Iterator[str]:
    head, line = next(blocks, b""), 1
    encoding = next((encoding for mark, encoding in _ENCODING_BY_MARK if head.startswith(mark)), "utf-8")
    if encoding == "utf-8":
        head = head.removeprefix(codecs.BOM_UTF8)
        if 0 in head and _NOT_TEXT.search(head[:256]):
            cause = "every other byte is a NUL or a control character, so this is not UTF-8 text"
            raise InputError(cause, "save it as UTF-8; UTF-16 needs a byte-order mark", name, 1)
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    try:
        for block in chain([head] if head else [], blocks):
            if (text := decoder.decode(block)) or not block:  # a pause is passed on
                line += count_newlines(text)
                yield text
        if text := decoder.decode(b"", final=True):
            yield text
    except UnicodeDecodeError as error:
        line += error.object[: error.start].decode(error.encoding, "ignore").count("\n")
        cause = f"byte 0x{error.object[error.start]:02X} is not valid {encoding.upper()}"
        remedy = "save the file as UTF-8, for example with iconv -f ITS-ENCODING -t UTF-8"
        raise InputError(cause, remedy, name, line) from None
