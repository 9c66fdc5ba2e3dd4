"""Budgets, damaged bundles and bad inputs: every set that can be read gets a valid file."""

import json
import os
from dataclasses import replace

import numpy as np
import psutil
import pytest

from support import (
    EXAMPLE,
    ROOT,
    assert_scorable,
    conllu,
    copy_bundle,
    make_task,
    official_scores,
    outcomes,
    run,
    sentences_of,
    toy_treebank,
    udbox,
)
from udbox.appliance.answers import check_text, write_checked
from udbox.appliance.inputs import SetInput
from udbox.appliance.plan import RunRequest
from udbox.appliance.run import run_task
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import Sentence
from udbox.formats.trees import MAX_DEPTH, depths, set_flat_tree
from udbox.nn.weights import write_arrays
from udbox.pipeline import MAX_SENTENCE_WORDS
from udbox.segmenters.word_list import WORD_LIST_FILE
from udbox.util.errors import OutputError
from udbox.util.sizes import MIB
from udbox.workers import worker
from udbox.workers.limits import SUPERVISOR_BYTES, Limits

pytestmark = pytest.mark.slow


@pytest.fixture
def task(tmp_path):
    for code in ("qaa", "qab"):
        copy_bundle(tmp_path / "models" / code)
    return make_task(tmp_path, {code: toy_treebank(20, code) for code in ("qaa", "qab", "qaa_x", "qab_x")})


def run_toys(task, *arguments, status=1):
    return run(task, task.parent / "out", "--models", task.parent / "models", *arguments, status=status)


@pytest.mark.parametrize(
    ("source", "flag", "value", "outcome"),
    [("raw", "--memory", "20MiB", "memory"), ("psegmor", "--timeout", 0.001, "timeout")],
)
def test_when_no_model_can_run_the_trees_are_flat(task, source, flag, value, outcome):
    report = run_toys(task, flag, value, "--source", source)
    assert outcomes(report["qaa_x"]) == [("qaa", outcome), ("xx", outcome), ("en", outcome), ("flat", "ok")]
    assert {(entry["status"], entry["source"]) for entry in report.values()} == {("degraded", source)}
    assert all(MIB < entry["peak_rss_bytes"] < entry["budget_bytes"] for entry in report.values())
    assert all(attempt["reason"] for attempt in report["qaa"]["attempts"][:2])
    assert_scorable(task, task.parent / "out", report)


def test_a_budget_in_the_table_is_one_models(task):
    (task.parent / "routing.yaml").write_text("budgets: {qaa: 20MiB}")
    report = run_toys(task, "--routing", task.parent / "routing.yaml")
    assert outcomes(report["qaa"]) == [("qaa", "memory"), ("xx", "ok")] and report["qab"]["status"] == "ok"
    assert report["qaa"]["attempts"][0]["peak_rss_bytes"] > 20 * MIB


def test_smaller_batches_rescue_a_budget_that_is_just_too_small(tmp_path, english):
    task = make_task(tmp_path, {"en": english * 400})
    usual = run(task, tmp_path / "usual", "--source", "psegmor")["en"]["peak_rss_bytes"]
    entry = run(task, tmp_path / "out", "--source", "psegmor", "--memory", usual - 3 * MIB)["en"]
    assert outcomes(entry) == [("en", "memory"), ("en", "ok")] and entry["attempts"][1]["small_batches"]
    assert (tmp_path / "out" / "en.conllu").read_bytes() == (tmp_path / "usual" / "en.conllu").read_bytes()


def test_route_warns_of_a_model_that_cannot_fit():
    assert (
        "may not fit its budget of 40 MiB" in udbox("route", "--input", EXAMPLE, "--memory", "40MiB").stderr
    )
    assert udbox("route", "--input", EXAMPLE).stderr == ""


@pytest.mark.parametrize(
    ("name", "damage"),
    [("model.yaml", "cut"), ("model.yaml", "lost"), ("lexicon.json", "cut"), ("udpipe.model", "lost")],
)
def test_a_damaged_bundle_degrades_its_sets_alone(task, name, damage):
    path = task.parent / "models" / "qaa" / name
    path.write_bytes(path.read_bytes()[:100]) if damage == "cut" else path.unlink()
    report = run_toys(task)
    assert [entry["status"] for entry in report.values()] == ["degraded", "ok", "degraded", "ok"]
    assert outcomes(report["qaa"]) == [("qaa", "bad-model"), ("xx", "ok")]
    assert name in report["qaa"]["attempts"][0]["reason"]
    assert_scorable(task, task.parent / "out", report)


