"""Weights as numpy arrays, and the .npz files that hold them."""

import io
import zipfile
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Ids = NDArray[np.int32]
Weights = dict[str, Floats]
Arrays = dict[str, NDArray[Any]]

NOTHING, UNKNOWN = 0, 1  # the first two rows of every embedding table


def read_arrays(data: bytes) -> Arrays:
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        return dict(arrays)


def write_arrays(arrays: Arrays) -> bytes:
    """Like numpy.savez, but with fixed dates, so that equal weights give equal bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, values in arrays.items():
            with archive.open(zipfile.ZipInfo(f"{name}.npy"), "w") as member:
                np.save(member, values.copy(order="C"), allow_pickle=False)
    return buffer.getvalue()
