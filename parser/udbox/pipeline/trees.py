"""Giving sentences to a parser as it should see them, and writing its answers into them."""

import re
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from udbox.features.lexicon import TAG_COLUMNS
from udbox.formats.columns import has_value
from udbox.formats.misc import CONFIDENCE, with_misc
from udbox.formats.sentence import FEATS, FORM, LEMMA, MISC, UPOS, XPOS, Sentence
from udbox.formats.table import read_table
from udbox.formats.trees import MAX_DEPTH, within_depth
from udbox.parsers.hints import add_hints
from udbox.parsers.protocol import Parser, TableParser
from udbox.pipeline.long_sentences import cut_up, joined
from udbox.pipeline.reading import Options
from udbox.pipeline.spelling import Shown, shown_values
from udbox.pipeline.stats import Stats
from udbox.segmenters.folding import Spelling
from udbox.taggers.tag_set import Analysis

_EMPTY_NODE = re.compile(r"(?m)^[0-9]+\.[0-9]+\t.*\n")


def add_trees(
    parser: Parser,
    spelling: Spelling,
    sentences: list[Sentence],
    options: Options,
    batch_words: int,
    stats: Stats,
    tag: bool = False,
    placeholders: Mapping[str, str] | None = None,
) -> None:
    """With `tag`, the parser's own tags are added too. `placeholders` gives the word it sees for a UPOS."""
    with stats.timing("parser", sentences):
        shown = [Shown(spelling, each) for each in sentences]
        seen = (each.sentence for each in shown)
        pieces = [cut_up(_delexicalised(each, placeholders) if placeholders else each) for each in seen]
        trees = iter(
            parser.parse([piece for each in pieces for piece in each], batch_words, tag, options.confidence)
        )
        for sentence, own, own_pieces in zip(sentences, shown, pieces, strict=True):
            tree = next(trees) if len(own_pieces) == 1 else joined([next(trees) for _ in own_pieces])
            tree = own.tree(tree)
            words = len(tree.heads)
            sentence.set_tree(within_depth(tree.heads) if words > MAX_DEPTH else tree.heads, tree.labels)
            if tag:
                sentence.set_analyses(tree.analyses, replace_lemmas=bool(options.tagger))
            if options.confidence:
                _add_confidences(sentence, tree.confidences, stats)
            if tree.hints is not None:
                add_hints(sentence.words, tree.hints)
            stats.overlong_sentences += len(own_pieces) > 1
            stats.words += words
            for column in tree.foreign_columns:
                stats.foreign_words[column] += words
        stats.sentences += len(sentences)


def predicted_analyses(
    parser: Parser, spelling: Spelling, sentences: list[Sentence], batch_words: int
) -> list[Sequence[Analysis]]:
    """By the parser's own tagger, which keeps each UPOS that is given."""
    shown = [Shown(spelling, each) for each in sentences]
    pieces = [cut_up(each.sentence) for each in shown]
    found = iter(parser.analyses([piece for each in pieces for piece in each], batch_words))
    return [
        each.analyses([analysis for _ in own for analysis in next(found)])
        for each, own in zip(shown, pieces, strict=True)
    ]


def has_blanks(sentence: Sentence, lemmas: bool) -> bool:
    """Treebanks have `_` as a value in XPOS and FEATS, and as the lemma of a word here and there."""
    words = sentence.words
    if "_" in [word[UPOS] for word in words]:
        return True
    lemmas = lemmas and (sentence.layout is None or LEMMA in sentence.layout.places)
    return lemmas and not has_value(words, LEMMA, LEMMA + 1)


def fill_blanks(sentence: Sentence, analyses: Sequence[Sequence[str]]) -> None:
    """Each analysis is a word's LEMMA, UPOS, XPOS and FEATS. The user's own values stay."""
    unused = [column for column in (XPOS, FEATS) if all(word[column] == "_" for word in sentence.words)]
    for word, analysis in zip(sentence.words, analyses, strict=True):
        predicted = dict(zip((LEMMA, UPOS, XPOS, FEATS), analysis, strict=True))
        finer = (XPOS, FEATS) if word[UPOS] == "_" else unused if word[UPOS] == predicted[UPOS] else ()
        for column in (LEMMA, UPOS, *finer):
            if word[column] == "_":
                word[column] = predicted[column]


def with_trees(
    parser: Parser, spelling: Spelling, text: str, batch_words: int, stats: Stats, keep_deps: bool
) -> str | None:
    """Tagged CoNLL-U with new trees; None if it or the parser needs `add_trees`, which is slower."""
    if not isinstance(parser, TableParser) or not (table := read_table(text, MAX_DEPTH)):
        return None
    start = time.process_time()
    table.respell = partial(shown_values, spelling)
    if not (arcs := parser.parse_table(table, batch_words)) or table.has_blank_forms:
        return None
    stats.add_time("parser", time.process_time() - start, len(arcs.heads))
    stats.words += len(arcs.heads)
    stats.sentences += len(table.lengths)
    stats.foreign_words += Counter(
        dict(zip(TAG_COLUMNS, (table.lengths @ arcs.foreign).tolist(), strict=True))
    )
    text = table.with_arcs(arcs.heads, arcs.labels, arcs.names, keep_deps)
    return _EMPTY_NODE.sub("", text) if table.has_empty_nodes and not keep_deps else text


def _add_confidences(sentence: Sentence, confidences: Sequence[float], stats: Stats) -> None:
    if not confidences:
        stats.notes["confidence"] = "this model's parser gives no confidences"
        return
    for word, confidence in zip(sentence.words, confidences, strict=True):
        word[MISC] = with_misc(word[MISC], CONFIDENCE, f"{confidence:.3f}")


def _delexicalised(sentence: Sentence, placeholders: Mapping[str, str]) -> Sentence:
    sentence = sentence.copy()
    for word in sentence.words:
        word[FORM] = placeholders.get(word[UPOS], word[FORM])
    return sentence