def test_an_unusable_file_gives_way_to_the_other(task):
    (task / "qaa.txt").write_bytes(b"Kalus\n\xff merit.")
    (task / "qaa_x.txt").write_text("\n\n")
    (task / "qab.txt").unlink()
    os.mkfifo(task / "qab.txt")
    (task / "qab-udpipe.conllu").write_text("1\tbroken\n")
    report = run_toys(task)
    assert [entry["status"] for entry in report.values()] == ["degraded", "failed", "degraded", "ok"]
    assert (
        outcomes(report["qaa"]) == [("qaa", "bad-input"), ("qaa", "ok")]
        and report["qaa"]["source"] == "psegmor"
    )
    assert "qaa.txt:2: byte 0xFF" in report["qaa"]["attempts"][0]["reason"]
    assert outcomes(report["qab"]) == [("qab", "bad-input")] * 2
    assert not (task.parent / "out" / "qab.conllu").exists()
    assert_scorable(task, task.parent / "out", ["qaa", "qaa_x", "qab_x"])
    assert run_toys(task, "--source", "raw")["qaa"]["status"] == "failed"


def test_long_sentences(tmp_path, english):
    def sentence_of(length):
        words = [word[:] for sentence in english * length for word in sentence.words][:length]
        for number, word in enumerate(words, 1):
            word[0] = str(number)
        set_flat_tree(sentence := Sentence(words, words))
        return [sentence]

    task = make_task(tmp_path, {"en": sentence_of(2000), "en_x": sentence_of(MAX_SENTENCE_WORDS * 2)})
    report = run(task, tmp_path / "out", "--source", "psegmor")
    assert report["en"]["warnings"] == [] and "length limit of 3,000" in report["en_x"]["warnings"][0]
    for code in report:
        (sentence,) = sentences_of((tmp_path / "out" / f"{code}.conllu").read_text())
        assert 0 < min(depth := depths([int(word[6]) for word in sentence.words])) < max(depth) <= MAX_DEPTH
    assert_scorable(task, tmp_path / "out", report)


def test_enhanced_graphs_do_not_reach_the_output(task):
    rows = [
        "1-2\tdol" + "\t_" * 8,
        "1\tdo\t_\tADP\t_\t_\t_\t_\t7:x\t_",
        "1.1\tx" + "\t_" * 8,
        "2\til" + "\t_" * 8,
    ]
    (task / "qaa-udpipe.conllu").write_text("\n".join(rows))
    run_toys(task, "--source", "psegmor", status=0)
    output = task.parent / "out" / "qaa.conllu"
    assert official_scores(output, output)["LAS"] == 100


@pytest.mark.parametrize(
    ("heads", "text", "message"),
    [
        ([2, 1], "ab", "cycle"),
        ([0, 0], "ab", "2 roots"),
        ([0, 1], "a b c", "text"),
        ([*range(2, 1001), 0], "", "deep"),
    ],
    ids=range(4),
)
def test_the_output_check_catches_what_the_scorer_would(tmp_path, heads, text, message):
    sentence = Sentence.from_forms(["a", *"b" * (len(heads) - 1)])
    sentence.set_tree(heads, ["dep"] * len(heads))
    (tmp_path / "input").write_text(text)
    given = SetInput({"raw": tmp_path / "input"}, "raw", "qaa", None)
    with pytest.raises(OutputError, match=message):
        check_text([write_checked([sentence], tmp_path / "partial", "2017")], given, "2017")


@pytest.mark.parametrize(
    ("limits", "jobs", "most_at_once"),
    [
        (Limits(2, 600 * MIB + SUPERVISOR_BYTES), None, 2),
        (Limits(1, 600 * MIB + SUPERVISOR_BYTES), None, 1),
        (Limits(2, 599 * MIB + SUPERVISOR_BYTES), 8, 1),
    ],
)
def test_workers_are_one_for_each_model_and_within_the_limits(task, monkeypatch, limits, jobs, most_at_once):
    alive_at_start = []
    start = worker.Worker.__init__

    def counting(self, *arguments, **options):
        start(self, *arguments, **options)
        alive_at_start.append(len(psutil.Process().children()) - others)

    others = len(psutil.Process().children())
    monkeypatch.setattr(worker.Worker, "__init__", counting)
    request = RunRequest(task, task.parent / "out", [task.parent / "models"], memory=300 * MIB, jobs=jobs)
    assert run_task(request, limits=limits).all_ok
    assert (len(alive_at_start), max(alive_at_start)) == (2, most_at_once)


