"""Punctuation for a model whose treebank has none: it parses the other words, and the marks join its tree."""

from collections.abc import Callable, Iterator, Sequence
from itertools import compress

from udbox.formats.sentence import FORM, UPOS, Row, Sentence
from udbox.parsers.protocol import Tree
from udbox.taggers.punctuation import is_punctuation


def parse_around_punctuation(
    parse: Callable[[Sequence[Sentence]], list[Tree]], sentences: Sequence[Sentence], read_upos: bool
) -> list[Tree]:
    def is_mark(word: Row) -> bool:
        return word[UPOS] == "PUNCT" if read_upos and word[UPOS] != "_" else is_punctuation(word[FORM])

    marks = [list(map(is_mark, sentence.words)) for sentence in sentences]
    # A sentence of marks alone still needs a root.
    kept = [[at for at, mark in enumerate(own) if not mark] or [0] for own in marks]
    words = ([sentence.words[at] for at in own] for sentence, own in zip(sentences, kept, strict=True))
    return list(map(_with_marks, parse([Sentence(each, each) for each in words]), sentences, marks, kept))


def _with_marks(tree: Tree, sentence: Sentence, marks: list[bool], kept: list[int]) -> Tree:
    """`kept` has the places of the tree's words. A mark is as sure as its head."""
    hosts, numbers = list(_hosts(tree.heads)), [0, *(at + 1 for at in kept)]
    heads, labels, rows, passed = [], [], [], 0
    for at in range(len(marks)):
        is_kept = passed < len(kept) and kept[passed] == at
        passed += is_kept
        heads.append(numbers[tree.heads[passed - 1] if is_kept else hosts[passed]])
        labels.append(tree.labels[passed - 1] if is_kept else "punct")
        rows.append(passed - 1 if is_kept else hosts[passed] - 1)
    analyses = [tree.analyses[row] for row in rows if tree.analyses]
    for at in compress(range(len(analyses)), marks):
        analyses[at] = sentence.words[at][FORM], "PUNCT", "_", "_"
    confidences = [tree.confidences[row] for row in rows if tree.confidences]
    probabilities = None if tree.probabilities is None else tree.probabilities[rows]
    return Tree(heads, labels, tree.foreign_columns, analyses, confidences, probabilities)


def _hosts(heads: list[int]) -> Iterator[int]:
    """For the place after each number of words, from 0, the word on which a mark there depends.

    As in UD, that is the top of the phrase which the mark parts from its head, and no arc is crossed.
    """
    head_of = [0, *heads]
    first, last = list(range(len(head_of))), list(range(len(head_of)))  # of each word and its dependents
    for word, head in enumerate(heads, 1):
        first[head], last[head] = min(first[head], word), max(last[head], word)
    for place in range(len(head_of)):
        left, right = place, min(place + 1, len(heads))
        while 0 < head_of[left] <= place and last[left] <= place:
            left = head_of[left]
        while head_of[right] > place and first[right] > place:
            right = head_of[right]
        yield right if not left or (right > place and 0 < head_of[right] <= place) else left
