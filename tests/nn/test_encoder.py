"""The pretrained encoder: its export, its windows, and its cache."""

import json
import random

import numpy as np
import pytest

from support import needs_downloads, toy_treebank
from tiny_encoder import LAYERS, VOCABULARY, make_encoder, states_of
from udbox.encoders.mix import mixed
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.pretrained.encoder import Encoder
from udbox.nn.runtime.pretrained.subwords import windows
from udbox.nn.training.pretrained.export import export_encoder
from udbox.nn.training.pretrained.onnx_session import open_session
from udbox.nn.training.pretrained.source import Source
from udbox.training.checkpoints import Checkpoints
from udbox.training.pretrained import VectorCache, exported_encoder
from udbox.training.progress import Progress
from udbox.training.request import DEFAULT_ENCODER
from udbox.util.errors import ModelError, UsageError

SENTENCES = toy_treebank(40, 3)


def exported(source, folder, layers=LAYERS):
    folder.mkdir()
    export_encoder(Source(str(source)), layers, folder)
    return folder


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    make_encoder(source := tmp_path_factory.mktemp("tiny") / "source")
    return exported(source, source.with_name("exported"))


def vectors(encoder, *forms):
    return dict(encoder.vectors([Sentence.from_forms(forms)], 600))[0]


def relative_error(found, wanted):
    return np.linalg.norm(found - wanted) / np.linalg.norm(wanted - wanted.mean(axis=0))


@pytest.mark.parametrize(("model_type", "first_position", "layers"), [("bert", 0, 4), ("xlm-roberta", 2, 3)])
def test_the_export_gives_the_upper_layers_mean_over_each_word(tmp_path, model_type, first_position, layers):
    weights = make_encoder(tmp_path / "source", model_type)
    pieces = ["[CLS]", "K", "##a", "##l", "##us", "m", "##it", ".", "[SEP]"]
    states = states_of(weights, [VOCABULARY.index(each) for each in pieces], first_position)[
        layers // 2 : layers
    ]
    wanted = np.array([states[:, start:end].mean(axis=1) for start, end in ((1, 5), (5, 7), (7, 8))])
    found = vectors(Encoder(exported(tmp_path / "source", tmp_path / "out", layers)), "Kalus", "mit", ".")
    assert relative_error(found, wanted) < 0.1


