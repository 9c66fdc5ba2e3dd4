"""A loaded bundle, which segments, tags and parses."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, count, groupby, islice
from typing import TYPE_CHECKING

from udbox import parsers
from udbox.bundle.manifest import MANIFEST_FILE, RESTORE
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import SEEN_FILE, count_seen
from udbox.formats.conllu import read_conllu
from udbox.formats.misc import CONFIDENCE
from udbox.formats.pieces import Piece
from udbox.formats.sentence import FEATS, FORM, LEMMA, Sentence, in_groups
from udbox.formats.text import unwrapped, with_headers
from udbox.nn.weights import ModelFiles
from udbox.parsers.protocol import Parser
from udbox.pipeline.choice import Choice
from udbox.pipeline.reading import MODEL_COMMENT, SIGNATURE_COMMENTS, Options, Reader
from udbox.pipeline.spelling import Shown
from udbox.pipeline.stats import Stats
from udbox.pipeline.trees import add_trees, fill_blanks, has_blanks, predicted_analyses, with_trees
from udbox.segmenters.folding import Spelling, spelling_for
from udbox.segmenters.segmenter import load_segmenter, segmenting_bundle
from udbox.segmenters.segmenting import Segmenter, in_windows
from udbox.segmenters.tokenizer import Tokenizer, load_tokenizer
from udbox.util.errors import InputError, ModelError, quoted
from udbox.util.files import TextSource

if TYPE_CHECKING:
    from udbox.nn.runtime.udpipe import UDPipe

BATCH_WORDS = 1200
SMALL_BATCH_WORDS = 30
BATCHES_PER_GROUP = 12  # sentences are sorted by length within a group

_FILLS_BATCHES = 100_000  # characters of CoNLL-U; smaller pieces are better parsed together
_SAMPLED_SENTENCES = 30  # of a group, to be looked for among those that the model was trained on


class Pipeline:
    """Threads may share one. They take turns at its models, which keep their working memory between calls."""

    def __init__(self, bundle: Bundle, preprocessor: Bundle | None = None) -> None:
        """The `preprocessor`'s tokenizer and tagger are used if the bundle has none."""
        self.bundle = bundle
        self.choice = Choice(bundle, preprocessor, bundle.manifest.language)
        self.stats = Stats()
        self.batch_words = BATCH_WORDS
        self.preprocessor = bundle if bundle.manifest.has_udpipe else preprocessor
        self.parser = _load_parser(bundle, (lambda: self.udpipe) if bundle.manifest.has_udpipe else None)
        self.lock = threading.RLock()  # never held while the input is read or a result is yielded
        self._own_beam = self.parser.beam
        self._beam: int | None = None
        self._others: dict[int, Pipeline] = {}
        self._latest = 0

    @classmethod
    def of(cls, choice: Choice) -> "Pipeline":
        pipeline = cls(choice.bundle, choice.preprocessor)
        pipeline.choice = choice
        return pipeline

    @property
    def latest_model(self) -> str:
        """The name of the one that made the last tree that was given."""
        return self.choice.models[self._latest].bundle.public_name

    def model(self, number: int) -> "Pipeline":
        """That of the choice's `models`. The others are loaded on first use, and count their work here."""
        if not number:
            return self
        with self.lock:
            if number not in self._others:
                self._others[number] = Pipeline.of(self.choice.models[number])
            other = self._others[number]
            other.stats, other.lock, other.beam = self.stats, self.lock, self.beam
        return other

    @property
    def beam(self) -> int | None:
        """The width asked for in place of the bundle's own. A parser that does not search ignores it."""
        return self._beam

    @beam.setter
    def beam(self, width: int | None) -> None:
        self._beam = width
        self.parser.beam = self._own_beam and (width or self._own_beam)

    @property
    def group_words(self) -> int:
        return self.batch_words * BATCHES_PER_GROUP

    @cached_property
    def udpipe(self) -> "UDPipe":
        """Loaded on first use: only its tagger and its parser need it."""
        from udbox.nn.runtime.udpipe import UDPipe

        return UDPipe(self._required_preprocessor().udpipe_path())

    @cached_property
    def tokenizer(self) -> Tokenizer:
        if self.bundle.manifest.tagger != "own":
            self.udpipe  # noqa: B018 (its tagger comes next, and loading is not timed)
        return load_tokenizer(self._segmenting.udpipe_path())

    @cached_property
    def _segmenting(self) -> Bundle:
        return segmenting_bundle(self._required_preprocessor())

    @cached_property
    def _spelling(self) -> Spelling:
        return spelling_for(self.bundle, self.choice.language)

    @cached_property
    def _udpipe_spelling(self) -> Spelling:
        return spelling_for(self._required_preprocessor(), self.choice.language)

    def _required_preprocessor(self) -> Bundle:
        if self.preprocessor is None:
            remedy = "give it tagged CoNLL-U, or train it with a UDPipe model"
            raise ModelError("the bundle cannot segment or tag", remedy, self.bundle.path)
        return self.preprocessor

    @property
    def segmenter(self) -> Segmenter:
        """It works under the lock and the timer, and is loaded only when there is text."""
        return Segmenter(self._segment_stretches)

    @cached_property
    def _loaded_segmenter(self) -> Segmenter:
        return load_segmenter(self._segmenting, self.tokenizer.tokenize, self.choice.language)

    def _segment_stretches(self, stretches: list[str]) -> list[list[Sentence]]:
        if not any(each.strip(" ") for each in stretches):
            return [[] for _ in stretches]
        sentences: list[Sentence] = []
        with self.lock:
            segmenter, self.stats.used_udpipe = self._loaded_segmenter, True
            with self.stats.timing("tokenizer", sentences):
                found = segmenter.segment_stretches(stretches)
                sentences += chain.from_iterable(found)
        return found

    def reader(self, options: Options) -> Reader:
        return Reader(self.choice, lambda number: self.model(number).segmenter, options, self.stats)

    def read(self, source: TextSource, options: Options | str | None = None) -> Iterator[Sentence]:
        """`options` may be just the format's name."""
        reader = self.reader(options if isinstance(options, Options) else Options(input_format=options))
        input_format, source, place = reader.opened(source)
        return reader.read(input_format, source, count(1), place)

    def segment(
        self, source: TextSource, language: str, spaces_in_forms: bool = False, letters: str = ""
    ) -> Iterator[Sentence]:
        """A task's raw text. `letters` is as for `unwrapped`."""
        text = unwrapped(source, language, "lists", letters)
        return with_headers(self.segmenter.segment(text, spaces_in_forms))

    def annotate(
        self, sentences: Iterable[Sentence], options: Options | str | None = None
    ) -> Iterator[Sentence]:
        """Give each sentence a tree, in place. Its blank tags are filled first, or all if a tagger is named.

        `options` may be just the tagger's name. A sentence with no words passes through.
        """
        if not isinstance(options, Options):
            options = Options(tagger=options)
        self.check(options)
        for group in in_groups(sentences, self.group_words):
            with self.lock:
                for number in dict.fromkeys([each.model for each in group if each.words]):
                    own = [each for each in group if each.words and each.model == number]
                    self.model(number)._annotate(own, options)
            for sentence in group:
                self._latest = sentence.model if sentence.words else self._latest
                yield sentence
            group.clear()  # before the next is read

    def parse_pieces(
        self, pieces: Iterable[Piece], options: Options, numbers: Iterator[int] | None = None
    ) -> Iterator[str | Iterator[Sentence]]:
        """For each piece its sentences, or its CoNLL-U where `annotate_conllu` can make that.

        A piece's sentences must be taken before the next piece. They end in its error if it has one, which
        spares the other pieces. `numbers` is as for `Reader.read_each`.
        """
        for is_large, alike in groupby(pieces, _is_large_conllu):
            if not is_large:
                yield from self._parse_together(alike, options, numbers)
                continue
            for piece in alike:
                if text := self.model(piece.place.model).annotate_conllu(piece.text, options):
                    self._latest = piece.place.model
                    yield text
                else:
                    yield from self._parse_together([piece], options, numbers)

    def _parse_together(
        self, pieces: Iterable[Piece], options: Options, numbers: Iterator[int] | None
    ) -> Iterator[Iterator[Sentence]]:
        reader, end_of_piece = self.reader(options), Sentence([], [])
        errors: deque[InputError | None] = deque()

        def read() -> Iterator[Sentence]:
            for group in in_windows(pieces, lambda each: len(each.text)):
                for own in reader.read_each(group, numbers):
                    try:
                        yield from own
                        errors.append(None)
                    except InputError as error:
                        errors.append(error)
                    yield end_of_piece

        def rest_of_piece(sentence: Sentence) -> Iterator[Sentence]:
            while sentence is not end_of_piece:
                yield sentence
                sentence = next(parsed)
            if error := errors.popleft():
                raise error

        parsed = self.annotate(read(), options)
        return map(rest_of_piece, parsed)

    def annotate_conllu(self, text: str, options: Options) -> str | None:
        """What `annotate` would make of whole sentences, faster; None if they or the options are unusual."""
        describes_old_trees = MODEL_COMMENT in text or (not options.keep_deps and CONFIDENCE in text)
        if options.tagger or options.confidence or describes_old_trees or self._placeholders():
            return None
        self.check(options)
        with self.lock:
            if parsed := with_trees(
                self.parser, self._spelling, text, self.batch_words, self.stats, options.keep_deps
            ):
                self._note_use(islice(read_conllu(TextSource.of(text)), _SAMPLED_SENTENCES))
            return parsed

    def check(self, options: Options) -> None:
        if (options.tagger or self.bundle.manifest.tagger) == "own" and not self.parser.can_tag:
            raise ModelError(
                "the bundle has no tagger of its own",
                f"use --tagger udpipe, or set 'tagger: udpipe' in {MANIFEST_FILE}",
                self.bundle.path,
            )

    def warnings(self) -> list[str]:
        """What the user should know about the sentences annotated so far."""
        used = [each for each in self.choice.models if self.stats.models[each.bundle.public_name]]
        warnings = [warning for each in used or [self.choice] for warning in each.warnings]
        warnings += self.stats.warnings()
        if self.beam and not self._own_beam:
            warnings.append(f"the {self.bundle.manifest.parser} parser has no beam, so the width was ignored")
        if self.preprocessor and self.preprocessor is not self.bundle and self.stats.used_udpipe:
            borrowed = f"the model has no UDPipe model, so that of {self.preprocessor.name} was used"
            is_multilingual = self.preprocessor.manifest.is_multilingual
            suits = "no language well" if is_multilingual else "only that model's language"
            warnings.insert(0, f"{borrowed} to segment or tag, which suits {suits}")
        return warnings

    def _annotate(self, group: list[Sentence], options: Options) -> None:
        tagged: list[Sentence] = []
        untagged: list[Sentence] = []
        own = (
            MODEL_COMMENT + self.bundle.public_name
        )  # input that names another model is no longer that one's
        for sentence in group:
            (untagged if options.tagger or not sentence.is_tagged() else tagged).append(sentence)
            if not options.keep_deps:
                sentence.drop_old_tree()
            if (
                sentence.comments
                and MODEL_COMMENT in "".join(sentence.comments[:2])
                and own not in sentence.comments
            ):
                sentence.comments = [
                    each for each in sentence.comments if not each.startswith(SIGNATURE_COMMENTS)
                ]
        self._note_use(group[:: len(group) // _SAMPLED_SENTENCES + 1])
        if self.choice.is_own and (warning := self.choice.script_warning(untagged)):
            self.stats.notes.setdefault("script", warning)
        self._fill_blanks(tagged, options)
        if untagged and (options.tagger or self.bundle.manifest.tagger) == "own":
            with self.stats.timing("tagger", untagged):  # one pass is both stages
                add_trees(
                    self.parser, self._spelling, untagged, options, self.batch_words, self.stats, tag=True
                )
            group = tagged
        elif untagged:
            self._tag_with_udpipe(untagged, replace_lemmas=bool(options.tagger))
        if group:
            placeholders = self._placeholders()
            add_trees(
                self.parser,
                self._spelling,
                group,
                options,
                self.batch_words,
                self.stats,
                placeholders=placeholders,
            )

    def _fill_blanks(self, tagged: list[Sentence], options: Options) -> None:
        manifest = self.bundle.manifest
        has_tagger = manifest.tagger == "own" or manifest.has_udpipe
        # Another language's model would only make lemmas up.
        knows_language = self.choice.is_own and manifest.train_sentences > 0 and not self._is_foreign
        lemmas = options.fill_lemmas and has_tagger and knows_language
        partial = [each for each in tagged if has_blanks(each, lemmas)]
        if not partial or not (has_tagger or self.preprocessor):
            return
        analyses: Sequence[Sequence[Sequence[str]]]
        if manifest.tagger == "own":
            with self.stats.timing("tagger", partial):
                analyses = predicted_analyses(self.parser, self._spelling, partial, self.batch_words)
        else:
            self._tag_with_udpipe(copies := [each.copy() for each in partial], replace_lemmas=True)
            analyses = [[word[LEMMA : FEATS + 1] for word in each.words] for each in copies]
        for sentence, own in zip(partial, analyses, strict=True):
            fill_blanks(sentence, own)

    def _tag_with_udpipe(self, sentences: list[Sentence], replace_lemmas: bool) -> None:
        from udbox.taggers.udpipe import UDPipeTagger

        tagger, self.stats.used_udpipe = UDPipeTagger(self.udpipe), True
        with self.stats.timing("tagger", sentences):
            if lender := self._lender_of_tags:
                bare = [Sentence.from_forms(word[FORM] for word in each.words) for each in sentences]
                found = predicted_analyses(lender, self._udpipe_spelling, bare, self.batch_words)
                for sentence, analyses in zip(sentences, found, strict=True):
                    sentence.set_analyses(analyses, replace_lemmas)
                return
            for sentence in sentences:
                shown = Shown(self._udpipe_spelling, sentence)
                sentence.set_analyses(shown.analyses(tagger.analyses(shown.sentence)), replace_lemmas)

    @cached_property
    def _lender_of_tags(self) -> Parser | None:
        """Most bundles whose UDPipe model can be borrowed have only our own tagger."""
        other = self._required_preprocessor()
        lends = other is not self.bundle and other.manifest.tagger == "own" and not self.udpipe.has_tagger()
        return Pipeline(other).parser if lends else None

    def _note_use(self, sample: Iterable[Sentence]) -> None:
        seen, among = count_seen(self._seen, map(self._spelling.sentence, sample))
        self.stats.seen_sentences += seen
        self.stats.sampled_sentences += among
        self.stats.models[self.bundle.public_name] += 1

    @cached_property
    def _seen(self) -> bytes | None:
        return self.bundle.read(SEEN_FILE)

    @property
    def _is_foreign(self) -> bool:
        return self.choice.foreign_language or self.bundle.manifest.is_multilingual

    def _placeholders(self) -> dict[str, str]:
        return self.parser.placeholders() if self._is_foreign else {}


def _load_parser(bundle: Bundle, udpipe: "Callable[[], UDPipe] | None") -> Parser:
    kind = bundle.manifest.parser
    if kind not in parsers.KINDS:
        raise ModelError(
            f"this udbox has no parser {quoted(kind)}", "upgrade it", bundle.path / MANIFEST_FILE
        )
    files, encoder_path, encoder = bundle.parser_files(), bundle.encoder_path(), None
    try:
        if encoder_path:
            from udbox.nn.runtime.pretrained.encoder import Encoder

            encoder = Encoder(encoder_path)
        return parsers.load_parser(
            kind, ModelFiles(files, bundle.path, bundle.manifest.stored_names), udpipe, encoder
        )
    except (MemoryError, ImportError, ModelError):
        raise
    except Exception as error:  # damaged files can fail in any way, and must not end a run
        cause = f"the files do not make a {kind} parser ({quoted(error, 200)})"
        raise ModelError(cause, RESTORE, bundle.path) from None


def _is_large_conllu(piece: Piece) -> bool:
    return piece.kind == "conllu" and len(piece.text) >= _FILLS_BATCHES and not piece.place.header
