"""One bundle for several treebanks, and fine-tuning."""

from dataclasses import replace

import numpy as np
import pytest

from shipped.data import without
from support import conllu, sentences_of, toy_treebank, udbox
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import text_key
from udbox.features.stored import Stored
from udbox.features.training_data import LemmaWords, Source, TrainingData
from udbox.formats.sentence import DEPREL, FORM, HEAD, LEMMA, XPOS, Sentence
from udbox.nn.weights import UNKNOWN, read_arrays
from udbox.parsers import load_parser, new_learner
from udbox.parsers.covington.config import PRESETS
from udbox.training.held_out import scores_of
from udbox.training.request import TrainingRequest
from udbox.training.sampling import Passes, treebank_passes
from udbox.training.sentences import held_out_start, scripts_of

SMALL = ["--set", "lstm_units=24", "--set", "udpipe_tagger=false", "--set", "tokenizer_epochs=1"]


def other_conventions(sentences):
    """The same language, with its own tags, and with the adposition as the head of its noun."""
    for sentence in sentences:
        for word in sentence.words:
            word[XPOS] = word[XPOS].lower()
            if word[DEPREL] == "case":
                noun = sentence.words[int(word[HEAD]) - 1]
                word[HEAD : DEPREL + 1], noun[HEAD : DEPREL + 1] = [noun[HEAD], "prep"], [word[0], "pobj"]
    return sentences


@pytest.fixture(scope="module")
def joint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("joint")
    (folder / "qaa_one-ud-train.conllu").write_text(conllu(toy_treebank(300, 1)))
    (folder / "qaa_two-ud-train.conllu").write_text(conllu(other_conventions(toy_treebank(300, 2))))
    (folder / "qaa_two-ud-dev.conllu").write_text(conllu(other_conventions(toy_treebank(30, 3))))
    arguments = folder, "--output", folder / ".models", "--together", "toy", "--epochs", 4, *SMALL
    udbox("prepare", *arguments)
    return folder / ".models" / "toy", arguments


@pytest.mark.slow
def test_each_treebank_of_a_bundle_keeps_its_own_conventions(joint):
    text = "Balus kinit dol mero."
    for code, tags, labels in (("qaa_one", "NO", {"case", "obl:loc"}), ("qaa_two", "no", {"prep", "pobj"})):
        output = udbox(
            "parse", "--models", joint[0].parent, "--model", code, "--from", "text", stdin=text
        ).stdout
        (sentence,) = sentences_of(output)
        assert [word[FORM] for word in sentence.words] == ["Balus", "kinit", "do", "il", "mero", "."]
        assert sentence.words[0][XPOS] == tags
        assert {sentence.words[at][DEPREL] for at in (2, 4)} == labels
    assert Bundle.open(joint[0], "qaa_two").manifest.dev_las > 95
    assert "kept" in udbox("prepare", *joint[1]).stdout


@pytest.mark.slow
def test_fine_tuning_learns_from_six_sentences_what_training_cannot(joint, tmp_path):
    def relabelled(sentences):
        return conllu(sentences).replace("\tobj\t", "\tdobj\t")

    (tmp_path / "train").write_text(relabelled(toy_treebank(6, 5)))
    (tmp_path / "dev").write_text(relabelled(toy_treebank(60, 6)))
    common = (
        "train",
        "--train",
        tmp_path / "train",
        "--dev",
        tmp_path / "dev",
        "--treebank",
        "qaa_new",
        "--epochs",
        9,
    )
    udbox(*common, "--from", joint[0], "--output", tmp_path / "tuned", "--licence", "CC BY 4.0")
    udbox(*common, "--udpipe", "none", "--output", tmp_path / "alone", *SMALL)
    tuned, alone = (Bundle.open(tmp_path / name).manifest for name in ("tuned", "alone"))
    assert tuned.dev_las > max(95, alone.dev_las)
    assert tuned.files["udpipe.model"] == Bundle.open(joint[0]).manifest.files["udpipe.model"]
    assert tuned.training_data["licence"] == "not stated"  # the base's, which is the stricter
    refusal = udbox(
        *common, "--from", joint[0], "--output", tmp_path / "x", "--set", "lstm_units=8", status=2
    )
    assert "takes lstm_units from that model" in refusal.stderr


def test_fine_tuning_starts_from_the_base_models_trees():
    settings = replace(PRESETS["default"], lstm_units=16, batches_per_epoch=10)
    first = new_learner(settings, TrainingData.of(toy_treebank(60, 1)), seed=1)
    for epoch in range(1, 7):
        first.train_epoch(epoch, 6)
    second = new_learner(settings, TrainingData.of(toy_treebank(20, 2), base=first.export()), seed=2)
    before, after = (
        scores_of(load_parser("covington", each.export()), toy_treebank(50, 3), True)
        for each in (first, second)
    )
    assert before["LAS"] > 75 and after == pytest.approx(before, abs=1.5)


