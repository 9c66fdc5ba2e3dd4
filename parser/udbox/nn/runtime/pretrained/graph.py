"""An exported encoder's layers, from the constants of its ONNX graph, taken in order."""

from collections import deque
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.nn.runtime.layers import INSTRUCTION_SETS
from udbox.nn.runtime.onnx_weights import float_attributes, graph_weights
from udbox.nn.runtime.pretrained.transformer import Layer, Norm, Product, Transformer
from udbox.nn.weights import Floats, checked

GELU_DIP = 0.17  # GELU never falls further below zero than this


def read_transformer(graph: bytes, instructions: str = INSTRUCTION_SETS[0]) -> Transformer:
    """Raises ValueError if the graph is not as an export writes it."""
    return _Reader(graph, instructions).transformer()


class _Reader:
    def __init__(self, graph: bytes, instructions: str) -> None:
        self._instructions, self._arrays = instructions, graph_weights(graph)
        # Scalars are the same in every export. So are the shapes, but for [0, 0, 3, heads, -1].
        self._names = deque(
            name for name, each in self._arrays.items() if each.ndim and each.dtype != np.int64
        )
        shapes = [each for each in self._arrays.values() if each.dtype == np.int64 and each.shape == (5,)]
        self._heads = [int(shape[3]) for shape in shapes]
        self._epsilons = float_attributes(graph, "epsilon")

    def transformer(self) -> Transformer:
        count = len(self._heads)
        if not count or len(self._epsilons) != 2 * count + 1:
            raise ValueError("it is not the graph of an encoder")
        places = self._take(np.float32, None, None)
        norm = self._norm(width := places.shape[1])
        layers = [self._layer(width, heads) for heads in self._heads]
        if self._names:
            raise ValueError("it has more weights than its layers take")
        return Transformer(places, norm, layers, count - count // 2)

    def _layer(self, width: int, heads: int) -> Layer:
        if heads < 1 or width % heads:
            raise ValueError(f"{heads} heads cannot share {width} channels")
        joined = self._product(*self._pair(width), self._take(np.int8, width, 3 * width))
        seen = self._product(*_shift(width, 0), self._take(np.int8, width, width))
        middle = self._norm(width)
        inner = self._product(*self._pair(width), weights := self._take(np.int8, width, None))
        units = weights.shape[1]
        fed = self._product(*_shift(units, GELU_DIP), self._take(np.int8, units, width), is_unsigned=True)
        return Layer(heads, joined, seen, middle, inner, fed, self._norm(width))

    def _product(
        self, centre: Floats, factor: Floats, weights: NDArray[np.int8], is_unsigned: bool = False
    ) -> Product:
        scales, bias = self._pair(weights.shape[1])
        return Product(centre, factor, weights, scales, bias, is_unsigned, self._instructions)

    def _norm(self, width: int) -> Norm:
        if not 0 <= (epsilon := self._epsilons.pop(0)) < 1:
            raise ValueError(f"a layer norm has the epsilon {epsilon}")
        return Norm(*self._pair(width), epsilon)

    def _pair(self, size: int) -> tuple[Floats, Floats]:
        return self._take(np.float32, size), self._take(np.float32, size)

    def _take(self, dtype: type, *shape: int | None) -> NDArray[Any]:
        if not self._names:
            raise ValueError("it has fewer weights than its layers take")
        return checked(self._arrays, self._names.popleft(), dtype, *shape)


def _shift(size: int, added: float) -> tuple[Floats, Floats]:
    """The centre and the factor of inputs that are not smoothed."""
    return np.full(size, -added, np.float32), np.ones(size, np.float32)
