"""The rules for dots: abbreviations that end no sentence, and a full stop with no space after it."""

import pytest

import udbox
from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.segmenter import Segmenter


def at_every_dot(text):
    return [Sentence.from_forms([*part.split(), "."]) for part in text.split(".") if part.strip()]


def at_spaces(text):
    return [Sentence.from_forms(text.split())]


def cut(tokenize, text):
    found = Segmenter(tokenize).segment([text])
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
        ("It ends in vs.", "It ends in vs ."),
    ],
)
def test_some_abbreviations_end_no_sentence_in_any_language(text, expected):
    assert cut(at_every_dot, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the tide turned.Then we left", "the tide turned . | Then we left"),
        ("мы ушли.Потом стемнело", "мы ушли . | Потом стемнело"),
        *((each, each) for each in ("use System.Console here", "call fmt.Println now", "open notes.TXT now")),
        ("see tides.Com today", "see tides.Com today"),
    ],
)
def test_a_full_stop_that_lacks_its_space_ends_a_sentence(text, expected):
    assert cut(at_spaces, text) == expected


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
