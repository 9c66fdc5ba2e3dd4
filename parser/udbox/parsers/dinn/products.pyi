import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Ids

class Products:
    capacity: int
    def __init__(
        self, embeddings: NDArray[np.float32], roles: NDArray[np.float32], capacity: int
    ) -> None: ...
    def add_to(self, rows: NDArray[np.float32], ids: Ids) -> None: ...
