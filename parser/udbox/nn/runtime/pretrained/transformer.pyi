from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

class Product:
    def __init__(
        self,
        centre: NDArray[np.float32],
        factor: NDArray[np.float32],
        weights: NDArray[np.int8],
        scales: NDArray[np.float32],
        bias: NDArray[np.float32],
        is_unsigned: bool,
        instructions: str,
    ) -> None: ...

class Norm:
    def __init__(self, scale: NDArray[np.float32], bias: NDArray[np.float32], epsilon: float) -> None: ...

class Layer:
    def __init__(
        self,
        heads: int,
        joined: Product,
        seen: Product,
        middle: Norm,
        inner: Product,
        fed: Product,
        last: Norm,
    ) -> None: ...

class Transformer:
    positions: int
    width: int
    def __init__(
        self, places: NDArray[np.float32], norm: Norm, layers: Iterable[Layer], kept: int
    ) -> None: ...
    def __call__(
        self, embedded: NDArray[np.float32], lengths: NDArray[np.int32], spans: NDArray[np.int32]
    ) -> NDArray[np.float32]: ...
