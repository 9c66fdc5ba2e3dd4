"""Our loops for UDPipe's tokenizers, against UDPipe itself."""

import random

import pytest

from support import FIXTURES, ROOT, TINY_BUNDLE, toy_treebank
from udbox.nn.runtime.udpipe import UDPipe
from udbox.nn.runtime.udpipe_file import read_tokenizer
from udbox.segmenters.tokenizer import Contractions, GruTokenizer, load_tokenizer
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.util.errors import ModelError

TINY = TINY_BUNDLE / "udpipe.model"
MODELS = [
    TINY,
    FIXTURES / "bundle-format-1" / "udpipe.model",
    ROOT / "models" / "en" / "en_ewt.current.udpipe.model",  # rules for endings
    ROOT / "models" / "pt" / "udpipe.model",
    ROOT / "models" / "pt" / "pt_gsd.current.udpipe.model",
    *(ROOT / "models").glob("*/vi.udpipe.model"),  # spaces in words
]
WORDS = [
    *[
        "The",
        "ferry",
        "left",
        "don't",
        "DON'T",
        "Ann's",
        "ANN'S",
        "Cannot",
        "'s",
        "Do",
        "PELA",
        "dá-lo",
        "Far-se-á",
        "à",
    ],
    *[
        "học sinh",
        "Việt Nam",
        "10 000",
        "İΣ",
        "ß's",
        "ǅ'S",
        "ﬁ",
        "１",
        "、",
        "。",
        "中文",
        "ж",
        "😀",
        "\u0301",
        "\x01",
    ],
    *[".", "!", "?", ",", "...", "(", ")", '"', "#", "_"],
]
SPACES = [*[" "] * 12, "", "", "", "  ", "\xa0", " \xa0", "\u3000 ", "\t", "\n", "\n\n", "\r\n\r\n", "\u2028"]
ADDRESS_PARTS = [
    *["http://", "ab://", "www", "a", "com", "x-y", "é", "0", "12", "255", "256", "1.2.3.", "a.bc", "a.bc/"],
    *"....//::@@-()!',;?&=%~ ",
]


def refuse():
    raise AssertionError("the text was left to UDPipe")


def both(path):
    return GruTokenizer(read_tokenizer(path), refuse), UDPipeTokenizer(UDPipe(path, only_tokenizer=True))


@pytest.mark.parametrize("path", MODELS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_any_text_is_cut_as_udpipe_cuts_it(path):
    (ours, theirs), chance = both(path), random.Random(1)
    words = [*WORDS, *toy_treebank(1, 1)[0].text().split()]
    for _ in range(300):
        text = "".join(chance.choice(SPACES) + chance.choice(words) for _ in range(chance.randrange(40)))
        text += chance.choice(SPACES)
        assert ours.tokenize(text) == theirs.tokenize(text), text


def test_addresses_are_those_that_udpipe_finds():
    (ours, theirs), chance = both(MODELS[2]), random.Random(2)
    for _ in range(5000):
        text = "".join(chance.choices(ADDRESS_PARTS, k=chance.randint(1, 12)))
        assert ours.tokenize(text) == theirs.tokenize(text), text


@pytest.mark.parametrize(("words", "longest"), [("and ", 500), ("and ( ", 450), ("and , ", 400)])
def test_an_endless_sentence_is_cut_where_udpipe_cuts_it(words, longest):
    ours, theirs = (each.tokenize(words * 600) for each in both(MODELS[2]))
    assert ours == theirs and len(ours[0].words) == longest


def test_case_changes_one_letter_at_a_time():
    rules = Contractions({"iσ": ["iç", "ßᾳ"]}, {"n't": ["", "not"], "'t": ["x", "y"]})
    assert rules.find(["İΣ", "n't", "Don't", "İς"]) == {0: ["IÇ", "ßᾼ"], 1: ["nx", "y"], 2: ["Do", "not"]}


def test_a_character_that_python_may_not_know_is_left_to_udpipe():
    text = "A pink \U0001fa77 heart, and no character at all: \u0378"
    assert load_tokenizer(TINY).tokenize(text) == both(TINY)[1].tokenize(text)
    with pytest.raises(AssertionError, match="left to UDPipe"):
        both(TINY)[0].tokenize(text)


@pytest.mark.parametrize("size", [0, 10, 30, 300])
def test_a_file_that_is_cut_short_is_refused(tmp_path, size):
    (tmp_path / "model").write_bytes(TINY.read_bytes()[:size])
    with pytest.raises(ModelError, match="cut short"):
        load_tokenizer(tmp_path / "model")
