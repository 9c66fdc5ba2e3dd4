import numpy as np
from numpy.typing import NDArray

LARGEST_WEIGHT: int
ROWS_PER_TILE: int
INSTRUCTION_SETS: tuple[str, ...]

class Rows:
    def __init__(self, *parts: NDArray[np.float32], order: NDArray[np.int32] | None = ...) -> None: ...

class Dense:
    inputs: int
    outputs: int
    def __init__(
        self,
        weights: NDArray[np.int8],
        scales: NDArray[np.float32],
        bias: NDArray[np.float32] | None = ...,
        instructions: str = ...,
    ) -> None: ...
    def __call__(self, inputs: Rows, start: int = ..., end: int | None = ...) -> NDArray[np.float32]: ...

class Embedding:
    size: int
    def __init__(self, table: NDArray[np.int8], scales: NDArray[np.float32]) -> None: ...
    def __call__(self, ids: NDArray[np.int32]) -> NDArray[np.float32]: ...

class Lstm:
    units: int
    from_input: Dense
    def __init__(self, from_input: Dense, from_state: Dense, backward: bool) -> None: ...
    def __call__(self, inputs: Rows, lengths: NDArray[np.int32]) -> NDArray[np.float32]: ...
    def from_projections(
        self,
        kept: NDArray[np.float32],
        fresh: NDArray[np.float32],
        places: NDArray[np.int32],
        lengths: NDArray[np.int32],
    ) -> NDArray[np.float32]: ...
