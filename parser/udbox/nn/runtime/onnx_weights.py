"""The weights of an ONNX graph. A plain install has no library that reads one."""

from collections.abc import Iterator

import numpy as np

from udbox.nn.weights import Arrays, checked

# The numbers of fields and types in onnx.proto.
_GRAPH, _NODE, _INITIALIZER = 7, 1, 5
_ATTRIBUTE, _ATTRIBUTE_NAME, _FLOAT = 5, 1, 2
_DIMS, _DATA_TYPE, _NAME, _RAW_DATA = 1, 2, 8, 9
_TYPES = {1: np.float32, 2: np.uint8, 3: np.int8, 6: np.int32, 7: np.int64, 10: np.float16}
_FIXED_SIZES = {1: 8, 5: 4}  # in bytes, by protobuf's wire type


def graph_weights(model: bytes) -> Arrays:
    """By name, in the graph's order. Raises ValueError if one is not finite."""
    weights = {}
    for graph in _fields(memoryview(model), _GRAPH):
        for tensor in _fields(graph, _INITIALIZER):
            (name,), (kind,), (data,) = (_fields(tensor, each) for each in (_NAME, _DATA_TYPE, _RAW_DATA))
            shape = [_varint(size, 0)[0] for size in _fields(tensor, _DIMS)]
            if kind[0] not in _TYPES:
                raise ValueError("some weights have a type that udbox never writes")
            weights[str(name, "utf-8")] = np.frombuffer(data, _TYPES[kind[0]]).reshape(shape)
    for label, values in weights.items():
        checked(weights, label, values.dtype.type, *values.shape)
    return weights


def float_attributes(model: bytes, name: str) -> list[float]:
    """The value of each node's attribute with this name, in the graph's order."""
    return [
        float(np.frombuffer(value, "<f4").item())
        for graph in _fields(memoryview(model), _GRAPH)
        for node in _fields(graph, _NODE)
        for attribute in _fields(node, _ATTRIBUTE)
        if name.encode() in map(bytes, _fields(attribute, _ATTRIBUTE_NAME))
        for value in _fields(attribute, _FLOAT)
    ]


def _fields(message: memoryview, number: int) -> Iterator[memoryview]:
    """The bytes of each field with this number in a protobuf message."""
    end = 0
    while end < len(message):
        key, start = _varint(message, end)
        if key & 7 == 2:
            size, start = _varint(message, start)
            end = start + size
        else:
            end = start + _FIXED_SIZES[key & 7] if key & 7 else _varint(message, start)[1]
        if end > len(message):
            raise ValueError("it is cut short")
        if key >> 3 == number:
            yield message[start:end]


def _varint(message: memoryview, start: int) -> tuple[int, int]:
    """A number, and where it ends."""
    value = 0
    for place, byte in enumerate(message[start : start + 10]):
        value |= (byte & 127) << 7 * place
        if byte < 128:
            return value, start + place + 1
    raise ValueError("it is not an ONNX graph")
