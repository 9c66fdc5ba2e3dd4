"""The dataset on disk, against the sentences that it was made from."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from support import joint_data, sentences_of, toy_treebank
from udbox.features import examples
from udbox.features.examples import Examples, ExampleSettings
from udbox.features.stored import Stored
from udbox.features.vocabulary import collect_lexicon

CLEAN = ExampleSettings(word_dropout=0, input_dropout=0, tag_noise=0, column_dropout=0, tag_dropout=0)


def heads(key, source, sentences):
    return np.array([[int(word[6])] for sentence in sentences for word in sentence.words])


def epoch(data, settings, selection=None):
    lexicon = collect_lexicon(data, settings, respelt=True)
    return lexicon, list(Examples(data, settings, lexicon, heads).epoch(np.random.default_rng(1), selection))


@pytest.fixture(autouse=True)
def small_shards(monkeypatch):
    monkeypatch.setattr(examples, "_SHARD_WORDS", 200)
    monkeypatch.setattr(examples, "_WORDS_AT_ONCE", 30)
    monkeypatch.setattr(examples, "_RESIDENT_BYTES", 0)


def test_stored_sentences_come_back_as_they_were():
    blank = "\t_" * 8
    unusual = sentences_of(f"# newpar\n1-2\tam{blank}\n1\tan{blank}\n2\tdem{blank}\n2.1\tx{blank}\n\n")
    sentences = [*toy_treebank(5, 1), *unusual]
    stored = Stored.joined([Stored.of(sentences[:2]), sentences[2:]])
    assert [each.to_conllu() for each in stored] == [each.to_conllu() for each in sentences]
    assert [each.words for each in stored[-2:]] == [each.words for each in sentences[-2:]]
    assert stored.words == sum(len(each.words) for each in sentences)


def test_a_sample_is_spread_through_the_sentences():
    sentences = toy_treebank(2000, 1)
    for number, sentence in enumerate(sentences):
        sentence.comments = [f"# {number}"]
    stored = Stored.of(sentences)
    sample = stored.sample(stored.words // 4)
    assert sample.words == pytest.approx(stored.words / 4, rel=0.15)
    assert {int(each.comments[0][2:]) // 500 for each in sample} == {0, 1, 2, 3}
    assert len(stored.sample(stored.words)) == len(stored)


@pytest.mark.parametrize("spelling_noise", [0, 0.5])
def test_a_batch_has_the_numbers_of_its_sentences(spelling_noise):
    data = joint_data(a=toy_treebank(90, 1), b=toy_treebank(60, 2))
    selection = [*range(150), *range(100, 120)]
    lexicon, batches = epoch(data, replace(CLEAN, spelling_noise=spelling_noise), selection)
    assert Counter(number for each in batches for number in each.batch.sentences) == Counter(selection)
    assert sum(len(each.respelt) for each in batches) == pytest.approx(170 * spelling_noise, rel=0.3)
    for each in batches:
        sentences = each.sentences(data)
        assert np.array_equal(each.ids, lexicon.encode(sentences).ids)
        assert np.array_equal(each.targets, heads("", None, sentences))
        assert each.batch.lengths.tolist() == [len(sentence.words) for sentence in sentences]
        assert each.treebanks.tolist() == [int(number >= 90) for number in each.batch.sentences]


@pytest.mark.parametrize("spelling_noise", [0, 1])
def test_wrong_tags_come_from_the_words_own_treebank(spelling_noise):
    treebanks = {"a": toy_treebank(90, 1), "b": toy_treebank(60, 2)}
    for key, sentences in treebanks.items():
        for number, word in enumerate(word for sentence in sentences for word in sentence.words):
            word[4] = f"{key}{number % 7}"
    data = joint_data(**treebanks)
    lexicon, batches = epoch(data, replace(CLEAN, tag_noise=1, spelling_noise=spelling_noise))
    column, tags, changed = lexicon.channels["xpos"].start, ["", "", *lexicon.entries("xpos")], 0
    for each in batches:
        keys = np.repeat(each.treebanks, each.batch.lengths)
        assert [tags[number][0] for number in each.ids[:, column]] == ["ab"[key] for key in keys]
        changed += (each.ids[:, column] != lexicon.encode(each.sentences(data)).ids[:, column]).sum()
    assert changed > data.sentences.words / 2
