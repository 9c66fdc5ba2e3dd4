"""Small facts about training sentences."""

import hashlib
from collections.abc import Iterable, Sequence

from udbox.formats.scripts import letters_of, main_scripts
from udbox.formats.sentence import FORM, Sentence

# Covington's oracle takes time cubic in a sentence's length.
MAX_TRAINING_SENTENCE_WORDS = 700


def learnable(sentences: Iterable[Sentence]) -> list[Sentence]:
    return [sentence for sentence in sentences if len(sentence.words) <= MAX_TRAINING_SENTENCE_WORDS]


def count_words(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.words) for sentence in sentences)


def scripts_of(sentences: Sequence[Sentence]) -> tuple[str, ...]:
    sample = sentences[:: len(sentences) // 1000 + 1]
    return main_scripts(letters_of("".join(word[FORM] for each in sample for word in each.words)))


def sentence_checksum(sentences: Sequence[Sentence]) -> str:
    """Of the clean CoNLL-U, however the file was encoded or packed."""
    return checksum(sentence.to_conllu().encode() for sentence in sentences)


def checksum(pieces: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()
