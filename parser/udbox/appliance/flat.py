"""The last fallback: valid trees over the input's own text, with no model."""

import re
from pathlib import Path
from typing import Any

from udbox.appliance.answers import check_text, scorable, write_checked
from udbox.appliance.inputs import SetInput
from udbox.appliance.oversize import with_bounded_sentences
from udbox.formats.sentence import MISC, UPOS, Sentence
from udbox.formats.text import OTHER_SPACES, with_headers
from udbox.formats.trees import set_flat_tree
from udbox.scoring.rules import RULES
from udbox.segmenters.segmenting import segment
from udbox.util.output import sha256_of

_LONGEST_SENTENCE = 100
_SENTENCE_END = frozenset(".!?。！？؟।")
_PUNCTUATION = re.escape(',;:"()[]«»“”、，' + "".join(sorted(_SENTENCE_END)))
_TOKEN = re.compile(f"[{_PUNCTUATION}]|[^ {OTHER_SPACES}{_PUNCTUATION}]+")


def answer_set(given: SetInput, partial: Path) -> dict[str, Any]:
    """A worker's job. Its memory is bounded, whatever the input."""
    rules, _ = given.rules()
    counts = {"words": 0, "sentences": 0}

    def flattened(sentence: Sentence) -> Sentence:
        set_flat_tree(sentence)
        for word in sentence.words:
            word[UPOS] = "X" if word[UPOS] == "_" else word[UPOS]
        counts["words"] += len(sentence.words)
        counts["sentences"] += 1
        return sentence

    if given.source == "raw":
        sentences = with_headers(
            segment(given.text(), _tokenize_each, spaces_in_forms=not RULES[rules].since_2018)
        )
    else:
        sentences = scorable(with_bounded_sentences(given.open()), rules)
    warnings = check_text([write_checked(map(flattened, sentences), partial, rules)], given, rules)
    return {**counts, "rules": rules, "warnings": warnings, "output_checksum": sha256_of(partial)}


def _tokenize_each(stretches: list[str]) -> list[list[Sentence]]:
    return list(map(_tokenize, stretches))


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