def test_a_budget_is_cut_to_the_containers_memory(task):
    report = run_task(RunRequest(task, task.parent / "out"), limits=Limits(1, 512 * MIB))
    assert {entry.budget_bytes for entry in report.sets} == {512 * MIB - SUPERVISOR_BYTES}
    assert "cut to 452 MiB" in report.warnings[-1]


def test_jobs_do_not_change_the_output(task):
    def outputs(jobs):
        run_toys(task, "--jobs", jobs, status=0)
        return {path.name: path.read_bytes() for path in (task.parent / "out").glob("*.conllu")}

    assert len(alone := outputs(1)) == 4 and outputs(3) == alone


def test_resume_redoes_only_what_is_missing_or_changed(task):
    output = task.parent / "out"

    def redone(status=0):
        before = {path.stem: path.stat().st_ino for path in output.glob("*.conllu")}
        report = run_toys(task, "--resume", status=status)
        fresh = {code for code, entry in report.items() if not entry["resumed"]}
        assert all(
            (output / f"{code}.conllu").stat().st_ino == before[code] for code in report.keys() - fresh
        )
        assert all(entry["words"] for entry in report.values())
        return fresh

    assert len(redone()) == 4
    os.utime(task / "qaa.txt", (1, 1))
    assert redone() == set()
    (output / "qaa.conllu").unlink()
    (output / "qab.conllu").write_text(conllu(toy_treebank(1, 1)))
    (task / "qaa_x.txt").write_text("Kalus merit.")
    assert redone() == {"qaa", "qab", "qaa_x"}
    (task.parent / "models" / "qab").rename(task.parent / "old")
    assert redone() == {"qab", "qab_x"}
    for damaged in ("{", "[]", json.dumps({"sets": [{"code": "qaa", "outfile": [], "attempts": []}]})):
        (output / "udbox-report.json").write_text(damaged)
        assert len(redone()) == 4


def test_a_model_that_fits_only_without_its_segmenter_takes_the_psegmorfile(tmp_path, english):
    task, hebrew = make_task(tmp_path, {"en": english}), Bundle.open(ROOT / "models" / "hebrew")
    huge = {"gaps": np.zeros((4, 10**7), np.uint8), "levels": np.zeros(10**7, np.uint8)}
    files = {name: hebrew.read(name) for name in hebrew.manifest.files}
    files[WORD_LIST_FILE] = write_arrays(huge, compressed=True)
    manifest = replace(hebrew.manifest, treebank="en", conventions="2017", training_data={})
    write_bundle(tmp_path / "models" / "en", manifest, files)
    models = ["--models", tmp_path / "models"]
    lean = run(task, tmp_path / "out", *models, "--source", "psegmor")["en"]["peak_rss_bytes"]
    entry = run(task, tmp_path / "out", *models, "--memory", lean + 20 * MIB, status=1)["en"]
    assert (entry["status"], entry["model"], entry["source"]) == ("degraded", "en", "psegmor")


def test_a_set_whose_input_is_cut_short_starts_from_the_whole_one(task):
    (task / "qaa.txt").write_text((task / "qaa.txt").read_text()[:50])
    (task / "qab.txt").write_text("Kalus " + (task / "qab.txt").read_text())
    report = run_toys(task, status=1)
    assert (report["qaa"]["status"], report["qaa"]["source"]) == ("degraded", "psegmor")
    assert "cut short" in report["qaa"]["attempts"][0]["reason"]
    assert_scorable(task, task.parent / "out", ["qaa"])
    assert "different text" in report["qab"]["warnings"][0] and report["qab_x"]["warnings"] == []
    checked = json.loads(udbox("validate", "--input", task, task.parent / "out", "--json").stdout)
    assert checked["valid"]


def test_a_report_elsewhere_leaves_no_stale_one(task):
    run_toys(task, status=0)
    assert (
        run_toys(task, "--source", "psegmor", "--report", task.parent / "r.json", status=0)["qaa"]["source"]
        == "psegmor"
    )
