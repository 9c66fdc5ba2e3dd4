import json
import shutil

import pytest

import udbox as api
from support import (
    EXAMPLE,
    TRUTH,
    assert_scorable,
    copy_bundle,
    entry_for,
    make_task,
    official_scores,
    outcomes,
    run,
    sentences_of,
    toy_treebank,
    udbox,
)
from udbox.formats.sentence import Sentence
from udbox.formats.trees import set_flat_tree


@pytest.mark.slow
def test_the_example_task(tmp_path):
    report = run(EXAMPLE, tmp_path)
    assert [(code, each["status"]) for code, each in report.items()] == [
        ("en", "ok"),
        ("en_pud", "ok"),
        ("af", "ok"),
    ]
    assert (report["en"]["model"], report["en"]["rule"], report["en"]["source"]) == ("en", "exact", "raw")
    for code, entry in report.items():
        assert official_scores(TRUTH / f"{code}.conllu", tmp_path / f"{code}.conllu")["LAS"] > 50
        assert 0 < entry["peak_rss_bytes"] < entry["budget_bytes"] == 1 << 30
        assert outcomes(entry) == [(entry["model"], "ok")]
        assert entry["words"] == sum(
            len(each.words) for each in sentences_of((tmp_path / entry["outfile"]).read_text())
        )
    assert {path.name for path in tmp_path.iterdir()} == {
        "udbox-report.json",
        *(f"{c}.conllu" for c in report),
    }


@pytest.mark.parametrize("names", [("inputDataset", "outputDir"), ("TIRA_INPUT_DATASET", "TIRA_OUTPUT_DIR")])
@pytest.mark.slow
def test_tiras_variables_name_the_folders(tmp_path, names):
    udbox(
        "run", "--report", tmp_path / "r.json", env={names[0]: str(EXAMPLE), names[1]: str(tmp_path / "out")}
    )
    assert (tmp_path / "out" / "en.conllu").exists() and (tmp_path / "r.json").exists()


def test_file_names_come_from_the_metadata(tmp_path):
    task = tmp_path / "tâche une"
    (task / "texts").mkdir(parents=True)
    shutil.copy(EXAMPLE / "en.txt", task / "texts" / "é 1.txt")
    entry = {**entry_for("en"), "rawfile": "texts/é 1.txt", "outfile": "a b/ü.out", "other": [1]}
    (task / "metadata.json").write_text(json.dumps([entry]))
    run(task, tmp_path / "sortie à")
    assert official_scores(TRUTH / "en.conllu", tmp_path / "sortie à" / "a b" / "ü.out")["Words"] == 100


@pytest.mark.slow
def test_a_foreign_tag_set_is_dropped_and_reported(tmp_path, english):
    blank = [sentence.copy() for sentence in english]
    for sentences, tag in ((english, "N--s-"), (blank, "_")):
        for word in (word for sentence in sentences for word in sentence.words):
            word[4] = tag
    report = run(
        make_task(tmp_path, {"en_a": english, "en_b": blank}), tmp_path / "out", "--source", "psegmor"
    )
    assert (report["en_a"]["ignored_columns"], report["en_b"]["ignored_columns"]) == (["XPOS"], [])
    foreign, blanked = ((tmp_path / "out" / f"{code}.conllu").read_text() for code in report)
    assert foreign.replace("N--s-", "_") == blanked


@pytest.mark.slow
def test_raw_text_for_a_bundle_without_udpipe_goes_through_the_fallbacks(tmp_path):
    bundle = copy_bundle(tmp_path / "models" / "zz")
    (bundle / "udpipe.model").unlink()
    lines = (bundle / "model.yaml").read_text().split("\n")
    (bundle / "model.yaml").write_text("\n".join(line for line in lines if "udpipe.model" not in line))
    task = make_task(tmp_path, {"zz": toy_treebank(3, 1)})
    assert run(task, tmp_path / "out", "--models", bundle.parent)["zz"]["source"] == "psegmor"
    entry = run(task, tmp_path / "out", "--models", bundle.parent, "--source", "raw")["zz"]
    assert (entry["model"], entry["source"]) == ("zz", "raw") and "that of xx" in entry["warnings"][0]


