"""The second stage of segmentation, and the spelling noise that it shares with the other stages."""

import json
import random
from itertools import accumulate, pairwise

import numpy as np
import pytest
from msgspec.structs import replace

import udbox
from support import conllu, sentences_of, toy_treebank
from udbox.features.respelling import respelt
from udbox.formats.conllu import read_treebank
from udbox.formats.sentence import DEPREL, FORM, HEAD, MISC, UPOS, Sentence
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.refiner_features import units_of, word_features
from udbox.segmenters.refiner_network import RefinerNetwork
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.training import gru
from udbox.segmenters.training.refiner_learner import train_refiner
from udbox.segmenters.training.rule_files import learn_marks, rule_files
from udbox.segmenters.training.scores import segmentation_scores
from udbox.segmenters.training.udpipe_weights import with_weights
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.training.udpipe import untrained_tokenizer
from udbox.training.udpipe_models import loaded


def unmarked(count, seed):
    """No stops and no capitals. "dol" is a contraction before a noun, and a word at a sentence's end."""
    chance, sentences = random.Random(seed), []
    for _ in range(count):
        forms = [chance.choice(["balus", "kerus"]), chance.choice(["sinit", "pa lit"])]
        forms += chance.choice([[], ["dol"], ["do", "il", "mero"]])
        sentence = Sentence.from_forms(forms)
        for word in sentence.words:
            word[UPOS] = "PUNCT"  # for the small network
        if "il" in forms:
            sentence.rows.insert(2, ["3-4", "dol", *"________"])
        sentences.append(sentence)
    return sentences


def naive(text):
    """One sentence, cut at its spaces, with every "dol" expanded."""
    rows, number = [], 1
    for form in text.split():
        rows += [[f"{number}-{number + 1}", form, *"________"]] * (form == "dol")
        for word in ["do", "il"] if form == "dol" else [form]:
            rows.append([str(number), word, *"________"])
            number += 1
    return [Sentence(rows, [row for row in rows if "-" not in row[0]])]


@pytest.fixture(scope="module")
def learnt():
    return train_refiner([unmarked(400, 1)], [1.0], 12, seed=1)


@pytest.fixture(scope="module")
def trained(learnt):
    return RefinerNetwork(learnt.network), learnt.treebanks[0]


def files_of(learnt, **changes):
    return {NETWORK_FILE: learnt.network, TREEBANK_FILE: replace(learnt.treebanks[0], **changes).to_json()}


def test_it_corrects_sentences_words_and_contractions(learnt):
    own, record = rule_files(naive, files_of(learnt), [], unmarked(40, 2))
    assert set(record["second_stage"]["parts"]) == {"sentences", "words", "contractions"}
    assert all(before < 90 for before, _ in record["second_stage"]["dev_f1_without_and_with"].values())
    scores = segmentation_scores(build_segmenter(files_of(learnt) | own, naive), unmarked(200, 3))
    assert min(scores.values()) > 97, scores


def test_a_part_that_does_not_beat_the_first_stage_is_dropped(learnt):
    gold = unmarked(20, 4)
    own, record = rule_files(lambda text: gold, files_of(learnt), [], gold)
    assert own == {} and record["second_stage"]["dev_f1_without_and_with"]["sentences"] == [100, 100]


def test_with_no_dev_set_every_part_is_kept(learnt):
    own, record = rule_files(naive, files_of(learnt), unmarked(20, 4), [], rules=False)
    assert list(own) == [TREEBANK_FILE] and json.loads(own[TREEBANK_FILE]) == json.loads(
        files_of(learnt)[TREEBANK_FILE]
    )
    assert record == {"second_stage": {"parts": ["words", "sentences", "contractions"]}}


@pytest.mark.parametrize("count", [160, 161, 288, 289, 1000])
def test_windows_give_nearly_the_scores_of_one_sequence(trained, count):
    network, own = trained
    ids = network.ids.of(units_of(unmarked(400, 5), True), 0, set(own.dictionary))[:count]
    whole = network._read(ids, np.array([count], np.int32))
    assert np.mean((network.scores(ids, [count]) > 0) == (whole > 0)) > 0.995


def test_a_stretch_has_exactly_the_same_scores_in_any_batch(trained):
    network, own = trained
    chance, units = random.Random(3), units_of(unmarked(2000, 5), True)
    ends = list(accumulate(chance.choice([1, 2, 7, 20, 160, 161, 400]) for _ in range(40)))
    spans, known = list(pairwise([0, *ends])), set(own.dictionary)
    together = network.scores(network.ids.of(units.part(0, ends[-1]), 0, known, ends), ends)
    alone = [
        network.scores(network.ids.of(units.part(*span), 0, known), [span[1] - span[0]]) for span in spans
    ]
    assert np.array_equal(together, np.concatenate(alone))


@pytest.mark.parametrize("has_dictionary", [True, False])
def test_stretches_that_are_refined_together_are_as_each_alone(learnt, trained, has_dictionary):
    chance, changed = random.Random(4), 0
    for _ in range(30):
        parts = chance.sample(sorted(trained[1].votes), chance.randint(1, 3))
        votes = {part: [chance.uniform(-12, 12), chance.uniform(-12, 12)] for part in parts}
        files = files_of(learnt, votes=votes, dictionary=trained[1].dictionary * has_dictionary)
        segment = build_segmenter(files, naive).segment_stretches
        texts = [
            " ".join(chance.choices(["dol", "pa", "lit", "."], k=chance.randint(0, 6))) for _ in range(20)
        ]
        assert segment(texts) == [segment([each])[0] for each in texts]
        changed += segment(texts) != build_segmenter({}, naive).segment_stretches(texts)
    assert changed > 20