@pytest.mark.slow
@needs_downloads
def test_a_real_encoder_agrees_with_its_published_export(tmp_path):
    from huggingface_hub import hf_hub_download

    name, commit = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
    assert Source(f"{name}@{commit}").revision == commit
    encoder = Encoder(exported(f"{name}@{commit}", tmp_path / "out", 6))
    forms = ["the", "old", "man", "walked", "home", "because", "it", "was", "late", "."]
    ids = np.array([[101, *(piece for form in forms for piece in encoder.subwords.of_word(form)), 102]])
    with open(hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"), "rb") as file:  # noqa: PTH123
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        wanted = open_session(file.read()).run(None, inputs)[0][0, 1:-1]
    assert relative_error(vectors(encoder, *forms)[:, -1], wanted) < 0.25


def test_a_sentence_gets_the_same_bits_in_any_batch(folder):
    encoder = Encoder(folder)
    together = dict(encoder.vectors(SENTENCES, 600))
    for number, sentence in enumerate(SENTENCES):
        assert together[number].tobytes() == dict(encoder.vectors([sentence], 1))[0].tobytes()


def test_windows_keep_each_word_once_and_away_from_their_edges():
    chance = random.Random(1)
    for _ in range(300):
        limit = chance.randint(4, 60)
        largest = chance.randint(1, limit // 2)
        sizes = [chance.randint(1, largest) for _ in range(chance.randint(1, 80))]
        found = list(windows(sizes, limit))
        assert [word for _, kept in found for word in kept] == list(range(len(sizes)))
        for read, kept in found:
            assert sum(sizes[word] for word in read) <= limit and set(kept) <= set(read)
            if largest <= limit // 4:
                assert (kept.start > read.start or not kept.start) and (
                    kept.stop < read.stop or kept.stop == len(sizes)
                )


def test_a_long_sentence_is_read_in_windows(folder):
    encoder, forms = Encoder(folder), [random.Random(n).choice("abcdef") for n in range(100)]
    found = vectors(encoder, *forms)
    _, (read, kept), *_ = windows([1] * 100, encoder.subwords.window)
    alone = vectors(encoder, *forms[read.start : read.stop])
    assert (
        len(found) == 100 and (found[kept] == alone[kept.start - read.start : kept.stop - read.start]).all()
    )


def test_a_word_with_no_subword_or_with_hundreds_gets_a_vector(folder):
    encoder = Encoder(folder)
    assert [VOCABULARY[piece] for piece in encoder.subwords.of_word("\u200b")] == ["[UNK]"]
    endless = [VOCABULARY[piece] for piece in encoder.subwords.of_word("K" + "ab" * 50_000 + "us")]
    assert len(endless) == 12 and (endless[0], endless[-1]) == ("K", "##us")
    found = vectors(encoder, "\u200b", "\0", "." * 700, "x" * 700, "a b", "\U0001f600")
    assert len(found) == 6 and np.isfinite(found).all()


def test_the_cache_computes_once_and_again_only_what_is_damaged(folder, tmp_path):
    class Counting(Progress):
        steps = 0

        def step(self, message):
            self.steps += 1

    def fill():
        cache = VectorCache(folder, Checkpoints(tmp_path), progress := Counting())
        cache.fill(SENTENCES)
        cached = dict(cache.vectors(SENTENCES, 600))
        for number, layers in Encoder(folder).vectors(SENTENCES, 600):
            assert np.allclose(cached[number], layers, atol=0.005)
        return progress.steps

    assert (fill(), fill()) == (1, 0)
    next(tmp_path.glob("*.f16")).write_bytes(b"cut")
    assert fill() == 1


@pytest.mark.parametrize(("words", "size"), [(0, 8), (1, 8), (3, 5), (4, 83), (2, 256)])
def test_the_mix_sums_in_order_so_that_no_cpu_changes_a_bit(words, size):
    generator = np.random.default_rng(1)
    layers = generator.standard_normal((words, 1, 96), np.float32)
    projection = generator.standard_normal((96, size), np.float32)
    expected, bias = np.zeros((words, size), np.float32), np.zeros(size, np.float32)
    for channel, row in enumerate(projection):
        expected += layers[:, :, channel] * row
    arrays = {"scales": np.ones((1, 96), np.float32), "projection": projection, "bias": bias}
    assert np.array_equal(mixed(layers, arrays), expected) and not bias.any()


def configured(**changes):
    return lambda text: json.dumps(json.loads(text) | changes).encode()


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("config.json", lambda data: data[:20], r"config.json:1: not valid JSON"),
        ("config.json", configured(model_type="gpt2"), "cannot export a model of the type 'gpt2'"),
        ("config.json", configured(hidden_act="relu"), "hidden_act is 'relu'"),
        ("config.json", configured(num_attention_heads=5), "do not fit together"),
        ("config.json", configured(num_hidden_layers=None), "a size is missing"),
        ("tokenizer.json", lambda data: data[:99], "do not fit together"),
        ("tokenizer.json", None, "tokenizer.json: cannot read"),
        ("model.safetensors", lambda data: data[:-9], "model.safetensors: the weights are damaged"),
        ("model.safetensors", None, "no .safetensors file"),
    ],
)
def test_a_bad_source_is_explained(tmp_path, name, damage, message):
    make_encoder(tmp_path / "source")
    path = tmp_path / "source" / name
    path.write_bytes(damage(path.read_bytes())) if damage else path.unlink()
    with pytest.raises(ModelError, match=message):
        exported(path.parent, tmp_path / "out")


@pytest.mark.parametrize(
    ("name", "asked"),
    [
        (DEFAULT_ENCODER, (DEFAULT_ENCODER, "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089")),
        (f"{DEFAULT_ENCODER}@v2", (DEFAULT_ENCODER, "v2")),
        ("other/model", ("other/model", None)),
    ],
)
def test_the_hub_is_asked_for_the_pinned_revision_and_the_commit_is_recorded(
    tmp_path, monkeypatch, name, asked
):
    def download(model, revision, allow_patterns):
        assert (model, revision) == asked
        return tmp_path / "c0ffee"

    make_encoder(tmp_path / "c0ffee")
    monkeypatch.setattr("huggingface_hub.snapshot_download", download)
    _, entry = exported_encoder(name, 2, tmp_path / "qaa", Progress())
    assert (entry["name"], entry["revision"]) == (asked[0], "c0ffee")


def test_a_mistyped_folder_is_not_sought_on_the_hub(tmp_path):
    with pytest.raises(UsageError, match="there is no such folder"):
        Source(str(tmp_path / "missing"))
