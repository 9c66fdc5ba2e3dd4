"""Every kind of bundle, with each array and list damaged in turn behind a correct checksum."""

import io
import json
import re
import shutil
import zipfile
from dataclasses import replace
from itertools import takewhile

import numpy as np
import pytest

from support import ROOT, joint_data, toy_treebank
from udbox import segmenters
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.features.training_data import TrainingData
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.pretrained.encoder import Encoder
from udbox.nn.weights import read_arrays, write_arrays
from udbox.parsers import load_config, load_parser, new_learner
from udbox.pipeline import Pipeline
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.training.refiner_learner import train_refiner
from udbox.util.errors import ModelError

BUNDLES = {
    path.parent.name: Bundle.open(path.parent)
    for path in sorted(ROOT.glob("tests/fixtures/bundle-*/model.yaml"))
}
BUNDLES = {name: bundle for name, bundle in BUNDLES.items() if bundle.manifest.parser != "udpipe"}
OF_ANY_LENGTH = (".dictionary", ".lemmas", ".edits", ".commonest", ".relations", ".votes", ".expansions")
OF_ANY_LENGTH += (".combinations",)
SENTENCE = Sentence.from_forms(["Balus", "dorit", "."])


def damaged_arrays(array, random):
    yield array[None]
    yield array.astype(np.float64 if array.dtype.kind != "U" else bytes)
    for axis, size in enumerate(array.shape):
        yield np.delete(array, random.integers(size), axis)
        yield np.concatenate([array, array], axis)
        yield np.delete(array, range(size), axis)
    if array.dtype.kind == "f":
        for value in (np.nan, random.choice([np.inf, -np.inf])):
            damaged = array.copy()
            damaged.flat[random.integers(array.size)] = value
            yield damaged


def damaged_npz(data, random):
    arrays = read_arrays(data)
    for name, array in arrays.items():
        for damaged in damaged_arrays(array, random):
            yield f"{name} as {damaged.dtype}{damaged.shape}", write_arrays({**arrays, name: damaged})
        if array.dtype == np.int32:  # rows of another array
            for value in (-1, 1 << 30):
                yield f"{name} out of range", write_arrays({**arrays, name: np.full_like(array, value)})
        yield f"no {name}", write_arrays({other: arrays[other] for other in arrays if other != name})


def damaged_onnx(data, random):
    onnx = pytest.importorskip("onnx")
    model = onnx.load_from_string(data)
    for tensor in model.graph.initializer:
        array = onnx.numpy_helper.to_array(tensor)
        if array.dtype.kind == "f" and array.ndim > 1:
            for damaged in [*damaged_arrays(array, random)][1:]:
                if (damaged.size and len(damaged) != 1 < len(array)) or damaged.shape == array.shape:
                    tensor.CopyFrom(onnx.numpy_helper.from_array(damaged, tensor.name))
                    yield f"{tensor.name} as {damaged.dtype}{damaged.shape}", model.SerializeToString()
            tensor.CopyFrom(onnx.numpy_helper.from_array(array, tensor.name))


def damaged_values(value, place=""):
    if not isinstance(value, bool | float):
        yield f"{place} as a fraction", 0.5
    if place in OF_ANY_LENGTH:
        return
    if isinstance(value, dict):
        for key, inner in value.items():
            for what, damaged in damaged_values(inner, f"{place}.{key}"):
                yield what, {**value, key: damaged}
    elif isinstance(value, list) and value:
        yield f"{place} shorter", value[:-1]
        yield f"{place} with an entry twice", [*value, value[-1]]
        yield f"{place} with a null", [*value[:-1], None]
        if isinstance(value[-1], str):
            yield f"{place} longer", [*value, "new"]
    elif type(value) is int:
        yield f"{place} negative", -1
        yield f"{place} huge", 1 << 40


def damaged_files(name, data, random):
    yield "cut short", data[: len(data) // 2]
    yield "empty", b""
    if name == "labels.json":  # none of its lists has a set length
        yield "a number", b"0.5"
    elif name.endswith(".json"):
        yield from ((what, json.dumps(value).encode()) for what, value in damaged_values(json.loads(data)))
    else:
        yield from (damaged_npz if name.endswith(".npz") else damaged_onnx)(data, random)


def use(parser):
    parser.placeholders()
    return parser.parse([SENTENCE], 600, parser.can_tag)


def unnoticed(cases, name, attempt):
    """The cases that do not end in a ModelError that names the file."""
    missed = []
    for what, data in cases:
        try:
            attempt(data)
            missed.append(f"{name}, {what}: accepted")
        except Exception as error:
            if not isinstance(error, ModelError) or name not in str(error):
                missed.append(f"{name}, {what}: {error!r}")
    return missed


def assert_all_damage_is_named(kind, files, names, context=None):
    assert len(use(load_parser(kind, files, None, context))[0].heads) == 3
    missed, random = [], np.random.default_rng(16)
    for name in names:

        def attempt(damaged, name=name):
            use(load_parser(kind, {**files, name: damaged}, None, context))

        missed += unnoticed(damaged_files(name, files[name], random), name, attempt)
    if kind == "dinn":  # its labels are in its design, and its tagger reads no tags
        missed = [each for each in missed if not re.search(r"\.labels|^tagger-.*(upos|xpos|feats) ", each)]
    if "encoder.npz" in files and "affix.table" not in read_arrays(files["encoder.npz"]):  # they are unused
        missed = [each for each in missed if not re.search(r"\.entries\.affix \w+: accepted", each)]
    assert not missed, "\n".join(missed)


@pytest.mark.slow
@pytest.mark.parametrize("bundle", BUNDLES.values(), ids=BUNDLES)
def test_any_damage_is_a_model_error_that_names_the_file(bundle):
    files, context = bundle.parser_files(), bundle.encoder_path() and Encoder(bundle.encoder_path())
    names = [name for name in new_files(bundle) if name not in segmenters.FILES]  # the parser reads none
    assert_all_damage_is_named(bundle.manifest.parser, files, names, context)


def new_files(bundle):
    """Those that no earlier fixture has, as some are made from others."""
    earlier = takewhile(lambda other: other is not bundle, BUNDLES.values())
    seen = {data for other in earlier for data in other.parser_files().values()}
    return [name for name, data in bundle.parser_files().items() if data not in seen]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["bundle-format-1", "bundle-format-1-tagger"])
