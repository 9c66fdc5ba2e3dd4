"""Weights as numpy arrays, the .npz files that hold them, and the checks that they pass before use.

A checksum shows only that a file is the one that was stored. Compiled code trusts the shapes that it is
given, so each component reads its files `with reading(...)`, and takes each array through `checked`.
"""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.nn import RESTORE
from udbox.util.errors import ModelError, UdboxError, quoted

Floats = NDArray[np.float32]
Ids = NDArray[np.int32]
Weights = dict[str, Floats]
Arrays = dict[str, NDArray[Any]]

NOTHING, UNKNOWN = 0, 1  # the first two rows of every embedding table
DIRECTIONS = ("forward", "backward")  # of a BiLSTM, as its arrays are named

_BLOCK_BYTES = 1 << 16
_LARGEST_FLOAT = 1e9  # far above any trained weight, and low enough that no product of weights overflows


class ModelFiles(dict[str, bytes]):
    """A bundle's files by name, with where they are stored, so that an error can give the real path."""

    def __init__(
        self, files: Mapping[str, bytes], folder: Path, stored_names: Mapping[str, str] = {}
    ) -> None:
        super().__init__(files)
        self.folder, self.stored_names = folder, stored_names


def only(files: Mapping[str, bytes], names: Iterable[str]) -> Mapping[str, bytes]:
    """Those of the named files that are there, to be read later without keeping the others in memory."""
    kept = {name: files[name] for name in names if name in files}
    return ModelFiles(kept, files.folder, files.stored_names) if isinstance(files, ModelFiles) else kept


@contextmanager
def blaming(path: Path, against: str = "") -> Iterator[None]:
    """Whatever goes wrong inside becomes a ModelError that names the file, and those in `against`."""
    try:
        yield
    except (MemoryError, ImportError, UdboxError):
        raise
    except Exception as error:  # JSON's, zipfile's and numpy's errors share no narrower base
        if "bad_alloc" in str(error) or "allocate memory" in str(error):
            raise MemoryError from error
        fault = f"is damaged, or does not fit {against}" if against else "is not a valid part of this model"
        detail = str(error)[:300] if type(error) is ValueError else quoted(error, 200)
        raise ModelError(f"the file {fault} ({detail})", RESTORE, path) from None


def path_of(files: Mapping[str, bytes], name: str) -> Path:
    return files.folder / files.stored_names.get(name, name) if isinstance(files, ModelFiles) else Path(name)


@contextmanager
def reading(files: Mapping[str, bytes], name: str) -> Iterator[bytes]:
    """A file's bytes. Whatever goes wrong while they are used becomes a ModelError that names it."""
    if name not in files:
        raise ModelError("the model needs this file, and does not list it", RESTORE, path_of(files, name))
    with blaming(path_of(files, name)):
        yield files[name]


def checked(
    arrays: Mapping[str, NDArray[Any]], name: str, dtype: type, *shape: int | None, against: str = ""
) -> NDArray[Any]:
    """The array, if it has this type and shape (None is any size but 0) and only finite values.

    `against` names the other files that call for the shape, as the fault may be theirs.
    """
    if name not in arrays:
        raise ValueError(f"it has no array {quoted(name)}")
    array = arrays[name]
    if array.dtype != dtype:
        raise ValueError(f"{quoted(name)} has the type {array.dtype}, not {np.dtype(dtype)}")
    if array.ndim != len(shape) or not all(
        found > 0 if wanted is None else found == wanted
        for found, wanted in zip(array.shape, shape, strict=True)
    ):
        reason = f" to fit {against}" if against else ""
        wanted = str(shape).replace("None", "any")
        raise ValueError(f"{quoted(name)} has the shape {array.shape}, and needs {wanted}{reason}")
    if array.dtype.kind == "f" and not float(np.abs(array).max(initial=0)) <= _LARGEST_FLOAT:
        raise ValueError(f"{quoted(name)} has weights that are NaN, infinite or far too large")
    return array


def read_arrays(data: bytes) -> Arrays:
    """Like numpy.load, but a damaged header cannot make it ask for more memory than the file fills."""
    arrays = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in archive.namelist():
            with archive.open(name) as member:
                np.lib.format.read_magic(member)
                shape, is_fortran, dtype = np.lib.format.read_array_header_1_0(member)
                held = bytearray()
                while block := member.read(_BLOCK_BYTES):  # in one piece it would be copied three times
                    held += block
            values = np.frombuffer(held, dtype).reshape(shape, order="F" if is_fortran else "C")
            arrays[name.removesuffix(".npy")] = values.copy(order="C") if is_fortran else values
    return arrays


def write_arrays(arrays: Arrays, compressed: bool = False) -> bytes:
    """Like numpy.savez, but with fixed dates, so that equal weights give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, values in arrays.items():
            entry = zipfile.ZipInfo(f"{name}.npy")
            entry.compress_type = zipfile.ZIP_DEFLATED if compressed else zipfile.ZIP_STORED
            with archive.open(entry, "w") as member:
                if compressed:  # short repeats in weights are chance, and coding them costs 8% more
                    deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS, memLevel=9, strategy=zlib.Z_FILTERED)
                    member._compressor = deflate  # type: ignore[attr-defined]
                np.save(member, values.copy(order="C"), allow_pickle=False)
    return buffer.getvalue()
