"""The pretrained encoder in our own kernels: against ONNX Runtime, and on damaged graphs."""

import os
import subprocess
import sys

import numpy as np
import onnx
import pytest

from tiny_encoder import POSITIONS, make_encoder
from udbox.nn.runtime.layers import INSTRUCTION_SETS
from udbox.nn.runtime.pretrained.graph import read_transformer
from udbox.nn.training.pretrained.export import export_encoder
from udbox.nn.training.pretrained.onnx_session import open_session
from udbox.nn.training.pretrained.source import Source

LENGTHS = [3, 1, POSITIONS, 16, 17, 5, 2, 31]


def graph_of(folder, layers, **sizes):
    make_encoder(folder / "source", **sizes)
    export_encoder(Source(str(folder / "source")), layers, folder)
    return (folder / "transformer.onnx").read_bytes()


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    return graph_of(tmp_path_factory.mktemp("graph"), 1)


def texts_of(width):
    random = np.random.default_rng(1)
    return [random.normal(0, 0.1, (length, width)).astype(np.float32) for length in LENGTHS]


def each_subword(transformer, texts):
    lengths = np.array([len(text) for text in texts], np.int32)
    spans = np.array([(row, 1) for row in range(lengths.sum())], np.int32)
    return transformer(np.concatenate(texts), lengths, spans)


@pytest.mark.parametrize(("width", "heads", "layers"), [(32, 4, 4), (78, 3, 3), (128, 2, 1)])
def test_it_agrees_with_onnx_runtime_and_has_the_same_bits_in_any_batch_and_instruction_set(
    tmp_path, width, heads, layers
):
    graph, texts = graph_of(tmp_path, layers, width=width, heads=heads), texts_of(width)
    session, found = open_session(graph), each_subword(read_transformer(graph), texts)
    wanted = np.concatenate([session.run(None, {"embedded": text[None]})[0][0] for text in texts])
    # The last bit of a float now and then decides how an input is rounded, and that spreads through its text.
    errors = np.abs(found - wanted).max(axis=(1, 2))
    assert found.shape == wanted.shape and errors.max() < 0.1 and np.quantile(errors, 0.25) < 1e-5
    for instructions in INSTRUCTION_SETS:
        transformer = read_transformer(graph, instructions)
        alone = np.concatenate([each_subword(transformer, [text]) for text in texts])
        assert alone.tobytes() == each_subword(transformer, texts).tobytes() == found.tobytes()


def damaged(array):
    if array.dtype == np.int64 and array.shape == (5,):
        yield from (np.array([0, 0, 3, heads, -1]) for heads in (0, -4, 5, 1 << 40))
    elif array.dtype != np.int64 and array.ndim:
        yield from (array[None], array[..., :-1], array[:0], array.astype(np.float16), array.flat[0])
        yield np.concatenate([array, array], axis=-1)
        yield np.full_like(array, 64 if array.dtype == np.int8 else np.inf)


def test_every_constant_is_checked_before_the_kernels_get_it(graph):
    model, tried = onnx.load_from_string(graph), 0
    for tensor in model.graph.initializer:
        whole = onnx.numpy_helper.to_array(tensor)
        for array in damaged(whole):
            tensor.CopyFrom(onnx.numpy_helper.from_array(np.asarray(array), tensor.name))
            with pytest.raises(ValueError):
                read_transformer(model.SerializeToString())
            tried += 1
        tensor.CopyFrom(onnx.numpy_helper.from_array(whole, tensor.name))
    assert tried > 150 and read_transformer(model.SerializeToString())


@pytest.mark.parametrize(
    ("rows", "width", "lengths", "span"),
    [
        (3, 31, [3], (0, 1)),
        (3, 32, [4], (0, 1)),
        (3, 32, [4, -1], (0, 1)),
        (0, 32, [], (0, 1)),
        (POSITIONS + 1, 32, [POSITIONS + 1], (0, 1)),
        (3, 32, [3], (-1, 1)),
        (3, 32, [3], (2, 2)),
        (3, 32, [3], (2, 0)),
    ],
)
def test_input_that_does_not_fit_is_refused(graph, rows, width, lengths, span):
    embedded = np.zeros((rows, width), np.float32)
    with pytest.raises(ValueError, match=r"it takes|do not fit"):
        read_transformer(graph)(embedded, np.array(lengths, np.int32), np.array([span], np.int32))


def test_onnx_runtime_leaves_no_telemetry_in_the_home_folder(graph, tmp_path):
    code = "import sys, udbox.nn.training.pretrained.onnx_session as onnx\n"
    code += "onnx.open_session(sys.stdin.buffer.read())"
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(tmp_path))
    environment = {**os.environ, **homes, "ORT_DISABLE_TELEMETRY": "", "CI": ""}
    subprocess.run([sys.executable, "-c", code], input=graph, env=environment, check=True)
    assert list(tmp_path.iterdir()) == []
