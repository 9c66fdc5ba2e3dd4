"""An input in any format, or a piece of one, as sentences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, count, islice
from pathlib import Path

from udbox.formats import conllu
from udbox.formats.detection import apparent_format, apparent_format_of, named_format
from udbox.formats.jsonl import MAX_RECORD_CHARACTERS, newdoc_comment, read_records
from udbox.formats.offsets import located, with_offsets
from udbox.formats.pieces import START, Piece, Place
from udbox.formats.sentence import Sentence
from udbox.formats.text import (
    LineBreaks,
    add_headers,
    horizontal_sentences,
    single_spaced,
    unwrapped,
    unwrapped_text,
)
from udbox.pipeline.options import Options
from udbox.pipeline.stats import Stats
from udbox.segmenters.segmenter import Segmenter, as_single_sentences
from udbox.segmenters.segmenting import WINDOW, in_windows
from udbox.util.decoding import OnRead
from udbox.util.errors import InputError
from udbox.util.files import TextSource, in_blocks

_NEW_PARAGRAPH = "# newpar"
_TITLES = {"conllu": "CoNLL-U", "jsonl": "JSON Lines"}


def open_input(path: Path | None, options: Options, on_read: OnRead | None = None) -> TextSource:
    skips = options.skip_bad_records and named_format(str(path), options.input_format) == "jsonl"
    # A byte that is not UTF-8 then spoils only its own record.
    return TextSource.open(path, "surrogateescape" if skips else "strict", on_read=on_read)


@dataclass(frozen=True)
class Reader:
    segmenter: Segmenter
    language: str
    options: Options
    stats: Stats

    def with_format(self, source: TextSource) -> tuple[str, TextSource]:
        """The source's format, and the source again from its start."""
        apparent = named = named_format(source.name, self.options.input_format)
        if named not in _TITLES:
            apparent, source = apparent_format(source)
        return self._chosen(source.name, named, apparent), source

    def whole(self, name: str, text: str) -> Piece:
        """An input that is in memory, with its format."""
        named = named_format(name, self.options.input_format)
        apparent = named if named in _TITLES else apparent_format_of(text)
        return Piece(self._chosen(name, named, apparent), name, START, text)

    def read(
        self, input_format: str, source: TextSource, numbers: Iterator[int], place: Place = START
    ) -> Iterator[Sentence]:
        """`numbers` gives the `sent_id`s of sentences that come from text."""
        if input_format == "conllu":
            needed = ["HEAD", "DEPREL", *["MISC"] * self.options.confidence]
            reader = conllu.Reader(source.name, place.line, verbatim=True, needed=needed)
            reader.read_header(place.header)
            return reader.read(source.chunks())
        if input_format == "jsonl":
            return self._records(source, numbers, place)
        read = partial(self._text, input_format, source.name, numbers, place)
        original = source.original or source.blocks
        return with_offsets(read, original, place.offset) if self.options.offsets else read(original)

    def read_each(
        self, pieces: Sequence[Piece], numbers: Iterator[int] | None = None
    ) -> Iterator[Iterator[Sentence]]:
        """What `read` gives for each piece, but short ones are segmented together.

        Without `numbers`, each one's sentences are numbered from 1.
        """
        texts = list(map(self._short_texts, pieces))
        found = self.segmenter.segment_each(chain.from_iterable(texts))
        for piece, own in zip(pieces, texts, strict=True):
            if not own:
                yield self._alone(piece, numbers or count(1))
                continue
            kind, _, place, text = piece
            parts = next(found) if kind == "text" else as_single_sentences(list(islice(found, len(own))))
            sentences = _with_headers(parts, numbers or count(1), place)
            yield located(sentences, [text], place.offset) if self.options.offsets else sentences

    def _chosen(self, name: str, named: str | None, apparent: str | None) -> str:
        input_format = named or ("conllu" if apparent == "conllu" else "text")
        if apparent in _TITLES and apparent != input_format:
            looks = f"{name} begins like {_TITLES[apparent]}, and was parsed as plain text"
            self.stats.note(apparent, f"{looks}; if it is not, use --from {apparent}")
        if input_format == "conllu" and self.options.offsets:
            remedy = "give the text itself, or leave out --offsets"
            raise InputError("this is CoNLL-U, which has no text for offsets to point into", remedy, name)
        return input_format

    def _alone(self, piece: Piece, numbers: Iterator[int]) -> Iterator[Sentence]:
        """A generator, so that any error comes with the piece's own sentences."""
        kind, name, place, text = piece
        if kind == "segmented":
            yield from conllu.Reader(name).read([text])
        else:
            yield from self.read(
                kind, TextSource.of_blocks(in_blocks(text), name, place.line), numbers, place
            )

    def _short_texts(self, piece: Piece) -> list[str]:
        """What the segmenter is to be given; nothing if the piece is long, or needs no segmenter."""
        kind, name, place, text = piece
        if len(text) > WINDOW or kind not in ("text", "lines"):
            return []
        if kind == "text":
            return [unwrapped_text(place.indent + text, self.language, self._line_breaks, place.line)]
        return list(map(single_spaced, TextSource.of_blocks(iter([text]), name, place.line).lines()))

    def _records(self, source: TextSource, numbers: Iterator[int], place: Place) -> Iterator[Sentence]:
        skip = self.stats.skip_record if self.options.skip_bad_records else None
        lines = source.lines(MAX_RECORD_CHARACTERS)
        records = read_records(
            lines, self.options.field, source.name, place.line, skip, self.options.id_field
        )
        for group in in_windows(records, lambda record: len(record.text) + len(record.id)):
            pieces = [Piece("text", source.name, START, record.text) for record in group]
            for record, sentences in zip(group, self.read_each(pieces, numbers), strict=True):
                if first := next(sentences, None):
                    first.comments.insert(0, newdoc_comment(record.id))
                    yield first
                    yield from sentences
                else:
                    self.stats.note("blank", f"{source.name}:{record.line}: the record has no words to parse")

    def _text(
        self, input_format: str, name: str, numbers: Iterator[int], place: Place, original: Iterator[str]
    ) -> Iterator[Sentence]:
        source = TextSource.of_blocks(chain([place.indent], original), name, place.line)
        sentences: Iterable[Sentence]
        if input_format == "horizontal":
            sentences = horizontal_sentences(source.lines())
        elif input_format == "lines":
            sentences = self.segmenter.segment_lines(source.lines())
        else:
            sentences = self.segmenter.segment(unwrapped(source, self.language, self._line_breaks))
        return _with_headers(sentences, numbers, place)

    @property
    def _line_breaks(self) -> LineBreaks:
        return "all" if self.options.line_breaks else "lists"


def _with_headers(sentences: Iterable[Sentence], numbers: Iterator[int], place: Place) -> Iterator[Sentence]:
    continues_paragraph = not place.starts_paragraph
    for sentence in sentences:
        if continues_paragraph and _NEW_PARAGRAPH in sentence.comments:
            sentence.comments.remove(_NEW_PARAGRAPH)
        continues_paragraph = False
        yield add_headers(sentence, next(numbers))
