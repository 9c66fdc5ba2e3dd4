"""Making a task from a UD release."""

import gzip
import json
import lzma
import re

import pytest
from scoring_support import command

import udbox as api
from support import (
    SHARED,
    conllu,
    copy_bundle,
    needs_shared,
    sentences_of,
    toy_treebank,
)
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import Sentence
from udbox.formats.wrapping import wrapped_lines
from udbox.task.ud_release import find_sets, release_of, select_sets
from udbox.util.files import TextSource


def release(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def sentence(text, *comments, misc="_"):
    made = Sentence.from_forms(text.split(" "))
    made.comments = list(comments)
    for word in made.words:
        word[9] = misc
    return made


def test_raw_text_is_wrapped_as_by_the_organisers():
    verse = sentence("one two three", "# newpar")
    verse.words[1][9] = "NewPar=Yes"
    sentences = [sentence("a" * 39 + " " + "b" * 40 + " c", "# newdoc id = 1"), sentence("d" * 90), verse]
    assert list(wrapped_lines(sentences, "en")) == [
        "a" * 39 + " " + "b" * 40, "c", "d" * 90, "", "one ", "", "two three ",
    ]  # fmt: skip
    chinese = [sentence("字" * 79 + " UD2 " + "字" * 80, misc="SpaceAfter=No")]
    for language in ("zh", "yue"):
        assert list(wrapped_lines(chinese, language)) == ["字" * 79, "UD2" + "字" * 78, "字字"]


@needs_shared
@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["zh-ud-test", "ja_pud-ud-test", "cs_cltt-ud-test", "sv-ud-dev", "hu-ud-test"]
)
def test_raw_text_equals_the_organisers_byte_for_byte(name):
    folder = SHARED / "ud" / name.partition("-")[0]
    lines = wrapped_lines(
        read_conllu(TextSource.open(folder / f"{name}.conllu.xz")), folder.name.partition("_")[0]
    )
    assert "".join(line + "\n" for line in lines).encode() == lzma.decompress(
        (folder / f"{name}.txt.xz").read_bytes()
    )


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"ud-treebanks-v2.10/UD_English-EWT/en_ewt-ud-test.conllu": ""}, "2.10"),
        ({"ud-treebanks-v1.4/UD_English/en-ud-test.conllu": ""}, "1.4"),
        (
            {"E/en_ewt-ud-test.conllu": "", "E/README.md": "* 2021-11-15 v2.9\n* 2025-11-15 v2.17\nv2.99"},
            "2.17",
        ),
        ({"E/en_ewt-ud-test.conllu": ""}, "current"),
        ({"en/en-ud-test.conllu.xz": "", "en/not-to-release/en-ud-test.conllu": ""}, None),
    ],
)
def test_which_release_it_is(tmp_path, files, expected):
    sets = find_sets(release(tmp_path, files), "test")
    assert release_of(sets) == expected
    assert select_sets(sets, ["EN"], "test") == select_sets(sets, ["en_ewt"], "test") == sets
    with pytest.raises(api.UsageError, match="no test set of 'en_gum'; choose among en"):
        select_sets(sets, ["en_gum"], "test")
    with pytest.raises(api.UsageError, match="holds no dev set"):
        find_sets(tmp_path, "dev")


@pytest.mark.slow
def test_a_task_is_blind_scorable_and_leaves_other_files_alone(tmp_path):
    gold, withheld = toy_treebank(20, 1), toy_treebank(3, 1)
    gold[0].words[0][1] = "10\u00a0000"
    for word in (word for each in gold for word in each.words):
        word[2:5] = ["secret"] * 3
    for word in (word for each in withheld for word in each.words):
        word[1] = "_"
    files = {
        "UD_Toy-A/qaa_a-ud-test.conllu.gz": gzip.compress(
            ("\ufeff" + conllu(gold)).replace("\n", "\r\n").encode()
        ),
        "UD_Toy-A/qaa_a-ud-test.txt": "text of another release",
        "UD_Toy-B/qaa_b-ud-test.conllu": conllu(withheld),
        "UD_Toy-C/qaa_c-ud-test.conllu": conllu(gold).replace("\t0\troot", "\t_\troot"),
        "UD_Toy-D/qaa_d-ud-test.conllu": conllu(gold[1:2]),
        "UD_Toy-D/qaa_d-ud-test.txt": gold[1].text() + "\n\n",
    }
    ud, task = release(tmp_path / "ud-treebanks-v2.17", files), tmp_path / "task"
    models = copy_bundle(tmp_path / "models" / "qaa").parent
    done = command("make-task", ud, "--output", task, "--models", models, "--jobs", 1, status=1)
    assert "qaa_b is passed over, as its words are withheld" in done.stderr
    assert re.search(r"qaa_c is left out: \S+:4: HEAD is empty", done.stderr)

    entries = json.loads((task / "input" / "metadata.json").read_text())
    assert [(each["lcode"], each["tcode"], each["release"]) for each in entries] == [
        ("qaa", "a", "2.17"), ("qaa", "d", "2.17"),
    ]  # fmt: skip
    assert (task / "truth" / "qaa_a.conllu").read_text() == conllu(gold)
    assert (task / "input" / "qaa_d.txt").read_text() == gold[1].text() + "\n\n"
    assert not any("secret" in file.read_text() for file in (task / "input").iterdir())
    predicted = sentences_of((task / "input" / entries[0]["psegmorfile"]).read_text())
    assert all(each.is_tagged() and word[6:9] == ["_"] * 3 for each in predicted for word in each.words)
    assert api.validate(task / "input", task / "truth").all_valid

    made = api.make_task(ud, task, treebanks="UD_Toy-D", release="2.0", models=models)
    assert made.release is None and "release" not in (made.truth / "metadata.json").read_text()
    assert sorted(path.name for path in task.rglob("*.conllu")) == ["qaa_d-udpipe.conllu", "qaa_d.conllu"]
    (made.truth / "notes.txt").write_text("mine")
    with pytest.raises(api.OutputError, match=r"notes\.txt: make-task did not write this file"):
        api.make_task(ud, task)
    with pytest.raises(api.InputError, match="no treebank is usable: qaa_b is passed over"):
        api.make_task(ud, tmp_path / "other", treebanks=["qaa_b"])
