"""The rules around the tokenizer: URLs, emoji, grapheme clusters, lists and NFC."""

import random
import unicodedata
from itertools import accumulate, pairwise
from types import SimpleNamespace
from unittest import mock

import pytest
import regex

from support import TINY_BUNDLE
from udbox.formats.conllu import Reader
from udbox.formats.sentence import FORM, LEMMA, MISC, Sentence
from udbox.formats.text import unwrapped, unwrapped_text
from udbox.nn.runtime.udpipe import UDPipe
from udbox.segmenters import segmenting
from udbox.segmenters.atoms import find_atoms, is_atom
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.spacing import SPACING_FILE
from udbox.segmenters.tokens import Token, to_sentences, to_tokens
from udbox.segmenters.udpipe import UDPipeTokenizer
from udbox.taggers.udpipe import UDPipeTagger
from udbox.util.files import TextSource

UDPIPE = UDPipe(TINY_BUNDLE / "udpipe.model")
FAMILY = "👨\u200d👩\u200d👧"
PARTS = [
    *"ab.,(- 1\n\n\t\u00a0\u2000é字각😀©",
    *("e\u0301", "\u0323", "\u1100\u1161", "\u212b", "\u0958", "क्षि", "น้ำ", "\u0600", "\u200d", "\ufe0f"),
    *(FAMILY, "👍🏽", "🇵", "1\ufe0f\u20e3", "http://a.org/b", "a@b.org", "www.", "\n1. ", "\n• ", " balus "),
]


def by_character(text):
    """The worst of tokenizers: every character is a sentence."""
    return to_sentences([Token(at, at + 1, True) for at, each in enumerate(text) if not each.isspace()], text)


def by_spaces(text):
    """The other extreme: it cuts only at spaces, and never ends a sentence."""
    return to_sentences([Token(*word.span()) for word in regex.finditer(r"\P{Zs}+", text)], text)


def with_second_stage(refine):
    with mock.patch("udbox.segmenters.segmenter.load_refiner", return_value=SimpleNamespace(refine=refine)):
        return build_segmenter({}, by_spaces)


def shattering(stretches):
    for stretch in stretches:
        stretch.sentences = [part for each in stretch.sentences for part in by_character(each.text())]


SEGMENTERS = {
    "udpipe": build_segmenter({}, UDPipeTokenizer(UDPIPE).tokenize),
    "characters": build_segmenter({}, by_character),
    "spaces": build_segmenter({}, by_spaces),
    "refined": with_second_stage(shattering),
    "spaced": build_segmenter({SPACING_FILE: b"""{"words": ["a.", "b'"], "has_stops": false}"""}, by_spaces),
}


def segmented(text, name="spaces", language="en", line_breaks="lists", block=None):
    blocks = [text[at : at + block] for at in range(0, len(text), block)] if block else [text]
    pieces = unwrapped(TextSource("text", iter(blocks)), language, line_breaks)
    return list(SEGMENTERS[name].segment(pieces))


def forms_of(sentences):
    return [token[FORM] for sentence in sentences for token in sentence.tokens()]


def visible(text):
    return "".join(text.split())


@pytest.mark.parametrize("name", SEGMENTERS)
@pytest.mark.parametrize(
    ("before", "atom", "after"),
    [
        ("see ", "https://example.org/a.html?x=1&y=%20#top", ". Then"),
        ("(", "http://example.org/wiki/Boat_(small)", "),"),
        ("“", "HTTP://EXAMPLE.ORG:8080/", "”"),
        ("at ", "www.example.pt/ação", "!"),
        ("on ", "example.com", "'s"),
        ("访问", "http://example.org/a", "了解"),
        ("见", "https://example.org/wiki/北京", "。"),
        ("<", "o'neil+x@mail.example.co.uk", ">."),
        ("trip", "😀", "and"),
        ("it", "👍🏽", "!"),
        ("😀", FAMILY, "😀"),
        ("🇧🇷", "🇵🇹", "x"),
        ("x", "1\ufe0f\u20e3", "2"),
        ("10\u00a0", "❤\ufe0f", "\u00a0a"),
    ],
)
def test_an_address_or_an_emoji_is_one_token(name, before, atom, after):
    assert atom in forms_of(segmented(before + atom + after, name)) and is_atom(atom)


@pytest.mark.parametrize(
    "text", ["e.g.", "3.14", "a.m./p.m.", "©2020", "@name", "x@y", "fim.Com", "a.network"]
)
def test_other_text_has_no_atoms(text):
    assert not find_atoms(text)


