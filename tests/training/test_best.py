"""--preset best, from training to a run, with a tiny encoder."""

import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from support import (
    TINY_BUNDLE,
    conllu,
    copy_bundle,
    imported_by,
    make_task,
    official_scores,
    outcomes,
    run,
    toy_treebank,
    udbox,
)
from tiny_encoder import make_encoder
from udbox.bundle.reading import Bundle
from udbox.features.training_data import TrainingData
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.udpipe import UDPipe
from udbox.parsers import load_parser, new_learner
from udbox.parsers.covington.config import PRESETS
from udbox.pipeline import Pipeline
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.training.udpipe import UDPipeSettings
from udbox.training.udpipe_models import Segmentation, candidates, segmentation_of
from udbox.util.errors import ModelError

SMALL = ["--set", "lstm_units=32", "--set", "context_size=16", "--udpipe", TINY_BUNDLE / "udpipe.model"]


def train(models, name, toy_files, *arguments, status=0):
    files = ["--train", toy_files[0], "--dev", toy_files[1], "--output", models / name]
    encoder = ["--preset", "best", "--encoder", models.parent / "tiny"]
    return udbox("train", "--treebank", "zz_toy", *files, *encoder, *SMALL, *arguments, status=status)


@pytest.fixture(scope="module")
def trained(toy_files, tmp_path_factory):
    models = tmp_path_factory.mktemp("best") / "models"
    make_encoder(models.with_name("tiny"))
    train(models, "toy", toy_files, "--epochs", 3)
    return models


@pytest.fixture
def models(trained, tmp_path):
    shutil.copytree(trained.parent, tmp_path, dirs_exist_ok=True)
    return tmp_path / "models"


def test_a_moved_bundle_parses_raw_text_without_its_source_or_any_heavy_library(models, tmp_path):
    shutil.rmtree(tmp_path / "tiny")
    task = make_task(tmp_path, {"zz_toy": toy_treebank(40, 9)})
    assert run(task, tmp_path / "out", "--models", models)["zz_toy"]["model"] == "toy"
    assert official_scores(*(tmp_path / each / "zz_toy.conllu" for each in ("truth", "out")))["LAS"] > 85
    loaded = imported_by(f"from udbox.cli import main; main(['parse', '-m', '{models}/toy'])", "Kalus merit.")
    assert "tokenizers" in loaded and not loaded & {
        "dynet",
        "torch",
        "onnx",
        "safetensors",
        "huggingface_hub",
    }


def test_bundles_share_one_copy_which_training_repairs(models, toy_files):
    (stored,) = (models / "encoders").iterdir()
    (stored / "transformer.onnx").write_bytes(b"damaged")
    train(models, "second", toy_files, "--epochs", 1)
    assert (
        Bundle.open(models / "toy").encoder_path() == Bundle.open(models / "second").encoder_path() == stored
    )
    assert sorted(path.name for path in models.iterdir()) == ["encoders", "second", "toy"]
    listed = json.loads(udbox("models", "--models", models, "--json").stdout)
    assert [(each["name"], each["encoder"]) for each in listed[:2]] == [("second", "tiny"), ("toy", "tiny")]


def test_a_missing_or_altered_encoder_is_a_clear_error(models, tmp_path, monkeypatch):
    for path in (models / "encoders").glob("*/*"):
        path.write_bytes((whole := path.read_bytes()) + b" ")
        with pytest.raises(ModelError, match="the encoder has been altered"):
            Pipeline(Bundle.open(models / "toy"))
        path.unlink()
        with pytest.raises(ModelError, match=f"cannot read the encoder's {path.name}"):
            Pipeline(Bundle.open(models / "toy"))
        path.write_bytes(whole)
    (models / "encoders").rename(tmp_path / "elsewhere")
    error = udbox("parse", "-m", models / "toy", stdin="Kalus merit.", status=2).stderr
    assert f"{models}/encoders/" in error and "encoder is missing" in error and "UDBOX_ENCODERS" in error
    monkeypatch.setenv("UDBOX_ENCODERS", str(tmp_path / "elsewhere"))
    assert Bundle.open(models / "toy").encoder_path().parent == tmp_path / "elsewhere"


@pytest.mark.parametrize("outcome", ["bad-model", "memory"])
def test_a_run_steps_down_to_the_next_fallback(models, tmp_path, outcome):
    copy_bundle(models / "plain", "zz_toy", las=1.0, conventions="current")
    (tmp_path / "routing.yaml").write_text("budgets: {toy: 40MiB}" if outcome == "memory" else "memory: 1GiB")
    if outcome == "bad-model":
        shutil.rmtree(models / "encoders")
    task, flags = (
        make_task(tmp_path, {"zz_toy": toy_treebank(5, 9)}),
        ["--routing", tmp_path / "routing.yaml"],
    )
    entry = run(task, tmp_path / "out", "--models", models, *flags, status=1)["zz_toy"]
    assert outcomes(entry) == [("toy", outcome), ("plain", "ok")]


