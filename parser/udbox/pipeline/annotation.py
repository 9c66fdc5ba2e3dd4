"""A loaded bundle, which segments, tags and parses."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from udbox.bundle.manifest import MANIFEST_FILE
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import FORM, UPOS, Sentence, in_groups
from udbox.formats.text import read_horizontal, unwrapped, with_format, with_headers
from udbox.formats.trees import MAX_DEPTH, within_depth
from udbox.nn.runtime.udpipe import UDPipe
from udbox.pipeline.loading import load_parser
from udbox.pipeline.long_sentences import cut_up, joined
from udbox.pipeline.stats import Stats
from udbox.segmenters.segmenting import segment
from udbox.util.errors import ModelError
from udbox.util.files import TextSource

BATCH_WORDS = 600
SMALL_BATCH_WORDS = 30
BATCHES_PER_GROUP = 25  # sentences are sorted by length within a group


class Pipeline:
    def __init__(self, bundle: Bundle, preprocessor: Bundle | None = None) -> None:
        """`preprocessor` lends its tokenizer and tagger if the bundle has none."""
        self.bundle = bundle
        self.stats = Stats()
        self.batch_words = BATCH_WORDS
        self.foreign_language = False  # if so, tagged words are parsed by their tags alone
        self.preprocessor = bundle if bundle.manifest.has_udpipe else preprocessor
        self.parser = load_parser(bundle, (lambda: self.udpipe) if bundle.manifest.has_udpipe else None)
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

    @cached_property
    def udpipe(self) -> UDPipe:
        """Loaded on first use: tagged input does not need it."""
        if self.preprocessor is None:
            remedy = "give it tagged CoNLL-U, or train it with a UDPipe model"
            raise ModelError("the bundle cannot segment or tag", remedy, self.bundle.path)
        return UDPipe(self.preprocessor.udpipe_path())

    @cached_property
    def tokenizer(self) -> UDPipe:
        if self.preprocessor and self.bundle.manifest.tagger == "own":
            return UDPipe(self.preprocessor.udpipe_path(), only_tokenizer=True)
        return self.udpipe

    def read(self, source: TextSource, input_format: str | None = None) -> Iterator[Sentence]:
        """`input_format` is text, conllu or horizontal; None tells the first two apart by the content."""
        input_format, source = with_format(source, input_format)
        if input_format == "text":
            return self.segment(source, self.bundle.manifest.language)
        return {"conllu": read_conllu, "horizontal": read_horizontal}[input_format](source)

    def segment(self, source: TextSource, language: str, spaces_in_forms: bool = False) -> Iterator[Sentence]:
        return with_headers(self.segment_unwrapped(unwrapped(source, language), spaces_in_forms))

    def segment_unwrapped(self, text: Iterable[str], spaces_in_forms: bool = False) -> Iterator[Sentence]:
        for sentence in segment(text, self._tokenize, spaces_in_forms):
            self.stats.stage_words["tokenizer"] += len(sentence.words)
            yield sentence

    def annotate(self, sentences: Iterable[Sentence], tagger: str | None = None) -> Iterator[Sentence]:
        """Give each sentence a tree, in place. It is tagged first if it has no tags or `tagger` is named."""
        own_tagger = (tagger or self.bundle.manifest.tagger) == "own"
        if own_tagger and not self.parser.can_tag:
            raise ModelError(
                "the bundle has no tagger of its own",
                f"use --tagger udpipe, or set 'tagger: udpipe' in {MANIFEST_FILE}",
                self.bundle.path,
            )
        for group in in_groups(sentences, self.batch_words * BATCHES_PER_GROUP):
            untagged = [each for each in group if tagger or not each.is_tagged()]
            if own_tagger:
                self._parse([each for each in group if not tagger and each.is_tagged()])
                with self.stats.timing("tagger", untagged):  # one pass is both stages
                    self._parse(untagged, tag=True, replace_lemmas=bool(tagger))
            else:
                self._tag(untagged, replace_lemmas=bool(tagger))
                self._parse(group)
            yield from group

    def warnings(self) -> list[str]:
        """What the user should know about the sentences annotated so far."""
        warnings = self.stats.warnings()
        if self.beam and not self._own_beam:
            warnings.append(f"the {self.bundle.manifest.parser} parser has no beam, so the width was ignored")
        if self.preprocessor and self.preprocessor is not self.bundle and self.stats.used_udpipe:
            borrowed = f"the model has no UDPipe model, so that of {self.preprocessor.path.name} was used"
            suits = (
                "no language well"
                if self.preprocessor.manifest.is_multilingual
                else "only that model's language"
            )
            warnings.insert(0, f"{borrowed} to segment or tag, which suits {suits}")
        return warnings

    def _tokenize(self, text: str) -> list[Sentence]:
        if not text.strip(" "):
            return []
        udpipe, self.stats.used_udpipe = self.tokenizer, True
        with self.stats.timing("tokenizer", []):
            return udpipe.tokenize(text)

    def _tag(self, sentences: list[Sentence], replace_lemmas: bool) -> None:
        if sentences:
            udpipe, self.stats.used_udpipe = self.udpipe, True
            with self.stats.timing("tagger", sentences):
                for sentence in sentences:
                    udpipe.tag(sentence, replace_lemmas)

    def _parse(self, sentences: list[Sentence], tag: bool = False, replace_lemmas: bool = False) -> None:
        with self.stats.timing("parser", sentences):
            placeholders = self.parser.placeholders() if self.foreign_language and not tag else {}
            pieces = [cut_up(_delexicalised(sentence, placeholders)) for sentence in sentences]
            trees = iter(
                self.parser.parse([piece for each in pieces for piece in each], self.batch_words, tag)
            )
            for sentence, own_pieces in zip(sentences, pieces, strict=True):
                tree = joined([next(trees) for _ in own_pieces])
                sentence.set_tree(
                    within_depth(tree.heads) if len(tree.heads) > MAX_DEPTH else tree.heads, tree.labels
                )
                if tag:
                    sentence.set_analyses(tree.analyses, replace_lemmas)
                self.stats.sentences += 1
                self.stats.overlong_sentences += len(own_pieces) > 1
                self.stats.words += len(tree.heads)
                for column in tree.foreign_columns:
                    self.stats.foreign_words[column] += len(tree.heads)


def _delexicalised(sentence: Sentence, placeholders: dict[str, str]) -> Sentence:
    if placeholders:
        sentence = sentence.copy()
        for word in sentence.words:
            word[FORM] = placeholders.get(word[UPOS], word[FORM])
    return sentence
