"""A loaded bundle, which segments, tags and parses."""

import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

from udbox.bundle.manifest import MANIFEST_FILE
from udbox.bundle.reading import Bundle
from udbox.formats.misc import CONFIDENCE, misc_value
from udbox.formats.sentence import MISC, Sentence, in_groups
from udbox.formats.text import unwrapped, with_headers
from udbox.pipeline.loading import load_parser
from udbox.pipeline.options import Options
from udbox.pipeline.reading import Reader
from udbox.pipeline.scripts import sampled_characters, script_warning
from udbox.pipeline.stats import Stats
from udbox.pipeline.trees import add_trees, with_trees
from udbox.segmenters.exceptions import load_exceptions
from udbox.segmenters.prefixes import load_prefixes
from udbox.segmenters.quotes import load_marks
from udbox.segmenters.refiner import Refiner, load_refiner
from udbox.segmenters.segmenter import Segmenter
from udbox.segmenters.spacing import load_spacing
from udbox.segmenters.tokenizer import Tokenizer, load_tokenizer
from udbox.segmenters.unseen_scripts import substitutes
from udbox.util.errors import ModelError
from udbox.util.files import TextSource

if TYPE_CHECKING:
    from udbox.nn.runtime.udpipe import UDPipe

BATCH_WORDS = 1200
SMALL_BATCH_WORDS = 30
BATCHES_PER_GROUP = 12  # sentences are sorted by length within a group

_HAS_CONFIDENCE = re.compile(f"[\t|]{CONFIDENCE}=")


