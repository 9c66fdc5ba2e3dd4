"""`run` on unusual tasks: sets with one file, odd spaces, huge tokens, pipes, links, and very many sets."""

import hashlib
import json
import os
import resource
from contextlib import ExitStack

import numpy as np
import pytest
import yaml

import udbox as api
from support import (
    FIXTURES,
    conllu,
    copy_bundle,
    entry_for,
    make_task,
    official_scores,
    sentences_of,
    toy_treebank,
    udbox,
    without_tree,
)
from udbox.appliance import oversize, recorder, sharing
from udbox.appliance.plan import RunRequest
from udbox.appliance.progress import LEAST_FLAT_BUDGET
from udbox.appliance.run import run_task
from udbox.formats.conllu import read_conllu
from udbox.task.report import Report, SetReport
from udbox.util.files import TextSource
from udbox.util.sizes import GIB
from udbox.workers.limits import Limits


def task_of(folder, *sets):
    """Each set is its files' texts by key, with any other keys of its entry."""
    (task := folder / "in").mkdir()
    entries = []
    for number, values in enumerate(sets):
        names = entry_for(f"qaa_{number + 1}")
        entries.append(
            {
                key: name
                for key, name in names.items()
                if key in values or not key.endswith(("rawfile", "morfile"))
            }
        )
        for key, value in values.items():
            (task / names[key]).write_text(value) if key in names else entries[-1].update({key: value})
    (task / "metadata.json").write_text(json.dumps(entries))
    copy_bundle(folder / "models" / "qaa")
    return task


def run_in(folder, **options):
    return api.run(folder / "in", folder / "out", models=[folder / "models"], **options)


def written(folder, entry):
    return sentences_of((folder / "out" / entry.outfile).read_text())


def words_of(*forms, misc="_"):
    return (
        "".join(f"{n}\t{form}\t_\tNOUN" + "\t_" * 5 + f"\t{misc}\n" for n, form in enumerate(forms, 1)) + "\n"
    )


def test_a_set_may_have_one_file_and_is_what_the_task_says_it_is(tmp_path):
    table = "1\tOslo\tNorway\t709000\t454\t1040\tyes\tno\t23\tnorth\nThe table lists our ports.\n"
    task_of(
        tmp_path, {"rawfile": table}, {"psegmorfile": words_of("Boats", "sail", misc="CorrectSpaceAfter=No")}
    )
    report = run_in(tmp_path)
    assert report.all_ok and [entry.source for entry in report.sets] == ["raw", "psegmor"]
    assert not report.warnings and written(tmp_path, report.sets[0])[0].words[0][1] == "1"
    assert "# text = Boats sail" in written(tmp_path, report.sets[1])[0].comments
    report = run_in(tmp_path, source="psegmor")
    assert [entry.status for entry in report.sets] == ["failed", "ok"] and "names none" in report.warnings[0]


def test_a_psegmorfile_with_trees_is_not_blind(tmp_path):
    trees = toy_treebank(2, 1)
    task_of(tmp_path, {"psegmorfile": conllu(map(without_tree, trees))}, {"psegmorfile": conllu(trees)})
    (warning,) = run_in(tmp_path).warnings
    assert "qaa_2-udpipe.conllu has trees, so this task is not blind" in warning


@pytest.mark.slow
def test_unusual_spaces_are_written_as_the_task_or_the_flag_says(tmp_path):
    raw = "Kalus\u2009merit .\n"
    kept, left_out = words_of("Kalus\u2009", "merit", "."), words_of("Kalus", "merit", ".")
    task_of(
        tmp_path,
        {"rawfile": raw, "psegmorfile": kept},
        {"rawfile": raw, "psegmorfile": left_out},
        {"rawfile": raw},
        {"rawfile": raw, "release": "2.17"},
        {"rawfile": raw, "psegmorfile": kept, "release": "2.17"},
    )

    def in_forms(**options):
        sets = run_in(tmp_path, source="raw", resume=True, **options).sets
        forms = [
            "".join(word[1] for each in written(tmp_path, entry) for word in each.words) for entry in sets
        ]
        return [
            (entry.rules, "\u2009" in text, entry.resumed) for entry, text in zip(sets, forms, strict=True)
        ]

    assert in_forms() == [
        ("2017", True, False),
        ("2018", False, False),
        ("2017", True, False),
        ("current", False, False),
        ("2017", True, False),
    ]
    (tmp_path / "in" / "qaa_2-udpipe.conllu").write_text(kept)
    assert [each[1:] for each in in_forms()] == [
        (True, True),
        (True, False),
        (True, True),
        (False, True),
        (True, True),
    ]
    assert set(in_forms(rules="2018")) == {("2018", False, False)}


