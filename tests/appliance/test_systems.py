"""Other people's parsers, as real processes under a budget."""

import json
import os
import shutil
import signal
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

import udbox as api
from contest import FILES, Contest
from support import (
    ROOT,
    TINY_BUNDLES,
    UDBOX,
    assert_scorable,
    entry_for,
    has_ended,
    needs_bubblewrap,
    run,
    sentences_of,
    udbox,
    wait_until,
)
from udbox.util.sizes import MIB
from udbox.workers.command import LOG_BYTES


@pytest.fixture(params=["none", pytest.param("required", marks=needs_bubblewrap)])
def contest(tmp_path, request):
    return Contest(tmp_path, request.param)


def outcomes(entry):
    return [(attempt.model, attempt.outcome) for attempt in entry.attempts]


@pytest.mark.parametrize(("reads", "files"), [("psegmor", FILES), ("raw", FILES[:1]), ("psegmor", ())])
def test_a_system_answers_through_files_or_pipes(contest, reads, files):
    contest.enter("linger", *files, reads=reads)
    entry = contest.run()
    assert (entry.status, entry.model, entry.rule, entry.source) == ("ok", "theirs", "pinned", reads)
    (attempt,) = entry.attempts
    assert attempt.exit_status == 0 and attempt.log is None and 2 * MIB < attempt.peak_rss_bytes < 20 * MIB
    assert entry.words == sum(
        len(each.words) for each in sentences_of((contest.output / "qaa.conllu").read_text())
    )
    assert_scorable(contest.task, contest.output, ["qaa"])


def test_it_gets_a_clean_copy_and_no_path_to_the_task(contest, monkeypatch):
    original = (contest.task / "qaa-udpipe.conllu").read_text()
    (contest.task / "qaa-udpipe.conllu").write_text(original, encoding="utf-16", newline="\r\n")
    for name in ("inputDataset", "TIRA_INPUT_DATASET", "MY_DATA"):
        monkeypatch.setenv(name, str(contest.task))
    contest.enter("good", *FILES)
    assert contest.run().status == "ok"
    seen = contest.seen()
    assert seen["input"] == original and str(contest.task) not in json.dumps(seen)
    assert not Path(seen["arguments"][0]).parents[1].exists()


def test_a_task_reader_gets_tiras_contract_for_one_set(contest):
    (contest.task / "metadata.json").write_text(json.dumps([{**entry_for("qaa"), "goldfile": "gold.conllu"}]))
    shutil.copy(contest.task.parent / "truth" / "qaa.conllu", contest.task / "gold.conllu")
    contest.enter("task", *FILES, reads="task")
    assert contest.run().status == "ok"
    seen = contest.seen()
    assert seen["metadata"] == [entry_for("qaa")] and seen["files"] == [
        "metadata.json",
        "qaa-udpipe.conllu",
        "qaa.txt",
    ]
    for names in (("inputDataset", "outputDir"), ("TIRA_INPUT_DATASET", "TIRA_OUTPUT_DIR")):
        assert [seen["environment"][name] for name in names] == seen["arguments"]


def test_a_udpipe_reader_gets_the_bundles_words_and_tags_without_trees(contest):
    api.run(contest.task, contest.output, models=[contest.models], source="raw")
    ours = [word for each in sentences_of((contest.output / "qaa.conllu").read_text()) for word in each.words]
    contest.enter("good", *FILES, reads="udpipe")
    assert outcomes(contest.run()) == [("theirs", "ok")]
    given = [word for each in sentences_of(contest.seen()["input"]) for word in each.words]
    assert given == [[*word[:6], "_", "_", *word[8:]] for word in ours]
    assert sorted(path.name for path in contest.output.iterdir()) == ["qaa.conllu", "udbox-report.json"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("two-roots", *FILES), "line 4: "),
        (("other-text", *FILES), "line 4: the text is not the input's"),
        (("nothing", *FILES), "missing"),
        (("link", *FILES), "symbolic link"),
        (("pipe", *FILES), "not a file"),
        (("flood",), "far more than this input can need"),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_defective_output_is_named_and_never_kept(contest, arguments, reason):
    contest.enter(*arguments)
    entry = contest.run(fallbacks=False)
    assert outcomes(entry) == [("theirs", "bad-output")] and reason in entry.attempts[0].reason
    assert [path.name for path in contest.output.iterdir()] == ["udbox-report.json"]


@pytest.mark.slow
def test_a_failure_falls_back_unless_a_submission_is_judged(contest):
    contest.enter("fail", *FILES)
    entry = contest.run()
    assert outcomes(entry) == [("theirs", "crash"), ("qaa", "ok")] and entry.status == "degraded"
    failure = entry.attempts[0]
    assert failure.exit_status == 1 and failure.reason.endswith("status 1: no model for this language")
    log = (contest.output / failure.log).read_text()
    assert log.startswith("first words") and log.endswith("this language\n") and len(log) <= LOG_BYTES

    assert (
        run(contest.task, contest.output, *contest.flags, "--no-fallbacks", status=1)["qaa"]["status"]
        == "failed"
    )
    assert not (contest.output / "qaa.conllu").exists()  # the earlier run's, with our trees


