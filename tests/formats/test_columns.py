"""The compiled loops over a sentence's columns, against plain Python."""

import random

import pytest

from support import conllu, toy_treebank
from udbox.formats import conllu as reading
from udbox.formats.columns import plain_sentence
from udbox.formats.sentence import BYTES_PER_WORD, Sentence, in_groups
from udbox.util.errors import InputError
from udbox.util.files import TextSource

LETTERS = "ab_ \0\x01\xe9\u0161\u2061\U00010061"  # of every width, some with the same low bytes
DAMAGE = [*LETTERS, "", "\t", "\n", "\n\n", "0", "9", "-", ".", "#", "\ufeff", "1-2", "9" * 30]


def outcome(text):
    try:
        return list(reading.Reader("file", verbatim=True).read(TextSource.of(text).chunks()))
    except InputError as error:
        return str(error)


def test_the_compiled_reader_gives_the_sentences_and_errors_of_the_plain_one(monkeypatch):
    chance, texts = random.Random(1), []
    clean = [conllu(toy_treebank(2, seed)) for seed in range(20)]
    for _ in range(3000):
        text = chance.choice(clean)
        for _ in range(chance.randrange(3)):
            at = chance.choice(
                [chance.randrange(len(text)), text.find("\n", chance.randrange(len(text))) + 1]
            )
            text = text[:at] + chance.choice(DAMAGE) + text[at + chance.randrange(3) :]
        texts.append(text)
    compiled = list(map(outcome, texts))
    assert all(plain_sentence(text, 0) for text in clean)
    monkeypatch.setattr(reading, "plain_sentence", lambda text, at: None)
    assert compiled == list(map(outcome, texts))
    assert 500 < sum(isinstance(each, str) for each in compiled) < 2500


def test_a_sentence_is_written_as_str_joins_it():
    chance = random.Random(2)
    for _ in range(2000):
        letters = LETTERS[: chance.randint(1, len(LETTERS))]
        comments, *rows = (
            ["".join(chance.choices(letters, k=chance.randrange(4))) for _ in range(chance.randint(1, 3))]
            for _ in range(chance.randint(2, 4))
        )
        expected = "\n".join([*comments, *map("\t".join, rows), "\n"])
        assert Sentence(rows, rows, comments).to_conllu() == expected
    with pytest.raises(TypeError):
        Sentence([["1", None]], []).to_conllu()


def test_short_values_are_shared_and_long_ones_are_not_kept():
    text = "1\t" + "x" * 5000 + "\tNOUN" * 8 + "\n\n"
    first, second = (plain_sentence(text, 0)[0][0] for _ in range(2))
    assert first == second and first[3] is second[3] and first[1] is not second[1]


@pytest.mark.parametrize("column", [1, 9, "comment"])
def test_groups_are_capped_in_bytes_as_well_as_words(column):
    sentences = [Sentence.from_forms(["a"]) for _ in range(200)]
    assert [len(group) for group in in_groups(sentences, 100)] == [100, 100]
    for sentence in sentences:
        if column == "comment":
            sentence.comments.append("#" * 25 * BYTES_PER_WORD)
        else:
            sentence.words[0][column] = "x" * 25 * BYTES_PER_WORD
    assert {len(group) for group in in_groups(sentences, 100)} == {4}
