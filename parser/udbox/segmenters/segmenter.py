"""Text in, sentences out: a tokenizer, a second stage if there is one, and the rules around them."""

import re
from collections.abc import Callable, Iterable, Iterator

from udbox.formats.list_items import MARKER
from udbox.formats.sentence import Sentence
from udbox.formats.text import single_spaced
from udbox.segmenters.abbreviations import find_abbreviations, with_whole_abbreviations
from udbox.segmenters.atoms import Span, find_atoms, has_atoms_whole, masking_edits, with_whole_atoms
from udbox.segmenters.clusters import may_cut_cluster, with_whole_clusters
from udbox.segmenters.exceptions import Exceptions
from udbox.segmenters.nfc import composing_edits, with_typed_words
from udbox.segmenters.prefixes import PrefixSplitter
from udbox.segmenters.quotes import TYPOGRAPHIC, has_attached_quote, with_quotes_apart
from udbox.segmenters.segmenting import segment, segment_each
from udbox.segmenters.spaces import renumber
from udbox.segmenters.spacing import Spaced, Spacing
from udbox.segmenters.tokens import EditedText, to_sentences, to_tokens
from udbox.segmenters.unseen_scripts import with_own_letters

Tokenize = Callable[[str], list[Sentence]]
Refine = Callable[[list[list[Sentence]]], list[list[Sentence]]]


class Segmenter:
    """`tokenize` segments one stretch of NFC text: a paragraph, or a window on a long one.

    `refine` may then change each stretch's sentence ends, tokens and words, but not its characters.
    """

    def __init__(
        self,
        tokenize: Tokenize,
        refine: Refine | None = None,
        marks: re.Pattern[str] = TYPOGRAPHIC,
        exceptions: Exceptions | None = None,
        spacing: Spacing | None = None,
    ) -> None:
        self._tokenize, self._refine, self._marks, self._exceptions = tokenize, refine, marks, exceptions
        self._spacing = spacing
        self._prefixes: PrefixSplitter | None = None
        self._substitutes: dict[int, int] = {}

    def segment(self, text: Iterable[str], spaces_in_forms: bool = False) -> Iterator[Sentence]:
        """The sentences of `unwrapped` text. They do not depend on how it is cut into pieces."""
        return segment(text, self.segment_stretches, spaces_in_forms)

    def segment_each(self, texts: Iterable[str]) -> Iterator[Iterable[Sentence]]:
        """What `segment` gives for each whole text, but short ones share the second stage's batches."""
        return segment_each(texts, self.segment_stretches)

    def segment_lines(self, lines: Iterable[str]) -> Iterator[Sentence]:
        """One sentence for each line that has a word."""
        return as_single_sentences(self.segment_each(map(single_spaced, lines)))

    def segment_stretches(self, stretches: list[str]) -> list[list[Sentence]]:
        """They share the second stage's batches, and do not affect each other."""
        composed = [EditedText(typed, composing_edits(typed)) for typed in stretches]
        texts = [each.text for each in composed]
        atoms = list(map(find_atoms, texts))
        shown = [text.translate(self._substitutes) for text in texts] if self._substitutes else texts
        if self._spacing:
            spaced = list(map(self._spacing.spaced, shown))
            found = self._refined([self.first_stage(each.text) for each in spaced])
            found = list(map(Spaced.undo, spaced, found))
        else:
            found = self._refined(list(map(self._first_stage, shown, atoms)))
        return list(map(self._by_rules, found, stretches, composed, shown, atoms))

    def _by_rules(
        self, sentences: list[Sentence], typed: str, composed: EditedText, shown: str, atoms: list[Span]
    ) -> list[Sentence]:
        if not sentences:
            return []
        text = composed.text
        is_edited = text != typed
        if shown != text:
            sentences = with_own_letters(sentences, shown, text)
        marker, abbreviations = MARKER.match(text), find_abbreviations(text)
        quoted = has_attached_quote(sentences, text, self._marks)
        is_plain = not (is_edited or marker or abbreviations or quoted or may_cut_cluster(sentences, text))
        if is_plain and not self._prefixes and has_atoms_whole(sentences, text, atoms):
            return sentences
        tokens = with_whole_abbreviations(to_tokens(sentences, text), abbreviations)
        if quoted:
            tokens = with_quotes_apart(tokens, text, self._marks)
        tokens = with_whole_clusters(with_whole_atoms(tokens, text, atoms), text)
        if self._prefixes:
            self._prefixes.split(tokens, text)
        if marker:
            for token in tokens[: marker.end()]:
                token.ends_sentence &= token.end > marker.end()
        return to_sentences(with_typed_words(composed.undo(tokens), typed) if is_edited else tokens, typed)

    def first_stage(self, text: str) -> list[Sentence]:
        """What `refine` is given for a stretch of NFC text."""
        return self._first_stage(text, find_atoms(text))

    def _refined(self, stretches: list[list[Sentence]]) -> list[list[Sentence]]:
        return self._refine(stretches) if self._refine else stretches

    def _first_stage(self, text: str, atoms: list[Span]) -> list[Sentence]:
        if not atoms:
            return self._tokenized(text) if text.strip(" ") else []
        masked = EditedText(text, list(masking_edits(text, atoms)))
        tokens = masked.undo(to_tokens(self._tokenized(masked.text), masked.text))
        return to_sentences(with_whole_atoms(tokens, text, atoms), text)

    def _tokenized(self, text: str) -> list[Sentence]:
        sentences = self._tokenize(text)
        return self._exceptions.apply(sentences) if self._exceptions else sentences


def as_single_sentences(lines: Iterable[Iterable[Sentence]]) -> Iterator[Sentence]:
    """Join the sentences that were found in each line."""
    for parts in lines:
        if rows := [row for part in parts for row in part.rows]:
            renumber(sentence := Sentence(rows, []))
            yield sentence