class Pipeline:
    """Threads may share one. They take turns at its models, which keep their working memory between calls."""

    def __init__(self, bundle: Bundle, preprocessor: Bundle | None = None) -> None:
        """The `preprocessor`'s tokenizer and tagger are used if the bundle has none."""
        self.bundle = bundle
        self.stats = Stats()
        self.batch_words = BATCH_WORDS
        self.language = bundle.manifest.language  # of the text
        self.foreign_language = False  # if so, tagged words are parsed by their tags alone
        self.choice_warnings: Sequence[str] = ()  # that the model is not the language's own
        self.preprocessor = bundle if bundle.manifest.has_udpipe else preprocessor
        self.parser = load_parser(bundle, (lambda: self.udpipe) if bundle.manifest.has_udpipe else None)
        self.lock = threading.RLock()  # never held while the input is read or a result is yielded
        self._own_beam = self.parser.beam
        self._beam: int | None = None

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

        return UDPipe(self._udpipe_path())

    @cached_property
    def tokenizer(self) -> Tokenizer:
        if self.bundle.manifest.tagger != "own":
            self.udpipe  # noqa: B018 (its tagger comes next, and loading is not timed)
        return load_tokenizer(self._udpipe_path())

    def _udpipe_path(self) -> Path:
        if self.preprocessor is None:
            remedy = "give it tagged CoNLL-U, or train it with a UDPipe model"
            raise ModelError("the bundle cannot segment or tag", remedy, self.bundle.path)
        return self.preprocessor.udpipe_path()

    @cached_property
    def refiner(self) -> Refiner | None:
        return load_refiner(self.preprocessor) if self.preprocessor else None

    @cached_property
    def segmenter(self) -> Segmenter:
        return _SharedSegmenter(self)

    def reader(self, options: Options) -> Reader:
        return Reader(self.segmenter, self.language, options, self.stats)

    def read(self, source: TextSource, options: Options | str | None = None) -> Iterator[Sentence]:
        """`options` may be just the format's name."""
        reader = self.reader(options if isinstance(options, Options) else Options(input_format=options))
        return reader.read(*reader.with_format(source), count(1))

    def segment(self, source: TextSource, language: str, spaces_in_forms: bool = False) -> Iterator[Sentence]:
        return with_headers(self.segmenter.segment(unwrapped(source, language, "lists"), spaces_in_forms))

    def annotate(
        self, sentences: Iterable[Sentence], options: Options | str | None = None
    ) -> Iterator[Sentence]:
        """Give each sentence a tree, in place. It is tagged first if it has no tags or a tagger is named.

        `options` may be just the tagger's name. A sentence with no words passes through.
        """
        if not isinstance(options, Options):
            options = Options(tagger=options)
        self.check(options)
        for group in in_groups(sentences, self.group_words):
            with self.lock:
                self._annotate([each for each in group if each.words], options)
            yield from group
            group.clear()  # before the next is read

    def annotate_conllu(self, text: str, options: Options) -> str | None:
        """What `annotate` would make of whole sentences, faster; None if they or the options are unusual."""
        if options.tagger or options.confidence or options.drop_deps or self._placeholders():
            return None
        self.check(options)
        with self.lock:
            self.stats.kept_confidences |= CONFIDENCE in text and bool(_HAS_CONFIDENCE.search(text))
            return with_trees(self.parser, text, self.batch_words, self.stats)

    def check(self, options: Options) -> None:
        if (options.tagger or self.bundle.manifest.tagger) == "own" and not self.parser.can_tag:
            raise ModelError(
                "the bundle has no tagger of its own",
                f"use --tagger udpipe, or set 'tagger: udpipe' in {MANIFEST_FILE}",
                self.bundle.path,
            )

    def warnings(self) -> list[str]:
        """What the user should know about the sentences annotated so far."""
        unknown_script = None if self.choice_warnings else script_warning(self.bundle, self.stats.letters)
        warnings = [*self.choice_warnings, *filter(None, [unknown_script]), *self.stats.warnings()]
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
        for sentence in group:
            (untagged if options.tagger or not sentence.is_tagged() else tagged).append(sentence)
            if options.drop_deps:
                sentence.drop_deps()
            self.stats.kept_deps = self.stats.kept_deps or sentence.has_deps()
            if misc_value(sentence.words[0][MISC], CONFIDENCE) and not options.confidence:
                self.stats.kept_confidences = True
        self.stats.letters.update(sampled_characters(untagged))
        if untagged and (options.tagger or self.bundle.manifest.tagger) == "own":
            with self.stats.timing("tagger", untagged):  # one pass is both stages
                add_trees(self.parser, untagged, options, self.batch_words, self.stats, tag=True)
            group = tagged
        elif untagged:
            from udbox.taggers.udpipe import UDPipeTagger

            tagger, self.stats.used_udpipe = UDPipeTagger(self.udpipe), True
            with self.stats.timing("tagger", untagged):
                for sentence in untagged:
                    tagger.tag(sentence, replace_lemmas=bool(options.tagger))
        if group:
            placeholders = self._placeholders()
            add_trees(self.parser, group, options, self.batch_words, self.stats, placeholders=placeholders)

    def _placeholders(self) -> dict[str, str]:
        is_foreign = self.foreign_language or self.bundle.manifest.is_multilingual
        return self.parser.placeholders() if is_foreign else {}


class _SharedSegmenter(Segmenter):
    """Works under its pipeline's lock and timer, and loads the tokenizer only when there is text."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(lambda text: pipeline.tokenizer.tokenize(text))
        if pipeline.preprocessor:
            self._exceptions = load_exceptions(pipeline.preprocessor)
            self._marks = load_marks(pipeline.preprocessor)
            self._prefixes = load_prefixes(pipeline.preprocessor)
            self._spacing = load_spacing(pipeline.preprocessor)
            manifest = pipeline.preprocessor.manifest
            if manifest.scripts and (manifest.is_multilingual or not manifest.train_sentences):
                self._substitutes = substitutes(manifest.scripts if manifest.train_sentences else ())
        self._pipeline = pipeline

    def segment_stretches(self, stretches: list[str]) -> list[list[Sentence]]:
        if not any(each.strip(" ") for each in stretches):
            return [[] for _ in stretches]
        sentences: list[Sentence] = []
        with self._pipeline.lock:
            self._pipeline.tokenizer  # noqa: B018 (loading is not timed)
            self._refine = self._pipeline.refiner.refine if self._pipeline.refiner else None
            self._pipeline.stats.used_udpipe = True
            with self._pipeline.stats.timing("tokenizer", sentences):
                found = super().segment_stretches(stretches)
                sentences += chain.from_iterable(found)
        return found
