import io
import itertools
import pickle
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import conllu
import pytest

import udbox
from support import EXAMPLE, ROOT, TINY_BUNDLE, TRUTH, toy_treebank, unsigned
from support import udbox as command_line
from udbox.formats.sentence import UPOS
from udbox.formats.table import read_table
from udbox.pipeline import trees


@pytest.fixture(scope="module")
def english():
    return udbox.load("en")


@pytest.mark.slow
def test_text_gives_what_the_command_gives(english):
    text = (EXAMPLE / "en.txt").read_text()
    expected = conllu.parse(unsigned(command_line("parse", "-m", "en", stdin=text).stdout))
    for sentences in (
        english(text),
        english.parse(io.StringIO(text)),
        english.parse_file(EXAMPLE / "en.txt"),
    ):
        sentences = list(sentences)
        assert sentences == expected and sentences[0].metadata == expected[0].metadata


@pytest.mark.parametrize("keep_deps", [False, True])
def test_large_conllu_takes_the_compiled_path_and_gives_the_commands_bytes(tmp_path, monkeypatch, keep_deps):
    sentences = toy_treebank(7000, 1)
    sentences[0].rows.insert(1, ["1.1", "ghost", *"______", "2:conj", "_"])
    sentences[-1].words[0][UPOS] = "_"  # so the last piece cannot take that path
    (path := tmp_path / "in.conllu").write_text(text := "".join(each.to_conllu() for each in sentences))
    expected = command_line("parse", "-m", TINY_BUNDLE, *["--keep-deps"] * keep_deps, path).stdout
    tables = []
    monkeypatch.setattr(trees, "read_table", lambda *given: tables.append(read_table(*given)) or tables[-1])
    toy = udbox.load(TINY_BUNDLE, keep_deps=keep_deps)
    halves = [text[: (cut := text.index("\n\n", len(text) // 2) + 2)], text[cut:]]
    for parsed in (
        toy.parse_file(path),
        toy(text),
        itertools.chain.from_iterable(toy.parse_many(halves, "conllu")),
    ):
        tables.clear()
        assert "".join(each.serialize() for each in parsed) == expected
        assert tables[0] and not tables[-1]


def test_an_error_in_large_conllu_has_its_line_and_follows_the_sentences_before_it():
    good = "".join(each.to_conllu() for each in toy_treebank(4000, 1))
    parsed = udbox.load(TINY_BUNDLE)(f"{good}2\tx\n")
    assert len(list(itertools.islice(parsed, 4000))) == 4000
    with pytest.raises(udbox.InputError) as error:
        next(parsed)
    assert error.value.line == good.count("\n") + 1


def test_sentences_are_streamed(english):
    first = next(english(itertools.repeat(["They", "laughed", "."])))
    assert [(token["head"], token["deprel"]) for token in first] == [(2, "nsubj"), (0, "root"), (2, "punct")]


def test_a_token_list_keeps_its_fields_and_is_not_changed(english):
    given = conllu.TokenList(
        [{"form": "10  000", "upos": "NUM", "misc": {"A": "b=c"}}, {"form": "_"}], {"k": "v"}
    )
    (parsed,) = english([given])
    assert (parsed[0]["form"], parsed[0]["misc"], parsed[1]["form"]) == ("10  000", {"A": "b=c"}, "_")
    assert parsed.metadata == {"k": "v"} and parsed[0]["upos"] == "NUM" and "head" not in given[0]


@pytest.mark.parametrize("source", [["Dogs", "bark"], [[]], [["a\tb"]], [[3]], "half \ud800", b"bytes", None])
def test_bad_input_raises_our_own_exception(english, source):
    with pytest.raises(udbox.UdboxError):
        list(english(source))


@pytest.mark.parametrize("name", ["bundle-format-2-tokenizer", "bundle-format-1-dinn"])
def test_threads_that_share_a_pipeline_get_the_trees_of_one_thread(name):
    toy = udbox.load(ROOT / "tests" / "fixtures" / name)
    texts = [" ".join(each.text() for each in toy_treebank(20, seed)) for seed in range(16)]
    alone, interval = [list(toy(text)) for text in texts], sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            assert list(threads.map(lambda text: list(toy(text)), texts)) == alone
    finally:
        sys.setswitchinterval(interval)


@pytest.mark.slow
def test_run_and_evaluate_print_nothing(tmp_path, capfd):
    report = udbox.run(EXAMPLE, str(tmp_path), memory="500MiB")
    assert report.all_ok and report.sets[0].budget_bytes == 500 << 20
    evaluation = udbox.evaluate(TRUTH, tmp_path)
    assert (
        evaluation.sets[0].scores["LAS"] == udbox.evaluate(TRUTH / "en.conllu", tmp_path / "en.conllu")["LAS"]
    )
    assert not udbox.run(EXAMPLE, tmp_path, memory="1MiB").all_ok
    assert udbox.evaluate(TRUTH, tmp_path).macro() < evaluation.macro()
    for options in ({"memory": "much"}, {"source": "both"}, {"jobs": 0}, {"models": tmp_path / "none"}):
        with pytest.raises(udbox.UsageError):
            udbox.run(EXAMPLE, tmp_path, **options)
    with pytest.raises(udbox.ModelError):
        udbox.load("klingon")
    assert capfd.readouterr() == ("", "")


def test_one_token_list_is_one_sentence(english):
    given = conllu.parse((TRUTH / "en.conllu").read_text())[0]
    (parsed,) = english(given)
    assert [token["form"] for token in parsed] == [token["form"] for token in given]


def test_scores_are_asked_for_in_any_case_and_never_replace_the_data(tmp_path):
    truth = shutil.copytree(TRUTH, tmp_path / "truth")
    evaluation = udbox.evaluate(truth, truth, against=tmp_path, metric="uas")
    assert evaluation.macro("las") == 100 and not evaluation.all_valid
    assert "en has 3 sentence(s), too few to trust the bootstrap" in evaluation.warnings
    for mistake in (
        lambda: evaluation.macro("LAZ"),
        lambda: evaluation.macro("LAS", "small"),
        lambda: udbox.evaluate(truth, truth, html=truth / "en.conllu"),
        lambda: udbox.evaluate(EXAMPLE, truth),
    ):
        with pytest.raises(udbox.UdboxError):
            mistake()
    assert (truth / "en.conllu").read_bytes() == (TRUTH / "en.conllu").read_bytes()


def test_a_tree_draws_itself_in_a_notebook():
    (sentence,) = udbox.load(TINY_BUNDLE)([["<b>Kalus", "merit", "."]])
    html = sentence._repr_html_()
    assert "<svg" in html and "&lt;b&gt;Kalus" in html and "<b>" not in html and "nsubj" in html
    assert pickle.loads(pickle.dumps(sentence)) == sentence
