"""Ordinary punctuation, for a model whose treebank has none, or has a space before it."""

import json
import re

import pytest

import udbox
from udbox.formats.sentence import FORM, MISC, Sentence
from udbox.segmenters.quotes import MARKS_FILE
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.spacing import SPACING_FILE
from udbox.segmenters.training.rule_files import punctuation_files


def at_spaces(text):
    return [Sentence.from_forms(text.split())]


def at_spaced_stops(text):
    return [Sentence.from_forms(part.split()) for part in re.split(r"(?<= \.) ", text) if part.strip()]


def shown(sentences):
    return " | ".join(" ".join(token[FORM] for token in each.tokens()) for each in sentences)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Yes, it is; why?! See: no", "Yes , it is ; why ?! | See : no"),
        ('He said "go." She (too), left...', 'He said " go . " | She ( too ) , left ...'),
        ("It is 3.14, or 1,5 kr. at 9:30.", "It is 3.14 , or 1,5 kr. at 9:30 ."),
        ("On 3. maj, f.eks. now. In 3. Then", "On 3. maj , f.eks. now . | In 3 . | Then"),
        ("Ask J. Vale, or Dr. Ash. Take B.", "Ask J. Vale , or Dr. Ash . | Take B ."),
        ("Dell’acqua, un po'. O'Neil's", "Dell’ acqua , un po' . | O'Neil's"),
        ("See www.a.org/b. Or a@b.org, too", "See www.a.org/b . | Or a@b.org , too"),
        ("Lemons etc., and so on", "Lemons etc . , and so on"),
        ("Spaced , as it was :) ...", "Spaced , as it was :) ..."),
    ],
)
def test_marks_leave_their_words_and_the_text_stays(text, expected):
    spacing = {"words": ["kr.", "dell'", "po'"], "has_stops": False}
    files = {SPACING_FILE: json.dumps(spacing).encode(), MARKS_FILE: json.dumps(['"', "("]).encode()}
    found = list(build_segmenter(files, at_spaces).segment([text]))
    assert shown(found) == expected
    assert " ".join(each.text() for each in found) == text


def test_a_model_that_knows_stops_ends_the_sentences_but_only_at_a_typed_space():
    segmenter = build_segmenter({SPACING_FILE: b'{"words": [], "has_stops": true}'}, at_spaced_stops)
    assert shown(segmenter.segment(["He left.) Why? who knows"])) == "He left . ) | Why ? who knows"


def sentence(text):
    found = Sentence.from_forms(text.replace("+", " ").split())
    for row, joint in zip(found.rows, re.findall("[ +]", text), strict=False):
        row[MISC] = "SpaceAfter=No" if joint == "+" else "_"
    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ten Kr. a day , l’ eau too .", {"words": ["kr.", "l'"], "has_stops": True}),
        ("in the day. day and day", {"words": [], "has_stops": False}),
        ("Ten kr. a day+, or so+.", None),
        ("他+们+来+了", None),
    ],
)
def test_training_tells_which_kind_a_treebank_is(text, expected):
    data = punctuation_files([sentence(text)] * 20).get(SPACING_FILE)
    assert (data and json.loads(data)) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ("da", "Hunden sover +, og katten spiser +. | Hvor er bilen +?"),
        ("it_markit.current", "Il cane beve l' +acqua +, poi dorme +. | Dove vai +?"),
        ("fi_ftb", "Koira nukkuu +, ja kissa syö +. | Missä auto on +?"),
        ("tr_kenet.current", "Köpek uyuyor +, kedi yemek yiyor +. | Araba nerede +?"),
        ("vi_vtb.current", "Tôi ăn +, anh ngủ +. | Xe ở đâu +?"),
        ("la_proiel", "Canis dormit +, et puer ambulat +. | Ubi est mater +?"),
    ],
)
def test_the_shipped_models_split_punctuation(model, expected):
    found = udbox.load(model)(expected.replace(" +", "").replace(" |", ""))
    assert " | ".join(" ".join(token["form"] for token in each) for each in found) == expected.replace(
        "+", ""
    )
