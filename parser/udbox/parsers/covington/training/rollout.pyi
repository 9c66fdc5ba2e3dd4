from udbox.nn.weights import Ids
from udbox.parsers.covington.perceptrons import MoveScorer, Sentences

class Policy:
    def __init__(
        self, monotonic: bool, exploration: float, aggressive: bool, margin: float, patience: int, seed: int
    ) -> None: ...

def roll_out(
    sentences: Sentences, moves: MoveScorer, gold: Ids, policy: Policy, labels: Ids | None = ...
) -> Ids: ...