def test_no_character_is_lost_whatever_it_decides(learnt, trained):
    chance = random.Random(1)
    for _ in range(150):
        votes = {part: [chance.uniform(-15, 15), chance.uniform(-15, 15)] for part in trained[1].votes}
        segmenter = build_segmenter(files_of(learnt, votes=votes), naive)
        text = " ".join(
            chance.choices(["dol", "DOL", "pa", "lit", "東京x", "é", "👍🏽", "."], k=chance.randint(1, 12))
        )
        found = sentences_of(conllu(segmenter.segment([text])))  # the reader checks the IDs
        assert "".join(row[FORM] for each in found for row in each.tokens()).replace(" ", "") == text.replace(
            " ", ""
        )


@pytest.mark.parametrize("gap", [" \u00a0 ", "\u2009", "\u3000 ", " \u00a0 \u2003"])
def test_a_space_inside_a_token_is_never_a_unit(gap):
    units = units_of([Sentence.from_forms([f"pa{gap}lit{gap}東{gap}京"])], True)
    assert (units.forms, units.spaced) == (["pa", "lit", "東", "京"], [True] * 4)


def test_an_odd_space_inside_a_vietnamese_word_makes_no_empty_word():
    text = "Đó là cuộc chiến \u00a0 tranh phi nghĩa."
    (sentence,) = udbox.load("vi")(text, offsets=True)
    assert all(word["form"].strip() and word["form"] == text[word.start : word.end] for word in sentence)


def test_the_dictionary_features_are_those_of_a_brute_force():
    chance, known = random.Random(2), {"a", "ab", "bca", "cc"}
    forms = chance.choices("abc", k=60)
    spans = [(i, j) for i in range(60) for j in range(i + 1, 61) if "".join(forms[i:j]) in known]
    for at, row in enumerate(word_features(forms, known)):
        ending = [j - i for i, j in spans if j == at + 1]
        crossing = [j - i for i, j in spans if i <= at < j - 1]
        beginning = [j - i for i, j in spans if i == at + 1]
        assert [int(each[1:]) for each in row[1:]] == [
            max(each, default=0) for each in (ending, crossing, beginning)
        ]


def test_respelt_copies_vary_every_kind_and_keep_their_trees(tmp_path):
    forms = ["Then", "Vale", "said", '"', "it's", "-", "late", "...", '"', "."]
    sentence = Sentence.from_forms(forms)
    for word in sentence.words:
        word[UPOS] = "PROPN" if word[FORM] == "Vale" else "X" if word[FORM][0].isalpha() else "PUNCT"
        word[HEAD : DEPREL + 1] = ("0", "root") if word[FORM] == "said" else ("3", "nsubj")
        word[MISC] = "SpaceAfter=No" if word[0] in ("4", "7", "8", "9") else "_"
    copies = respelt([sentence] * 600, seed=1)
    texts = " ".join(each.text() for each in copies)
    for spelling in (
        "“it",
        "«it",
        "…»",
        "it’s",
        " — ",
        " -- ",
        "THEN VALE",
        "then vale",
        "Dr. Vale",
        '..." Then',
    ):
        assert spelling in texts
    assert "”it" not in texts and [word[FORM] for word in sentence.words] == forms
    (tmp_path / "copies").write_text(conllu(copies).replace("\t_\t_\t_\n", "\tdep\t_\t_\n"))
    for copy in read_treebank(tmp_path / "copies"):
        heads = {word[FORM].lower(): copy.words[int(word[HEAD]) - 1][FORM].lower() for word in copy.words}
        assert heads["late"] == heads["vale"] == "said" and heads.get("dr.", "vale") == "vale"


@pytest.mark.slow
@pytest.mark.parametrize("device", ["cpu", "torch-cpu"])
def test_udpipe_runs_a_tokenizer_that_we_trained(device):
    if device != "cpu":
        pytest.importorskip("torch", reason="needs the extra udbox[gpu]")
    train = toy_treebank(100, 1)
    other = [Sentence.from_forms("xyz" * 10)] * 5  # whose weights it must not get
    _, weights = gru.train_tokenizers([gru.encoded(other, 1), gru.encoded(train, 1)], 16, 90, 1, device)
    untrained = untrained_tokenizer(train)
    before, after = (
        segmentation_scores(build_segmenter({}, UDPipeTokenizer(loaded(each)).tokenize), toy_treebank(50, 2))
        for each in (untrained, with_weights(untrained, weights))
    )
    assert before["sentences"] < 50 and min(after.values()) > 95


def test_a_typographic_quotation_mark_is_parted_from_its_word_in_any_language():
    def at_spaces(text):
        return [Sentence.from_forms(text.split())]

    text = '„Ja“, («да») צה”ל "so" “” «né»'
    (found,) = build_segmenter({}, at_spaces).segment([text])
    assert " ".join(word[FORM] for word in found.words) == '„ Ja “ , ( « да » ) צה”ל "so" “ ” « né »'
    assert [word[-1] for word in found.words[:4]] == ["SpaceAfter=No"] * 3 + ["_"]


def test_a_straight_quote_or_bracket_is_cut_off_unless_the_treebank_attaches_it():
    assert learn_marks([Sentence.from_forms(['"ab', '"', "(", "file(s)", ")"])]) == ["(", ")", "[", "]"]
    found = udbox.load("pl")('Powiedział "dzień dobry" (bardzo cicho) sąsiadom.')
    assert (
        " ".join(word["form"] for each in found for word in each)
        == 'Powiedział " dzień dobry " ( bardzo cicho ) sąsiadom .'
    )
