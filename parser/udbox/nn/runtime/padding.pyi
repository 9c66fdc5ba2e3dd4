import numpy as np
from numpy.typing import NDArray

def laid_out(
    starts: NDArray[np.int32], lengths: NDArray[np.int32]
) -> tuple[NDArray[np.intp], NDArray[np.int32], NDArray[np.intp]]: ...