@pytest.mark.parametrize("name", SEGMENTERS)
def test_any_text_keeps_its_characters_and_clusters_however_it_is_cut(name, monkeypatch):
    chance = random.Random(14)
    monkeypatch.setattr(segmenting, "WINDOW", 200)
    for _ in range(150):
        text = "".join(chance.choices(PARTS, k=chance.choice([2, 8, 30, 150])))
        sentences = segmented(text, name)
        forms = forms_of(sentences)
        assert visible("".join(forms)) == visible(text) and all(form == form.strip() != "" for form in forms)
        clusters = [cluster for word in text.split() for cluster in regex.findall(r"\X", word)]
        assert set(accumulate(map(len, map(visible, forms)))) <= set(accumulate(map(len, clusters))), text
        assert segmented(text, name, block=chance.randint(1, 9)) == sentences
        written = "".join(sentence.to_conllu() for sentence in sentences)
        assert len(list(Reader("output").read([written]))) == len(sentences)


@pytest.mark.parametrize("name", SEGMENTERS)
def test_texts_that_are_segmented_together_are_as_each_alone(name, monkeypatch):
    chance = random.Random(19)
    monkeypatch.setattr(segmenting, "WINDOW", 200)
    texts = ["".join(chance.choices(PARTS, k=chance.choice([0, 1, 3, 10, 120]))) for _ in range(150)]
    together = SEGMENTERS[name].segment_each(unwrapped_text(text, "en", "lists") for text in texts)
    assert list(map(list, together)) == [segmented(text, name, block=7) for text in texts]


def test_the_models_see_nfc_and_the_forms_keep_what_was_typed():
    text, seen = "Zoë já viu 한글.", []

    def refine(stretches):
        seen.extend(form for each in stretches for form in forms_of(each.sentences))

    typed = unicodedata.normalize("NFD", text)
    forms = forms_of(with_second_stage(refine).segment([typed]))
    assert seen == text.split() and forms == typed.split()


def test_a_multiword_token_survives_the_rules():
    rows = [["1-2", "à", *"________"], *Sentence.from_forms(["a", "à", "x"]).rows]
    sentence = Sentence(rows, rows[1:])
    assert to_sentences(to_tokens([sentence], "à x"), "à x") == [sentence]
    (typed,) = build_segmenter({}, lambda text: [sentence]).segment(["a\u0300 x"])
    assert [row[FORM] for row in typed.rows] == ["a\u0300", "a", "a\u0300", "x"]


@pytest.mark.parametrize(
    "marker", ["1. ", "12) ", "2.1. ", "(a) ", "iv. ", "- ", "* ", "— ", "•", "١. ", "一、"]
)
def test_a_list_marker_begins_its_sentence(marker):
    text = f"Bring\n{marker}a coat\n  {marker}a lamp"
    assert [each.text() for each in segmented(text)] == ["Bring", f"{marker}a coat", f"{marker}a lamp"]
    assert [each.text() for each in segmented(marker + "a", "characters")] == [marker + "a"]
    assert [each.comments for each in segmented(text)] == [["# newpar"], [], []]


@pytest.mark.parametrize(
    "text",
    [
        "x" * 78 + "\n- an aside",
        "x" * 77 + "\n12. Then",
        "born in\n1999. Then",
        "by\nJ. Smith",
        "is\n-5",
        "a\n3.5 m",
    ],
)
def test_wrapped_prose_is_no_list(text):
    assert len(segmented(text)) == 1


def test_a_full_line_of_a_list_still_ends_at_the_next_item():
    assert len(segmented("- " + "x" * 77 + "\n- next")) == len(segmented("x" * 120 + "\n- next")) == 2


def test_line_breaks_can_end_sentences():
    sentences = segmented("A heading\nThe text \n\nMore", line_breaks="all")
    assert [(each.text(), bool(each.comments)) for each in sentences] == [
        ("A heading", True),
        ("The text", False),
        ("More", True),
    ]


@pytest.mark.parametrize("language", ["zh", "ja", "lzh", "yue"])
def test_a_line_break_is_nothing_where_words_have_no_spaces(language):
    assert forms_of(segmented("學而\n時習", language=language)) == ["學而時習"]


def test_each_line_is_one_sentence(monkeypatch):
    monkeypatch.setattr(segmenting, "WINDOW", 20)
    lines = ["One.  Two!\tThree", "", "x " * 30 + "y", "a"]
    sentences = list(SEGMENTERS["characters"].segment_lines(lines))
    assert [each.text() for each in sentences] == [" ".join(line.split()) for line in lines if line]
    assert all(int(b[0]) == int(a[0]) + 1 for each in sentences for a, b in pairwise(each.words))
    assert sentences[0].words[0][MISC] == "SpaceAfter=No"


def test_a_table_is_read_as_text():
    assert len(forms_of(segmented("1" + "\tcell" * 9 + "\n"))) == 10


def test_udpipes_tagger_leaves_an_atom_its_own_lemma():
    sentence = Sentence.from_forms(["http://Example.org/Balus", "Dorit@Example.org", FAMILY])
    UDPipeTagger(UDPIPE).tag(sentence, replace_lemmas=True)
    assert all(word[LEMMA] == word[FORM] for word in sentence.words)
