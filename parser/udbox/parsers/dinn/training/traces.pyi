import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Ids
from udbox.parsers.dinn.scorer import Scorer

STEPS: int
PREVIOUS: int
LEGAL: int
TARGET: int
STRAYED: int
VERDICT: int
FIRST_LINK: int
FIRST_ROLE: int

def trace(
    scorer: Scorer, rows: NDArray[np.float32], lengths: Ids, heads: Ids, arcs: Ids, width: int, margin: float
) -> Ids: ...
