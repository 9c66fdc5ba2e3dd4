"""Abbreviations that end no sentence."""

import pytest

import udbox
from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.segmenter import build_segmenter


def at_every_dot(text):
    return [Sentence.from_forms([*part.split(), "."]) for part in text.split(".") if part.strip()]


def cut(tokenize, text):
    found = build_segmenter({}, tokenize).segment([text])
    return " | ".join(" ".join(word[FORM] for word in each.words) for each in found)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pan Prof. Černý spí.", "Pan Prof. Černý spí ."),
        ("Ask the Dr. now. ADr. No.", "Ask the Dr . | now . | ADr . | No ."),
        ("Obst, z. B. Birnen. Vgl. Seite 3.", "Obst, z. B. Birnen . | Vgl. Seite 3 ."),
        ("Obst, z.B. Birnen.", "Obst, z.B. Birnen ."),
        ("Груши, т. е. плоды.", "Груши, т. е. плоды ."),
        ("By J. R. Vale. Take plan B. It works.", "By J. R . | Vale . | Take plan B . | It works ."),
        ("A long undvgl. Word.", "A long undvgl . | Word ."),
        ("Frukt, t. ex. Äpplen. Pan prof. Malý.", "Frukt, t. ex. Äpplen . | Pan prof. Malý ."),
        ("We met Capt.\u00a0Hook.", "We met Capt. Hook ."),
        ("Es sind ca. 5 oder so ca. Das war es.", "Es sind ca. 5 oder so ca . | Das war es ."),
        ("It ends in vs.", "It ends in vs ."),
    ],
)
def test_some_abbreviations_end_no_sentence_in_any_language(text, expected):
    assert cut(at_every_dot, text) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "text"),
    [
        ("de", "Wir kaufen Obst, z. B. Äpfel und Birnen."),
        ("de_gsd.current", "Wir kaufen Obst, z. B. Äpfel bzw. Birnen."),
        ("en", "They asked Capt. Vale about the tides."),
    ],
)
def test_the_shipped_models_find_one_sentence(model, text):
    assert [each.metadata["text"] for each in udbox.load(model)(text)] == [text]