def test_so_is_damage_to_the_graphs_of_format_1(name, tmp_path):
    bundle, missed, random = BUNDLES[name], [], np.random.default_rng(16)
    files = bundle.stored_files()
    for graph in (each for each in files if each.endswith(".onnx")):

        def attempt(damaged, graph=graph):
            use(Pipeline(write_bundle(tmp_path / "toy", bundle.whole, {**files, graph: damaged})).parser)

        missed += unnoticed(damaged_files(graph, files[graph], random), graph, attempt)
    assert not missed, "\n".join(missed)


@pytest.mark.slow
def test_so_is_damage_to_one_treebank_s_files_in_a_shared_network():
    sizes = dict.fromkeys(("word_size", "affix_size", "lstm_units", "tagger_units", "move_units"), 4)
    data = joint_data(a=toy_treebank(10, 1), b=toy_treebank(10, 2))
    files = new_learner(replace(load_config("covington", "default"), **sizes), data, 1).export()
    own = {name.removeprefix("b."): files[name] for name in files if name.startswith("b.")}
    assert {"treebank.npz", "classes.npz"} <= own.keys()
    assert_all_damage_is_named("covington", files | own, [*own, "tagger.npz"])


@pytest.mark.slow
def test_so_is_damage_to_dinn_s_tagger():
    config = replace(load_config("dinn", "default"), hidden_units=4, tagger_lstm_units=4)
    files = new_learner(config, TrainingData.of(toy_treebank(10, 1)), 1).export()
    assert_all_damage_is_named("dinn", files, ["tagger-lexicon.json", "encoder.npz", "tags.json"])


@pytest.mark.slow
def test_so_is_damage_to_the_segmenter_s_second_stage(tmp_path):
    trained = train_refiner([toy_treebank(40, 1)], [1], 1, 1, "cpu", lambda news: None)
    files = {"refiner.npz": trained.network, "refiner.json": trained.treebanks[0].to_json()}
    missed, random = [], np.random.default_rng(16)
    for name, data in files.items():

        def attempt(damaged, name=name):
            return build_segmenter({**files, name: damaged}, lambda text: [SENTENCE])

        assert list(attempt(data).segment([SENTENCE.text()]))
        # The features are JSON, which is still a list as long if it loses a letter.
        cases = [case for case in damaged_files(name, data, random) if "features as uint8" not in case[0]]
        missed += unnoticed(cases, name, attempt)
    assert not missed, "\n".join(missed)


@pytest.mark.parametrize("name", ["bundle-format-1-tagger", "bundle-format-1-dinn", "bundle-format-2"])
def test_a_pipeline_gives_the_whole_path_also_of_a_file_that_is_read_late(name, tmp_path):
    files = BUNDLES[name].stored_files()
    for damaged in files.keys() - {"udpipe.model"}:
        written = write_bundle(tmp_path / "toy", BUNDLES[name].manifest, {**files, damaged: b"junk"})
        with pytest.raises(ModelError) as caught:
            use(Pipeline(written).parser)
        assert caught.value.path == tmp_path / "toy" / damaged


def test_a_header_cannot_ask_for_more_memory_than_its_file_fills():
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive, archive.open("weights.npy", "w") as member:
        np.lib.format.write_array_header_1_0(
            member, {"descr": "<f4", "fortran_order": False, "shape": (1 << 50,)}
        )
    with pytest.raises(ValueError, match="cannot reshape"):
        read_arrays(packed.getvalue())


def test_a_damaged_pretrained_encoder_is_a_model_error_that_names_the_file(tmp_path):
    source, random = BUNDLES["bundle-format-2-best"].encoder_path(), np.random.default_rng(16)
    folder = shutil.copytree(source, tmp_path / "encoder")
    table = np.load(source / "subwords.npy")
    not_numbers = table.copy()
    not_numbers["scale"] = np.nan
    narrower = np.zeros(len(table), [("scale", "<f4"), ("values", "i1", 3)])
    tables = {"shorter": table[:5], "plain": table["values"], "NaN": not_numbers, "narrower": narrower}
    graph = (source / "transformer.onnx").read_bytes()
    cases = {
        "design.json": damaged_files("design.json", b'{"positions": 0.5}', random),
        "tokenizer.json": [("empty", b""), ("no model", b"{}")],
        "transformer.onnx": list(damaged_files(".onnx", graph, random))[::7],
        "subwords.npy": [("empty", b""), *tables.items()],
    }
    missed = []
    for name, damaged in cases.items():

        def attempt(data, path=folder / name):
            path.write_bytes(data) if isinstance(data, bytes) else np.save(path, data)
            list(Encoder(folder).vectors([SENTENCE], 600))

        missed += unnoticed(damaged, name, attempt)
        shutil.copy(source / name, folder)
    assert not missed, "\n".join(missed)
