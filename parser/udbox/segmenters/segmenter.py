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
from udbox.segmenters.segmenting import Tokenize, segment
from udbox.segmenters.spaces import renumber
from udbox.segmenters.spacing import Spacing
from udbox.segmenters.tokens import EditedText, to_sentences, to_tokens
from udbox.segmenters.unseen_scripts import with_own_letters

Refine = Callable[[list[Sentence]], list[Sentence]]


class Segmenter:
    """`tokenize` segments one stretch of NFC text: a paragraph, or a window on a long one.

    `refine` may then change that stretch's sentence ends, tokens and words, but not its characters.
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
        return segment(text, self.segment_stretch, spaces_in_forms)

    def segment_lines(self, lines: Iterable[str]) -> Iterator[Sentence]:
        """One sentence for each line that has a word."""
        for line in lines:
            if rows := [row for part in self.segment([single_spaced(line)]) for row in part.rows]:
                renumber(sentence := Sentence(rows, []))
                yield sentence

    def segment_stretch(self, typed: str) -> list[Sentence]:
        edits = composing_edits(typed)
        composed = EditedText(typed, edits)
        text = composed.text
        atoms = find_atoms(text)
        shown = text.translate(self._substitutes) if self._substitutes else text
        if self._spacing:
            sentences = self._spacing.apply(lambda each: self._both_stages(each, find_atoms(each)), shown)
        else:
            sentences = self._both_stages(shown, atoms)
        if not sentences:
            return []
        if shown != text:
            sentences = with_own_letters(sentences, shown, text)
        marker, abbreviations = MARKER.match(text), find_abbreviations(text)
        quoted = has_attached_quote(sentences, text, self._marks)
        is_plain = not (edits or marker or abbreviations or quoted or may_cut_cluster(sentences, text))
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
        return to_sentences(with_typed_words(composed.undo(tokens), typed) if edits else tokens, typed)

    def first_stage(self, text: str) -> list[Sentence]:
        """What `refine` is given for a stretch of NFC text."""
        return self._first_stage(text, find_atoms(text))

    def _both_stages(self, text: str, atoms: list[Span]) -> list[Sentence]:
        sentences = self._first_stage(text, atoms)
        return self._refine(sentences) if sentences and self._refine else sentences

    def _first_stage(self, text: str, atoms: list[Span]) -> list[Sentence]:
        if not atoms:
            return self._tokenized(text) if text.strip(" ") else []
        masked = EditedText(text, list(masking_edits(text, atoms)))
        tokens = masked.undo(to_tokens(self._tokenized(masked.text), masked.text))
        return to_sentences(with_whole_atoms(tokens, text, atoms), text)

    def _tokenized(self, text: str) -> list[Sentence]:
        sentences = self._tokenize(text)
        return self._exceptions.apply(sentences) if self._exceptions else sentences
