"""A treebank's label rules, the decoder that keeps to them, and the arcs' confidences."""

import json
import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from test_covington import is_tree, random_model

from support import TINY_BUNDLE, TINY_DINN, toy_treebank
from udbox.bundle.reading import Bundle
from udbox.formats.sentence import DEPREL, FORM, HEAD, UPOS, Sentence
from udbox.parsers import load_parser
from udbox.parsers.confidence import CONFIDENCE_FILE, DEFAULT, Calibration
from udbox.parsers.covington.constraints import Constraints
from udbox.parsers.covington.decoder import decode
from udbox.parsers.label_rules import LABELS_FILE, LabelRules, slot_of
from udbox.parsers.protocol import Tree
from udbox.training.held_out import calibration_files, fitted, right_arcs
from udbox.util.errors import ModelError

LABELS = ["nsubj", "csubj", "obj", "case", "obl"]
FREE = LabelRules(LABELS, {}, [], [], [], [], {})


def annotated(*words):
    sentence = Sentence.from_forms("x" * len(words))
    for word, (upos, head, label) in zip(sentence.words, words, strict=True):
        word[UPOS], word[HEAD], word[DEPREL] = upos, str(head), label
    return sentence


def test_rules_are_what_the_treebank_does():
    usual = annotated(("PRON", 2, "nsubj:pass"), ("VERB", 0, "root"), ("ADP", 4, "case"), ("NOUN", 2, "obl"))
    two_objects = annotated(("VERB", 0, "root"), ("NOUN", 1, "obj"), ("NOUN", 1, "obj"))
    rules = LabelRules.from_json(LabelRules.collect([usual] * 60 + [two_objects] * 2).to_json())
    assert rules == LabelRules(
        labels=["case", "nsubj:pass", "obj", "obl"],
        tags={"case": ["ADP"], "nsubj": ["PRON"], "obl": ["NOUN"]},  # obj is too rare to tell
        before_head=["case", "nsubj"],
        after_head=["obl"],
        projective=["case", "nsubj", "obl"],
        single=["subject"],
        children={"case": [], "nsubj": []},
    )


def random_trees(rules, **costs):
    generator, constraints = np.random.default_rng(0), Constraints(rules, LABELS)
    vars(constraints).update(costs)
    for _ in range(100):
        lengths = generator.integers(1, 30, 3).tolist()
        model, verbs = random_model(generator, lengths), np.zeros(sum(lengths), np.uint8)
        heads, labels = decode(*model, verbs, True, True, constraints, ["X"] * sum(lengths))
        for rows in np.split(np.column_stack([heads, labels]), np.cumsum(lengths)[:-1]):
            own_heads, own_labels = rows.T.tolist()
            assert is_tree(own_heads) and [head == 0 for head in own_heads] == [at < 0 for at in own_labels]
            yield Tree(own_heads, [[*LABELS, "root"][label] for label in own_labels])


def doubles(tree):
    counts = Counter(zip(tree.heads, map(slot_of, tree.labels), strict=True))
    return sum(count > 1 for (_, slot), count in counts.items() if slot in ("subject", "obj"))


def children_of_case(tree):
    return sum(head > 0 and tree.labels[head - 1] == "case" for head in tree.heads)


def crossings(tree):
    spans = [sorted(arc) for arc in enumerate(tree.heads, 1)]
    return sum(a < c < b < d for a, b in spans for c, d in spans)


def test_no_head_has_two_subjects_or_two_objects_and_no_absent_label_is_used():
    assert sum(map(doubles, random_trees(FREE))) > 100
    strict = LabelRules(LABELS[:4], {}, [], [], ["obj"], ["subject", "obj"], {"case": []})
    trees = list(random_trees(replace(strict, projective=[], children={})))
    assert not any(map(doubles, trees)) and not any("obl" in tree.labels for tree in trees)
    assert not any("obl" in tree.labels for tree in random_trees(strict))


