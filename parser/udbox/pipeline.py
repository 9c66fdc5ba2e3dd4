"""Text or words in, trees out: the one path that `run`, `parse` and the API share."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from udbox import parsers
from udbox.bundle.manifest import MANIFEST_FILE, RESTORE
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import FORM, UPOS, Sentence, in_groups
from udbox.formats.text import read_horizontal, unwrapped, with_format, with_headers
from udbox.formats.trees import MAX_DEPTH, within_depth
from udbox.nn.runtime.udpipe import UDPipe
from udbox.parsers.protocol import Parser, Tree
from udbox.segmenters.segmenting import segment
from udbox.util.errors import ModelError, quoted
from udbox.util.files import TextSource

BATCH_WORDS = 600
SMALL_BATCH_WORDS = 30
BATCHES_PER_GROUP = 25  # sentences are sorted by length within a group

# Covington's algorithm is quadratic. The longest sentences in UD have about 600 words.
MAX_SENTENCE_WORDS = 3000

_NOTABLE_SHARE = 0.1  # of the words; a few odd sentences do not make a tag set foreign


@dataclass
class Stats:
    """What a pipeline has done so far."""

    words: int = 0
    sentences: int = 0
    overlong_sentences: int = 0
    used_udpipe: bool = False
    foreign_words: Counter[str] = field(default_factory=Counter)  # by tag column
    stage_seconds: dict[str, float] = field(default_factory=dict)  # CPU time
    stage_words: Counter[str] = field(default_factory=Counter)

    def ignored_columns(self) -> list[str]:
        return sorted(
            name for name, words in self.foreign_words.items() if words > self.words * _NOTABLE_SHARE
        )

    def warnings(self) -> list[str]:
        warnings = [
            f"the {column} tags are not the model's tag set, so "
            f"{self.foreign_words[column] / self.words:.0%} of the words were parsed without {column}"
            for column in self.ignored_columns()
        ]
        if self.overlong_sentences:
            warnings.append(
                f"{self.overlong_sentences} sentence(s) over the length limit of {MAX_SENTENCE_WORDS:,} "
                "words were parsed in pieces"
            )
        return warnings

    def add(self, other: "Stats") -> None:
        self.words += other.words
        self.sentences += other.sentences
        self.overlong_sentences += other.overlong_sentences
        self.foreign_words += other.foreign_words
        self.used_udpipe |= other.used_udpipe

    @contextmanager
    def timing(self, stage: str, sentences: list[Sentence]) -> Iterator[None]:
        start = time.process_time()
        yield
        self.stage_words[stage] += sum(len(sentence.words) for sentence in sentences)
        self.stage_seconds[stage] = self.stage_seconds.get(stage, 0) + time.process_time() - start


class Pipeline:
    def __init__(self, bundle: Bundle, preprocessor: Bundle | None = None) -> None:
        """`preprocessor` lends its tokenizer and tagger if the bundle has none."""
        self.bundle = bundle
        self.stats = Stats()
        self.batch_words = BATCH_WORDS
        self.foreign_language = False  # if so, tagged words are parsed by their tags alone
        self.preprocessor = bundle if bundle.manifest.has_udpipe else preprocessor
        self.parser = _load_parser(bundle, (lambda: self.udpipe) if bundle.manifest.has_udpipe else None)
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
            pieces = [_pieces(_delexicalised(sentence, placeholders)) for sentence in sentences]
            trees = iter(
                self.parser.parse([piece for each in pieces for piece in each], self.batch_words, tag)
            )
            for sentence, own_pieces in zip(sentences, pieces, strict=True):
                tree = _joined([next(trees) for _ in own_pieces])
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


def _load_parser(bundle: Bundle, udpipe: Callable[[], UDPipe] | None) -> Parser:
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
        return parsers.load_parser(kind, files, udpipe, encoder)
    except (MemoryError, ImportError, ModelError):
        raise
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        cause = f"the files do not make a {kind} parser ({quoted(error, 200)})"
        raise ModelError(cause, RESTORE, bundle.path) from None


def _delexicalised(sentence: Sentence, placeholders: dict[str, str]) -> Sentence:
    if placeholders:
        sentence = sentence.copy()
        for word in sentence.words:
            word[FORM] = placeholders.get(word[UPOS], word[FORM])
    return sentence


def _pieces(sentence: Sentence) -> list[Sentence]:
    if len(sentence.words) <= MAX_SENTENCE_WORDS:
        return [sentence]
    size = MAX_SENTENCE_WORDS // 6  # short pieces keep the time linear and small
    cuts = (sentence.words[start : start + size] for start in range(0, len(sentence.words), size))
    return [Sentence(words, words) for words in cuts]


def _joined(trees: list[Tree]) -> Tree:
    """Each later piece's root becomes a parataxis of the first piece's."""
    if len(trees) == 1:
        return trees[0]
    heads, labels = list(trees[0].heads), list(trees[0].labels)
    root = heads.index(0) + 1
    for tree in trees[1:]:
        offset = len(heads)
        heads += [head + offset if head else root for head in tree.heads]
        labels += [
            label if head else "parataxis" for head, label in zip(tree.heads, tree.labels, strict=True)
        ]
    return Tree(heads, labels, trees[0].foreign_columns, [each for tree in trees for each in tree.analyses])
