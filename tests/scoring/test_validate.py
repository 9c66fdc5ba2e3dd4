"""Checking outputs without the gold."""

import json
import os
import random
import tracemalloc

import pytest
from scoring_support import command, rows, saved

import udbox as api
from support import conllu, make_task, official_scores, toy_treebank
from udbox import validate
from udbox.scoring.input_text import input_text
from udbox.scoring.submission import check_output

GOLD = toy_treebank(12, 1)
TEXT = [sentence.text() for sentence in GOLD]


def defects(tmp_path, output, text=TEXT, rules="2017"):
    (path,) = saved(tmp_path, output=output)
    return [(each.line, each.cause) for each in check_output(path, text, rules).defects]


def test_each_defect_is_listed_once_with_its_line(tmp_path):
    sentences = [sentence.copy() for sentence in GOLD]
    sentences[0].words[0][6] = "_"
    sentences[1].words[0][1] += "x"
    sentences[3].words[0].pop()
    sentences[5].words[0][6] = "0"
    sentences[7].words[1][1] = "other"
    sentences[9].words[0][2] = "\udcff"
    output = conllu(sentences)[:-1]

    def line(sentence, word):
        return conllu(sentences[:sentence]).count("\n") + 3 + word

    expected = [
        (line(0, 0), "HEAD '_'"),
        (line(1, 0), "the text is not the input's: it has 'x"),
        (line(3, 0), "the line has 9"),
        (line(5, 1), "the sentence has 2 roots"),
        (line(7, 1), "the text is not the input's: it has 'other"),
        (line(9, 0), "byte 0xFF"),
        (output.count("\n"), "the last sentence is not followed"),
    ]
    found = defects(tmp_path, output.encode(errors="surrogateescape"))
    assert [
        (at, cause[: len(start)]) for (at, cause), (_, start) in zip(found, expected, strict=True)
    ] == expected


def test_lost_and_added_text(tmp_path):
    assert len(defects(tmp_path, conllu(GOLD[:3] + GOLD[4:]))) == 1
    assert "the input's goes on with" in defects(tmp_path, conllu(GOLD[:-1]))[0][1]
    assert "where the input has nothing" in defects(tmp_path, conllu(GOLD + GOLD[:1]))[0][1]


@pytest.mark.slow
def test_the_verdict_is_that_of_udtools_on_damaged_files(tmp_path):
    chance, gold, accepted = random.Random(1), conllu(GOLD[:4]), 0
    values = ["", "_", " ", "\u00a0", "0", "1", "01", "99", "-1", "1.1", "1:dep", "99:dep", "x\ty", "x"]
    for _ in range(600):
        lines = gold.split("\n")
        at = chance.randrange(len(lines))
        columns = lines[at].split("\t")
        if len(columns) == 10 and chance.random() < 0.7:
            # udtools does not read the IDs inside a multiword token, which 2017's contract does check.
            column = chance.choice([1, 2, 6, 8] if columns[1] in ("do", "il") else [0, 1, 2, 6, 8])
            columns[column] = chance.choice([*values, columns[column] + "\u00a0"])
            lines[at] = "\t".join(columns)
        else:
            lines[at:at] = [chance.choice(["", " ", "# note", "1.1" + "\t_" * 9])]
        output = "\n".join(lines)
        try:
            is_valid = bool(official_scores(gold, output))
        except Exception:  # it has no one error for a bad file
            is_valid = False
        assert (not defects(tmp_path, output, TEXT[:4], "current")) == is_valid, output
        accepted += is_valid
    assert 100 < accepted < 500


def test_the_rules_differ(tmp_path):
    def accepted(output, text):
        return [
            rules for rules in ("2017", "2018", "current") if not defects(tmp_path, output, [text], rules)
        ]

    assert accepted(rows("1 a 0 root", "2 b 1 dep", ""), "a\u00a0b") == ["2018", "current"]
    assert accepted(rows("1 a 0 root", "2 \u00a0 1 dep", ""), "a\u00a0") == ["2017"]
    assert accepted("1\ta\t_\t_\t_\t_\t0\troot\tnonsense\t_\n\n", "a") == ["2017", "2018"]
    assert accepted(rows("1-2 ab _ _", "1 a 0 root", "1.1 x _ _", "2 b 1 dep", ""), "ab") == ["current"]


def test_only_a_chain_of_rightward_heads_overflows_the_scorer(tmp_path):
    rightward = rows(*(f"{n} w {(n + 1) % 1201} dep" for n in range(1, 1201)), "")
    leftward = rows(*(f"{n} w {n - 1} dep" for n in range(1, 1201)), "")
    with pytest.raises(RecursionError):
        official_scores(rightward, rightward)
    assert official_scores(leftward, leftward)["LAS"] == 100
    assert "overflow" in defects(tmp_path, rightward, ["w" * 1200])[0][1]
    assert not defects(tmp_path, leftward, ["w" * 1200])


@pytest.mark.slow
def test_memory_is_bounded(tmp_path):
    large, endless, junk = saved(
        tmp_path, large=conllu(GOLD) * 600, endless="x" * 5_000_000, junk="x\n" * 10**6
    )
    tracemalloc.start()
    try:
        valid = check_output(large, (piece for _ in range(600) for piece in TEXT))
        assert tracemalloc.get_traced_memory()[1] < large.stat().st_size / 2
    finally:
        tracemalloc.stop()
    assert valid.is_valid and valid.sentences == 7200
    assert "longer than the limit" in check_output(endless, TEXT).defects[0].cause
    verdict = check_output(junk, TEXT)
    assert (len(verdict.defects), verdict.is_complete) == (100, False)


def test_the_psegmorfile_shows_the_spaces_unless_its_text_is_another(tmp_path):
    raw, right, wrong = saved(
        tmp_path, raw="1\n000\n", right=rows("1 1\u00a0000 _ _", ""), wrong=rows("1 1 _ _", "")
    )
    texts = ["".join(input_text(*files)) for files in ((raw, right), (raw, wrong), (raw, raw), (None, wrong))]
    assert texts == ["1\u00a0000", "1000", "1000", "1"]


def test_the_command(tmp_path):
    task, output = make_task(tmp_path, dict.fromkeys(["hu", "kk", "sv", "zz"], GOLD)), tmp_path / "truth"
    assert "4 of 4 set(s) can be scored (rules:2017" in command("validate", "--input", task, output).stdout

    (output / "hu.conllu").write_text("\ufeff" + conllu(GOLD) + "\n")
    (output / "kk.conllu").unlink()
    (output / "sv.conllu").unlink()
    os.mkfifo(output / "sv.conllu")
    shown = command("validate", "--input", task, output, status=1).stdout
    assert "hu.conllu:1: the file starts with a byte-order mark" in shown and "an extra blank line" in shown
    printed = json.loads(command("validate", "--input", task, output, "--json", status=1).stdout)
    assert [len(each["defects"]) for each in printed["sets"]] == [2, 1, 1, 0] and not printed["valid"]
    assert printed["sets"][1]["defects"] == [{"line": None, "cause": "the file is missing"}]

    (task / "zz.txt").write_bytes(b"\xff")
    (task / "zz-udpipe.conllu").unlink()
    with pytest.raises(api.InputError, match=r"zz\.txt:1: the input of zz is unusable"):
        validate(task, output)
