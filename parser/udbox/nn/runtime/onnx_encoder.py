"""The BiLSTM of a bundle of format 1, which holds it as an ONNX graph."""

from udbox.nn.runtime.onnx_session import open_session
from udbox.nn.weights import Floats, Ids


class OnnxEncoder:
    """Its methods are those of Int8Encoder."""

    def __init__(self, graph: bytes) -> None:
        self._encoder = open_session(graph)

    def encode(self, ids: Ids, lengths: Ids, context: Floats | None, tag: bool) -> list[Floats]:
        return list(self._encoder.run(None, {"ids": ids, "lengths": lengths}))
