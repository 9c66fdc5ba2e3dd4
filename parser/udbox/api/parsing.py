"""Loading a model, and parsing with it."""

import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TextIO

from udbox.api.arguments import Folders, StrPath, as_folders, check_choice, checked_beam
from udbox.util.errors import UsageError, quoted

if TYPE_CHECKING:
    from conllu import TokenList

    from udbox import pipeline
    from udbox.formats.sentence import Sentence


class Pipeline:
    """A loaded model; `udbox.load` makes one. Use it from one thread at a time."""

    def __init__(self, inner: "pipeline.Pipeline", tagger: str | None) -> None:
        self._inner, self._tagger = inner, tagger

    def parse(
        self, source: "str | TextIO | TokenList | Iterable[Sequence[str] | TokenList]"
    ) -> "Iterator[TokenList]":
        """Parse running text (a string or an open file), or sentences (lists of words, or token lists).

        The input is read as the result is consumed. A token list's tags are used; it is not changed.
        """
        from udbox.util.files import TextSource

        if isinstance(source, str):
            return self._annotate(self._inner.read(TextSource.of(source), "text"))
        if isinstance(source, io.TextIOBase):
            return self._annotate(self._inner.read(TextSource.of_stream(source), "text"))
        if isinstance(source, bytes | io.IOBase) or not isinstance(source, Iterable):
            raise UsageError(f"cannot parse {quoted(source)}", "give text or sentences, or call parse_file")
        return self._annotate(_sentences(source))

    __call__ = parse

    def parse_file(
        self, path: StrPath, input_format: Literal["text", "conllu", "horizontal"] | None = None
    ) -> "Iterator[TokenList]":
        """As `udbox parse FILE`. With no format, text and CoNLL-U are told apart by their content."""
        from udbox.util.files import TextSource

        check_choice("input_format", input_format, (None, "text", "conllu", "horizontal"))
        return self._annotate(self._inner.read(TextSource.open(Path(path)), input_format))

    @property
    def warnings(self) -> list[str]:
        """What `udbox parse` would warn of, for everything parsed so far."""
        return self._inner.warnings()

    def _annotate(self, sentences: "Iterable[Sentence]") -> "Iterator[TokenList]":
        from udbox.formats.token_lists import to_token_list

        return map(to_token_list, self._inner.annotate(sentences, self._tagger))


def load(
    model: StrPath,
    *,
    models: Folders = (),
    tagger: Literal["udpipe", "own"] | None = None,
    beam: int | None = None,
) -> Pipeline:
    """Load a model by its name or its folder. The other arguments are as `udbox parse`'s flags."""
    from udbox import pipeline
    from udbox.routing.registry import open_bundle
    from udbox.routing.rules import preprocessor_for

    check_choice("tagger", tagger, (None, "udpipe", "own"))
    bundle = open_bundle(Path(model), as_folders(models))
    inner = pipeline.Pipeline(bundle, preprocessor_for(bundle, as_folders(models)))
    inner.beam = checked_beam(beam)
    return Pipeline(inner, tagger)


def _sentences(given: "TokenList | Iterable[Sequence[str] | TokenList]") -> "Iterator[Sentence]":
    from conllu import TokenList

    from udbox.formats.text import add_headers
    from udbox.formats.token_lists import from_token_list, from_words

    for number, each in enumerate([given] if isinstance(given, TokenList) else given, 1):
        name = f"<sentence {number}>"
        if isinstance(each, TokenList):
            yield from_token_list(each, name)
        else:
            yield add_headers(from_words(each, name), number)
