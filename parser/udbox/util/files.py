"""Reading text files as people save them: compressed or not, with any BOM and any line ending."""

import io
import re
import stat
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from udbox.util.decoding import BLOCK_BYTES as BLOCK_BYTES
from udbox.util.decoding import OnRead, byte_blocks, decoded
from udbox.util.errors import InputError, UdboxError
from udbox.util.newlines import count_newlines

MAX_LINE_CHARACTERS = 1 << 20
STANDARD_INPUT = "<stdin>"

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


def unquoted(line: str) -> str:
    """Without the quotation marks that a spreadsheet or R puts around a whole field."""
    return re.sub(r'(?<![^\t,;])"([^"\t]+)"(?![^\t,;])', r"\1", line) if '"' in line else line


@dataclass(frozen=True)
class TextSource:
    """Text in pieces of any size, with the name that messages give it. It can be read once."""

    name: str
    blocks: Iterator[str]  # every line ends with LF
    original: Iterator[str] | None = None  # the same text as it was given, to be read instead of `blocks`
    first_line: int = 1

    @classmethod
    def open(
        cls,
        path: Path | None,
        errors: str = "strict",
        regular: bool = False,
        on_read: OnRead | None = None,
        live: bool = False,
    ) -> "TextSource":
        """Read a file, or standard input for None. The file is opened when first read.

        `regular` is for a file that a task, table or bundle names: see `require_regular_file`.
        `live` is for a pipe: an empty block then marks each time that no more input was waiting.
        """
        if regular and path:
            require_regular_file(path)
        name = STANDARD_INPUT if path is None else str(path)
        return cls.of_blocks(decoded(byte_blocks(path, name, on_read, live), name, errors), name)

    @classmethod
    def of(cls, text: str, name: str = "<text>") -> "TextSource":
        return cls.of_blocks(encodable(in_blocks(text), name), name)

    @classmethod
    def of_stream(cls, stream: io.TextIOBase) -> "TextSource":
        name = str(getattr(stream, "name", "<stream>"))
        return cls.of_blocks(encodable(iter(lambda: stream.read(BLOCK_BYTES), ""), name), name)

    @classmethod
    def of_blocks(cls, original: Iterator[str], name: str, first_line: int = 1) -> "TextSource":
        """A byte-order mark at the start of line 1 is left out of `blocks`."""
        return cls(name, _with_unix_newlines(original, first_line == 1), original, first_line)

    def chunks(self, longest_line: int = MAX_LINE_CHARACTERS, pauses: bool = False) -> Iterator[str]:
        """Pieces of whole lines, each line with its newline. With `pauses`, empty blocks are passed on.

        Only a newline ends a line: U+2028 and U+0085 occur inside words.
        """
        unended: list[str] = []
        length, line = 0, self.first_line
        for block in self.blocks:
            end = block.rfind("\n") + 1
            length += block.find("\n") if end else len(block)
            if length > longest_line:
                raise InputError(
                    f"the line is longer than the limit of {longest_line:,} characters",
                    "check that this is the right file, and that it has line breaks",
                    self.name,
                    line,
                )
            if end:
                yield "".join([*unended, block[:end]])
                unended, length, line = [], len(block) - end, line + count_newlines(block)
            elif pauses and not block:
                yield ""
            unended.append(block[end:])
        if length:
            yield "".join([*unended, "\n"])

    def lines(self, longest: int = MAX_LINE_CHARACTERS) -> Iterator[str]:
        """Lines without their endings."""
        for chunk in self.chunks(longest):
            yield from chunk[:-1].split("\n")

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


def _with_unix_newlines(blocks: Iterator[str], may_have_mark: bool) -> Iterator[str]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    for block in blocks:
        yield newlines.decode(block.removeprefix("\ufeff") if may_have_mark else block)
        may_have_mark &= not block
    yield newlines.decode("", final=True)


def in_blocks(text: str) -> Iterator[str]:
    return (text[start : start + BLOCK_BYTES] for start in range(0, len(text), BLOCK_BYTES))


def encodable(pieces: Iterable[str], name: str) -> Iterator[str]:
    """A Python string can hold half surrogates, which no file can."""
    try:
        for piece in pieces:
            piece.encode()
            yield piece
    except UnicodeError as error:
        raise InputError(
            f"the text is not valid Unicode ({error})", "decode it as it was saved", name
        ) from None
