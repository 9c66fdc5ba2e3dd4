"""Embeddings of tags, pretrained by skip-gram with negative sampling (Mikolov et al., 2013).

There are few tags, so each step takes the objective's exact gradient from their counts, and samples nothing.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from udbox.features.lexicon import Lexicon
from udbox.features.stored import Stored
from udbox.nn.weights import Floats, Ids, Weights

_MOST_WORDS = 200_000
_WINDOW = 5
_NEGATIVES = 5
_MIN_COUNT = 2
_CONTEXTS = 500  # the commonest tags
_STEPS = 300
_RATE = 0.5
_DAMPING = 30.0  # pairs; a rare tag moves less, as it would with sampled steps


def pretrained_tables(
    sentences: Stored, lexicon: Lexicon, sizes: Mapping[str, int], random: np.random.Generator
) -> Weights:
    """An embedding table for each channel that has a size. The channels must have one id for a word."""
    encoded = lexicon.encode(list(sentences.sample(_MOST_WORDS)))
    return {
        f"embedding.{channel}": tag_vectors(
            encoded.ids[:, lexicon.channels[channel].start],
            encoded.lengths,
            lexicon.size(channel),
            size,
            random,
        )
        for channel, size in sizes.items()
        if size
    }


def tag_vectors(tags: Ids, lengths: Ids, rows: int, size: int, random: np.random.Generator) -> Floats:
    """[rows, size], from each word's row in `tags`. A tag that is too rare to learn from gets zeros."""
    counts = np.bincount(tags, minlength=rows)
    contexts = np.argsort(-counts, kind="stable")[:_CONTEXTS]
    pairs = _pair_counts(tags, lengths, rows, contexts) * (counts[:, None] >= _MIN_COUNT)
    noise = counts[contexts] ** 0.75
    trials = pairs + _NEGATIVES * np.outer(pairs.sum(axis=1), noise / noise.sum())
    rates = [_RATE / (trials.sum(axis=axis)[:, None] + _DAMPING) for axis in (1, 0)]
    vectors, outputs = (random.normal(0, 0.1, (count, size)) for count in pairs.shape)
    for _ in range(_STEPS):
        errors = pairs - trials * (0.5 + 0.5 * np.tanh(0.5 * vectors @ outputs.T))
        vectors, outputs = vectors + rates[0] * (errors @ outputs), outputs + rates[1] * (errors.T @ vectors)
    return np.asarray(vectors * pairs.any(axis=1, keepdims=True), np.float32)


def _pair_counts(tags: Ids, lengths: Ids, rows: int, contexts: NDArray[np.intp]) -> Floats:
    """[rows, contexts]. As in word2vec, a neighbour counts for less the farther it is."""
    columns = np.full(rows, len(contexts))
    columns[contexts] = np.arange(len(contexts))
    sentences = np.repeat(np.arange(len(lengths)), lengths)
    pairs = np.zeros((rows, len(contexts) + 1), np.float32)
    for distance in range(1, _WINDOW + 1):
        first = np.flatnonzero(sentences[:-distance] == sentences[distance:])
        for centre, neighbour in ((first, first + distance), (first + distance, first)):
            np.add.at(pairs, (tags[centre], columns[tags[neighbour]]), 1 - (distance - 1) / _WINDOW)
    return pairs[:, :-1]
