"""Parsing with the parser that is in the bundle's UDPipe model."""

from collections.abc import Callable, Mapping, Sequence

from udbox.formats.sentence import Sentence
from udbox.nn.runtime.udpipe import UDPipe
from udbox.parsers.protocol import Tree

_DEFAULT_BEAM = 5  # UDPipe's


class UDPipeParser:
    can_tag = False

    def __init__(self, model: UDPipe) -> None:
        if not model.has_parser():
            raise ValueError("the UDPipe model has no parser")
        self._model = model
        self.beam: int | None = _DEFAULT_BEAM

    def placeholders(self) -> dict[str, str]:
        return {}

    def parse(self, sentences: Sequence[Sentence], batch_words: int, tag: bool = False) -> list[Tree]:
        return [with_one_root(*self._model.parse(sentence, self.beam or 1)) for sentence in sentences]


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
