"""An input in any format, or a piece of one, as sentences."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

from udbox.formats import conllu
from udbox.formats.detection import apparent_format, named_format
from udbox.formats.jsonl import MAX_RECORD_CHARACTERS, newdoc_comment, read_records
from udbox.formats.offsets import with_offsets
from udbox.formats.pieces import Place
from udbox.formats.sentence import Sentence
from udbox.formats.text import add_headers, horizontal_sentences, unwrapped
from udbox.pipeline.options import Options
from udbox.pipeline.stats import Stats
from udbox.segmenters.segmenter import Segmenter
from udbox.util.decoding import OnRead
from udbox.util.errors import InputError
from udbox.util.files import TextSource

_START = Place()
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
        input_format = named_format(source.name, self.options.input_format)
        if input_format not in _TITLES:
            apparent, source = apparent_format(source)
            input_format = input_format or ("conllu" if apparent == "conllu" else "text")
            if apparent not in ("text", input_format):
                looks = f"{source.name} begins like {_TITLES[apparent]}, and was parsed as plain text"
                self.stats.note(apparent, f"{looks}; if it is not, use --from {apparent}")
        if input_format == "conllu" and self.options.offsets:
            remedy = "give the text itself, or leave out --offsets"
            raise InputError(
                "this is CoNLL-U, which has no text for offsets to point into", remedy, source.name
            )
        return input_format, source

    def read(
        self, input_format: str, source: TextSource, numbers: Iterator[int], place: Place = _START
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

    def _records(self, source: TextSource, numbers: Iterator[int], place: Place) -> Iterator[Sentence]:
        skip = self.stats.skip_record if self.options.skip_bad_records else None
        lines = source.lines(MAX_RECORD_CHARACTERS)
        for record in read_records(lines, self.options.field, source.name, place.line, skip):
            sentences = self.read("text", TextSource.of(record.text, source.name), numbers)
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
            text = unwrapped(source, self.language, "all" if self.options.line_breaks else "lists")
            sentences = self.segmenter.segment(text)
        continues_paragraph = not place.starts_paragraph
        for sentence in sentences:
            if continues_paragraph and _NEW_PARAGRAPH in sentence.comments:
                sentence.comments.remove(_NEW_PARAGRAPH)
            continues_paragraph = False
            yield add_headers(sentence, next(numbers))