@pytest.mark.slow
def test_flat_trees_stay_within_their_budget_on_huge_tokens(tmp_path):
    forms = [f"{number}😀" + "x" * 400_000 for number in range(60)]
    task_of(tmp_path, {"psegmorfile": words_of(*forms)}, {"rawfile": " ".join(forms[:8])})
    sets = run_in(tmp_path, memory="10MiB").sets
    for entry in sets:
        assert entry.model == "flat" and 0 < entry.peak_rss_bytes < entry.budget_bytes == LEAST_FLAT_BUDGET
    assert [word[1] for each in written(tmp_path, sets[0]) for word in each.words] == forms


@pytest.mark.parametrize("limit", range(1, 400, 37))
def test_cutting_oversized_sentences_keeps_every_token(monkeypatch, limit):
    monkeypatch.setattr(oversize, "MOST_CHARACTERS", limit)
    whole = [without_tree(each) for each in toy_treebank(30, 1)]
    cut = list(read_conllu(oversize.with_bounded_sentences(TextSource.of(conllu(whole)))))
    for rows in (lambda each: each.tokens(), lambda each: each.words):
        assert [row[1:] for each in cut for row in rows(each)] == [
            row[1:] for each in whole for row in rows(each)
        ]
    assert len(cut) > len(whole) or limit > 200


@pytest.mark.slow
def test_nan_weights_are_a_bad_model(tmp_path):
    task = make_task(tmp_path, {"qaa": toy_treebank(3, 1)})
    bundle = copy_bundle(tmp_path / "models" / "qaa", source=FIXTURES / "bundle-format-2")
    arrays = dict(np.load(weights := bundle / "perceptrons.npz"))
    next(array for array in arrays.values() if array.dtype.kind == "f").flat[0] = np.nan
    np.savez(weights, **arrays)
    manifest = yaml.safe_load((bundle / "model.yaml").read_text())
    manifest["files"][weights.name] = hashlib.sha256(weights.read_bytes()).hexdigest()
    (bundle / "model.yaml").write_text(yaml.safe_dump(manifest))
    (entry,) = api.run(task, tmp_path / "out", models=[bundle.parent]).sets
    assert (entry.status, entry.attempts[0].outcome) == ("degraded", "bad-model")


def test_a_process_with_1500_open_files_can_run_a_task(tmp_path):
    task_of(tmp_path, {"rawfile": "Kalus merit."})
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= hard < 2000:
        pytest.skip("needs a limit of 2,000 open files")
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2000), hard))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        for _ in range(1500):
            stack.callback(os.close, os.open(os.devnull, os.O_RDONLY))
        assert run_in(tmp_path).all_ok


@pytest.mark.parametrize("name", ["in/metadata.json", "routing.yaml", "out/udbox-report.json"])
def test_a_pipe_is_refused_at_once(tmp_path, name):
    task_of(tmp_path, {"rawfile": "Kalus merit."})
    (tmp_path / "routing.yaml").write_text("policy: largest")
    (tmp_path / "out").mkdir()
    (tmp_path / name).unlink(missing_ok=True)
    os.mkfifo(tmp_path / name)
    flags = ["--input", "in", "--output", "out", "--routing", "routing.yaml"]
    assert f"{name}: this is a pipe" in udbox("run", *flags, status=2, cwd=tmp_path, timeout=60).stderr


@pytest.mark.parametrize("name", ["out", "out/qaa_1.conllu", "out/udbox-report.json"])
def test_a_loop_of_links_is_refused_with_its_cause(tmp_path, name):
    task_of(tmp_path, {"rawfile": "Kalus merit."})
    (link := tmp_path / name).parent.mkdir(exist_ok=True)
    link.symlink_to(link)
    with pytest.raises(api.OutputError, match="symbolic links form a loop"):
        run_in(tmp_path)


