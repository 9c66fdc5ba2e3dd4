"""Putting weights that were trained elsewhere into a UDPipe model file."""

import io
import lzma
import struct
import tempfile
import unicodedata

import numpy as np
from ufal import udpipe

from udbox.nn.runtime.udpipe_file import BLOCK_HEAD, START, block_check, read_block, unpacked
from udbox.nn.weights import Arrays, Floats

_SETTINGS = 6  # bytes: how to find URLs, the segment, whether words have spaces, a version, the size
_LZMA = {"id": lzma.FILTER_LZMA1, "lc": 3, "lp": 0, "pb": 2, "dict_size": 1 << 22}


def unknown_character(category: str) -> int:
    """A private-use code point whose embedding stands for the unseen characters of a Unicode category."""
    return 0xF0000 + 128 * ord(category[0]) + ord(category[1])


def with_weights(model: bytes, weights: Arrays) -> bytes:
    """`model` gives all but the network: its settings, its contractions, and any tagger."""
    head, block, rest = _split(model)
    old = unpacked(block)
    size, (characters,) = old[_SETTINGS - 1], struct.unpack_from("<I", old, _SETTINGS)
    floats = characters * (1 + size) + 12 * size * (size + 1) + 2 * 3 * (size + 1)
    known = set(weights["characters"].tolist())
    # UDPipe reads an unseen character as the commonest of its category. Ours were trained for that.
    categories = [
        (mask, own if (own := unknown_character(unicodedata.category(chr(code)))) in known else code)
        for mask, code in struct.iter_unpack("<II", old[_SETTINGS + 4 + 4 * floats + 1 :])
    ]
    new = b"".join(
        [
            old[: _SETTINGS - 1],
            _network(weights),
            bytes([len(categories)]),
            *(struct.pack("<II", *each) for each in categories),
        ]
    )
    packed = lzma.compress(new, lzma.FORMAT_ALONE, filters=[_LZMA])
    # Python ends the stream with a marker of a few bytes. UDPipe refuses any byte that it does not need.
    for body in (packed[13:-marker] for marker in range(1, 12)):
        sizes = len(new), len(body)
        if _loads(whole := head + BLOCK_HEAD.pack(*sizes, block_check(*sizes), packed[:5]) + body + rest):
            return whole
    raise ValueError("UDPipe cannot load the model with these weights")


def _loads(model: bytes) -> bool:
    with tempfile.NamedTemporaryFile() as file:
        file.write(model)
        file.flush()
        return udpipe.Model.load(file.name) is not None


def _network(weights: Arrays) -> bytes:
    size = weights["table"].shape[1]
    values = {name: each.astype("<f4") for name, each in weights.items()}
    table = np.column_stack([weights["characters"].astype("<i4").view("<f4"), values["table"]])
    matrices: list[tuple[Floats, Floats]] = []  # each [outputs, inputs], and then its bias
    for way in (0, 1):
        matrices += zip(np.split(values["input"][way].T, 3), np.split(values["bias"][way, 0], 3), strict=True)
        matrices += [
            (each, np.zeros(size, "<f4"))
            for each in (values["state"][way].T, *np.split(values["gates"][way].T, 2))
        ]
    # UDPipe reads only the forward direction's output bias.
    matrices += [(values["output"][way].T, values["output_bias"].sum(axis=(0, 1))) for way in (0, 1)]
    parts = [table, *(part for pair in matrices for part in pair)]
    return bytes([size]) + struct.pack("<I", len(table)) + b"".join(part.tobytes() for part in parts)


def _split(model: bytes) -> tuple[bytes, bytes, bytes]:
    file = io.BytesIO(model)
    if file.read(len(START)) != START or not (block := read_block(file)):
        raise ValueError("the UDPipe model has no GRU tokenizer")
    return START, block, file.read()
