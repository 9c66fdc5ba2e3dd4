"""The tagger of a bundle of format 1, which holds it as an ONNX graph."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from udbox.nn.runtime.onnx_session import open_session
from udbox.nn.runtime.onnx_weights import graph_weights
from udbox.nn.weights import Floats


def onnx_classifier(
    graph: bytes, width: int | None, sizes: list[int], against: str
) -> Callable[[Floats], NDArray[np.int64]]:
    """From features [words, width] to a class of each output. The file `against` gives the outputs' sizes."""
    _, _, *outputs = [array.shape[-1] for array in graph_weights(graph).values()]  # a matrix, then a bias
    if not (found := outputs[::2]) == outputs[1::2] == sizes:
        raise ValueError(f"its outputs have {found} classes, and need {sizes} to fit {against}")
    session = open_session(graph)

    def classify(features: Floats) -> NDArray[np.int64]:
        return np.asarray(session.run(None, {"features": features})[0])

    if width:
        classify(np.zeros((1, width), np.float32))
    return classify
