"""Ordinary text that the shipped models once got wrong. fixtures/text.toml has the right values."""

import tomllib
from functools import cache

import pytest

import udbox
from support import ROOT

CASES = tomllib.loads((ROOT / "tests" / "fixtures" / "text.toml").read_text("utf-8"))["case"]
# The English model has seen neither "ping" nor "sank". It gives "pinge", and takes "sank" for a noun.
STILL_WRONG = "She pinged me after the boat sank."

load = cache(udbox.load)


def words_of(sentences):
    return [word for sentence in sentences for word in sentence if isinstance(word["id"], int)]


def parameter(case):
    known = pytest.mark.xfail(case["text"] == STILL_WRONG, reason="the model gets it wrong", strict=True)
    return pytest.param(case, id=f"{case['kind']}: {case['text'][:12]}", marks=known)


@pytest.mark.parametrize("case", [parameter(case) for case in CASES])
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
            assert found == [value] * case["text"].count(form)
    if "same_as" in case:
        columns = ("upos", "xpos", "feats", "head", "deprel")
        ours, theirs = (
            [[word[column] for column in columns] for word in each]
            for each in (words, words_of(load(case["model"])(case["same_as"])))
        )
        assert ours == theirs
