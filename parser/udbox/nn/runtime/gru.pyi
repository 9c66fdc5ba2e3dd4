from udbox.nn.runtime.udpipe_file import GruWeights

class Gru:
    characters: int
    def __init__(self, weights: GruWeights) -> None: ...
