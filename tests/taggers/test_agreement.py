"""UPOS, XPOS and FEATS agree, and punctuation is PUNCT."""

import json
from itertools import product

import numpy as np
import pytest

from support import TINY_BUNDLE, toy_treebank
from udbox.bundle.reading import Bundle
from udbox.features.stored import Stored, Words
from udbox.features.training_data import Source
from udbox.nn.runtime.layers import Rows
from udbox.nn.weights import read_arrays
from udbox.taggers.combinations import Combinations, Leanings
from udbox.taggers.punctuation import is_only_punctuation, is_punctuation
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import Tagger
from udbox.taggers.training import Inventory
from udbox.util.errors import ModelError


def test_the_likeliest_combination_is_chosen():
    generator = np.random.default_rng(1)
    seen = [each for each in product(range(3), range(4), range(5)) if generator.random() < 0.3]
    scores = [generator.normal(size=(200, size)).astype(np.float32) for size in (3, 4, 5)]
    expected = [
        max(seen, key=lambda each: sum(own[word, at] for own, at in zip(scores, each, strict=True)))
        for word in range(200)
    ]
    assert list(map(tuple, Combinations(seen).choose(scores).T.tolist())) == expected


def test_without_combinations_a_feature_leans_to_the_upos_whose_weights_are_like_its_own():
    noun, verb = [1.0, 0.0], [0.0, 1.0]
    weights = [np.array(each, np.float32) for each in ([noun, verb], [noun], [noun, verb, verb])]
    leanings = Leanings(weights, [["_"], ["Number=Sing", "Mood=Ind|Number=Sing", "Number=Sing"]])
    scores = [np.array([each], np.float32) for each in ([1, 0], [0], [0, 2, 1])]
    assert leanings.choose(scores).T.tolist() == [[0, 0, 2]]  # a noun may have a verb's Number, not its Mood


def test_training_stores_the_treebanks_combinations_and_one_for_each_borrowed_upos():
    large, small = toy_treebank(30, 1), toy_treebank(1, 1)
    large[0].words[0][3] = "INTJ"
    inventory = Inventory({"a": Words(Stored.of(large)), "b": Words(Stored.of(small))})
    tag_set = TagSet.from_json(inventory.tag_sets["b"].to_json())
    upos, xpos, feats = (tag_set.classes[name] for name in ("upos", "xpos", "feats"))
    found, own = {(upos[u], xpos[x], feats[f]) for u, x, f in tag_set.combinations}, small[0].words
    assert {each for each in found if each[0] in [word[3] for word in own]} == {tuple(w[3:6]) for w in own}
    assert [each[0] for each in found].count("INTJ") == 1


@pytest.mark.parametrize("hidden", [("lemma",), ("xpos",)])
def test_a_hidden_column_stays_out_of_the_tables(hidden):
    older = toy_treebank(5, 2)
    older[0].words[0][2:5] = "oldlemma", "NOUN", "OLD"
    sources = [Source(Stored.of(toy_treebank(5, 1))), Source(Stored.of(older), hidden=hidden)]
    inventory = Inventory({"": Words(Stored.joined(each.sentences for each in sources))})
    inventory.leave_out_hidden("", sources)
    tag_set = inventory.tag_sets[""]
    assert tag_set.lemmatiser.tables.is_known("oldlemma", "NOUN") == ("lemma" not in hidden)
    old = tag_set.classes["xpos"].index("OLD")
    assert any(each[1] == old for each in tag_set.combinations) == ("xpos" not in hidden)


@pytest.fixture
def files():
    return Bundle.open(TINY_BUNDLE).parser_files()


def tagged(files, forms, given=()):
    width = read_arrays(files["tagger.npz"])["hidden.table"].shape[1]
    features = 5 * np.random.default_rng(1).normal(size=(len(forms), width)).astype(np.float32)
    return Tagger(files).tag(Rows(features), forms, given)


def test_a_tagger_gives_only_the_combinations_that_it_lists(files):
    tag_set = TagSet.from_json(files["tags.json"])
    upos, xpos, feats = (tag_set.classes[name] for name in ("upos", "xpos", "feats"))
    tag_set.combinations = [(at, at % len(xpos), at % len(feats)) for at in range(len(upos))]
    allowed = {(upos[u], xpos[x], feats[f]) for u, x, f in tag_set.combinations}
    forms = ["word", "¡"] * 100
    assert not {each[1:] for each in tagged(files, forms)} <= allowed
    analyses = tagged({**files, "tags.json": tag_set.to_json()}, forms)
    assert {each[1:] for each in analyses} <= allowed and {each[1] for each in analyses[1::2]} == {"PUNCT"}


@pytest.mark.parametrize("combination", [[0, 0, 999], [-1, 0, 0], [0, 0]])
def test_a_damaged_combination_is_refused(files, combination):
    damaged = json.dumps(json.loads(files["tags.json"]) | {"combinations": [combination]}).encode()
    with pytest.raises(ModelError, match=r"tags\.json"):
        tagged({**files, "tags.json": damaged}, ["word"])


def test_a_mark_is_punct_unless_the_user_says_otherwise(files):
    assert {each[1] for each in tagged(files, ["¿"] * 50)} == {"PUNCT"}
    assert {each[1] for each in tagged(files, ["¿"] * 50, ["NOUN"] * 50)} == {"NOUN"}


def test_which_forms_are_punctuation():
    sure, doubtful = (
        ["¡", "?!", "...", "。", "।", "«", "؟", "(", "·"],
        ["-", "—", "'", "’", ":)", ";-(", ")))"],
    )
    others = ["%", "&", "#", "§", "+", "€", "a.", ".5", "_", "😀"]
    assert list(filter(is_only_punctuation, sure + doubtful + others)) == sure
    assert list(filter(is_punctuation, sure + doubtful + others)) == sure + doubtful
