"""Loading a model, and parsing with it."""

import io
import os
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TextIO, TypedDict, Unpack, get_args

from udbox.api.arguments import Folders, StrPath, as_folders, as_path, check_choice, checked_beam
from udbox.util.errors import InputError, UsageError, quoted

if TYPE_CHECKING:
    from conllu import TokenList

    from udbox import pipeline
    from udbox.api.sentences import ParsedSentence
    from udbox.formats.pieces import Piece
    from udbox.formats.sentence import Sentence
    from udbox.util.files import TextSource

Format = Literal["text", "lines", "jsonl", "conllu", "horizontal"]
_FIRST_SENTENCES = 50  # of those that are given as words; they show the script


class Flags(TypedDict, total=False):
    """The flags of `udbox parse`. Those given to `load` are each call's defaults."""

    offsets: bool
    confidence: bool
    line_breaks: bool
    keep_deps: bool
    drop_deps: bool
    field: str
    id_field: str
    skip_bad_records: bool


class Pipeline:
    """A loaded model; `udbox.load` makes one. Calling it is `parse`.

    Threads may share it, and take turns. It cannot be pickled, so load one in each process.
    """

    def __init__(self, inner: "pipeline.Pipeline", defaults: "pipeline.Options") -> None:
        self._inner, self._defaults = inner, defaults

    def __repr__(self) -> str:
        return f"<udbox.Pipeline {self.model}>"

    def parse(
        self,
        source: "str | TextIO | TokenList | Iterable[Sequence[str] | TokenList]",
        input_format: Format | None = None,
        **flags: Unpack[Flags],
    ) -> "Iterator[ParsedSentence]":
        """Parse one text (a string or an open file), or sentences (lists of words, or token lists).

        A list of strings could be texts or words, so it is an error: see `parse_many`. The input is read as
        the result is consumed, so errors come while you iterate. A token list's tags are used; it is not
        changed. `input_format` is `--from`; without it or `offsets`, the content tells a text's format.
        """
        from udbox.api.sentences import given_sentences
        from udbox.util.files import TextSource

        options = _with_flags(self._defaults, input_format, flags)
        if options.offsets and not input_format:  # they must index what was given
            options = replace(options, input_format="text")
        if isinstance(source, str):
            return self._parse(TextSource.of(source), options)
        if isinstance(source, io.TextIOBase):
            return self._parse(TextSource.of_stream(source), options)
        if isinstance(source, bytes | io.IOBase) or not isinstance(source, Iterable):
            raise UsageError(f"cannot parse {quoted(source)}", "give text or sentences, or call parse_file")
        if flags.get("offsets"):
            raise UsageError("lists of words have no offsets", "give the text itself, or leave out offsets")
        return self._annotate(self._for_their_script(given_sentences(source), options), options)

    __call__ = parse

    def parse_many(
        self, texts: Iterable[str], input_format: Format = "text", **flags: Unpack[Flags]
    ) -> "Iterator[list[ParsedSentence]]":
        """For each text, the list of its sentences. They are read lazily, and parsed in batches.

        An error comes after the lists of all the texts before it. With `skip_bad_records`, a bad text gets an
        empty list instead.
        """
        if isinstance(texts, str | bytes | Mapping) or not isinstance(texts, Iterable):
            raise UsageError(f"{quoted(texts)} is not a list of texts", "give one, or call parse")
        options = _with_flags(self._defaults, input_format, flags)
        return (list(own) for own in self._parse_pieces(self._as_pieces(texts, options), options))

    def parse_file(
        self, path: StrPath, input_format: Format | None = None, **flags: Unpack[Flags]
    ) -> "Iterator[ParsedSentence]":
        """As `udbox parse FILE`. With no format, the file's extension or content tells it."""
        from udbox.pipeline.reading import open_input

        options = _with_flags(self._defaults, input_format, flags)
        return self._parse(open_input(Path(path), options), options)

    @property
    def model(self) -> str:
        """The model's name. Where the language has one for each script, that of the latest text's."""
        return self._inner.latest_model

    @property
    def warnings(self) -> list[str]:
        """What `udbox parse` would warn of, for everything parsed so far."""
        with self._inner.lock:
            return self._inner.warnings()

    def _parse(self, source: "TextSource", options: "pipeline.Options") -> "Iterator[ParsedSentence]":
        reader = self._inner.reader(options)
        input_format, source, start = reader.opened(source)
        if input_format != "conllu":
            return self._annotate(reader.read(input_format, source, count(1), start), options)
        pieces = reader.pieces(input_format, source, start, self._inner.group_words)
        return chain.from_iterable(self._parse_pieces(pieces, options))

    def _for_their_script(
        self, sentences: "Iterator[Sentence]", options: "pipeline.Options"
    ) -> "Iterator[Sentence]":
        from udbox.pipeline.reading import for_model

        first = list(islice(sentences, _FIRST_SENTENCES))
        model = self._inner.reader(options).model_for_words(first, "<sentences>")
        yield from for_model(chain(first, sentences), model)

    def _annotate(
        self, sentences: "Iterable[Sentence]", options: "pipeline.Options"
    ) -> "Iterator[ParsedSentence]":
        from udbox.api.sentences import parsed_sentence

        return map(parsed_sentence, self._inner.annotate(sentences, options))

    def _parse_pieces(
        self, pieces: "Iterator[Piece]", options: "pipeline.Options"
    ) -> "Iterator[Iterator[ParsedSentence]]":
        """An error in making the pieces comes after the results of all those before it."""
        from udbox.api.sentences import parsed_sentence
        from udbox.formats.conllu import Reader

        errors: list[Exception] = []
        names: deque[str] = deque()

        def until_error() -> "Iterator[Piece]":
            try:
                for piece in pieces:
                    names.append(piece.name)
                    yield piece
            except Exception as error:
                errors.append(error)

        def with_words(sentences: "Iterator[Sentence]", name: str) -> "Iterator[ParsedSentence]":
            for sentence in sentences:
                if sentence.words:
                    yield parsed_sentence(sentence)
                else:
                    lost = "a comment after the last sentence has no token list to hold it"
                    self._inner.stats.note("comment", f"{name}:{sentence.line}: {lost}")

        for own in self._inner.parse_pieces(until_error(), options):
            name = names.popleft()
            yield with_words(Reader(name).read([own]) if isinstance(own, str) else own, name)
        if errors:
            raise errors[0]

    def _as_pieces(self, texts: Iterable[str], options: "pipeline.Options") -> "Iterator[Piece]":
        from udbox.formats.pieces import START, Piece
        from udbox.util.files import encodable

        reader = self._inner.reader(options)
        for number, text in enumerate(texts, 1):
            name = f"<text {number}>"
            try:
                if not isinstance(text, str):
                    raise InputError(f"{quoted(text)} is not a string", "give only texts", name)
                yield reader.whole(name, *encodable([text], name))
            except InputError as error:
                if not options.skip_bad_records:
                    raise
                reader.stats.skip_record(error)
                yield Piece("text", name, START, "")