def test_an_overlong_sentence_of_odd_words_gets_a_tree(trained):
    sentence = Sentence.from_forms(["\u200b", "x" * 900, *["Kalus", "merit"] * 1600])
    (parsed,) = Pipeline(Bundle.open(trained / "toy")).annotate([sentence])
    assert official_scores(conllu([parsed]), conllu([parsed]))["LAS"] == 100  # it raises for what is no tree


def test_a_transfer_builds_on_the_encoder(models, toy_files, tmp_path):
    (tmp_path / "sources").mkdir()
    shutil.copy(toy_files[0], tmp_path / "sources" / "hu.conllu")
    files = ["--target", toy_files[1], "--sources", tmp_path / "sources", "--output", models / "moved"]
    options = ["--preset", "best", "--encoder", tmp_path / "tiny", "--method", "similarity", "--epochs", 1]
    udbox("transfer", "--treebank", "zz_new", *files, *options, *SMALL)
    assert Bundle.open(models / "moved").encoder_path() == Bundle.open(models / "toy").encoder_path()
    gold = conllu(toy_treebank(20, 9))
    assert official_scores(gold, udbox("parse", "-m", models / "moved", stdin=gold).stdout)["LAS"] > 70


def test_prepare_refuses_a_bad_encoder_folder_before_any_work(tmp_path):
    options = ["--output", tmp_path / "m", "--preset", "best", "--encoder", tmp_path, "--dry-run"]
    assert "config.json: cannot read" in udbox("prepare", tmp_path, *options, status=2).stderr


def test_an_encoder_without_the_preset_is_refused(toy_files, tmp_path):
    error = train(tmp_path, "toy", toy_files, "--preset", "default", status=2).stderr
    assert "add --preset best" in error and not list(tmp_path.iterdir())


class Telling:
    """Only its second layer says whether a word is a verb."""

    def vectors(self, sentences, batch_words):
        for number, sentence in enumerate(sentences):
            noise = np.random.default_rng(list(sentence.to_conllu().encode()))
            layers = noise.normal(0, 1, (len(sentence.words), 2, 6)).astype(np.float32)
            layers[:, 1] += [[4 * (word[3] == "VERB")] for word in sentence.words]
            yield number, layers


def test_the_mix_learns_which_layer_tells_and_resumes_exactly():
    sentences, chance = toy_treebank(260, 1), np.random.default_rng(1)
    for sentence in sentences:
        sentence.words[0][3] = str(chance.choice(["VERB", "NOUN"]))
    settings = replace(PRESETS["best"], lstm_units=16, context_size=8, batches_per_epoch=30)
    first, second = (
        new_learner(settings, TrainingData.of(sentences[:200], context=Telling()), 1) for _ in range(2)
    )
    for epoch in range(1, 5):
        first.train_epoch(epoch, 5)
    second.restore(first.weights())
    assert first.train_epoch(5, 5) == second.train_epoch(5, 5) and first.export() == second.export()
    trees = load_parser("covington", first.export(), context=Telling()).parse(sentences[200:], 100, tag=True)
    right = [
        tree.analyses[0][1] == each.words[0][3] for tree, each in zip(trees, sentences[200:], strict=True)
    ]
    assert np.mean(right) > 0.9 and np.argmax(first.weights()["mix.shares"]) == 1


def test_segmentation_is_scored_as_the_official_scorer_does(english):
    model = UDPipe(TINY_BUNDLE / "udpipe.model")  # of another language, so that it makes mistakes
    for sentence in english:
        sentence.comments = []
    found = UDPipeTokenizer(model).tokenize(" ".join(sentence.text() for sentence in english))
    for sentence in found:
        sentence.set_tree([0] + [1] * (len(sentence.words) - 1), ["dep"] * len(sentence.words))
    official = official_scores(conllu(english), conllu(found))
    assert official["Tokens"] < 100
    assert segmentation_of(model, english) == pytest.approx((official["Tokens"], official["Sentences"]))


def test_other_tokenizers_are_tried_only_for_a_weakness():
    def tried(*scores):
        found = candidates(UDPipeSettings(20, 8), Segmentation(*scores))
        return [(each.tokenizer_dimension, each.tokenizer_segment) for each in found]

    assert (tried(99, 90), tried(83, 90), tried(99, 40)) == ([], [(64, 50)], [(24, 200)])
