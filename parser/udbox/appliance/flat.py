"""The last fallback: valid trees over the input's own text, with no model."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from udbox.appliance.answers import scorable
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import MISC, UPOS, Sentence
from udbox.formats.text import OTHER_SPACES, unwrapped, with_headers
from udbox.formats.trees import set_flat_tree
from udbox.segmenters.segmenting import segment
from udbox.util.files import TextSource

_LONGEST_SENTENCE = 100
_SENTENCE_END = frozenset(".!?。！？؟।")
_PUNCTUATION = re.escape(',;:"()[]«»“”、，' + "".join(sorted(_SENTENCE_END)))
_TOKEN = re.compile(f"[{_PUNCTUATION}]|[^ {OTHER_SPACES}{_PUNCTUATION}]+")


def flat_sentences(path: Path, source: str, language: str) -> Iterator[Sentence]:
    sentences: Iterable[Sentence]
    if source == "raw":
        text = unwrapped(TextSource.open(path), language)
        sentences = with_headers(segment(text, _tokenize, spaces_in_forms=True))
    else:
        sentences = scorable(read_conllu(TextSource.open(path)))
    for sentence in sentences:
        set_flat_tree(sentence)
        for word in sentence.words:
            word[UPOS] = "X" if word[UPOS] == "_" else word[UPOS]
        yield sentence


def _tokenize(text: str) -> list[Sentence]:
    groups: list[list[re.Match[str]]] = [[]]
    for token in _TOKEN.finditer(text):
        groups[-1].append(token)
        if token[0] in _SENTENCE_END or len(groups[-1]) == _LONGEST_SENTENCE:
            groups.append([])
    sentences = []
    for tokens in filter(None, groups):
        sentences.append(Sentence.from_forms(token[0] for token in tokens))
        for word, token in zip(sentences[-1].words, tokens, strict=True):
            if _TOKEN.match(text, token.end(), token.end() + 1):
                word[MISC] = "SpaceAfter=No"
    return sentences
