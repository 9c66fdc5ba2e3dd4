"""Budgets, damaged bundles and bad inputs: every set that can be read gets a valid file."""

import json
import os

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
from udbox.appliance.answers import write_answer
from udbox.appliance.run import RunRequest, run_task
from udbox.formats.sentence import Sentence
from udbox.formats.trees import MAX_DEPTH, depths, set_flat_tree
from udbox.pipeline import MAX_SENTENCE_WORDS
from udbox.util.errors import OutputError
from udbox.util.sizes import MIB
from udbox.workers import worker
from udbox.workers.limits import SUPERVISOR_BYTES, Limits


@pytest.fixture
def task(tmp_path):
    for code in ("aa", "bb"):
        copy_bundle(tmp_path / "models" / code)
    return make_task(tmp_path, {code: toy_treebank(20, code) for code in ("aa", "bb", "aa_x", "bb_x")})


def run_toys(task, *arguments, status=1):
    return run(task, task.parent / "out", "--models", task.parent / "models", *arguments, status=status)


@pytest.mark.parametrize("source", ["raw", "psegmor"])
@pytest.mark.parametrize(
    ("flag", "value", "outcome"), [("--memory", "20MiB", "memory"), ("--timeout", 0.001, "timeout")]
)
def test_when_no_model_can_run_the_trees_are_flat(task, source, flag, value, outcome):
    report = run_toys(task, flag, value, "--source", source)
    assert outcomes(report["aa_x"]) == [("aa", outcome), ("xx", outcome), ("en", outcome), ("flat", "ok")]
    assert {(entry["status"], entry["source"]) for entry in report.values()} == {("degraded", source)}
    assert all(attempt["reason"] for attempt in report["aa"]["attempts"][:2])
    assert_scorable(task, task.parent / "out", report)


def test_a_budget_in_the_table_is_one_models(task):
    (task.parent / "routing.yaml").write_text("budgets: {aa: 20MiB}")
    report = run_toys(task, "--routing", task.parent / "routing.yaml")
    assert outcomes(report["aa"]) == [("aa", "memory"), ("xx", "ok")] and report["bb"]["status"] == "ok"
    assert report["aa"]["attempts"][0]["peak_rss_bytes"] > 20 * MIB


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


@pytest.mark.parametrize("name", ["model.yaml", "encoder.onnx", "udpipe.model"])
@pytest.mark.parametrize("damage", ["cut", "lost"])
def test_a_damaged_bundle_degrades_its_sets_alone(task, name, damage):
    path = task.parent / "models" / "aa" / name
    path.write_bytes(path.read_bytes()[:100]) if damage == "cut" else path.unlink()
    report = run_toys(task)
    assert [entry["status"] for entry in report.values()] == ["degraded", "ok", "degraded", "ok"]
    assert outcomes(report["aa"]) == [("aa", "bad-model"), ("xx", "ok")]
    assert name in report["aa"]["attempts"][0]["reason"]
    assert_scorable(task, task.parent / "out", report)


def test_an_unusable_file_gives_way_to_the_other(task):
    (task / "aa.txt").write_bytes(b"Kalus\n\xff merit.")
    (task / "aa_x.txt").write_text("\n\n")
    (task / "bb.txt").unlink()
    os.mkfifo(task / "bb.txt")
    (task / "bb-udpipe.conllu").write_text("1\tbroken\n")
    report = run_toys(task)
    assert [entry["status"] for entry in report.values()] == ["degraded", "failed", "degraded", "ok"]
    assert (
        outcomes(report["aa"]) == [("aa", "bad-input"), ("aa", "ok")] and report["aa"]["source"] == "psegmor"
    )
    assert "aa.txt:2: byte 0xFF" in report["aa"]["attempts"][0]["reason"]
    assert outcomes(report["bb"]) == [("bb", "bad-input")] * 2
    assert not (task.parent / "out" / "bb.conllu").exists()
    assert_scorable(task, task.parent / "out", ["aa", "aa_x", "bb_x"])
    assert run_toys(task, "--source", "raw")["aa"]["status"] == "failed"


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
    (task / "aa-udpipe.conllu").write_text("\n".join(rows))
    run_toys(task, "--source", "psegmor", status=0)
    output = task.parent / "out" / "aa.conllu"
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
    with pytest.raises(OutputError, match=message):
        write_answer([sentence], [text], tmp_path / "input", tmp_path / "partial")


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

    def counting(self, *arguments):
        start(self, *arguments)
        alive_at_start.append(len(psutil.Process().children()) - others)

    others = len(psutil.Process().children())
    monkeypatch.setattr(worker.Worker, "__init__", counting)
    request = RunRequest(task, task.parent / "out", [task.parent / "models"], memory=300 * MIB, jobs=jobs)
    assert run_task(request, limits=limits).all_ok
    assert (len(alive_at_start), max(alive_at_start)) == (2, most_at_once)


def test_a_budget_is_cut_to_the_containers_memory(task):
    report = run_task(RunRequest(task, task.parent / "out"), limits=Limits(1, 512 * MIB))
    assert {entry.budget_bytes for entry in report.sets} == {512 * MIB - SUPERVISOR_BYTES}
    assert "cut to 452 MiB" in report.warnings[0]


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
    os.utime(task / "aa.txt", (1, 1))
    assert redone() == set()
    (output / "aa.conllu").unlink()
    (output / "bb.conllu").write_text(conllu(toy_treebank(1, 1)))
    (task / "aa_x.txt").write_text("Kalus merit.")
    assert redone() == {"aa", "bb", "aa_x"}
    (task.parent / "models" / "bb").rename(task.parent / "old")
    assert redone() == {"bb", "bb_x"}
    for damaged in ("{", "[]", json.dumps({"sets": [{"code": "aa", "outfile": [], "attempts": []}]})):
        (output / "udbox-report.json").write_text(damaged)
        assert len(redone()) == 4


def test_a_model_that_fits_only_without_udpipe_takes_the_psegmorfile(tmp_path, english):
    task = make_task(tmp_path, {"en": english})
    copy_bundle(tmp_path / "models" / "en", source=ROOT / "models" / "en", tagger="udpipe")
    models = ["--models", tmp_path / "models"]
    lean = run(task, tmp_path / "out", *models, "--source", "psegmor")["en"]["peak_rss_bytes"]
    entry = run(task, tmp_path / "out", *models, "--memory", lean + 20 * MIB, status=1)["en"]
    assert (entry["status"], entry["model"], entry["source"]) == ("degraded", "en", "psegmor")


def test_an_input_that_is_cut_short_is_noticed(task):
    (task / "aa.txt").write_text((task / "aa.txt").read_text()[:50])
    report = run_toys(task, status=0)
    assert "different text" in report["aa"]["warnings"][0] and report["bb"]["warnings"] == []


def test_a_report_elsewhere_leaves_no_stale_one(task):
    run_toys(task, status=0)
    assert (
        run_toys(task, "--source", "psegmor", "--report", task.parent / "r.json", status=0)["aa"]["source"]
        == "psegmor"
    )
