"""Parsing with the parser that is in the bundle's UDPipe model."""

from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn

from ufal import udpipe as ufal

from udbox.formats.sentence import DEPREL, FEATS, FORM, HEAD, LEMMA, UPOS, XPOS, Sentence
from udbox.nn.runtime.udpipe import UDPipe, safe
from udbox.parsers.protocol import Tree
from udbox.util.errors import ModelError

_DEFAULT_BEAM = 5  # UDPipe's


class UDPipeParser:
    can_tag = False

    def __init__(self, model: UDPipe) -> None:
        if not model.has_parser():
            raise ValueError("the UDPipe model has no parser")
        self._udpipe = model
        self.beam: int | None = _DEFAULT_BEAM

    def placeholders(self) -> dict[str, str]:
        return {}

    def analyses(self, sentences: Sequence[Sentence], batch_words: int) -> NoReturn:
        raise TypeError("UDPipe's parser has no tagger of ours")

    def parse(
        self, sentences: Sequence[Sentence], batch_words: int, tag: bool = False, confidence: bool = False
    ) -> list[Tree]:
        return [self._parse(sentence) for sentence in sentences]

    def _parse(self, sentence: Sentence) -> Tree:
        parsed, error = ufal.Sentence(), ufal.ProcessingError()
        for word in sentence.words:
            added = parsed.addWord(safe(word[FORM]))
            added.lemma, added.upostag = safe(word[LEMMA]), safe(word[UPOS])
            added.xpostag, added.feats = (
                safe(word[each]) if word[each] != "_" else "" for each in (XPOS, FEATS)
            )
        if not self._udpipe.model.parse(parsed, f"beam_search={self.beam or 1}", error):
            cause = f"UDPipe cannot parse: {error.message}"
            raise ModelError(cause, "use a model with a parser", self._udpipe.path)
        rows = self._udpipe.rows(parsed)
        heads = [int(row[HEAD]) if row[HEAD].isdigit() else 0 for row in rows]
        return with_one_root(heads, [row[DEPREL] for row in rows])


def with_one_root(heads: list[int], labels: list[str]) -> Tree:
    """A model may have been trained to allow several roots. The later ones then depend on the first."""
    root = next(word for word, head in enumerate(heads) if head <= 0)
    return Tree(
        [0 if word == root else head if head > 0 else root + 1 for word, head in enumerate(heads)],
        [
            "root" if word == root else "dep" if label in ("root", "_") else label
            for word, label in enumerate(labels)
        ],
    )


def load(
    files: Mapping[str, bytes], udpipe: Callable[[], UDPipe] | None, context: object = None
) -> UDPipeParser:
    if udpipe is None:
        raise ValueError("the bundle has no UDPipe model")
    return UDPipeParser(udpipe())
