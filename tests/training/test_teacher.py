"""Learning from a teacher's trees of raw text."""

import re
import subprocess

import numpy as np
import pytest

from support import ROOT, TINY_BUNDLE, UDBOX, conllu, official_scores, sentences_of, toy_treebank, udbox
from udbox.bundle.reading import Bundle
from udbox.features.respelling import origins, respelt
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source, TrainingData
from udbox.formats.sentence import DEPREL, FORM, HEAD, XPOS, Sentence
from udbox.nn.training.devices import new_backend
from udbox.parsers.covington.training.hint_head import HintHead
from udbox.parsers.hints import HINT_SIZE, hints_of
from udbox.routing.choice import choose_model
from udbox.training.request import TrainingRequest
from udbox.training.sampling import Passes
from udbox.training.teacher import Teacher

pytestmark = pytest.mark.slow

SMALL = ["--set", "lstm_units=16", "--udpipe", "none", "--teacher", TINY_BUNDLE]


def lines(sentences):
    return "".join(f"{sentence.text()}\n" for sentence in sentences)


def own_conventions(sentences):
    for word in (word for sentence in sentences for word in sentence.words):
        word[XPOS], word[DEPREL] = word[XPOS].lower(), word[DEPREL].partition(":")[0]
    return sentences


@pytest.fixture
def files(tmp_path):
    (tmp_path / "text.txt").write_text(lines(toy_treebank(400, 7)))
    return ["train", "--treebank", "qaa", "--output", tmp_path / "qaa", "--text", tmp_path / "text.txt"]


def test_text_teaches_what_the_gold_lacks_and_the_gold_decides_the_conventions(files, tmp_path):
    without_adjectives = [each for each in toy_treebank(60, 1) if "amod" not in each.to_conllu()]
    (tmp_path / "gold").write_text(conllu(own_conventions(without_adjectives)))
    licences = "--licence", "CC BY 4.0", "--text-licence", "CC BY-NC 4.0"
    log = udbox(*files, *SMALL, "--train", tmp_path / "gold", "--epochs", 3, *licences).stderr
    assert "its XPOS differ from the gold's, and are not learnt" in log

    gold = conllu(own_conventions(toy_treebank(50, 9)))
    parsed = udbox("parse", "-m", tmp_path / "qaa", "--tagger", "own", stdin=gold).stdout
    words = [word for sentence in sentences_of(parsed) for word in sentence.words]
    assert all(word[XPOS].islower() and ":" not in word[DEPREL] for word in words)
    assert "amod" in {word[DEPREL] for word in words} and official_scores(gold, parsed)["LAS"] > 90

    data = Bundle.open(tmp_path / "qaa").manifest.training_data
    (own,), (text,) = data["files"], data["sources"]
    assert (own["role"], own["licence"], own["weight"]) == ("gold", "CC BY 4.0", 3)
    assert (text["role"], text["licence"], text["name"]) == ("model-labelled", "CC BY-NC 4.0", "text.txt")
    teacher = Bundle.open(TINY_BUNDLE)
    assert (text["teacher"]["model"], text["teacher"]["licence"]) == (teacher.name, teacher.manifest.licence)
    assert "CC BY-NC 4.0" in data["licence"] and data["words"] == own["words"]


def test_text_alone_makes_a_model_and_held_out_sentences_stay_out_of_it(files, tmp_path):
    (tmp_path / "dev").write_text(conllu(held_out := toy_treebank(400, 7)[:40]))
    udbox(*files, *SMALL, "--dev", tmp_path / "dev", "--epochs", 3, "--licence", "CC BY-NC 4.0")
    manifest = Bundle.open(tmp_path / "qaa").manifest
    assert "CC BY-NC 4.0" in manifest.licence
    assert manifest.conventions == Bundle.open(TINY_BUNDLE).manifest.conventions == "2017"
    assert manifest.dev_las > 85 and manifest.training_data["sources"][0]["sentences"] == 400 - len(held_out)


