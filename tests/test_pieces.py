"""An input parsed in pieces against the same input parsed whole, wherever the cuts fall."""

import random
from functools import partial

import pytest

from support import TINY_BUNDLE, conllu, toy_treebank, without_tree
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import MAX_SENTENCE_LINES
from udbox.formats.pieces import conllu_pieces
from udbox.pipeline import Pipeline
from udbox.util.errors import InputError
from udbox.util.files import TextSource
from udbox.workers.parallel import parse_in_pieces

SENTENCES = [without_tree(each) for each in toy_treebank(25, 1)]
TEXT_GAPS = [
    " ",
    " ",
    "\n",
    "\n\n",
    "\n\n",
    "\n \n\n",
    "\n\n\u00a0\n\n",
    "\u3000\n\n",
    "\n\n\ufeff",
    " # sent_id = 0\n\n",
]
CONLLU_GAPS = ["", "", "\n", " \t\n", "# passed on\n\n", "\ufeff# joined by cat\n\n", "# sent_id = 0\n"]


class InThisProcess:
    lanes = 2

    def __init__(self):
        self.kinds, self.in_flight, self.most_in_flight = [], 0, 0

    def start(self, function, order, piece):
        self.kinds.append(piece.kind)
        self.in_flight += 1
        self.most_in_flight = max(self.most_in_flight, self.in_flight)
        return partial(self._finish, function, order, piece)

    def _finish(self, function, *arguments):
        self.in_flight -= 1
        return function(*arguments)


@pytest.fixture(scope="module")
def pipeline():
    return Pipeline(Bundle.open(TINY_BUNDLE))


def in_blocks(text, size):
    return TextSource("input", (text[start : start + size] for start in range(0, len(text), size)))


@pytest.mark.parametrize(
    ("input_format", "kinds"),
    [("text", {"paragraphs", "segmented"}), ("horizontal", {"horizontal"}), ("conllu", {"conllu"})],
)
def test_pieces_give_the_same_bytes_as_the_whole(pipeline, input_format, kinds):
    chance, pool = random.Random(1), InThisProcess()
    for _ in range(30):
        if input_format == "conllu":
            text = "".join(chance.choice(CONLLU_GAPS) + each.to_conllu() for each in SENTENCES)
        else:
            gaps = TEXT_GAPS + [" "] * chance.choice([0, 60])  # short paragraphs, or long ones
            text = "".join(each.text() + chance.choice(gaps) for each in SENTENCES)
        whole = conllu(pipeline.annotate(pipeline.read(TextSource.of(text), input_format)))
        source = in_blocks(text, chance.choice([1, 7, 200]))
        assert (
            "".join(parse_in_pieces(pipeline, source, input_format, None, pool, chance.randint(1, 15)))
            == whole
        )
    assert set(pool.kinds) == kinds and len(pool.kinds) > 100
    assert pool.most_in_flight == 2 * pool.lanes + 1


def test_an_error_in_a_piece_names_the_line_of_the_whole(pipeline):
    good = conllu(SENTENCES)
    source = TextSource.of(good + "1\tbroken\n\n" + good, "input")
    with pytest.raises(InputError, match=f"input:{good.count(chr(10)) + 1}: the line has 2 columns"):
        list(parse_in_pieces(pipeline, source, "conllu", None, InThisProcess(), 10))


def test_a_sentence_without_end_is_not_held_whole():
    first = next(conllu_pieces(iter(lambda: "1\tword", None), 10))
    assert MAX_SENTENCE_LINES < first.text.count("\n") < MAX_SENTENCE_LINES + 20