@pytest.mark.parametrize(
    ("rule", "faults"), [({"children": {"case": []}}, children_of_case), ({"projective": LABELS}, crossings)]
)
def test_a_rule_is_kept_as_far_as_its_cost_allows(rule, faults):
    free, usual, costly = (
        sum(map(faults, random_trees(rules, **costs)))
        for rules, costs in [
            (FREE, {}),
            (replace(FREE, **rule), {}),
            (replace(FREE, **rule), {"misfit_cost": 1e6, "crossing_cost": 1e6}),
        ]
    )
    assert free > usual > costly and costly < free / 4


def parser_of(folder, **more):
    bundle = Bundle.open(folder)
    return load_parser(bundle.manifest.parser, {**bundle.parser_files(), **more})


def shuffled(count, seed):
    """Toy sentences with some words swapped, so that a parser makes mistakes."""
    chance, sentences = random.Random(seed), toy_treebank(count, seed)
    for sentence in sentences[::2]:
        first, second = chance.sample(sentence.words, 2)
        first[FORM:HEAD], second[FORM:HEAD] = second[FORM:HEAD], first[FORM:HEAD]
    return sentences


def test_a_bundles_rules_reach_its_trees():
    sentences = toy_treebank(20, 1)
    rules = LabelRules.collect(sentences)
    rules.labels.remove("nsubj")
    for files, has_subjects in (({}, True), ({LABELS_FILE: rules.to_json()}, False)):
        trees = parser_of(TINY_BUNDLE, **files).parse(sentences, 100)
        assert any("nsubj" in tree.labels for tree in trees) == has_subjects


@pytest.mark.parametrize("folder", [TINY_BUNDLE, TINY_DINN], ids=["covington", "dinn"])
def test_confidences_change_no_tree_and_are_lower_for_errors(folder):
    parser, sentences = parser_of(folder), shuffled(200, 2)
    plain, trees = parser.parse(sentences, 600), parser.parse(sentences, 600, confidence=True)
    assert [replace(tree, confidences=()) for tree in trees] == plain
    assert parser.parse(sentences, 30, confidence=True) == trees
    calibrated = parser_of(folder, **calibration_files(parser, shuffled(300, 3)))
    trees = calibrated.parse(sentences, 600, parser.can_tag, confidence=True)
    confidences, is_right = np.concatenate([tree.confidences for tree in trees]), right_arcs(sentences, trees)
    assert 0 <= confidences.min() <= confidences.max() <= 1
    assert confidences[~is_right].mean() < confidences[is_right].mean() - 0.1
    assert confidences.mean() == pytest.approx(is_right.mean(), abs=0.04)


def test_fitting_recovers_the_chances_that_made_the_data():
    generator = np.random.default_rng(0)
    trees = [
        Tree(
            [0] + [1] * 19,
            ["root"] + ["dep"] * 19,
            probabilities=generator.random((20, 3), np.float32) ** 0.2,
        )
        for _ in range(500)
    ]
    truth = Calibration([0.3 * weight for weight in DEFAULT.weights], {"root": -2.0})
    chances = np.concatenate([truth.confidences(tree) for tree in trees])
    found = fitted(trees, generator.random(len(chances)) < chances)
    assert np.abs(np.concatenate([found.confidences(tree) for tree in trees]) - chances).mean() < 0.03


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (LABELS_FILE, {"labels": []}),
        (LABELS_FILE, {**vars(FREE), "single": 1}),
        (LABELS_FILE, {**vars(FREE), "labels": ["foreign"]}),
        (CONFIDENCE_FILE, {"weights": [1.0], "relations": {}}),
        (CONFIDENCE_FILE, {"weights": DEFAULT.weights, "relations": {"obj": float("nan")}}),
    ],
)
def test_a_malformed_file_is_named(name, content):
    with pytest.raises(ModelError, match=name):
        parser_of(TINY_BUNDLE, **{name: json.dumps(content).encode()})
