"""Training sentences: reading them, small facts about them, and holding some out."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from udbox.features.stored import Stored
from udbox.formats.conllu import read_trees
from udbox.formats.scripts import letters_of, main_scripts
from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.folding import Spelling
from udbox.task.catalogue import language_of

# Covington's oracle takes time cubic in a sentence's length.
MAX_TRAINING_SENTENCE_WORDS = 700

_HELD_OUT_SHARE, _MOST_HELD_OUT, _FEWEST_WORDS = 0.1, 3000, 3000


def read_gold(path: Path, code: str) -> Stored:
    """In the one spelling that models see of the treebank's language."""
    return Stored.of(map(Spelling(language_of(code)).sentence, read_trees(path)))


def learnable(sentences: Stored) -> Stored:
    return sentences.where(sentences.lengths <= MAX_TRAINING_SENTENCE_WORDS)


def count_words(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.words) for sentence in sentences)


def scripts_of(sentences: Sequence[Sentence]) -> tuple[str, ...]:
    sample = sentences[:: len(sentences) // 1000 + 1]
    return main_scripts(letters_of("".join(word[FORM] for each in sample for word in each.words)))


def held_out_start(sentences: Stored) -> int:
    """Where the held-out part begins. It is the end, so that it has documents of its own."""
    if sentences.words < _FEWEST_WORDS:
        return len(sentences)
    wanted = min(sentences.words * _HELD_OUT_SHARE, _MOST_HELD_OUT)
    return len(sentences) - 1 - int(np.searchsorted(np.cumsum(sentences.lengths[::-1]), wanted))


def checksum(pieces: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()
