import numpy as np
from numpy.typing import NDArray

def affine(
    inputs: NDArray[np.float32], weights: NDArray[np.float32], bias: NDArray[np.float32]
) -> NDArray[np.float32]: ...
