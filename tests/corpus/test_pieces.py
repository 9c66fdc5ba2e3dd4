"""An input parsed in pieces against the same input parsed whole, wherever the cuts fall."""

import json
import random
from functools import partial

import pytest

from support import TINY_BUNDLE, conllu, toy_treebank, without_tree
from udbox.bundle.reading import Bundle
from udbox.corpus.batches import Input, parse_inputs, parse_pieces
from udbox.formats.conllu import MAX_SENTENCE_LINES
from udbox.formats.pieces import conllu_pieces
from udbox.pipeline import Options, Pipeline
from udbox.util.errors import InputError
from udbox.util.files import MAX_LINE_CHARACTERS, TextSource
from udbox.util.newlines import count_newlines

SENTENCES = [without_tree(each) for each in toy_treebank(12, 1)]
TEXT_GAPS = [
    *[" ", " ", "\n", "\r", "\n\n", "\r\n\r\n", "\n \n\n", " \n\n\t ", "\n- ", "\r\n 1. ", "\n\n" + " " * 70],
    *["\n\n\u00a0\n\n", "\u3000\n\n", "\n\n\ufeff", " # sent_id = 0\n\n"],
    *["\nA heading\n", "\n\n  A heading\r\n"],
]
CONLLU_GAPS = ["", "", "\n", " \t\n", "# passed on\n\n", "\ufeff# joined by cat\n\n", "# sent_id = 0\n"]
SWAPPED = "# global.columns = ID FORM LEMMA XPOS UPOS FEATS HEAD DEPREL DEPS MISC\n"


class InThisProcess:
    count = 2

    def __init__(self, pipeline, options):
        self.parse = partial(parse_pieces, pipeline, options)
        self.kinds, self.in_flight, self.most_in_flight = [], 0, 0

    def start(self, pieces):
        self.kinds += [piece.kind for piece in pieces]
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        return partial(self._finish, pieces)

    def _finish(self, pieces):
        self.in_flight -= 1
        return self.parse(pieces)


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(Bundle.open(TINY_BUNDLE))


def in_pieces(pipeline, source, options, words, lanes=None):
    lanes = lanes or InThisProcess(pipeline, options)
    results = parse_inputs(pipeline, [Input(source)], options, lanes, piece_words=words)
    return "".join(text for _, texts in results for text in texts)


def random_input(chance, input_format):
    if input_format == "conllu":
        gaps = [*CONLLU_GAPS, SWAPPED]
        return "".join(chance.choice(gaps) + each.to_conllu() for each in SENTENCES) + chance.choice(gaps)
    gaps = TEXT_GAPS + [" "] * chance.choice([0, 60])  # short paragraphs, or long ones
    texts = [each.text() + chance.choice(gaps) for each in SENTENCES]
    if input_format == "jsonl":
        return "".join(json.dumps({"text": text}) + chance.choice(["\n", "\r\n\n"]) for text in texts)
    return chance.choice(["", "\ufeff", "\n "]) + "".join(texts)


@pytest.mark.parametrize(
    "options",
    [
        Options(input_format="text"),
        Options(input_format="text", offsets=True),
        Options(input_format="text", offsets=True, line_breaks=True),
        Options(input_format="lines", offsets=True),
        Options(input_format="horizontal", offsets=True),
        Options(input_format="jsonl", offsets=True),
        Options(input_format="conllu"),
    ],
    ids=range(7),
)
def test_pieces_give_the_same_bytes_as_the_whole(pipeline, monkeypatch, options):
    monkeypatch.setattr("udbox.formats.detection.HEAD_CHARACTERS", 1)
    chance, lanes = random.Random(1), InThisProcess(pipeline, options)
    for _ in range(15):
        text = random_input(chance, options.input_format)
        whole = conllu(pipeline.annotate(pipeline.read(TextSource.of(text), options), options))
        size = chance.choice([1, 7, 200])
        source = TextSource.of_blocks(iter([text[at : at + size] for at in range(0, len(text), size)]), "in")
        assert in_pieces(pipeline, source, options, chance.randint(1, 12), lanes) == whole
    is_text = options.input_format not in ("conllu", "jsonl")
    assert set(lanes.kinds) == {options.input_format, *["segmented"] * is_text} and len(lanes.kinds) > 45
    assert lanes.most_in_flight == 2 * lanes.count + 1


@pytest.mark.parametrize(
    ("input_format", "good", "bad", "cause"),
    [
        ("conllu", conllu(SENTENCES), "1\tbroken\n\n", "the line has 2 columns"),
        ("jsonl", '{"text": "Kalus merit."}\n' * 9, "{\n", "the line is not valid JSON"),
        ("lines", "Kalus merit.\r\n" * 9, "a" * 2 * MAX_LINE_CHARACTERS, "the line is longer"),
    ],
    ids=range(3),
)
def test_an_error_in_a_piece_names_the_line_of_the_whole(pipeline, input_format, good, bad, cause):
    source = TextSource.of(good + bad + good, "input")
    with pytest.raises(InputError, match=f"input:{good.count(chr(10)) + 1}: {cause}"):
        in_pieces(pipeline, source, Options(input_format=input_format), 10)


def test_a_sentence_without_end_is_not_held_whole():
    _, first = next(conllu_pieces(iter(lambda: "1\tword\n" * 5000, None), 10))
    assert MAX_SENTENCE_LINES < first.count("\n") <= MAX_SENTENCE_LINES + 10_000


@pytest.mark.parametrize("letter", ["a", "é", "\u010a", "\u0a0a", "\U0001000a"])
def test_newlines_are_counted_in_strings_of_every_width(letter):
    for text in ("", "\n" * 1000 + letter, *(f"{letter}\n\r{letter * size}\n" * size for size in range(40))):
        assert count_newlines(text) == text.count("\n")
