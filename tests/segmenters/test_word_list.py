"""A word list: its file as users give it, its lookups, and what the second stage gains by it."""

import random
from itertools import pairwise, product

import pytest

from udbox.features.stored import Stored
from udbox.features.training_data import Source
from udbox.formats.sentence import MISC, UPOS, Sentence
from udbox.nn.weights import read_arrays, write_arrays
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.refiner_features import LIST_FEATURES, list_features
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.training.refiner_learner import train_refiner
from udbox.segmenters.training.scores import segmentation_scores
from udbox.segmenters.training.word_counts import read_word_counts
from udbox.segmenters.word_list import CERTAIN, WORD_LIST_FILE, WordList, word_list_file
from udbox.training.recipe import Member
from udbox.util.errors import InputError, ModelError


@pytest.mark.parametrize(
    "data",
    [
        "học sinh\t3\n书\t2\n书\t1\nB2\nnever\t0\n".encode(),
        "\ufeffword\tcount\r\nhọc sinh 3 n\r\n\r\n 书,3\r\nB2".encode(),
        "học sinh;3.0\n书 \t3e0\tx\nB2\t\n".encode("utf-16"),
        '"học sinh","3"\n"书"\t3\n"B2"\n'.encode(),
    ],
)
def test_a_list_is_read_as_people_save_it(tmp_path, data):
    (tmp_path / "words").write_bytes(data)
    assert read_word_counts(tmp_path / "words") == {"học sinh": 3, "书": 3, "B2": 1}


@pytest.mark.parametrize(("text", "message"), [("a\t1\nb\tmany\n", "2.*not a word and"), ("\n", "no words")])
def test_a_bad_list_is_refused(tmp_path, text, message):
    (tmp_path / "words").write_text(text)
    with pytest.raises(InputError, match=f"words.*{message}"):
        read_word_counts(tmp_path / "words")


def test_a_word_has_the_level_of_its_share_in_any_case_and_few_others_have_one():
    counts = {
        "Học Sinh": 150_000,
        "ho\u0323c sinh": 150_000,
        **{f"w{number}": 1 for number in range(100_000)},
    }
    data = word_list_file(counts)
    listed = WordList(data)
    assert listed.level("họcsinh") == 15 and {listed.level(word) for word in list(counts)[2:]} <= {6, 7}
    assert WordList(word_list_file({"עִיר": 1}, "he")).level("עיר")
    assert sum(listed.level(f"other{number}") > 0 for number in range(10_000)) < 20
    assert len(data) < 2.5 * len(counts)


def test_the_features_are_those_of_a_brute_force():
    chance = random.Random(2)
    listed = WordList(word_list_file({"a": 900, "ab": 90, "bca": 3, "cc": 30, "bc": 1, "z": 1e6}))

    def score(forms, ends):
        levels = [(listed.level("".join(forms[i:j])), j - i) for i, j in pairwise([0, *ends])]
        return sum(level - CERTAIN if level or size == 1 else -999 for level, size in levels)

    for size in [1, 2, *[9] * 20]:
        forms = chance.choices("abc", k=size)
        features = list_features(forms, listed)
        spans = [(i, j) for j in range(size + 1) for i in range(j) if listed.level("".join(forms[i:j]))]
        for at in range(size):
            assert features[at * LIST_FEATURES :][:3] == [
                f"Le{max((j - i for i, j in spans if j == at + 1), default=0)}",
                f"Lc{max((j - i for i, j in spans if i <= at < j - 1), default=0)}",
                f"Lb{max((j - i for i, j in spans if i == at + 1), default=0)}",
            ]
        ends = [at for at, each in enumerate(features[4::LIST_FEATURES], 1) if each[-1] == "0"]
        cuts = (
            [at for at, is_end in enumerate((*each, 1), 1) if is_end]
            for each in product((0, 1), repeat=size - 1)
        )
        assert score(forms, ends) == max(score(forms, each) for each in cuts)


def test_the_second_stage_finds_listed_words_that_the_treebank_lacks():
    chance, letters = random.Random(1), [chr(0x4E00 + number) for number in range(300)]
    words = ["".join(chance.choices(letters, k=chance.randint(2, 3))) for _ in range(3000)]
    sentences = [
        Sentence.from_forms(chance.choices(part, k=6)) for part in [words[:2500]] * 200 + [words[2500:]] * 30
    ]
    for word in (word for each in sentences for word in each.words):
        word[UPOS], word[MISC] = "PUNCT", "SpaceAfter=No"
    data = word_list_file(dict.fromkeys(words, 1))
    trained = train_refiner([sentences[:200]] * 2, [1, 0.3], 4, 1, word_lists=[data, None])

    def f1(number, listed):
        files = {NETWORK_FILE: trained.network, TREEBANK_FILE: trained.treebanks[number].to_json(), **listed}
        segmenter = build_segmenter(files, lambda text: [Sentence.from_forms([text.strip()])])
        return segmentation_scores(segmenter, sentences[200:])["tokens"]

    assert f1(0, {WORD_LIST_FILE: data}) > 90 and f1(1, {}) < 60
    shorter = write_arrays({**read_arrays(data), "levels": read_arrays(data)["levels"][1:]})
    for damaged in ({}, {WORD_LIST_FILE: data[:99]}, {WORD_LIST_FILE: shorter}):
        with pytest.raises(ModelError, match=WORD_LIST_FILE):
            f1(0, damaged)


@pytest.mark.parametrize(
    ("licence", "expected"), [("MIT", "CC BY 4.0"), ("MIT; CC BY-SA 4.0", "CC BY-SA 4.0"), ("GPL 3", "GPL 3")]
)
def test_a_list_is_credited_and_its_licence_binds_unless_it_asks_only_for_that(licence, expected):
    member = Member("zh", [Source(Stored.of(()), licence="CC BY 4.0")], record={"credit": "Ann"})
    member = member.with_word_list({"书": 1}, "list", licence, "Bo")
    assert (member.licence, member.record["word_list"]["credit"]) == (expected, "Bo")


def test_comments_are_passed_over_and_a_count_may_have_its_thousands_parted(tmp_path):
    (tmp_path / "list").write_text("# From: us\n书\t3,000\nhọc sinh\t1 200 000\tn\n")
    assert read_word_counts(tmp_path / "list") == {"书": 3000, "học sinh": 1_200_000}
