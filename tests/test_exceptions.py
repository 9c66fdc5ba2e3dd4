"""Tokenizer exceptions: how they are learnt, applied and stored."""

import json
import random
import re

import pytest

import udbox
from support import copy_bundle
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import FORM
from udbox.segmenters.exceptions import EXCEPTIONS_FILE, Exceptions
from udbox.segmenters.tokens import Token, to_sentences, to_tokens
from udbox.segmenters.training.exceptions import exception_files


def at_marks(text):
    return to_sentences([Token(*each.span()) for each in re.finditer(r"\w+|\S", text)], text)


def treebank(*texts):
    """A bar parts two tokens that have no space between them."""
    sentences = []
    for marked in texts:
        text, tokens = marked.replace("|", ""), []
        for form in marked.replace("|", " ").split():
            start = text.index(form, tokens[-1].end if tokens else 0)
            tokens.append(Token(start, start + len(form)))
        sentences += to_sentences(tokens, text)
    return sentences


def learnt(train, dev=()):
    return json.loads(exception_files(at_marks, train, dev).get(EXCEPTIONS_FILE, b"[]"))


def forms(sentences):
    return [word[FORM] for each in sentences for word in each.words]


def test_an_exception_must_mend_more_than_it_breaks():
    train = treebank("we got|ta go w/ Gen. Vale|.", "no. 5 said no|.", "oh no|.", "(|w/|) a@b.org")
    assert learnt(train) == [["Gen."], ["got", "ta"], ["w/"]]


def test_a_word_that_is_usually_whole_is_not_cut_in_another_case():
    assert learnt(treebank("It|s late", "its tide", "its moon", "I|m here")) == [["I", "m"]]


def test_exceptions_that_do_harm_on_dev_are_dropped():
    train = treebank("see no. 5")
    assert learnt(train, treebank("at no. 7")) == [["no."]] and learnt(train, treebank("oh no|.")) == []


def test_the_longest_match_wins_and_none_crosses_a_space_or_enters_a_word():
    exceptions = Exceptions([["a."], ["a.m."], ["got", "ta"]])
    found = exceptions.apply(at_marks("(a.m.) a. m. gotta, forgotta a ."))
    assert forms(found) == ["(", "a.m.", ")", "a.", "m", ".", "got", "ta", ",", "forgotta", "a", "."]


def test_characters_spaces_and_contractions_survive():
    chance, exceptions = random.Random(1), Exceptions([["a."], ["b", "a"], ["a.b"], [".", "a"], ["ab", "b"]])
    changed = 0
    for _ in range(500):
        text = " ".join("".join(chance.choices("ab.", k=chance.randint(1, 5))) for _ in range(4))
        tokens = [
            Token(*each.span(), chance.random() < 0.2, ["x", "y"] * (chance.random() < 0.2))
            for each in re.finditer(r"\w+|\S", text)
        ]
        found = to_tokens(exceptions.apply(to_sentences(tokens, text)), text)
        changed += len(found) != len(tokens)
        spans = [[(each.start, each.end) for each in side if each.words] for side in (tokens, found)]
        assert spans[0] == spans[1]
        parts = to_sentences(found, text)
        assert "".join(row[FORM] for each in parts for row in each.tokens()) == text.replace(" ", "")
    assert changed > 100


def with_exceptions(folder, listed):
    bundle = Bundle.open(copy_bundle(folder / "qaa"))
    files = {**bundle.stored_files(), EXCEPTIONS_FILE: json.dumps(listed).encode()}
    return write_bundle(bundle.path, bundle.whole, files).path


def test_a_bundles_exceptions_are_used(tmp_path):
    found = udbox.load(with_exceptions(tmp_path, [["Ka", "lus"]]))("Kalus merit.")
    assert [word["form"] for each in found for word in each][:2] == ["Ka", "lus"]


@pytest.mark.parametrize("listed", [3, [[]], ["ab"], [["a\tb"]], [[""]], [[1]], {"a": 1}])
def test_a_malformed_list_is_a_model_error(tmp_path, listed):
    with pytest.raises(udbox.ModelError, match=EXCEPTIONS_FILE):
        list(udbox.load(with_exceptions(tmp_path, listed))("Kalus merit."))


@pytest.mark.slow
def test_english_as_people_type_it():
    (sentence,) = udbox.load("en")("Its keel broke, so i gotta say thats bad.")
    assert " ".join(word["form"] for word in sentence) == "Its keel broke , so i got ta say that s bad ."
