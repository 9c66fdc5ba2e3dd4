"""Writing an encoder's lower layers as ONNX, with their products in 8 bits.

Each subword is quantised by its own scale, so no batch can change a result. Parsing does not run the graph:
runtime/pretrained/graph.py takes its constants in order, so that order must stay as stored bundles have it.
"""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto

from udbox.nn.runtime.pretrained import DESIGN_FILE, GRAPH_FILE, TABLE_FILE, TOKENIZER_FILE
from udbox.nn.runtime.pretrained.graph import GELU_DIP
from udbox.nn.runtime.pretrained.subwords import Subwords
from udbox.nn.training.pretrained.graph import RUNTIME_DOMAIN, Graph, scalar
from udbox.nn.training.pretrained.onnx_session import open_session
from udbox.nn.training.pretrained.source import Source
from udbox.nn.training.pretrained.transformer import ACTIVATED, NORMED, POSITIONS, Floats, transformer
from udbox.util.errors import ModelError, quoted

_TABLE = "embeddings.word_embeddings.weight"
_TABLE_BLOCK = 20_000
# One text calibrates for every treebank, so all share one export. Any text shows the same outlier channels.
_CALIBRATION = (
    "When the ferry finally left at 6:45 , nobody on board knew why it had waited ; did you ?",
    "Az öreg halász , aki egész éjjel a parton ült , semmit sem fogott .",
    "Les enfants n' ont pas voulu rentrer avant la nuit , malgré la pluie .",
    "Вчера мы долго говорили о том , что случилось в городе .",
    "Hôm nay trời đẹp , chúng tôi đi chợ . 我们 明天 再 来 。",
)


def export_encoder(source: Source, layers: int, folder: Path) -> None:
    try:
        _export(source, layers, folder)
    except (ModelError, OSError, MemoryError):
        raise
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        cause = f"the model's files do not fit together ({quoted(str(error), 200)})"
        raise ModelError(cause, "copy all of them again", source.folder) from None


def _export(source: Source, layers: int, folder: Path) -> None:
    positions = len(source[POSITIONS]) - source.first_position
    subwords = Subwords(source.tokenizer_json.encode(), positions)
    table = np.concatenate([_rounded_rows(block) for block in source.in_blocks(_TABLE, _TABLE_BLOCK)])
    if subwords.count > len(table):
        raise ValueError(f"the tokenizer has {subwords.count} subwords, and the weights {len(table)}")
    typical, graph = iter(_typical_inputs(source, layers, subwords, table)), Graph()
    states = transformer(graph, source, layers, partial(_int8, graph, typical))
    # Syntax is clearest in the upper half of the layers that are kept.
    upper = [graph.add("Unsqueeze", each, np.array([2])) for each in states[layers // 2 :]]
    ends = {graph.add("Concat", *upper, axis=2): (TensorProto.FLOAT, 4)}
    (folder / GRAPH_FILE).write_bytes(graph.serialised({"embedded": (TensorProto.FLOAT, 3)}, ends))
    np.save(folder / TABLE_FILE, table, allow_pickle=False)
    (folder / TOKENIZER_FILE).write_text(source.tokenizer_json, "utf-8")
    (folder / DESIGN_FILE).write_text(json.dumps({"positions": positions}))


def _rounded_rows(block: Floats) -> NDArray[np.void]:
    rows = np.empty(len(block), [("scale", "<f4"), ("values", "i1", block.shape[1])])
    rows["scale"] = np.maximum(np.abs(block).max(axis=1), 1e-12) / 127
    rows["values"] = np.round(block / rows["scale"][:, None])
    return rows


def _typical_inputs(source: Source, layers: int, subwords: Subwords, table: NDArray[np.void]) -> list[Floats]:
    """For each product in turn, its input at full precision: [subwords, channels]."""
    graph, inputs = Graph(), []

    def product(name: str, kind: str, matrix: Floats, bias: Floats) -> str:
        inputs.append(name)
        return graph.add("Add", graph.add("MatMul", name, matrix), bias)

    transformer(graph, source, layers, product)
    ends = dict.fromkeys(inputs, (TensorProto.FLOAT, 3))
    session, seen = open_session(graph.serialised({"embedded": (TensorProto.FLOAT, 3)}, ends)), []
    for text in _CALIBRATION:
        pieces = [piece for word in text.split() for piece in subwords.of_word(word)][: subwords.window]
        rows = table[np.array([[*subwords.opening, *pieces, *subwords.closing]])]
        seen.append(session.run(inputs, {"embedded": rows["values"] * rows["scale"][..., None]}))
    return [np.concatenate(values, axis=1)[0] for values in zip(*seen, strict=True)]


def _int8(graph: Graph, typical: Iterator[Floats], name: str, kind: str, matrix: Floats, bias: Floats) -> str:
    sample = next(typical)
    if kind == NORMED:
        centre, passed = _smoothing(sample, matrix)
        name = graph.add("Mul", graph.add("Sub", name, centre), 1 / passed)
        matrix, bias = matrix * passed[:, None], bias + (centre[:, None] * matrix).sum(axis=0)
    # The weights get 7 bits, because AVX2 adds pairs of products in 16.
    scales = np.maximum(np.abs(matrix).max(axis=0), np.float32(1e-12)) / 63
    weights = np.round(matrix / scales).astype(np.int8, order="C")
    if kind == ACTIVATED:  # hardly ever negative, so no bit is spent on the sign
        name = sizes = graph.add("Add", name, scalar(GELU_DIP))
        bias, zero, levels = bias - GELU_DIP * scales * weights.sum(axis=0, dtype=np.float32), 0, 255
    else:
        sizes, zero, levels = graph.add("Abs", name), 128, 127
    largest = graph.add("Max", graph.add("ReduceMax", sizes, axes=[2]), scalar(1e-12))
    step, zero_point = graph.add("Mul", largest, scalar(1 / levels)), np.array(zero, np.uint8)
    rounded = graph.add("QuantizeLinear", graph.add("Div", name, step), scalar(1), zero_point)
    product = graph.add(
        "MatMulIntegerToFloat", rounded, weights, scalar(1), scales, zero_point, domain=RUNTIME_DOMAIN
    )
    return graph.add("Add", graph.add("Mul", product, step), bias)


def _smoothing(sample: Floats, matrix: Floats) -> tuple[Floats, Floats]:
    """Each input channel's centre, and the factor of its size that moves into the weights.

    This is SmoothQuant (Xiao et al., 2023): a few channels are twenty times the size of the rest.
    Both results are rounded coarsely, so that different machines export the same file.
    """
    centre = np.asarray(np.round(np.median(sample, axis=0) * 8) / 8 + 0, np.float32)  # no negative zero
    spread = np.sqrt(((sample - centre) ** 2).mean(axis=0))
    ratio = np.maximum(spread, np.median(spread) + 1e-6) / (np.sqrt((matrix**2).mean(axis=1)) + 1e-6)
    return centre, np.exp2(np.round(np.log2(ratio / np.median(ratio)) / 2))