@pytest.mark.parametrize(
    "options, message",
    [
        (["--preset", "paper"], "only a parser with our own tagger"),
        (["--from", "en"], "--also cannot be used with --from"),
        (["--also", "qac", "x", "--seed", "2"], "--also takes three values"),
        (["--also", "Not a code", "x", "none"], "not a treebank code"),
    ],
)
def test_what_cannot_be_trained_together_is_refused(toy_files, tmp_path, options, message):
    files = "--train", toy_files[0], "--also", "qab", toy_files[1], "none"
    assert (
        message
        in udbox("train", *files, "--treebank", "qaa", "--output", tmp_path, *options, status=2).stderr
    )


@pytest.mark.parametrize(
    "base, flag, recorded",
    [(None, None, "current"), ("en_ewt.current", None, "current"), ("en_ewt.current", "2017", "2017")],
)
def test_a_fine_tuned_model_has_its_bases_conventions(tmp_path, base, flag, recorded):
    request = TrainingRequest(train=[], treebank="qaa", output=tmp_path, base=base, conventions=flag)
    assert request.data_conventions == recorded


def test_the_tagger_keeps_no_class_that_only_an_auxiliary_treebank_has():
    treebanks = {"qab": other_conventions(toy_treebank(30, 2)), "qaa": toy_treebank(60, 1)}
    data = TrainingData({key: [Source(Stored.of(own))] for key, own in treebanks.items()}, auxiliary={"qab"})
    learner = new_learner(replace(PRESETS["default"], lstm_units=16, batches_per_epoch=10), data, seed=1)
    for epoch in range(1, 7):
        learner.train_epoch(epoch, 6)
    files = {name.removeprefix("qaa."): each for name, each in learner.export().items()}
    tags = [word[XPOS] for sentence in treebanks["qaa"] for word in sentence.words]
    assert len(read_arrays(files["tagger.npz"])["xpos.table"]) == len({*tags})
    trees = load_parser("covington", files).parse(treebanks["qaa"], 100, True)
    assert np.mean(np.array([each[2] for tree in trees for each in tree.analyses]) == tags) > 0.9


def test_word_size_may_be_zero():
    settings = replace(PRESETS["default"], word_size=0, lstm_units=8)
    settings.check()
    learner = new_learner(settings, TrainingData.of(toy_treebank(10, 1)), seed=1)
    learner.train_epoch(1, 1)
    assert len(load_parser("covington", learner.export()).parse(toy_treebank(3, 2), 100, True)) == 3


def test_a_small_treebank_is_seen_more_often_in_an_epoch_of_the_same_length():
    passes = treebank_passes([10_000, 200_000], [False, False])
    assert passes[0] > 2 * passes[1] and np.dot(passes, [10_000, 200_000]) == pytest.approx(210_000)
    chosen = Passes([range(10), range(10, 110)], [2.5, 0.5], seed=1).select(1, 1)
    assert (
        set(np.bincount(chosen)[:10]) == {2, 3} and len(chosen) == 75 and np.bincount(chosen)[10:].max() == 1
    )


def test_a_held_out_sentence_is_found_whatever_its_tokens_and_quotation_marks():
    held_out = Sentence.from_forms(["“", "Do", "n’t", "e", "-", "mail", "”"])
    train = [Sentence.from_forms(each) for each in (['"', "don't", "e-mail", '"'], ["Do", "mail"], ["!"])]
    train[0].comments = ["# newdoc"]
    kept = list(without(train, {text_key(held_out), ""}))
    assert [(each.text(), each.comments) for each in kept] == [("Do mail", ["# newpar"]), ("!", [])]
    twenties = Stored.of([Sentence.from_forms("a" * 20)] * 2000)
    assert [held_out_start(twenties[:count]) for count in (100, 500, 2000)] == [100, 450, 1850]


def test_a_bundle_names_its_scripts():
    assert scripts_of([Sentence.from_forms(["東京都庁", "へ", "ーー", "1", "ok"])]) == (
        "Han",
        "Latin",
        "Hiragana",
    )


def test_a_foreign_word_is_read_as_one_whose_letters_training_hid():
    learner = new_learner(
        replace(PRESETS["default"], lstm_units=8), TrainingData.of(toy_treebank(30, 1)), seed=1
    )
    placeholders = load_parser("covington", learner.export()).placeholders()
    (ids,) = learner.lexicon.encode([Sentence.from_forms([placeholders["NOUN"]])]).ids
    category, shape, *letters = ids[learner.lexicon.channels["affix"]]
    assert set(letters) == {UNKNOWN} and UNKNOWN not in (category, shape) and "PUNCT" not in placeholders


def test_a_newer_releases_lemma_overrules_an_older_ones_however_common():
    def source(pairs, **others):
        sentence = Sentence.from_forms(form for form, _ in pairs)
        for word, (_, lemma) in zip(sentence.words, pairs, strict=True):
            word[LEMMA] = lemma
        return Source(Stored.of([sentence]), **others)

    older = source([("det", "den"), ("det", "den"), ("det", "det"), ("hus", "hus")], is_older=True)
    words = LemmaWords([older, source([("det", "det")])])
    assert [word[LEMMA] for word in words] == ["det", "det", "hus"]
