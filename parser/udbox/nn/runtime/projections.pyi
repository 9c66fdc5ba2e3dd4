from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

class ProjectionCache:
    tables: tuple[NDArray[np.float32], ...]
    def __init__(self, size: int, key_width: int, widths: Sequence[int]) -> None: ...
    def find(self, keys: NDArray[np.int32]) -> NDArray[np.int32]: ...
    def offer(self, keys: NDArray[np.int32], projections: Sequence[NDArray[np.float32]]) -> None: ...
