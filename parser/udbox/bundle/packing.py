"""A bundle's files stored as xz."""

import lzma
from pathlib import Path

from udbox.bundle.manifest import RESTORE
from udbox.util.errors import ModelError
from udbox.util.sizes import MIB, format_size

MAX_UNPACKED_BYTES = 256 * MIB

_DECODER_BYTES = 128 * MIB  # xz -9 needs 65 MiB
_DICTIONARY_BYTES = MIB  # unpacking allocates as much, under a worker's budget


def pack(data: bytes) -> bytes:
    return lzma.compress(
        data, filters=[{"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": _DICTIONARY_BYTES}]
    )


def unpack(data: bytes, path: Path) -> bytes:
    decoder = lzma.LZMADecompressor(lzma.FORMAT_XZ, _DECODER_BYTES)
    try:
        unpacked = decoder.decompress(data, MAX_UNPACKED_BYTES + 1)
    except lzma.LZMAError as error:
        raise ModelError(f"the compressed file is damaged ({error})", RESTORE, path) from None
    if len(unpacked) > MAX_UNPACKED_BYTES:
        cause = f"the file unpacks to more than the limit of {format_size(MAX_UNPACKED_BYTES)}"
        raise ModelError(cause, "store it uncompressed", path)
    if not decoder.eof or decoder.unused_data:
        raise ModelError("the compressed file is damaged (it is not one whole xz stream)", RESTORE, path)
    return unpacked
