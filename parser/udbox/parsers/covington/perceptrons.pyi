from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Ids

_Floats: TypeAlias = NDArray[np.float32]

SITUATIONS: int
UNLABELLED_MOVES: int
SLOTS: tuple[str, ...]

class Sentences:
    def __init__(self, special: _Floats, words: _Floats, lengths: Ids, time_major: bool) -> None: ...

class MoveScorer:
    slots: int
    inputs: int
    hidden: int
    def __init__(
        self,
        slots: int,
        situations: _Floats,
        output: _Floats,
        bias: _Floats,
        dependents: bool = ...,
        labeller: LabelScorer | None = ...,
    ) -> None: ...

class LabelScorer:
    offset: int
    inputs: int
    hidden: int
    labels: int
    scores_moves: bool
    def __init__(
        self, offset: int, hidden_bias: _Floats, output: _Floats, bias: _Floats, move_inputs: int = ...
    ) -> None: ...

def inputs_for(slots: int, dependents: bool) -> int: ...
def labelled_moves(labels: int) -> int: ...
