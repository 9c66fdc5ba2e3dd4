"""One spelling for the models, while FORM keeps what was typed."""

import json
import random
import re
import unicodedata
from dataclasses import replace
from functools import cache

import pytest

import udbox
from support import TINY_BUNDLE, conllu
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import DEPREL, FORM, HEAD, LEMMA, UPOS, Sentence
from udbox.pipeline import Options, Pipeline
from udbox.pipeline.spelling import Shown
from udbox.routing.choice import choose_model
from udbox.segmenters.folding import Spelling, spelling_for
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.tokens import Token, to_sentences
from udbox.training.sentences import read_gold
from udbox.util.files import TextSource


@cache
def pipeline(name):
    return Pipeline.of(choose_model(name))


def parsed(model, text, input_format="text", **options):
    chosen = Options(input_format=input_format, **options)
    return list(pipeline(model).annotate(pipeline(model).read(TextSource.of(text), chosen), chosen))


def columns(sentences, start=UPOS, end=DEPREL + 1):
    return [[word[start:end] for word in each.words] for each in sentences]


def by_spaces(text):
    return to_sentences([Token(*word.span()) for word in re.finditer(r"\S+", text)], text)


@pytest.mark.parametrize(
    ("language", "typed", "folded"),
    [
        ("de", "Auf\u200cla\u00adge\u2060 \ufeffoﬃziell ＡＢ１！", "Auflage offiziell AB1!"),
        ("ja", "ｶﾞｲﾄﾞ（２）", "ガイド(2)"),
        ("zh", "ＡＩ,好，１，０００．５％", "AI，好，1,000.5%"),
        ("fa", "مي\u200cكند خانۀ ﻛﺘﺎﺏ", "می\u200cکند خانه\u0654 کتاب"),
        ("ar", "کِتَـــاب ﻻ", "كتاب لا"),
        ("ru", "сло\u0301во всѐ мáма café", "слово все мама café"),
        ("mk", "ќе сѐ", "ќе сѐ"),
        ("la", "Rōmæ Ītalĭa", "Romae Italia"),
        ("ro", "Şi ţară", "Și țară"),
        ("sr", "Љубав ЉУБАВ КРАЉ џеп", "Ljubav LJUBAV KRALJ džep"),
        ("grc", "δ\u0313 παρ\u0313 δι᾿ εἰ ᾿Ι", "δ’ παρ’ δι’ εἰ ᾿Ι"),
        ("he", "צה”ל ג׳ירפה", "צה\"ל ג'ירפה"),
    ],
)
def test_what_changes_no_word_is_folded_once_and_for_all(language, typed, folded):
    assert Spelling(language).folded(typed) == Spelling(language).folded(folded) == folded


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("lv", "māja"),
        ("tr", "şu IŞIK İl"),
        ("hbo", "בָּרָא"),
        ("ug", "كىتاب"),
        ("hi", "क्\u200dष क्\u200cष"),
        ("pt", "1º 2ª m² ½ … ™"),
        ("hy", "և"),
        ("th", "น้ำ"),
        ("en", "👨\u200d👩\u200d👧 ❤\ufe0f ﷺ"),
    ],
)
def test_what_belongs_to_a_word_stays(language, text):
    assert Spelling(language).folded(text) == unicodedata.normalize("NFC", text)


@pytest.mark.parametrize(
    ("language", "known", "typed", "shown"),
    [
        ("ro", "şi ţară aşa și", "Și țară şi", "Şi ţară şi"),
        ("la", "rēx rōma", "rēgīna", "rēgīna"),
        ("ar", "كِتَاب", "قَلَم", "قَلَم"),
        ("sr", "брод", "река", "река"),
        ("ja", "（ ）", "（１）", "（1）"),
        ("ru", "слово " * 20 + "до\u0301ма", "до\u0301ма", "дома"),
    ],
)
def test_a_model_that_learnt_another_spelling_is_given_that(language, known, typed, shown):
    assert Spelling(language, lambda: known).folded(typed) == shown


def test_a_bundle_shows_its_spelling_by_its_words(tmp_path):
    assert spelling_for(choose_model("grc").bundle, "grc").folded("ἀπ᾽") == "ἀπ'"
    lexicon = json.dumps({"entries": {"word": [f"{stem}᾿" for stem in ("ἀπ", "ἐπ", "ἀλλ", "κατ", "μετ")]}})
    manifest = replace(Bundle.open(TINY_BUNDLE).manifest, treebank="grc")
    other = write_bundle(tmp_path / "grc", manifest, {"lexicon.json": lexicon.encode()})
    assert spelling_for(other, "grc").folded("ἀπ᾽") == "ἀπ᾿"


@pytest.mark.parametrize("language", ["en", "sr", "he", "grc", "zh", "fa"])
def test_the_segmenter_sees_the_folded_text_and_loses_no_character(language):
    parts = [*"aρδ   ,'’好љЊאۀي\u00ad\u200b\u200d\u0301\u05b8\u0313ﬁ！ｶﾞ\u00a0", "\u200f ", "www.a.org"]
    chance, spelling, seen = random.Random(1), Spelling(language), []
    segmenter = build_segmenter({}, lambda text: seen.append(text) or by_spaces(text), language=language)
    for _ in range(1500):
        text = " ".join("".join(chance.choices(parts, k=chance.randint(1, 12))).split(" ")).strip()
        seen.clear()
        forms = [token[FORM] for each in segmenter.segment([text]) for token in each.tokens()]
        assert "".join("".join(forms).split()) == "".join(text.split()), text
        assert all(form == form.strip() != "" for form in forms), text
        if "www" not in text and (folded := spelling.folded(text).split()):
            assert seen[0].split() == folded, text


