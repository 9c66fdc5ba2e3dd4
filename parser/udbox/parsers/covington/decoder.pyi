import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import Ids
from udbox.parsers.covington.perceptrons import LabelScorer, MoveScorer, Sentences

def decode(
    sentences: Sentences,
    moves: MoveScorer,
    labeller: LabelScorer,
    is_verb: NDArray[np.uint8],
    monotonic: bool,
    attach_headless: bool,
) -> tuple[Ids, Ids]: ...
def keep_one_root(heads: Ids, is_verb: NDArray[np.uint8]) -> None: ...
