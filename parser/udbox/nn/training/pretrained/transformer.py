"""BERT's layers as an ONNX graph, with the matrix products left to the caller."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from udbox.nn.training.pretrained.graph import Graph, scalar
from udbox.nn.training.pretrained.source import Source

POSITIONS = "embeddings.position_embeddings.weight"
NORMED, ATTENDED, ACTIVATED = "normed", "attended", "activated"

Floats = NDArray[np.float32]
# An input's name, what kind of value it is, a matrix [inputs, outputs] and a bias give the result's name.
Product = Callable[[str, str, Floats, Floats], str]


def transformer(graph: Graph, source: Source, layers: int, product: Product) -> list[str]:
    """Each layer's output, from `embedded` [texts, subwords, width]."""

    def dense(name: str, kind: str, *parts: str) -> str:
        matrix, bias = (
            np.concatenate([source[f"{part}.{end}"] for part in parts]) for end in ("weight", "bias")
        )
        return product(name, kind, np.ascontiguousarray(matrix.T), bias)

    def summed(first: str, second: str, norm: str) -> str:
        scale, bias = source[f"{norm}.LayerNorm.weight"], source[f"{norm}.LayerNorm.bias"]
        return graph.add(
            "LayerNormalization", graph.add("Add", first, second), scale, bias, epsilon=source.epsilon
        )

    def attended(joined: str, width: int) -> str:
        by_head = graph.add("Reshape", joined, np.array([0, 0, 3, source.heads, -1]))
        query, key, value = (
            graph.add("Transpose", graph.add("Gather", by_head, np.array(part), axis=2), perm=order)
            for part, order in enumerate(([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3]))
        )
        scores = graph.add("Mul", graph.add("MatMul", query, key), scalar((width // source.heads) ** -0.5))
        mixed = graph.add("MatMul", graph.add("Softmax", scores), value)
        return graph.add("Reshape", graph.add("Transpose", mixed, perm=[0, 2, 1, 3]), np.array([0, 0, -1]))

    def gelu(name: str) -> str:
        gate = graph.add("Add", graph.add("Erf", graph.add("Div", name, scalar(2**0.5))), scalar(1))
        return graph.add("Mul", graph.add("Mul", name, gate), scalar(0.5))

    places = source[POSITIONS][source.first_position :] + source["embeddings.token_type_embeddings.weight"][0]
    length = graph.add("Shape", "embedded", start=1, end=2)
    states = [summed("embedded", graph.add("Slice", places, np.array([0]), length), "embeddings")]
    for layer in (f"encoder.layer.{number}" for number in range(layers)):
        joined = dense(
            states[-1], NORMED, *(f"{layer}.attention.self.{part}" for part in ("query", "key", "value"))
        )
        seen = dense(attended(joined, places.shape[1]), ATTENDED, f"{layer}.attention.output.dense")
        middle = summed(seen, states[-1], f"{layer}.attention.output")
        fed = dense(
            gelu(dense(middle, NORMED, f"{layer}.intermediate.dense")), ACTIVATED, f"{layer}.output.dense"
        )
        states.append(summed(fed, middle, f"{layer}.output"))
    return states[1:]