def test_the_report_is_rewritten_for_a_twentieth_of_the_time_and_catches_up(tmp_path, monkeypatch):
    report, clock, writes = Report([SetReport(str(n), str(n)) for n in range(2000)]), [0.0], []
    write = Report.write

    def slow_write(*arguments):
        writes.append(write(*arguments))
        clock[0] += 1

    monkeypatch.setattr(Report, "write", slow_write)
    monkeypatch.setattr(recorder, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    keeper = recorder.Recorder(report, [tmp_path / "report.json"])
    for entry in report.sets:
        entry.status, clock[0] = "ok", clock[0] + 0.05
        keeper.note(entry)
    clock[0] += 20
    keeper.catch_up()
    assert len(writes) <= 7 and Report.read(tmp_path / "report.json").sets == report.sets
    keeper.close()


@pytest.mark.parametrize(
    ("seconds", "most", "lanes", "parts"),
    [
        ([10], 9, 2, [2]),
        ([10], 1, 2, [1]),
        ([1.5], 9, 2, [1]),
        ([10, 10], 9, 2, [1, 1]),
        ([10, 10, 10], 9, 2, [2, 1, 1]),
        ([1, 3.5], 9, 8, [1, 3]),
    ],
)
def test_a_set_is_cut_only_where_lanes_would_stand_idle(seconds, most, lanes, parts):
    assert sharing.count_parts(seconds, [most] * len(seconds), lanes) == parts


@pytest.mark.slow
@pytest.mark.parametrize("layout", ["psegmor", "paragraphs", "one paragraph"])
def test_a_set_in_parts_has_the_bytes_of_the_whole(tmp_path, monkeypatch, layout):
    monkeypatch.setattr(sharing, "_SHORTEST_PART", 0.01)
    sentences = [without_tree(each) for each in toy_treebank(1000, 1)]
    for sentence in sentences:
        sentence.comments, sentence.words[0][1] = (
            [],
            sentence.words[0][1] + "us" * 60,
        )  # few words to the byte
    text = ("\n\n" if layout == "paragraphs" else "\n").join(each.text() for each in sentences)
    task = task_of(tmp_path, {"psegmorfile": conllu(sentences)} if layout == "psegmor" else {"rawfile": text})
    entries = [
        run_task(
            RunRequest(task, tmp_path / str(jobs), [tmp_path / "models"], jobs=jobs),
            limits=Limits(2, 4 * GIB),
        ).sets[0]
        for jobs in (1, 2)
    ]
    assert [[(each.outcome, each.parts) for each in entry.attempts] for entry in entries] == [
        [("ok", 1)],
        [("ok", 2)],
    ]
    assert entries[0].fingerprint == entries[1].fingerprint and entries[0].words == entries[1].words
    assert official_scores(*(tmp_path / jobs / "qaa_1.conllu" for jobs in "12"))["LAS"] == 100
    assert sorted(path.name for path in (tmp_path / "2").iterdir()) == ["qaa_1.conllu", "udbox-report.json"]


@pytest.mark.slow
def test_the_treebanks_of_one_bundle_are_told_apart(tmp_path):
    task = make_task(tmp_path, {code: toy_treebank(3, 1) for code in ("qaa_toy", "qaa_later")})
    (task / "metadata.json").write_text(
        json.dumps([entry_for("qaa_toy"), {**entry_for("qaa_later"), "release": "2.17"}])
    )

    def answers(**options):
        bundles = [FIXTURES / "bundle-format-3"]
        return api.run(
            task, tmp_path / "out", models=bundles, source="raw", resume=True, jobs=1, **options
        ).sets

    first, second = answers()
    assert (first.model, second.model) == ("qaa_toy", "qaa_toy.current")
    for entry in (first, second):
        alone = api.load(FIXTURES / "bundle-format-3" / entry.model).parse((task / "qaa_toy.txt").read_text())
        tags = [word["xpos"] or "_" for each in alone for word in each if isinstance(word["id"], int)]
        assert [word[4] for each in written(tmp_path, entry) for word in each.words] == tags
    assert [(each.model, each.resumed) for each in answers(conventions="current")] == [
        ("qaa_toy.current", False),
        ("qaa_toy.current", True),
    ]
