"""Building an ONNX graph."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import helper, numpy_helper

RUNTIME_DOMAIN = "com.microsoft"  # of the operators that ONNX Runtime adds

_OPSET, _IR_VERSION = 17, 8


class Graph:
    def __init__(self) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def add(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        """Add a node, whose array inputs become constants, and return its output's name."""
        names = []
        for value in inputs:
            if not isinstance(value, str):
                self.constants.append(numpy_helper.from_array(value, f"constant{len(self.constants)}"))
            names.append(value if isinstance(value, str) else self.constants[-1].name)
        output = f"{operator.lower()}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def serialised(
        self, inputs: Mapping[str, tuple[int, int]], outputs: Mapping[str, tuple[int, int]]
    ) -> bytes:
        """Inputs and outputs are given by name, as their element type and their number of dimensions."""
        ends = [
            [
                helper.make_tensor_value_info(name, kind, [None] * rank)
                for name, (kind, rank) in tensors.items()
            ]
            for tensors in (inputs, outputs)
        ]
        graph = helper.make_graph(self.nodes, "udbox", ends[0], ends[1], self.constants)
        model = helper.make_model(
            graph,
            opset_imports=[helper.make_opsetid("", _OPSET), helper.make_opsetid(RUNTIME_DOMAIN, 1)],
            ir_version=_IR_VERSION,
        )
        return bytes(model.SerializeToString())


def scalar(value: float) -> NDArray[np.float32]:
    return np.array(value, np.float32)
