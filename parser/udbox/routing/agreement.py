"""How far a psegmorfile's words and tags agree with a model's own. It runs in a worker, and needs no gold."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import FORM, ID, UPOS, Sentence
from udbox.pipeline import Pipeline
from udbox.util.files import TextSource

SAMPLE_WORDS = 1500

_Token = tuple[int, int, str]  # its start and end among the letters that are not spaces, and its UPOS


def measure_agreement(model: str, key: str | None, raw: str, psegmor: str, language: str) -> dict[str, float]:
    pipeline = Pipeline(Bundle.open(Path(model), key))
    theirs = _first(read_conllu(TextSource.open(Path(psegmor), regular=True)))
    ours = _first(pipeline.segment(TextSource.open(Path(raw), regular=True), language))
    return {"agreement": agreement(pipeline.annotate(ours), theirs)}


def agreement(ours: Iterable[Sentence], theirs: Iterable[Sentence]) -> float:
    """F1 of the tokens with the same span and UPOS, over the stretch of text that both sides cover."""
    sides = [list(_tokens(ours)), list(_tokens(theirs))]
    if not all(sides):
        return 0.0
    end = min(side[-1][1] for side in sides)
    first, second = ({token for token in side if token[0] < end} for side in sides)
    return 2 * len(first & second) / max(len(first) + len(second), 1)


def _first(sentences: Iterable[Sentence]) -> list[Sentence]:
    sample, words = [], 0
    for sentence in sentences:
        sample.append(sentence)
        if (words := words + len(sentence.words)) >= SAMPLE_WORDS:
            break
    return sample


def _tokens(sentences: Iterable[Sentence]) -> Iterator[_Token]:
    """A multiword token has its first word's tag."""
    start = 0
    for sentence in sentences:
        for token in sentence.tokens():
            end = start + len("".join(token[FORM].split()))
            yield start, end, sentence.words[int(token[ID].partition("-")[0]) - 1][UPOS]
            start = end
