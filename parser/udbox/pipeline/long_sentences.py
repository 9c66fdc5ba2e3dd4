"""Parsing a sentence that is over the length limit as several, and joining their trees."""

from udbox.formats.sentence import Sentence
from udbox.parsers.protocol import Tree

# Covington's algorithm is quadratic. The longest sentences in UD have about 600 words.
MAX_SENTENCE_WORDS = 3000


def cut_up(sentence: Sentence) -> list[Sentence]:
    if len(sentence.words) <= MAX_SENTENCE_WORDS:
        return [sentence]
    size = MAX_SENTENCE_WORDS // 6  # short pieces keep the time linear and small
    cuts = (sentence.words[start : start + size] for start in range(0, len(sentence.words), size))
    return [Sentence(words, words) for words in cuts]


def joined(trees: list[Tree]) -> Tree:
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
    analyses = [each for tree in trees for each in tree.analyses]
    confidences = [each for tree in trees for each in tree.confidences]
    if confidences:  # no parser chose the arcs that join the pieces
        roots = [at for at, head in enumerate(head for tree in trees for head in tree.heads) if not head]
        for at in roots[1:]:
            confidences[at] = 0.0
    return Tree(heads, labels, trees[0].foreign_columns, analyses, confidences)