def test_the_words_of_a_multiword_token_are_as_typed():
    (sentence,) = parsed("he", "הוּא גָּר בְּעִיר קְטַנָּה.")
    assert [word[FORM] for word in sentence.words][2:4] == ["בְּ", "עִיר"]


SPELLINGS = [
    ("de", "Die Re\u00adgie\u00adrung ﬁndet \u200bkeine Lösung ！", "Die Regierung findet keine Lösung !"),
    ("sr", "Људи су јуче читали књиге .", "Ljudi su juče čitali knjige ."),
    ("uk", "Ді\u0301ти чита\u0301ють кни\u0301жку .", "Діти читають книжку ."),
    ("ro", "Ţăranii şi copiii aşteaptă .", "Țăranii și copiii așteaptă ."),
]


@pytest.mark.parametrize(("model", "typed", "plain"), SPELLINGS)
def test_words_and_tagged_words_get_the_trees_of_the_plain_spelling(model, typed, plain):
    (ours,), expected = parsed(model, typed, "horizontal"), parsed(model, plain, "horizontal")
    assert columns([ours]) == columns(expected) and [word[FORM] for word in ours.words] == typed.split()
    for word in (*ours.words, *expected[0].words):  # so that the forms decide
        word[UPOS : HEAD + 2] = "X____"
    by_rows = parsed(model, ours.to_conllu(), "conllu")
    assert columns(by_rows) == columns(parsed(model, conllu(expected), "conllu"))
    assert pipeline(model).annotate_conllu(ours.to_conllu(), Options()) == conllu(by_rows)


def test_udpipes_tagger_sees_the_plain_spelling():
    typed, plain = (
        parsed(TINY_BUNDLE, text, tagger="udpipe")
        for text in ("Ka\u00adlus ｍｅｒｉｔ pelum.", "Kalus merit pelum.")
    )
    assert columns(typed, LEMMA) == columns(plain, LEMMA)


def test_offsets_point_at_what_was_typed():
    text = "\u200eДеца\u00a0су ﬁно \u200b отиш\u00adла. Љу\u0301ди ！\u200b"
    words = [word for sentence in udbox.load("sr")(text, offsets=True) for word in sentence]
    assert [text[word.start : word.end] for word in words] == [word["form"] for word in words]
    assert "".join(word["form"] for word in words) == "".join(text.split())


@pytest.mark.parametrize("confidence", [False, True])
def test_an_invisible_word_changes_no_other_words_tree(confidence):
    (plain,) = parsed("en", "The tide turned early.")
    (ours,) = parsed("en", "\u200b The tide \u200e\u200f turned early. \u200b", confidence=confidence)
    visible = [word for word in ours.words if word[FORM].isascii()]
    assert [(word[UPOS], word[DEPREL]) for word in visible] == [(w[UPOS], w[DEPREL]) for w in plain.words]
    assert [word[HEAD] for word in ours.words] == ["2", "3", "5", "3", "0", "5", "5", "7"]
    assert {(word[UPOS], word[DEPREL]) for word in ours.words if word not in visible} == {("PUNCT", "punct")}
    assert pipeline("en").annotate_conllu(ours.to_conllu(), Options()) is None
    assert [word[HEAD] for word in parsed("en", "\u200b \u00ad", "horizontal")[0].words] == ["0", "1"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("в~городе", ["в", "городе"]),
        ("12~km", ["12", "km"]),
        ("1~250~000,5~€", ["1~250~000,5", "€"]),
        ("2020~100 5~12", ["2020", "100", "5", "12"]),
    ],
)
@pytest.mark.parametrize("space", "\u00a0\u202f")
def test_a_no_break_space_joins_only_a_numbers_groups(text, words, space):
    (sentence,) = build_segmenter({}, by_spaces).segment([text.replace("~", space)])
    assert [word[FORM].replace(space, "~") for word in sentence.words] == words


def test_a_treebank_is_learnt_in_the_folded_spelling_but_for_its_lemmas_marks(tmp_path):
    sentence = Sentence.from_forms(["Ре\u0301ка", "\u200f"])
    sentence.words[0][LEMMA] = "ре\u0301ка"
    sentence.set_tree([0, 1], ["root", "punct"])
    (tmp_path / "gold.conllu").write_text(sentence.to_conllu(), "utf-8")
    (read,) = read_gold(tmp_path / "gold.conllu", "sr_toy")
    assert [word[FORM : LEMMA + 1] for word in read.words] == [["Reka", "réka"], ["\u200f", "_"]]


@pytest.mark.parametrize("has_encoder", [False, True])
def test_turkish_capitals_are_lowered_to_the_right_i_and_lemmas_keep_it(has_encoder):
    shown = Shown(
        Spelling("az", has_encoder=has_encoder), Sentence.from_forms(["QAPI", "İki", "Işıq", "izmir"])
    )
    lemmas = [word[FORM].lower() for word in shown.sentence.words]
    found = shown.analyses([(lemma, "X", "_", "_") for lemma in [*lemmas[:3], lemmas[3].title()]])
    assert lemmas[0] == "qapı" and [each[0] for each in found] == ["qapı", "iki", "ışıq", "İzmir"]