@pytest.mark.slow
@pytest.mark.parametrize(
    ("behaviour", "options", "outcome"),
    [
        ("detach", {}, "ok"),
        ("hang", {"timeout": 1.5}, "timeout"),
        ("hog", {"memory": "60MiB"}, "memory"),
        ("spike", {"memory": "60MiB"}, "memory"),
    ],
)
def test_the_limits_and_the_end_cover_even_detached_processes(contest, behaviour, options, outcome):
    contest.enter(behaviour, *FILES)
    assert outcomes(contest.run(fallbacks=False, **options)) == [("theirs", outcome)]
    assert contest.processes() == []


@pytest.mark.slow
def test_shared_pages_count_once_and_childrens_time_counts(contest):
    contest.enter("share", *FILES)
    entry = contest.run(memory="80MiB", fallbacks=False)
    assert entry.status == "ok" and entry.peak_rss_bytes > 40 * MIB
    contest.enter("work", *FILES)
    counted = contest.run().cpu_seconds
    own_count = float((contest.notes / "cpu-seconds").read_text())
    assert 0.3 <= counted < own_count + 0.3  # the child's 0.3, once


@pytest.mark.slow
@pytest.mark.parametrize(
    ("victim", "number"), [(0, signal.SIGKILL), (0, signal.SIGTERM), (1, signal.SIGKILL)]
)
def test_nothing_outlives_the_supervisor_or_the_worker(contest, victim, number):
    contest.enter("hang", *FILES)
    process = psutil.Popen([*UDBOX, "run", *contest.flags, "--output", contest.output, "--no-fallbacks"])
    seen, started = wait_until(contest.seen), contest.processes()
    if victim:  # the supervisor must first have had a look at the worker's descendants
        looked = process.num_ctx_switches().voluntary + 40
        wait_until(lambda: process.num_ctx_switches().voluntary > looked)
    [process, *process.children()][victim].send_signal(number)
    process.wait(60)
    scratch = Path(seen["arguments"][0]).parents[1]
    assert len(started) >= len(seen["pids"]) == 2
    wait_until(lambda: all(map(has_ended, started)) and not scratch.exists(), 20)
    assert scratch.parent == Path(tempfile.gettempdir())


def test_a_code_stays_one_argument_and_never_becomes_an_option(contest):
    def run_as(lcode):
        (contest.task / "metadata.json").write_text(json.dumps([{**entry_for("qaa"), "lcode": lcode}]))
        contest.enter("good", *FILES, "{lcode}", pins={}, fallback=["theirs"])
        return contest.run(fallbacks=False)

    assert run_as(hostile := "a b; $(touch x) {output}").status == "ok"
    assert contest.seen()["arguments"][2:] == [hostile]
    assert "for an option" in run_as("--help").attempts[0].reason


def test_resume_keeps_a_systems_answer_until_anything_in_its_folder_changes(contest):
    contest.enter("good", *FILES)
    (weights := contest.table.with_name("data") / "weights").parent.mkdir()
    weights.write_text("1")
    assert [contest.run(resume=True).resumed for _ in range(2)] == [False, True]
    with contest.table.with_name("toy_system.py").open("a") as script:
        script.write("# changed\n")
    assert not contest.run(resume=True).resumed
    before = weights.stat()
    weights.write_text("2")
    os.utime(weights, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert [contest.run(resume=True).resumed for _ in range(2)] == [False, True]
    weights.unlink()
    assert not contest.run(resume=True).resumed


@pytest.mark.slow
def test_a_missing_program_is_found_before_the_run(contest):
    contest.enter(systems={"theirs": {"command": ["no-such-parser"], "reads": "raw"}})
    assert "cannot find the program 'no-such-parser'" in udbox("route", *contest.flags[:-2]).stderr
    assert outcomes(contest.run()) == [("theirs", "bad-model"), ("qaa", "ok")]


@pytest.mark.slow
def test_the_udpipe_example_is_benchmarked_like_a_bundle(contest):
    examples = shutil.copytree(ROOT / "examples" / "systems", contest.task.parent / "examples")
    shutil.copy(TINY_BUNDLES["udpipe"] / "udpipe.model", examples / "qaa.udpipe")
    flags = [
        "--input",
        contest.task,
        "--truth",
        contest.task.parent / "truth",
        "--routing",
        examples / "routing.yaml",
        *contest.flags[-2:],
    ]
    path = {"PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])}
    done = udbox("bench", *flags, "--model", "udpipe-py", "--no-budget-search", "--json", env=path)
    (model,) = json.loads(done.stdout)
    assert model["name"] == "udpipe-py" and model["las"] > 50 and model["cold_start_seconds"] > 0
    assert model["peak_rss_bytes"] >= max(rss for _, rss in model["timeline"]) > 0
