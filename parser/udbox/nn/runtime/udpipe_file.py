"""Taking the tokenizer out of a UDPipe 1 model file, which its tagger makes slow to load."""

import struct
from typing import IO

SIGNATURE = b"\x12morphodita_parsito"

# Version 3, its two sentinels, "has a tokenizer", and that tokenizer's kind (a GRU) and version.
START = SIGNATURE + b"\x03\x7f\x7f\x01\x03\x02"
BLOCK_HEAD = struct.Struct("<III5s")  # the sizes unpacked and packed, a check on them, and LZMA's settings
_NO_TAGGER_NOR_PARSER = b"\0\0"


def tokenizer_model(file: IO[bytes]) -> bytes | None:
    """A model with this one's tokenizer and multiword splitter alone; None if it is laid out otherwise."""
    if file.read(len(START)) != START:
        return None
    tokenizer, splitter_version, splitter = read_block(file), file.read(1), read_block(file)
    return tokenizer and splitter and START + tokenizer + splitter_version + splitter + _NO_TAGGER_NOR_PARSER


def read_block(file: IO[bytes]) -> bytes | None:
    if len(head := file.read(BLOCK_HEAD.size)) < BLOCK_HEAD.size:
        return None
    unpacked, packed, check, _ = BLOCK_HEAD.unpack(head)
    if check != block_check(unpacked, packed):
        return None
    return head + body if len(body := file.read(packed)) == packed else None


def block_check(unpacked: int, packed: int) -> int:
    return (unpacked * 19991 + packed * 199999991 + 1234567890) % 2**32
