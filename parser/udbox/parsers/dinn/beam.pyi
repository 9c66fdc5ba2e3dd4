import numpy as np
from numpy.typing import NDArray

from udbox.parsers.dinn.decisions import DecisionRules
from udbox.parsers.dinn.scorer import Scorer

class Beam:
    def __init__(
        self, scorer: Scorer, width: int, use_correctness: bool, rules: DecisionRules | None = None
    ) -> None: ...
    def parse(
        self, rows: NDArray[np.float32], tags: NDArray[np.int32] | None = None
    ) -> tuple[list[int], list[int], float]: ...
