"""Tokenizer exceptions: how they are learnt, applied and stored."""

import json
import random
import re

import pytest

import udbox
from support import copy_bundle
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import FORM, UPOS, Sentence
from udbox.segmenters.exceptions import EXCEPTIONS_FILE, Exceptions
from udbox.segmenters.passes import Stretch
from udbox.segmenters.tokens import Token, to_sentences, to_tokens
from udbox.segmenters.training.rule_files import rule_files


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


def learnt(train, dev=(), key="tokens"):
    data = rule_files(at_marks, {}, train, dev)[0].get(EXCEPTIONS_FILE)
    return data and json.loads(data)[key]


def applied(exceptions, sentences):
    stretch = Stretch("")
    stretch.sentences = sentences
    exceptions.apply([stretch])
    return stretch.sentences


def forms(sentences):
    return [word[FORM] for each in sentences for word in each.words]


def test_an_exception_must_mend_more_than_it_breaks():
    train = treebank("we got|ta go w/ Gen. vale|.", "no. 5 no|. 6", "oh no|. 7", "(|w/|) a@b.org") * 3
    assert learnt(train) == [["Gen."], ["Got", "ta"], ["got", "ta"], ["w/"]]


def test_rare_typing_errors_and_glued_commas_are_not_learnt():
    assert learnt(treebank("in|it now", "Monday's tide") * 2 + treebank("peace! Me, too") * 9) == []


def test_a_word_that_is_often_whole_is_not_cut_whatever_its_case():
    assert learnt(treebank("It|s late", "its tide", "I|m here") * 3) == [["I", "m"]]


def test_exceptions_that_do_harm_on_dev_are_dropped():
    train = treebank("see no. 5") * 3
    assert learnt(train, treebank("at no. 7")) == [["no."]] and learnt(train, treebank("oh no|. 7")) is None


def test_only_function_words_that_often_come_first_are_openers():
    train = treebank("Then go", "Vale went") * 3 + treebank("So go")
    for sentence in train:
        sentence.words[0][UPOS] = "PROPN" if sentence.words[0][FORM] == "Vale" else "ADV"
    assert learnt(train, key="openers") == ["Then"]


def test_the_longest_match_wins_and_none_crosses_a_space_or_enters_a_word():
    exceptions = Exceptions([["a."], ["a.m."], ["got", "ta"]], [])
    found = applied(exceptions, at_marks("(a.m., a. m. gotta, forgotta a . b"))
    assert " ".join(forms(found)) == "( a.m. , a. m . got ta , forgotta a . b"


def test_a_dot_that_may_be_a_full_stop_is_left_to_the_tokenizer():
    found = applied(Exceptions([["No."]], []), at_marks('No. 5 or "No." No. He said No.'))
    assert " ".join(forms(found)) == 'No. 5 or " No . " No . He said No .'


def test_a_dot_before_an_opener_is_a_full_stop():
    sentences = [Sentence.from_forms(["it", "turned.Then", "torch.Tensor", "Tide.Then", "a.Then"])]
    found = applied(Exceptions([], ["Then"]), sentences)
    assert [forms([each]) for each in found] == [
        ["it", "turned", "."],
        ["Then", "torch.Tensor", "Tide.Then", "a.Then"],
    ]


def test_characters_spaces_and_contractions_survive():
    chance, exceptions = (
        random.Random(1),
        Exceptions([["a."], ["b", "a"], ["a.b"], [".", "a"], ["ab", "b"]], ["a"]),
    )
    changed = 0
    for _ in range(500):
        text = " ".join("".join(chance.choices("ab.", k=chance.randint(1, 5))) for _ in range(4))
        tokens = [
            Token(*each.span(), chance.random() < 0.2, ["x", "y"] * (chance.random() < 0.2))
            for each in re.finditer(r"\w+|\S", text)
        ]
        found = to_tokens(applied(exceptions, to_sentences(tokens, text)), text)
        changed += len(found) != len(tokens)
        spans = [[(each.start, each.end) for each in side if each.words] for side in (tokens, found)]
        assert spans[0] == spans[1]
        parts = to_sentences(found, text)
        assert "".join(row[FORM] for each in parts for row in each.tokens()) == text.replace(" ", "")
    assert changed > 100


def with_exceptions(folder, tokens, openers=()):
    bundle = Bundle.open(copy_bundle(folder / "qaa"))
    files = {
        **bundle.stored_files(),
        EXCEPTIONS_FILE: json.dumps({"tokens": tokens, "openers": openers}).encode(),
    }
    return write_bundle(bundle.path, bundle.whole, files).path


def test_a_bundles_exceptions_are_used(tmp_path):
    found = udbox.load(with_exceptions(tmp_path, [["Ka", "lus"]]))("Kalus merit.")
    assert [word["form"] for each in found for word in each][:2] == ["Ka", "lus"]


@pytest.mark.parametrize(
    "values",
    [(3,), ([[]],), (["ab"],), ([["a\tb"]],), ([[""]],), ([[1]],), ({"a": 1},), ([], "ab"), ([], [1])],
)
def test_a_malformed_list_is_a_model_error(tmp_path, values):
    with pytest.raises(udbox.ModelError, match=EXCEPTIONS_FILE):
        list(udbox.load(with_exceptions(tmp_path, *values))("Kalus merit."))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "text", "expected"),
    [
        ("en", "Its keel broke and im sure thats bad.", "Its keel broke and i m sure that s bad ."),
        ("en", "The tide turned.Then we left.", "The tide turned . | Then we left ."),
        ("en", "She lets Andrews use everyday words.", "She lets Andrews use everyday words ."),
        ("en", "Monday's setup uses torch.Tensor now.", "Monday 's setup uses torch.Tensor now ."),
        ("en", "Did he agree? No. He left.", "Did he agree ? | No . | He left ."),
        ("fr", "Nous avons gravi une dune.", "Nous avons gravi une dune ."),
        ("pt", "Eu, por exemplo, só quero paz!", "Eu , por exemplo , só quero paz !"),
        ("ru", "У него острый ум. Все это знают.", "У него острый ум . | Все это знают ."),
    ],
)
def test_the_shipped_models_mend_sloppy_text_and_leave_sound_text(model, text, expected):
    found = (" ".join(word["form"] for word in each) for each in udbox.load(model, conventions="2017")(text))
    assert " | ".join(found) == expected
