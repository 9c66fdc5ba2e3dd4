from udbox.nn.weights import Weights

MAX_ROLE_WORDS: int

class Scorer:
    def __init__(
        self, weights: Weights, left_arcs: int, right_arcs: int, stack_words: int, queue_words: int
    ) -> None: ...
