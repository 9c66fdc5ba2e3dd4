"""Punctuation is `punct`, even for a model whose treebank has none."""

import json
from itertools import product

import pytest
from test_covington import is_tree

import udbox
from support import TINY_BUNDLE, toy_treebank
from udbox.bundle.reading import Bundle
from udbox.formats.sentence import FORM, UPOS, Sentence
from udbox.formats.trees import crossing_arcs
from udbox.parsers import load_parser
from udbox.parsers.label_rules import LabelRules
from udbox.parsers.protocol import Tree
from udbox.parsers.punctuation import parse_around_punctuation


def around(heads, forms):
    tree = Tree(list(heads), ["dep" if head else "root" for head in heads])
    return parse_around_punctuation(lambda _: [tree], [Sentence.from_forms(forms)], False)[0]


@pytest.mark.parametrize("words", range(1, 6))
def test_marks_are_leaves_that_cross_no_arc(words):
    for heads in filter(is_tree, map(list, product(range(words + 1), repeat=words))):
        tree = around(heads, [*"«", *"a," * words, "»"])
        assert is_tree(tree.heads) and [head // 2 for head in tree.heads[1:-1:2]] == heads
        assert not any(head % 2 for head in tree.heads) and tree.labels.count("punct") == words + 2
        assert any(crossing_arcs(heads)) or not any(crossing_arcs(tree.heads))


def test_a_mark_depends_on_the_phrase_that_it_sets_off():
    forms = ["if", "so", ",", "we", "go", ",", "and", "stay", "."]
    assert around([2, 4, 4, 0, 6, 4], forms).heads == [2, 5, 2, 5, 0, 8, 8, 5, 5]
    assert around([0], "?!").labels == ["root", "punct"]


def test_marks_do_not_change_the_other_words():
    parse = udbox.load("la_proiel", conventions="2017", confidence=True)
    plain, marked = (
        next(iter(parse(text)))
        for text in ("Puella rosam amat sed puer portat", "«Puella rosam amat», sed puer portat")
    )
    marks = [word for word in marked if not word["form"].isalpha()]
    assert [(word["upos"], word["deprel"]) for word in marks] == [("PUNCT", "punct")] * 3
    assert [(word["feats"], word["deprel"]) for word in marked if word not in marks] == [
        (word["feats"], word["deprel"]) for word in plain
    ]


def labels_by(change):
    sentences, files = toy_treebank(60, 1), Bundle.open(TINY_BUNDLE).parser_files()
    rules = json.loads(LabelRules.collect(sentences).to_json())
    files["labels.json"] = json.dumps(change(rules)).encode()
    for sentence in sentences:
        sentence.words[0][UPOS] = "PUNCT"
        sentence.words[-1][FORM], sentence.words[-1][UPOS] = ",", "NOUN"
    return [tree.labels for tree in load_parser("covington", files).parse(sentences, 100)]


def test_a_given_upos_decides_what_is_a_mark():
    found = labels_by(lambda rules: rules | {"labels": [each for each in rules["labels"] if each != "punct"]})
    assert {each[0] for each in found} == {"punct"} and "punct" not in {each[-1] for each in found}


def test_punct_takes_no_relation_that_the_treebank_never_gives_it():
    assert {each[0] for each in labels_by(dict)} - {"root"} == {"punct"}