@pytest.mark.parametrize(
    ("metadata", "message"),
    [
        ('[\n{"lcode": "en",}]', "metadata.json:2: bad JSON"),
        ("{}", "must hold a list"),
        ("[]", "must hold a list"),
        ("[3]", "entry 1: 3 is not an object"),
        ("[" * 100_000, "too deep"),
        (" " * 2_000_000, "larger than the limit"),
        (
            [entry_for("en"), {"lcode": "hu", "tcode": "0", "outfile": "hu"}],
            "entry 2: the keys 'rawfile' and 'psegmorfile' are missing",
        ),
        ([{**entry_for("en"), "release": 2.1}], "give the UD release in quotes"),
        ([{**entry_for("en"), "lcode": None}], "'lcode' is None"),
        ([{**entry_for("en"), "outfile": "a\0b"}], "'outfile' is 'a\\x00b'"),
        ([{**entry_for("en"), "outfile": "../en.conllu"}], "leads out of its folder"),
        ([{**entry_for("en"), "rawfile": "/en.txt"}], "leads out of its folder"),
        ([{**entry_for("en"), "outfile": "udbox-report.json"}], "also the name of the report"),
        ([entry_for("en"), {**entry_for("hu"), "outfile": "./en.conllu"}], "entries 1 and 2 have the same"),
    ],
    ids=range(14),
)
def test_bad_metadata_is_refused_in_one_message(tmp_path, metadata, message):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "metadata.json").write_text(
        metadata if isinstance(metadata, str) else json.dumps(metadata)
    )
    with pytest.raises(api.InputError) as refusal:
        api.run(tmp_path / "in", tmp_path / "out")
    assert message in (error := str(refusal.value)) and "metadata.json" in error and "\n" not in error
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_the_input_folder_is_never_written_to(tmp_path):
    task = shutil.copytree(EXAMPLE, tmp_path / "task")
    (tmp_path / "link").symlink_to(task)
    (tmp_path / "trap").mkdir()
    (tmp_path / "trap" / "en.conllu").symlink_to(task / "en.txt")
    for output in (task, tmp_path / "link", task / "out", tmp_path / "trap"):
        assert "input folder" in udbox("run", "--input", task, "--output", output, status=2).stderr
    assert sorted(path.name for path in task.iterdir()) == sorted(path.name for path in EXAMPLE.iterdir())


def test_an_empty_input_folder_explains_named_volumes(tmp_path):
    error = udbox("run", "--input", tmp_path, "--output", tmp_path.parent / "out", status=2).stderr
    assert "named volume" in error and '"$PWD/data:/in"' in error


@pytest.mark.slow
def test_a_truth_folder_and_a_routing_table_are_not_overwritten(tmp_path):
    truth = shutil.copytree(TRUTH, tmp_path / "truth")
    assert "truth folder" in udbox("run", "--input", EXAMPLE, "--output", truth, status=2).stderr
    assert (truth / "en.conllu").read_bytes() == (TRUTH / "en.conllu").read_bytes()
    (table := tmp_path / "routing.yaml").write_text("policy: largest")
    udbox(
        "run",
        "--input",
        EXAMPLE,
        "--output",
        tmp_path / "out",
        "--routing",
        table,
        "--report",
        table,
        status=2,
    )
    assert table.read_text() == "policy: largest"
    assert "empty" in udbox("run", "--input", EXAMPLE, "--output", "", status=2, cwd=tmp_path).stderr


@pytest.mark.parametrize("source", ["raw", "psegmor"])
@pytest.mark.slow
def test_the_multilingual_fallback_answers_any_script(tmp_path, source):
    texts = {
        "qaa": "我们 明天 去 北京 。",
        "qab": "ذهب الولد إلى المدرسة .",
        "qac": "लड़का स्कूल गया ।",
        "qad": "𐌰𐍄𐍄𐌰 𐌿𐌽𐍃𐌰𐍂 😀",
        "qae": "เด็ก ไป โรงเรียน",
    }
    sets = {code: [Sentence.from_forms(text.split())] for code, text in texts.items()}
    for (sentence,) in sets.values():
        set_flat_tree(sentence)
    report = run(task := make_task(tmp_path, sets), tmp_path / "out", "--source", source)
    assert {(entry["model"], entry["status"]) for entry in report.values()} == {("xx", "ok")}
    assert_scorable(task, tmp_path / "out", report)