def test_a_stopped_run_does_not_label_again(files, tmp_path):
    arguments = [*files, *SMALL, "--epochs", "3"]
    with subprocess.Popen([*UDBOX, *arguments], stderr=subprocess.PIPE, text=True) as process:
        next(line for line in process.stderr if line.startswith("epoch 1/3"))
        process.kill()
    log = udbox(*arguments).stderr
    assert re.search("teacher: .* words, as labelled before", log) and "resuming after epoch" in log
    assert sorted(path.name for path in tmp_path.iterdir()) == ["qaa", "text.txt"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (conllu(toy_treebank(3, 1)), "this is CoNLL-U, not raw text; give trees to --train"),
        ('{"text": "Kalus merit."}\n', "this is JSON, not raw text"),
        (lines(toy_treebank(90, 1)).replace("\n", " "), "put each sentence on a line of its own"),
        ("\n \n", "the file has no text"),
    ],
    ids=["conllu", "json", "paragraph", "empty"],
)
def test_what_is_not_a_sentence_on_each_line_is_refused(files, tmp_path, text, message):
    (tmp_path / "text.txt").write_text(text)
    assert message in udbox(*files, *SMALL, status=2).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["text.txt"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "--text and --teacher go together"),
        (["--teacher", "best"], "run `udbox download best`"),
        (["--teacher", "en", "--parser", "udpipe"], "cannot be trained with --text"),
    ],
)
def test_text_needs_a_teacher_that_is_there(files, options, message):
    assert message in udbox(*files, *options, status=2).stderr


def test_a_text_or_a_teacher_of_another_language_is_refused(files, tmp_path):
    other_words, other_trees = toy_treebank(400, 1), toy_treebank(400, 1)
    for word in (word for sentence in other_words for word in sentence.words):
        word[FORM] += "x" * word[FORM].isalpha()
    for words in (sentence.words for sentence in other_trees):
        for number, word in enumerate(words):
            word[HEAD], word[DEPREL] = str(number), "dep" if number else "root"
    for gold, message in ((other_words, "it is of another language"), (other_trees, "would do harm")):
        (tmp_path / "gold").write_text(conllu(gold))
        assert message in udbox(*files, *SMALL, "--train", tmp_path / "gold", status=2).stderr


@pytest.mark.parametrize(
    ("treebank", "name", "key"),
    [
        ("nl", ROOT / "models" / "german-dutch", "nl_alpino.current"),
        ("ru_taiga", ROOT / "models" / "russian", "ru_taiga.current"),
        ("af", "nl_alpino.current", "nl_alpino.current"),
    ],
)
def test_a_folder_of_several_gives_its_member_for_the_treebank(tmp_path, treebank, name, key):
    assert TrainingRequest([], treebank, tmp_path).chosen(str(name)).bundle.key == key


def test_a_teachers_hints_stay_with_their_words_and_can_be_learnt():
    gold = toy_treebank(60, 3)
    teacher = Teacher(choose_model(TINY_BUNDLE))
    trees = list(teacher.annotated([Sentence.from_forms(word[FORM] for word in each.words) for each in gold]))
    hints = hints_of([word for each in trees for word in each.words])
    assert hints.any(axis=1).all() and not hints_of(gold[0].words).any()
    for tree, copy in zip(trees, respelt(trees, 1), strict=True):
        own = [(word, at) for word, at in zip(copy.words, origins(copy), strict=True) if word[DEPREL] != "_"]
        assert (hints_of([word for word, _ in own]) == hints_of([tree.words[at] for _, at in own])).all()

    ops, states = new_backend("cpu", np.random.default_rng(1)), hints / hints.std()
    assert HintHead.for_data(ops, HINT_SIZE, TrainingData.of(gold)) is None
    head = HintHead.for_data(
        ops, HINT_SIZE, TrainingData({"": [Source(Stored.of(trees), Role.MODEL_LABELLED)]})
    )
    ops.start_training()
    losses = []
    for _ in range(100):
        ops.new_graph()
        losses.append(ops.step(head.losses(ops.given(states), hints.view(np.int32)), len(hints), 0.02))
    assert losses[-1] < losses[0] / 5


def test_the_gold_beside_a_teachers_trees_is_seen_most_at_the_end():
    gold, trees = (Stored.of(toy_treebank(count, 1)) for count in (10, 100))
    data = TrainingData({"": [Source(gold, weight=3), Source(trees, Role.MODEL_LABELLED)]})
    seen = [np.bincount(Passes.of(data, 1).select(epoch, 5), minlength=110) for epoch in range(1, 6)]
    assert [each[:10].sum() for each in seen] == [10, 20, 30, 40, 50]
    assert all((each[10:] == 1).all() for each in seen)
