"""Words that are written as prefixes, and scripts that a tokenizer has not seen."""

import json
import random

import pytest

import udbox
from support import copy_bundle, toy_treebank
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import Sentence
from udbox.segmenters.prefixes import PREFIXES_FILE, load_prefixes
from udbox.segmenters.tokens import Token, to_sentences
from udbox.segmenters.training.rule_files import chosen_files


def prefixed(count: int, seed: int) -> list[Sentence]:
    """Stems have three or four letters, and some begin as the prefixes `wa` and `l` do."""
    chance, sentences = random.Random(seed), []
    for _ in range(count):
        prefix = chance.choice([[], ["wa"], ["l"], ["wa", "l"]])
        stem = chance.choice(["lu", "wo", "ka", "mi"]) + "".join(
            chance.choices("bdgkmnrst", k=chance.randint(1, 2))
        )
        text = "".join(words := [*prefix, stem])
        sentences += to_sentences([Token(0, len(text), True, words if prefix else [])], text)
    return sentences


def prefix_files(train, dev):
    files, _ = chosen_files(lambda text: [Sentence.from_forms(text.split())], {}, train, dev)
    return files


def test_prefixes_are_learnt_only_where_a_treebank_has_many():
    splitter = load_prefixes(prefix_files(prefixed(600, 1), prefixed(50, 2)))
    found = [splitter.words_of(form, "") for form in ("walluzz", "lkaz", "wawoz", "luzz", "woz")]
    assert found == [["wa", "l", "luzz"], ["l", "kaz"], ["wa", "woz"], [], []]
    assert PREFIXES_FILE not in prefix_files([*toy_treebank(400, 1), *prefixed(4, 1)], [])


def test_prefixes_that_do_harm_on_dev_are_dropped():
    assert PREFIXES_FILE not in prefix_files(prefixed(600, 1), [Sentence.from_forms(["walluzz", "lkaz"])])


@pytest.mark.parametrize("prefixes", [[], [["", []], ["l", ["l\t"]]], 3])
def test_a_malformed_list_is_a_model_error(tmp_path, prefixes):
    bundle = Bundle.open(copy_bundle(tmp_path / "qaa"))
    data = json.dumps({"prefixes": prefixes, "weights": {}, "stems": [], "tokens": []}).encode()
    write_bundle(bundle.path, bundle.whole, {**bundle.stored_files(), PREFIXES_FILE: data})
    with pytest.raises(udbox.ModelError, match=PREFIXES_FILE):
        list(udbox.load(bundle.path)("Kalus merit."))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "text", "expected"),
    [
        ("he", "הפינגווין נסע לאנטארקטיקה.", ["ה פינגווין נסע ל אנטארקטיקה ."]),
        ("xx", "बच्चे नदी के किनारे हैं। किताब 2016 में छपी।", ["बच्चे नदी के किनारे हैं ।", "किताब 2016 में छपी ।"]),
        ("xx", "குழந்தைகள் பள்ளிக்குச் சென்றனர்.", ["குழந்தைகள் பள்ளிக்குச் சென்றனர் ."]),
        ("xx", "ልጆቹ ሄዱ። እናታቸው ቤት ናት።", ["ልጆቹ ሄዱ ።", "እናታቸው ቤት ናት ።"]),
    ],
)
def test_the_shipped_models_find_the_words(model, text, expected):
    words = [
        [word["form"] for word in each if isinstance(word["id"], int)] for each in udbox.load(model)(text)
    ]
    assert list(map(" ".join, words)) == expected
