from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Floats, Ids
from udbox.parsers.covington.constraints import Constraints
from udbox.parsers.covington.perceptrons import LabelScorer, MoveScorer, Sentences

def decode(
    sentences: Sentences,
    moves: MoveScorer,
    label_scorer: LabelScorer,
    is_verb: NDArray[np.uint8],
    monotonic: bool,
    attach_headless: bool,
    constraints: Constraints | None = ...,
    tags: Iterable[str] | None = ...,
    probabilities: Floats | None = ...,
) -> tuple[Ids, Ids]: ...
def keep_one_root(heads: Ids, is_verb: NDArray[np.uint8]) -> None: ...
