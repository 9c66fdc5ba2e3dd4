"""An input in any format, or a piece of one, as sentences."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count, islice, repeat
from pathlib import Path

from udbox.formats import conllu
from udbox.formats.detection import HEAD_CHARACTERS, apparent_format, head_of, named_format, peeked
from udbox.formats.jsonl import (
    DEFAULT_FIELD,
    DEFAULT_ID_FIELD,
    MAX_RECORD_CHARACTERS,
    Record,
    newdoc_comment,
    read_records,
    refuse_or_skip,
    with_a_good_record,
)
from udbox.formats.offsets import located, with_offsets
from udbox.formats.pieces import (
    START,
    Piece,
    Place,
    characters_per_word,
    conllu_pieces,
    line_pieces,
    text_pieces,
)
from udbox.formats.sentence import FORM, Sentence, in_groups
from udbox.formats.text import (
    LineBreaks,
    add_headers,
    horizontal_sentences,
    single_spaced,
    unwrapped,
    unwrapped_text,
)
from udbox.pipeline.choice import Choice
from udbox.pipeline.stats import Stats
from udbox.segmenters.segmenting import WINDOW, Segmenter, as_single_sentences, in_windows
from udbox.util.decoding import OnRead
from udbox.util.errors import InputError
from udbox.util.files import TextSource, encodable, in_blocks

SIGNATURE_COMMENTS = "# generator = udbox ", "# udbox_model = ", "# udbox_model_licence = "
GENERATOR_COMMENT, MODEL_COMMENT, LICENCE_COMMENT = SIGNATURE_COMMENTS
_NEW_PARAGRAPH = "# newpar"
_TITLES = {"conllu": "CoNLL-U", "jsonl": "JSON Lines"}


@dataclass(frozen=True, kw_only=True)
class Options:
    """How an input is to be read and annotated: the flags of `udbox parse`."""

    input_format: str | None = None  # None: by the file's extension or content
    field: str = DEFAULT_FIELD
    id_field: str = DEFAULT_ID_FIELD
    skip_bad_records: bool = False
    line_breaks: bool = False  # whether each one ends a sentence of running text
    offsets: bool = False
    tagger: str | None = None
    confidence: bool = False
    keep_deps: bool = False  # and all else that describes the input's trees
    fill_lemmas: bool = True  # of words that are given with tags


def open_input(
    path: Path | None, options: Options, on_read: OnRead | None = None, live: bool = False
) -> TextSource:
    skips = options.skip_bad_records and named_format(str(path), options.input_format) in ("jsonl", None)
    # A byte that is not UTF-8 then spoils only its own record.
    return TextSource.open(path, "surrogateescape" if skips else "strict", on_read=on_read, live=live)


@dataclass(frozen=True)
class Reader:
    choice: Choice
    segmenter_of: Callable[[int], Segmenter]  # by a place among the choice's models
    options: Options
    stats: Stats

    def opened(self, source: TextSource) -> tuple[str, TextSource, Place]:
        """The source's format, the source again from its start, and that start, for `read`."""
        head = ""
        if named_format(source.name, self.options.input_format) != "jsonl":
            head, source = peeked(source)
        input_format, place = self._judged(source.name, head)
        if self.options.skip_bad_records and input_format == "jsonl":
            source = self._with_a_good_record(source)
        elif self.options.skip_bad_records:  # `open_input` has let bad bytes through
            source = TextSource.of_blocks(
                encodable(source.original or source.blocks, source.name), source.name
            )
        return input_format, source, place

    def whole(self, name: str, text: str) -> Piece:
        """An input that is in memory, with its format."""
        input_format, place = self._judged(name, head_of(text))
        if self.options.skip_bad_records and input_format == "jsonl":
            text = "".join(self._with_a_good_record(TextSource.of(text, name)).blocks)
        return Piece(input_format, name, place, text)

    def model_for_words(self, sentences: Sequence[Sentence], name: str) -> int:
        untagged = [each for each in sentences if self.options.tagger or not each.is_tagged()]
        text = " ".join(word[FORM] for each in untagged or sentences for word in each.words)
        return self.choice.model_for(text, name, needs_words=2 * len(untagged) > len(sentences))

    def read(
        self, input_format: str, source: TextSource, numbers: Iterator[int], place: Place = START
    ) -> Iterator[Sentence]:
        """`numbers` gives the `sent_id`s of sentences that come from text."""
        if input_format == "conllu":
            needed = ["HEAD", "DEPREL", *["MISC"] * self.options.confidence]
            reader = conllu.Reader(source.name, place.line, verbatim=True, needed=needed)
            reader.read_header(place.header)
            return for_model(reader.read(source.chunks()), place.model)
        if input_format == "jsonl":
            return self._records(source, numbers, place)
        read = partial(self._text, input_format, source.name, numbers, place)
        original = source.original or source.blocks
        return with_offsets(read, original, place.offset) if self.options.offsets else read(original)

    def pieces(self, kind: str, source: TextSource, start: Place, words: int) -> Iterator[Piece]:
        """Of about `words` words each. The other arguments are what `opened` gave."""
        size = words * characters_per_word(kind)
        parts: Iterable[tuple[Place, str | Iterator[str]]]
        if kind == "conllu":
            parts = conllu_pieces(source.chunks(), size)
        elif kind == "jsonl":
            parts = line_pieces(source.chunks(MAX_RECORD_CHARACTERS), size)
        else:
            parts = text_pieces(
                source.original or source.blocks, size, kind != "text" or self.options.line_breaks
            )
        for place, part in parts:
            line, offset = start.line + place.line - 1, start.offset + place.offset
            place = replace(place, line=line, offset=offset, model=start.model)
            if isinstance(part, str):
                yield Piece(kind, source.name, place, part)
            else:
                stream = TextSource.of_blocks(part, source.name, place.line)
                for group in in_groups(self.read(kind, stream, repeat(0), place), words):
                    yield Piece(
                        "segmented", source.name, start, "".join([each.to_conllu() for each in group])
                    )

    def read_each(
        self, pieces: Sequence[Piece], numbers: Iterator[int] | None = None
    ) -> Iterator[Iterator[Sentence]]:
        """What `read` gives for each piece, but short ones are segmented together.

        Without `numbers`, each one's sentences are numbered from 1.
        """
        texts = list(map(self._short_texts, pieces))
        by_model: dict[int, list[str]] = {}
        for piece, own in zip(pieces, texts, strict=True):
            by_model.setdefault(piece.place.model, []).extend(own)
        segmented = {model: self.segmenter_of(model).segment_each(own) for model, own in by_model.items()}
        for piece, own in zip(pieces, texts, strict=True):
            if not own:
                yield self._alone(piece, numbers or count(1))
                continue
            kind, _, place, text = piece
            found = segmented[place.model]
            parts = next(found) if kind == "text" else as_single_sentences(list(islice(found, len(own))))
            sentences = _with_headers(parts, numbers or count(1), place)
            yield located(sentences, [text], place.offset) if self.options.offsets else sentences

    def _judged(self, name: str, head: str) -> tuple[str, Place]:
        """An input's format, and its start with the model for its script."""
        named = named_format(name, self.options.input_format)
        apparent = named if named in _TITLES else apparent_format(head, name)
        if (input_format := named or apparent) == "json":
            cause = "this is a JSON array or document, and not JSON Lines"
            remedy = "write one object on each line, as `jq -c '.[]'` does for an array; or give --from text"
            raise InputError(cause, remedy, name)
        if apparent in _TITLES and apparent != input_format:
            looks = f"{name} begins like {_TITLES[apparent]}, and was parsed as plain text"
            self.stats.note(apparent, f"{looks}; if it is not, use --from {apparent}")
        if input_format == "conllu" and self.options.offsets:
            remedy = "give the text itself, or leave out --offsets"
            raise InputError("this is CoNLL-U, which has no text for offsets to point into", remedy, name)
        if input_format == "jsonl" or self.choice.reads_all_of(head):
            return input_format, START
        if input_format != "conllu":
            return input_format, Place(model=self.choice.model_for(head, name))
        first: list[Sentence] = []
        with suppress(InputError):  # the head may end inside a sentence, and `read` reports any other defect
            first.extend(conllu.read_conllu(TextSource(name, iter([head]))))
        return input_format, Place(model=self.model_for_words(first, name))

    def _alone(self, piece: Piece, numbers: Iterator[int]) -> Iterator[Sentence]:
        """A generator, so that any error comes with the piece's own sentences."""
        kind, name, place, text = piece
        if kind == "segmented":
            yield from for_model(conllu.Reader(name).read([text]), place.model)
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
            return [unwrapped_text(place.indent + text, self.choice.language, self._line_breaks, place.line)]
        return list(map(single_spaced, TextSource.of_blocks(iter([text]), name, place.line).lines()))

    def _records(self, source: TextSource, numbers: Iterator[int], place: Place) -> Iterator[Sentence]:
        skip = self.stats.skip_record if self.options.skip_bad_records else None
        records = self._readable(source.lines(MAX_RECORD_CHARACTERS), source.name, place.line, skip)
        for group in in_windows(records, lambda each: len(each[0].text) + len(each[0].id)):
            pieces = [Piece("text", source.name, start, record.text) for record, start in group]
            for (record, start), sentences in zip(group, self.read_each(pieces, numbers), strict=True):
                if first := next(sentences, None):
                    first.comments.insert(0, newdoc_comment(record.id))
                    if self.choice.others:
                        first.comments.insert(
                            0, MODEL_COMMENT + self.choice.models[start.model].bundle.public_name
                        )
                    yield first
                    yield from sentences
                else:
                    self.stats.note("blank", f"{source.name}:{record.line}: the record has no words to parse")

    def _readable(
        self, lines: Iterable[str], name: str, first_line: int, skip: Callable[[InputError], None] | None
    ) -> Iterator[tuple[Record, Place]]:
        """Each record is a text of its own, with the model for its script."""
        for record in read_records(lines, self.options.field, name, first_line, skip, self.options.id_field):
            try:
                model = self.choice.model_for(record.text[:HEAD_CHARACTERS], name, record.line)
            except InputError as error:
                refuse_or_skip(error, skip)
            else:
                yield record, Place(model=model) if model else START

    def _with_a_good_record(self, source: TextSource) -> TextSource:
        return with_a_good_record(
            source, lambda lines, line: list(self._readable(lines, source.name, line, None))
        )

    def _text(
        self, input_format: str, name: str, numbers: Iterator[int], place: Place, original: Iterator[str]
    ) -> Iterator[Sentence]:
        source = TextSource.of_blocks(chain([place.indent], original), name, place.line)
        segmenter = self.segmenter_of(place.model)
        sentences: Iterable[Sentence]
        if input_format == "horizontal":
            sentences = horizontal_sentences(source.lines())
        elif input_format == "lines":
            sentences = segmenter.segment_lines(source.lines())
        else:
            sentences = segmenter.segment(unwrapped(source, self.choice.language, self._line_breaks))
        return _with_headers(sentences, numbers, place)

    @property
    def _line_breaks(self) -> LineBreaks:
        return "all" if self.options.line_breaks else "headings"


def for_model(sentences: Iterable[Sentence], model: int) -> Iterator[Sentence]:
    for sentence in sentences:
        sentence.model = model
        yield sentence


def _with_headers(sentences: Iterable[Sentence], numbers: Iterator[int], place: Place) -> Iterator[Sentence]:
    continues_paragraph = not place.starts_paragraph
    for sentence in sentences:
        if continues_paragraph and _NEW_PARAGRAPH in sentence.comments:
            sentence.comments.remove(_NEW_PARAGRAPH)
        continues_paragraph, sentence.model = False, place.model
        yield add_headers(sentence, next(numbers))
