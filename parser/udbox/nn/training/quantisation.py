"""Rounding trained weights for the 8-bit runtime."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.nn.runtime.layers import LARGEST_WEIGHT


def quantised(
    name: str,
    matrix: NDArray[np.float32],
    bias: NDArray[np.float32] | None = None,
    largest: int = LARGEST_WEIGHT,
) -> dict[str, NDArray[Any]]:
    """Whole numbers within ±largest, with a scale for each row."""
    scales = np.maximum(np.abs(matrix).max(axis=1), np.float32(1e-12)) / np.float32(largest)
    if largest < LARGEST_WEIGHT:  # the file is to be small, and scales that end in zeros compress
        scales = ((scales.astype(np.float32).view(np.uint32) + 0xFFFF) & 0xFFFF0000).view(np.float32)
    arrays = {f"{name}.table": np.round(matrix / scales[:, None]).astype(np.int8), f"{name}.scales": scales}
    return arrays if bias is None else {**arrays, f"{name}.bias": bias}


def largest_weight(embedding_bits: int) -> int:
    """A layer needs two bits more than the embeddings to lose as little."""
    return min((2 << embedding_bits) - 1, LARGEST_WEIGHT)


def dequantised(arrays: Mapping[str, NDArray[Any]], name: str) -> NDArray[np.float32]:
    return np.asarray(arrays[f"{name}.table"] * arrays[f"{name}.scales"][:, None], np.float32)
