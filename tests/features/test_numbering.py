"""The compiled vocabulary against a dict, and a word's pieces as numbers against the same as strings."""

import pickle
import random

import numpy as np
import pytest

from udbox.features.numbering import Numbering
from udbox.features.spelling import numbered_pieces, pieces_of


def random_words(count, seed):
    chance = random.Random(seed)
    return ["".join(chance.choices("abA1\0éİ語\U00010061", k=chance.randrange(8))) for _ in range(count)]


@pytest.mark.parametrize("count", [0, 1, 7, 3000])
def test_strings_are_numbered_as_a_dict_would(count):
    entries = list(dict.fromkeys(random_words(count, 1)))
    expected, keys = {each: at for at, each in enumerate(entries, 2)}, entries + random_words(3000, 2)
    numbering = pickle.loads(pickle.dumps(Numbering(entries, 2, 1)))
    assert (list(numbering), len(numbering)) == (entries, len(entries))
    assert [numbering[key] for key in keys] == [expected.get(key, 1) for key in keys]
    assert np.frombuffer(numbering.packed(keys), np.int32).tolist() == [expected.get(key, 1) for key in keys]


@pytest.mark.parametrize("entries", [["a", "b", "a"], ["", ""], ["a", 1], "ab", None])
def test_a_vocabulary_is_a_list_of_different_strings(entries):
    with pytest.raises(ValueError, match="a vocabulary"):
        Numbering(entries, 2, 1)


def test_a_word_s_pieces_are_its_categories_shape_prefixes_suffixes_and_trigrams():
    expected = ["^LN", "=Aaa0", "<1w", "<2wo", ">10", ">2d0", "#ord", "#wor", "#"]
    assert pieces_of("Word7", (2, 2, 3), True) == expected
    assert pieces_of("a", [2, 2, 1], False) == ["=a", "<1a", "<2a", ">1a", ">2a", "#"]


@pytest.mark.parametrize(("counts", "categories"), [((3, 5, 4), True), ((0, 9, 0), False), ((0, 0, 0), True)])
def test_pieces_are_numbered_alike_without_their_strings(counts, categories):
    known = sorted({piece for word in random_words(300, 3) for piece in pieces_of(word, counts, categories)})
    numbering = Numbering(known, 2, 1)
    for word in random_words(1000, 4):
        expected = numbering.packed(pieces_of(word, counts, categories))
        assert numbered_pieces(word, counts, categories, numbering) == expected
