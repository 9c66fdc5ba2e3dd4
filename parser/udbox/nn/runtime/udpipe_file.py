"""Reading the tokenizer of a UDPipe 1 model file, without the tagger that makes it slow to load."""

import io
import lzma
import struct
from functools import cache
from pathlib import Path
from typing import IO, Any, NamedTuple

import numpy as np

from udbox.nn.weights import Floats

SIGNATURE = b"\x12morphodita_parsito"

# Version 3, its two sentinels, "has a tokenizer", and that tokenizer's kind (a GRU) and version.
START = SIGNATURE + b"\x03\x7f\x7f\x01\x03\x02"
BLOCK_HEAD = struct.Struct("<III5s")  # the sizes unpacked and packed, a check on them, and LZMA's settings
_NO_TAGGER_NOR_PARSER = b"\0\0"
_SIZES = (16, 24, 64)
_SHORTEST_WINDOW = 12
_LARGEST_BLOCK = 1 << 26
# A category's bit is its place here, from 1.
_CATEGORIES = "LuLlLtLmLoMnMcMeNdNlNoPcPdPsPePiPfPoSmScSkSoZsZlZpCcCfCsCoCn"


class GruWeights(NamedTuple):
    """After the direction come the candidate, the reset gate and the update gate; then outputs and inputs."""

    table: Floats  # [characters, size]; row 0 is for a character of which nothing is known
    from_input: Floats  # [2, 3, size, size]
    input_bias: Floats  # [2, 3, size]
    from_state: Floats  # [2, 3, size, size]
    output: Floats  # [2, classes, size]
    output_bias: Floats  # [classes]


class TokenizerModel(NamedTuple):
    window: int  # characters
    spaces_in_words: bool
    rows: dict[str, int]  # of the table, by character
    rows_by_category: dict[str, int]  # for unseen characters
    weights: GruWeights
    form_rules: dict[str, list[str]]  # the words of multiword tokens
    ending_rules: dict[str, list[str]]


def read_tokenizer(path: Path) -> TokenizerModel | None:
    """None if the file cannot be read, or is not laid out as UDPipe 1.1 and later write it."""
    try:
        with path.open("rb") as file:
            if file.read(len(START)) != START:
                return None
            network, splitter_version, splitter = read_block(file), file.read(1), read_block(file)
        if not (network and splitter and splitter_version == b"\2"):
            return None
        return _tokenizer(io.BytesIO(unpacked(network)), io.BytesIO(unpacked(splitter)))
    except (OSError, ValueError, OverflowError, struct.error, lzma.LZMAError):
        return None


def _tokenizer(network: IO[bytes], splitter: IO[bytes]) -> TokenizerModel | None:
    urls, window, spaces_in_words, version, size, characters = _numbers(network, "<BHBBBI")
    if (urls, version) != (2, 1) or size not in _SIZES or window < _SHORTEST_WINDOW:
        return None

    def floats(*shape: int) -> Floats:
        return np.frombuffer(network.read(4 * int(np.prod(shape))), "<f4").reshape(shape)

    table, matrices, outputs = (
        floats(characters, 1 + size),
        floats(2, 6, size + 1, size),
        floats(2, 3 * size + 3),
    )
    rows = {chr(code): row for row, code in enumerate(table[:, 0].view("<u4").tolist(), 1)}
    substitutes = dict(_numbers(network, "<II") for _ in range(_numbers(network, "B")[0]))
    by_category = {
        _CATEGORIES[at : at + 2]: rows.get(chr(substitutes[bit]), 0)
        for at in range(0, len(_CATEGORIES), 2)
        if (bit := 2 << at // 2) in substitutes
    }
    weights = GruWeights(
        np.vstack([np.zeros(size, np.float32), table[:, 1:]]),
        matrices[:, :3, :size],
        matrices[:, :3, size],
        matrices[:, 3:, :size],
        outputs[:, :-3].reshape(2, 3, size),
        outputs[0, -3:],
    )
    form_rules, ending_rules = _rules(splitter), _rules(splitter)
    if network.read(1) or splitter.read(1):
        return None
    return TokenizerModel(window, bool(spaces_in_words), rows, by_category, weights, form_rules, ending_rules)


def _rules(file: IO[bytes]) -> dict[str, list[str]]:
    @cache  # most words are in many rules
    def decoded(data: bytes) -> str:
        """A word may begin in the middle of a character, and UDPipe reads each stray byte as "?"."""
        return data.decode(errors="surrogateescape").encode(errors="replace").decode()

    def text() -> str:
        (size,) = file.read(1)
        return decoded(file.read(size if size < 255 else _numbers(file, "<I")[0]))

    def words() -> list[str]:
        (count,) = file.read(1)
        return [text() for _ in range(count)]

    rules = {text(): words() for _ in range(*_numbers(file, "<I"))}
    if not all(rules.values()):
        raise ValueError("a rule has no words")
    return rules


def _numbers(file: IO[bytes], layout: str) -> tuple[Any, ...]:
    return struct.unpack(layout, file.read(struct.calcsize(layout)))


def tokenizer_model(file: IO[bytes]) -> bytes | None:
    """A model with this one's tokenizer and multiword splitter alone; None if it is laid out otherwise."""
    if file.read(len(START)) != START:
        return None
    tokenizer, splitter_version, splitter = read_block(file), file.read(1), read_block(file)
    return tokenizer and splitter and START + tokenizer + splitter_version + splitter + _NO_TAGGER_NOR_PARSER


def read_block(file: IO[bytes]) -> bytes | None:
    if len(head := file.read(BLOCK_HEAD.size)) < BLOCK_HEAD.size:
        return None
    size, packed, check, _ = BLOCK_HEAD.unpack(head)
    if check != block_check(size, packed):
        return None
    return head + body if len(body := file.read(packed)) == packed else None


def unpacked(block: bytes) -> bytes:
    head, body = block[: BLOCK_HEAD.size], block[BLOCK_HEAD.size :]
    size, _, _, settings = BLOCK_HEAD.unpack(head)
    # The dictionary need be no larger than the data, whatever the settings ask for.
    header = settings[:1] + struct.pack("<IQ", 1 << min(size.bit_length(), 31), size)
    return lzma.LZMADecompressor(lzma.FORMAT_ALONE, _LARGEST_BLOCK).decompress(header + body)


def block_check(size: int, packed: int) -> int:
    return (size * 19991 + packed * 199999991 + 1234567890) % 2**32
