"""Reading text files as people save them: compressed or not, with any BOM and any line ending."""

import codecs
import gzip
import io
import lzma
import stat
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from udbox.util.errors import InputError, UdboxError

BLOCK_BYTES = 1 << 16
MAX_LINE_CHARACTERS = 1 << 20
STANDARD_INPUT = "<stdin>"

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_ENCODING_BY_MARK = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_ARCHIVES = (b"BZh91A", b"PK\x03\x04", b"\x28\xb5\x2f\xfd")  # bzip2, zip, zstd
_SPECIAL_FILES = {
    stat.S_IFIFO: "a pipe",
    stat.S_IFCHR: "a device",
    stat.S_IFBLK: "a device",
    stat.S_IFSOCK: "a socket",
}


def require_regular_file(path: Path, error: type[UdboxError] = InputError) -> None:
    """Refuse a pipe, device or socket without opening it, since opening or reading one may never end.

    A missing file or a folder passes: reading it fails at once, with its own message.
    """
    with suppress(OSError, ValueError):
        if kind := _SPECIAL_FILES.get(stat.S_IFMT(path.stat().st_mode)):
            raise error(f"this is {kind}, not a regular file", "put a regular file here", path)


@dataclass(frozen=True)
class TextSource:
    """Text in pieces of any size, with the name that messages give it. It can be read once."""

    name: str
    blocks: Iterator[str]

    @classmethod
    def open(cls, path: Path | None, errors: str = "strict", regular: bool = False) -> "TextSource":
        """Read a file, or standard input for None. The file is opened when first read.

        `regular` is for a file that a task, table or bundle names: see `require_regular_file`.
        """
        if regular and path:
            require_regular_file(path)
        name = STANDARD_INPUT if path is None else str(path)
        return cls(name, _with_unix_newlines(_decoded(_byte_blocks(path, name), name, errors)))

    @classmethod
    def of(cls, text: str, name: str = "<text>") -> "TextSource":
        pieces = (text[start : start + BLOCK_BYTES] for start in range(0, len(text), BLOCK_BYTES))
        return cls(name, _with_unix_newlines(_encodable(pieces, name)))

    @classmethod
    def of_stream(cls, stream: io.TextIOBase) -> "TextSource":
        name = str(getattr(stream, "name", "<stream>"))
        return cls(name, _with_unix_newlines(_encodable(iter(lambda: stream.read(BLOCK_BYTES), ""), name)))

    def lines(self) -> Iterator[str]:
        """Lines without their endings. Only a newline ends one: U+2028 and U+0085 occur inside words."""
        rest = ""
        count = 0
        for block in self.blocks:
            lines = (rest + block).split("\n")
            if len(lines[0]) > MAX_LINE_CHARACTERS:
                raise InputError(
                    f"the line is longer than the limit of {MAX_LINE_CHARACTERS:,} characters",
                    "check that this is the right file, and that it has line breaks",
                    self.name,
                    count + 1,
                )
            rest = lines.pop()
            count += len(lines)
            yield from lines
        if rest:
            yield rest

    def read(self, limit: int) -> str:
        text = ""
        for block in self.blocks:
            text += block
            if len(text) > limit:
                raise InputError(
                    f"the file is larger than the limit of {limit:,} characters",
                    "check that this is the right file",
                    self.name,
                )
        return text


class _Replay(io.RawIOBase):
    """A stream with its first bytes put back; a pipe cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head, self._rest = head, rest

    def readable(self) -> bool:
        return True

    def read(self, size: int = -1, /) -> bytes:
        size = BLOCK_BYTES if size < 0 else size
        block, self._head = self._head[:size], self._head[size:]
        return block + self._rest.read(size - len(block))


def _byte_blocks(path: Path | None, name: str) -> Iterator[bytes]:
    try:
        with ExitStack() as stack:
            file = sys.stdin.buffer if path is None else stack.enter_context(path.open("rb"))
            head = file.read(6)
            stream: _Replay | gzip.GzipFile | lzma.LZMAFile = _Replay(head, file)
            if head.startswith(b"\x1f\x8b"):
                stream = stack.enter_context(gzip.GzipFile(fileobj=stream, mode="rb"))
            elif head == b"\xfd7zXZ\x00":
                stream = stack.enter_context(lzma.LZMAFile(stream))  # type: ignore[arg-type]
            elif head.startswith(_OTHER_ARCHIVES):
                raise InputError("the file is packed, but not with gzip or xz", "unpack it first", name)
            while block := stream.read(BLOCK_BYTES):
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


def _decoded(blocks: Iterator[bytes], name: str, errors: str) -> Iterator[str]:
    block = next(blocks, b"")
    encoding = next((encoding for mark, encoding in _ENCODING_BY_MARK if block.startswith(mark)), "utf-8")
    if encoding == "utf-8":
        if b"\0" in block[:2] and block[:64].count(0) * 3 > len(block[:64]) > 4:
            raise InputError("this looks like UTF-16 with no byte-order mark", "save it as UTF-8", name, 1)
        block = block.removeprefix(codecs.BOM_UTF8)
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    line = 1
    while True:
        try:
            text = decoder.decode(block, final=not block)
        except UnicodeDecodeError as error:
            line += error.object[: error.start].decode(error.encoding, "ignore").count("\n")
            raise InputError(
                f"byte 0x{error.object[error.start]:02X} is not valid {encoding.upper()}",
                "save the file as UTF-8, for example with iconv -f ITS-ENCODING -t UTF-8",
                name,
                line,
            ) from None
        if not block:
            return
        line += text.count("\n")
        yield text
        block = next(blocks, b"")


def _with_unix_newlines(blocks: Iterator[str]) -> Iterator[str]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for block in blocks:
        yield newlines.decode(block)
    yield newlines.decode("", final=True)


def _encodable(pieces: Iterator[str], name: str) -> Iterator[str]:
    """Text from a program, less its BOM. A Python string can hold half surrogates, which no file can."""
    try:
        for number, piece in enumerate(pieces):
            piece.encode()
            yield piece if number else piece.removeprefix("\ufeff")
    except UnicodeError as error:
        raise InputError(
            f"the text is not valid Unicode ({error})", "decode it as it was saved", name
        ) from None
