"""Terminal tables, messages, and the drawing of trees."""

import json
import logging
import random
import re

import pytest
from scoring_support import command, rows, saved

import udbox as api
from support import conllu, imported_by, in_browser, sentences_of, toy_treebank
from udbox.formats.sentence import MISC, Sentence
from udbox.reports.sentences import sentence_html
from udbox.reports.terminal import say, show_json, show_table, table, warn
from udbox.reports.trees import ROOT, DrawnWord, lay_out


def test_a_table_keeps_users_text_as_text_whatever_the_environment(capsys, monkeypatch):
    for variable, value in (("COLUMNS", "10"), ("FORCE_COLOR", "1"), ("TERM", "dumb")):
        monkeypatch.setenv(variable, value)
    header, cells = ["name", "LAS"], [["[red]:smile:", "1.00"], ["中文", "10.50"], ["\x1b[2J\u202e\n", "-"]]
    show_table(header, cells)
    expected = [
        "name               LAS",
        "[red]:smile:      1.00",
        "中文             10.50",
        r"\x1b[2J\u202e\n      -",
    ]
    assert capsys.readouterr().out.splitlines() == table(header, cells) == expected


def test_messages_and_json_cannot_act_on_the_terminal(capsys):
    say("100% \x1b")
    warn("a\nb")
    logging.getLogger("udbox.anywhere").warning("%s", "\u202e")
    show_json(["é\x9b\u202e"])
    printed = capsys.readouterr()
    assert printed.err == "100% \\x1b\nudbox: warning: a\\nb\nudbox: warning: \\u202e\n"
    assert json.loads(printed.out) == ["é\x9b\u202e"] and r"é\u009b\u202e" in printed.out


@pytest.mark.slow
def test_the_supervisor_loads_no_library_for_pages_or_layout():
    code = "import udbox.cli.run; from udbox.reports.terminal import table; table(['a'], [['b']])"
    assert not imported_by(code) & {"jinja2", "rich.console", "numpy"}


def test_a_right_to_left_sentence_is_mirrored():
    for forms, direction in ((["one", "two", "."], "ltr"), (["שלום", "עולם", "x"], "rtl")):
        drawing = lay_out([DrawnWord(form, "dep", place - 1) for place, form in enumerate(forms)])
        across = [word.x for word in drawing.rows[0].words]
        assert (drawing.direction, across) == (direction, sorted(across, reverse=direction == "rtl"))


def test_brackets_turn_round_and_doubtful_arcs_are_marked():
    sentence = Sentence.from_forms(["שלום", "(", "f(x)", ")."])
    for word, confidence in zip(sentence.words, ["0.499", "0.500", "high", "0.9"], strict=True):
        word[MISC] = f"Confidence={confidence}"
    html = sentence_html(sentence)
    assert re.findall('class="form bracket"[^>]*>([^<]*)', html) == ["(", ")."]
    assert re.findall('<g class="wrong"><title>(.)', html) == ["1"]


def test_a_long_sentence_is_cut_into_rows_that_name_far_heads():
    chance = random.Random(1)
    words = [
        DrawnWord(f"w{place}", "dep", chance.randrange(place) if place else ROOT) for place in range(300)
    ]
    drawing = lay_out(words)
    assert [each.word for row in drawing.rows for each in row.words] == words and len(drawing.rows) > 5
    for row in drawing.rows:
        here = {each.word.form for each in row.words}
        assert row.width < 1400
        for each in row.words:
            head = each.word.head
            is_near = head == ROOT or f"w{head}" in here
            assert each.label == ("dep" if is_near else f"dep of {head + 1} w{head}")
            assert each.label_y > 0 and 0 < each.x < row.width


def test_a_notebooks_tree_stands_alone_and_needs_no_sound_heads():
    (sentence,) = sentences_of(rows("1 <b> 2 x", "2 b 1 y", "3 c 3 z", "4 d 9 w", "5 e _ _", ""))
    html = sentence_html(sentence)
    assert (html.count("<style>"), html.count("<path"), html.count('class="form"')) == (1, 4, 5)
    assert "<b>" not in html and "<html" not in html


@pytest.mark.slow
def test_view_in_a_browser(tmp_path):
    sentences = toy_treebank(3, 1)
    sentences[1].words[0][1:3] = "</svg><script>1</script>", "a\u202eb"
    (file,) = saved(tmp_path, **{"trees.conllu": conllu(sentences)})
    command("view", file, "--html", tmp_path / "page.html", "--skip", 1)
    page = in_browser(tmp_path / "page.html", tmp_path)
    assert page.count("<article") == 2 and "toy-0" not in page and not re.search("<script|\u202e", page)
    assert page.count("<path") == sum(len(each.words) for each in sentences[1:])
    assert r"LEMMA a\u202eb · UPOS NOUN · XPOS NO · FEATS Case=Nom" in page


def test_view_keeps_its_input_and_an_earlier_page(tmp_path):
    file, page = saved(tmp_path, trees=conllu(toy_treebank(2, 1)) + "text\n", page="earlier")
    with pytest.raises(api.UsageError, match="also an input"):
        command("view", file, "--html", file)
    with pytest.raises(api.InputError, match="plain text"):
        command("view", file, "--html", page)
    assert page.read_text() == "earlier"