def load(
    model: StrPath,
    *,
    models: Folders = (),
    tagger: Literal["udpipe", "own"] | None = None,
    beam: int | None = None,
    conventions: str | None = None,
    routing: StrPath | None = None,
    best: bool = False,
    **flags: Unpack[Flags],
) -> Pipeline:
    """Load a model by its language, treebank, name or folder. The keywords are `udbox parse`'s flags.

    `flags` become the defaults of each call.
    """
    from udbox.pipeline import Options

    check_choice("tagger", tagger, (None, "udpipe", "own"))
    defaults = _with_flags(Options(tagger=tagger), None, flags)
    inner = open_pipeline(model, as_folders(models, best), checked_beam(beam), conventions, as_path(routing))
    return Pipeline(inner, defaults)


def open_pipeline(
    model: StrPath, folders: Sequence[Path], beam: int | None, conventions: str | None, routing: Path | None
) -> "pipeline.Pipeline":
    from udbox import pipeline
    from udbox.routing.choice import choose_model

    opened = pipeline.Pipeline.of(choose_model(os.fspath(model), folders, conventions, routing))
    opened.beam = beam
    return opened


def _with_flags(options: "pipeline.Options", input_format: Format | None, flags: Flags) -> "pipeline.Options":
    check_choice("input_format", input_format, (None, *get_args(Format)))
    for name in flags:
        check_choice("a keyword", name, tuple(Flags.__annotations__))
    changes: dict[str, Any] = {**flags}
    if (drops := changes.pop("drop_deps", None)) is not None:
        if drops and flags.get("keep_deps"):
            raise UsageError("keep_deps and drop_deps are both true", "give one of them")
        changes.setdefault("keep_deps", not drops)
    return replace(options, input_format=input_format, **changes)
