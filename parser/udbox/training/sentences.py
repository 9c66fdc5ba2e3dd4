"""Small facts about training sentences."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from udbox.formats.sentence import FORM, Sentence

# Covington's oracle takes time cubic in a sentence's length.
MAX_TRAINING_SENTENCE_WORDS = 700


def learnable(sentences: Iterable[Sentence]) -> list[Sentence]:
    return [sentence for sentence in sentences if len(sentence.words) <= MAX_TRAINING_SENTENCE_WORDS]


def count_words(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.words) for sentence in sentences)


def scripts_of(sentences: Sequence[Sentence]) -> tuple[str, ...]:
    """The Unicode scripts that write at least 2% of the letters, the commonest first."""
    letters = Counter(
        "".join(word[FORM] for each in sentences[:: len(sentences) // 1000 + 1] for word in each.words)
    )
    counts: Counter[str] = Counter()
    for letter, count in letters.items():
        if letter.isalpha():
            counts[unicodedata.name(letter, "?").split()[0].title().replace("Cjk", "Han")] += count
    return tuple(
        name for name, count in counts.most_common() if count >= counts.total() / 50 and _is_script(name)
    )


def _is_script(name: str) -> bool:
    import regex

    try:
        return bool(regex.compile(rf"\p{{Script={name}}}"))
    except regex.error:
        return False


def sentence_checksum(sentences: Sequence[Sentence]) -> str:
    """Of the clean CoNLL-U, however the file was encoded or packed."""
    return checksum(sentence.to_conllu().encode() for sentence in sentences)


def checksum(pieces: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()
