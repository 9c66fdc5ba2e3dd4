"""Ordinary text that the shipped models once got wrong. fixtures/text/ has the right values."""

import tomllib
from functools import cache

import pytest

import udbox
from support import ROOT

FILES = sorted((ROOT / "tests" / "fixtures" / "text").glob("*.toml"))
CASES = [(path.stem, case) for path in FILES for case in tomllib.loads(path.read_text("utf-8"))["case"]]

load = cache(udbox.load)


def words_of(sentences):
    return [word for sentence in sentences for word in sentence if isinstance(word["id"], int)]


def parameter(name, case):
    """`still_wrong` says why a shipped model cannot get the case right."""
    known = pytest.mark.xfail("still_wrong" in case, reason=case.get("still_wrong", ""), strict=True)
    return pytest.param(case, id=f"{name}: {case['kind']}: {case['text'][:12]}", marks=known)


@pytest.mark.parametrize("case", [parameter(*each) for each in CASES])
def test_a_case_has_its_right_values(case):
    sentences = list(load(case["model"])(case["text"]))
    words = words_of(sentences)
    assert len(sentences) == case.get("sentences", len(sentences))
    assert set(case.get("words", ())) <= {word["form"] for word in words}
    if "texts" in case:
        assert [sentence.metadata["text"] for sentence in sentences] == case["texts"]
    for key, column in (("upos", "upos"), ("lemmas", "lemma")):
        for form, value in case.get(key, {}).items():
            found = [word[column] for word in words if word["form"] == form]
            assert found and set(found) <= set(value.split("|"))
    if "same_as" in case:
        columns = ("upos", "xpos", "feats", "head", "deprel")
        ours, theirs = (
            [[word[column] for column in columns] for word in each]
            for each in (words, words_of(load(case["model"])(case["same_as"])))
        )
        assert ours == theirs
