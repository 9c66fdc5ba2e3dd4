"""The lines of a system's file, as an official scorer decodes them."""

import re
from collections.abc import Callable, Iterator
from itertools import repeat
from pathlib import Path

from udbox.scoring.rules import Rules
from udbox.util.errors import InputError
from udbox.util.files import BLOCK_BYTES, TextSource

Report = Callable[[int | None, str], None]  # hears each defect's line and cause; it may raise

_BAD_BYTE = re.compile("[\udc80-\udcff]")
_UTF16_MARKS = ("\udcff\udcfe", "\udcfe\udcff")
_ARCHIVES = ("\x1f\udc8b", "\udcfd7zXZ")


def strict_lines(path: Path, rules: Rules, report: Report) -> Iterator[str]:
    """The file must be plain UTF-8. A defect after which nothing more can be read raises InputError."""

    def blocks() -> Iterator[str]:
        # 2017's scorer ran on Python 2, where a lone CR does not end a line.
        newline = None if rules.since_2018 else "\n"
        with path.open(encoding="utf-8", errors="surrogateescape", newline=newline) as file:
            block, line = file.read(BLOCK_BYTES), 1
            if block.startswith(_UTF16_MARKS):
                raise InputError("the file starts with a byte-order mark", "save it as UTF-8", path, 1)
            if block.startswith(_ARCHIVES):
                raise InputError("the file is compressed", "unpack it", path, 1)
            if "\r" in block and "\n" not in block:
                raise InputError("the lines end in CR alone", "save it with LF line endings", path, 1)
            if block.startswith("\ufeff"):
                report(1, "the file starts with a byte-order mark")
                block = block[1:]
            while block:
                if _BAD_BYTE.search(block):
                    for offset, text in enumerate(block.split("\n")):
                        if bad := _BAD_BYTE.search(text):
                            report(line + offset, f"byte 0x{ord(bad[0]) & 0xFF:02X} is not UTF-8")
                yield block
                line += block.count("\n")
                block = file.read(BLOCK_BYTES)

    try:
        yield from map(str.rstrip, TextSource(str(path), blocks()).lines(), repeat("\r"))
    except OSError as error:
        raise InputError(f"cannot read the file ({error.strerror})", "check its name", path) from None
