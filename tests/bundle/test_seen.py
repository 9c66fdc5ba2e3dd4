"""A set that a model was trained on makes no psegmorfile, and its score is marked."""

import json
import lzma
from dataclasses import replace

import pytest

import udbox as api
from support import SHARED, TINY_BUNDLE, conllu, make_task, needs_shared, toy_treebank, udbox
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import SEEN_FILE, count_seen, seen_file
from udbox.bundle.writing import write_bundle
from udbox.formats.conllu import read_treebank
from udbox.routing.choice import choose_model

pytestmark = pytest.mark.slow

SEEN, UNSEEN = toy_treebank(60, 1), toy_treebank(60, 2)


def bundle_that_saw(folder, treebank, sentences):
    tiny = Bundle.open(TINY_BUNDLE)
    files = {**tiny.stored_files(), SEEN_FILE: seen_file(sentences)}
    return write_bundle(folder, replace(tiny.whole, treebank=treebank), files).path


def test_a_score_is_marked_wherever_it_is_shown(tmp_path):
    task, truth, output = (
        make_task(tmp_path, {"qaa": SEEN, "qaa_new": UNSEEN}),
        tmp_path / "truth",
        tmp_path / "out",
    )
    models = bundle_that_saw(tmp_path / "qaa", "qaa", SEEN)
    seen, unseen = api.run(task, output, models=models).sets
    assert (seen.seen_in_training, unseen.seen_in_training) == (1, None)
    files = [tmp_path / name for name in ("scores.html", "board.html", "board.csv", "prototext")]
    scores = udbox("evaluate", truth, output, "--html", files[0], "--prototext", files[3])
    assert "\nqaa* " in scores.stdout and "\nqaa_new " in scores.stdout and "too high: qaa\n" in scores.stderr
    assert (
        "the other system was trained on qaa" in udbox("evaluate", truth, truth, "--against", output).stderr
    )
    alone = json.loads(udbox("evaluate", truth / "qaa.conllu", output / "qaa.conllu", "--json").stdout)
    assert alone["LAS"]["seen_in_training"] == 1
    board = udbox("leaderboard", truth, output, "--html", files[1], "--csv", files[2], "--resamples", 5)
    bench = udbox("bench", "--input", task, "--truth", truth, "--models", models, "--no-budget-search")
    for shown in (scores.stdout, board.stdout, bench.stdout, files[0].read_text(), files[1].read_text()):
        assert "* The model was trained on sentences of this set" in shown
    assert ',"qaa",' in files[2].read_text() and files[3].read_text().count("trained on its sentences") == 1


def test_make_task_takes_a_model_that_did_not_see_the_set_or_none(tmp_path):
    (ud := tmp_path / "ud").mkdir()
    for code in ("qaa_a", "qab_a"):
        (ud / f"{code}-ud-dev.conllu").write_text(conllu(SEEN))
        bundle_that_saw(tmp_path / "models" / code, code, SEEN)
    bundle_that_saw(tmp_path / "models" / "qaa_b", "qaa_b", UNSEEN)
    task = api.make_task(ud, tmp_path / "task", split="dev", models=tmp_path / "models")
    first, second = json.loads((task.input / "metadata.json").read_text())
    assert first["psegmormodel"] == "qaa_b" and "psegmorfile" not in second
    assert task.seen == ["qab_a"] and not task.errors and len(task.notes) == 2


def test_training_records_its_sentences_and_not_those_of_dev(toy_files, tmp_path):
    options = "--treebank", "qaa", "--epochs", 1, "--udpipe", "none", "--output", tmp_path / "qaa"
    udbox("train", "--train", toy_files[0], "--dev", toy_files[1], *options)
    bundle = Bundle.open(tmp_path / "qaa")
    (seen, among), (in_dev, _) = (
        count_seen(bundle.read(SEEN_FILE), read_treebank(each)) for each in toy_files
    )
    assert seen == among > 50 and in_dev == 0 and bundle.manifest.conventions == "current"


@needs_shared
@pytest.mark.parametrize(("split", "is_seen"), [("dev", True), ("test", False)])
def test_the_shipped_models_know_what_they_saw(tmp_path, split, is_seen):
    gold = SHARED / "ud-current" / "UD_German-GSD" / f"de_gsd-ud-{split}.conllu.xz"
    first = lzma.decompress(gold.read_bytes()).decode().split("\n\n")[:100]
    (tmp_path / "gold").write_text("\n\n".join(first) + "\n\n")
    text = "\n".join(each.text() for each in read_treebank(tmp_path / "gold"))
    assert (
        "was trained on" in udbox("parse", "-m", "de", "-o", tmp_path / "out", stdin=text).stderr
    ) == is_seen
    assert bool(api.evaluate(tmp_path / "gold", tmp_path / "out").sets[0].seen_in_training) == is_seen
    assert choose_model("de").bundle.read(SEEN_FILE)
