"""Holding sentences out, and keeping them out of what is trained on."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from udbox.bundle.seen import text_key
from udbox.formats.sentence import Sentence
from udbox.segmenters.training.refiner_examples import starts_paragraph
from udbox.training.sentences import count_words

_HELD_OUT_SHARE, _MOST_HELD_OUT, _FEWEST_WORDS = 0.1, 3000, 3000


def held_out_start(sentences: Sequence[Sentence]) -> int:
    """Where the held-out part begins. It is the end, so that it has documents of its own."""
    words = count_words(sentences)
    wanted = min(words * _HELD_OUT_SHARE, _MOST_HELD_OUT) if words >= _FEWEST_WORDS else 0
    start = len(sentences)
    while wanted > 0:
        start -= 1
        wanted -= len(sentences[start].words)
    return start


def without(sentences: Iterable[Sentence], keys: Collection[str]) -> Iterator[Sentence]:
    """A paragraph still begins where a sentence that is left out began it."""
    begins = False
    for sentence in sentences:
        begins |= starts_paragraph(sentence)
        if not ((key := text_key(sentence)) and key in keys):
            yield Sentence(sentence.rows, sentence.words, ["# newpar"] * begins)
            begins = False
