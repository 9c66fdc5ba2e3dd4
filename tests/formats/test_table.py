"""Tagged CoNLL-U in arrays, against the same text as rows."""

import random
import unicodedata
from dataclasses import replace

import numpy as np
import pytest

from support import FIXTURES, ROOT, TINY_BUNDLE, TINY_DINN, conllu, toy_treebank, udbox
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import Reader
from udbox.formats.sentence import FEATS, FORM, UPOS
from udbox.formats.table import read_table
from udbox.pipeline import Options, Pipeline, Stats
from udbox.pipeline.trees import has_blanks
from udbox.util.errors import InputError

DAMAGE = [
    *[
        "a",
        "_",
        " ",
        "\0",
        "\x01",
        "é",
        "\U00010061",
        "",
        "\t",
        "\n",
        "\n\n",
        "0",
        "9",
        "-",
        ".",
        "#",
        "\ufeff",
    ],
    *["1-2", "9" * 30, "# global.columns = ID FORM\n"],
    *(
        f"{number}\tx" + "\t_" * 6 + "\t1:x\t_\n"
        for number in ("0.1", "1.1", "1.0", "01.1", "1-2", "2-9", "1")
    ),
]


def test_a_table_has_the_readers_words_and_refuses_whatever_that_refuses():
    chance, taken = random.Random(1), 0
    clean = [conllu(toy_treebank(2, seed)) for seed in range(20)]
    for _ in range(4000):
        text = chance.choice(clean)
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(text))
            at = chance.choice([at, text.find("\n", at) + 1])
            text = text[:at] + chance.choice(DAMAGE) + text[at + chance.choice([0, 0, 1, 2]) :]
        text += "" if text.endswith("\n") else "\n"
        if not (table := read_table(text, 100)):
            continue
        taken += 1
        sentences = list(Reader("file", verbatim=True).read([text]))
        words = [word for sentence in sentences for word in sentence.words]
        assert table.lengths.tolist() == [len(each.words) for each in sentences]
        assert table.has_empty_nodes == any("." in row[0] for each in sentences for row in each.rows)
        assert not any(has_blanks(each, lemmas=True) for each in sentences)
        values, numbers = table.distinct(UPOS, FEATS + 1)
        assert len(set(values)) == len(values)
        assert [list(values[each]) for each in numbers] == [word[UPOS : FEATS + 1] for word in words]
        heads = np.array([chance.randrange(1200) for _ in words], np.int32)
        left = iter(heads.tolist())
        for sentence in sentences:
            own = [next(left) for _ in sentence.words]
            sentence.set_tree(own, [["a", "šíř"][head % 2] for head in own])
        assert table.with_arcs(heads, heads % 2, ["a", "šíř"], True) == conllu(sentences)
    assert 500 < taken < 3000


def test_a_long_or_untagged_sentence_is_refused():
    (sentence,) = toy_treebank(1, 1)
    assert read_table(sentence.to_conllu(), len(sentence.words))
    assert not read_table(sentence.to_conllu(), len(sentence.words) - 1)
    for word in sentence.words:
        word[UPOS : FEATS + 1] = "___"
    assert not read_table(sentence.to_conllu(), 100) and not read_table("", 100)


@pytest.mark.parametrize("folder", [TINY_BUNDLE, FIXTURES / "bundle-format-1", ROOT / "models" / "en"])
@pytest.mark.parametrize("keep_deps", [False, True])
def test_the_trees_and_counts_are_those_of_the_rows(folder, keep_deps):
    sentences, options = toy_treebank(60, 1), Options(keep_deps=keep_deps)
    sentences[2].words[0][8] = "1.1:nsubj"
    sentences[2].rows.insert(1, ["1.1", "ghost", *"______", "2:conj", "_"])
    for sentence in sentences[::3]:
        sentence.words[0][FORM] = unicodedata.normalize("NFD", "café") + "\u1ffd"
    for word in sentences[1].words:
        word[UPOS] = "foreign"
    text, pipeline = conllu(sentences), Pipeline(Bundle.open(folder))
    fast, stats = pipeline.annotate_conllu(text, options), pipeline.stats
    pipeline.stats = Stats()
    assert fast == conllu(pipeline.annotate(sentences, options)) and ("ghost" in fast) == keep_deps
    sampled = {name: getattr(pipeline.stats, name) for name in ("stage_seconds", "sampled_sentences")}
    assert stats.foreign_words and replace(stats, **sampled) == pipeline.stats


def test_what_needs_rows_is_left_to_them():
    text, pipeline = conllu(toy_treebank(3, 1)), Pipeline(Bundle.open(TINY_BUNDLE))
    for options in (Options(confidence=True), Options(tagger="own")):
        assert pipeline.annotate_conllu(text, options) is None
    assert Pipeline(Bundle.open(TINY_DINN)).annotate_conllu(text, Options()) is None


def test_the_first_error_of_a_large_file_is_the_one_reported(tmp_path):
    good = conllu(toy_treebank(400, 1))
    with pytest.raises(InputError) as expected:
        list(Reader(str(tmp_path / "in")).read([good + "2\tx\n\n"]))
    (tmp_path / "in").write_bytes(f"{good}2\tx\n\n{good}".encode() + b"\xff")
    assert str(expected.value) in udbox("parse", "-m", TINY_BUNDLE, tmp_path / "in", status=2).stderr
