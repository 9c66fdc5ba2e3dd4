"""Grapheme clusters: what a reader takes for one character. No token ends inside one."""

import re
from itertools import pairwise

from udbox.formats.sentence import FORM, MISC, Sentence
from udbox.segmenters.patterns import pattern
from udbox.segmenters.tokens import Token, skip_spaces, skip_spaces_back

CLUSTER = r"\X"

# Every cluster of several characters has one of these.
_JOINER = r"[^\p{GCB=Other}\p{GCB=Control}\p{GCB=LV}\p{GCB=LVT}]"
# The alphabets and punctuation that have none: this spares their text the import of `regex`.
_BEYOND_PLAIN = re.compile("[^ -\u02ff\u0370-\u0482\u2010-\u20cf]")


def without_last_cluster(text: str) -> str:
    last = pattern(f"(?r){CLUSTER}").match(text)
    return text[: last.start()] if last else text


def may_cut_cluster(sentences: list[Sentence], text: str) -> bool:
    """A quick test, which spares most text `with_whole_clusters`."""
    if text.isascii() or not _BEYOND_PLAIN.search(text) or not pattern(_JOINER).search(text):
        return False
    pairs = pairwise(token for sentence in sentences for token in sentence.tokens())
    edges = [first[FORM][-1] + second[FORM][0] for first, second in pairs if first[MISC] != "_"]
    return bool(pattern(_JOINER).search("".join(edges)))


def with_whole_clusters(tokens: list[Token], text: str) -> list[Token]:
    """Move each boundary that lies inside a cluster to the cluster's end."""
    if not _BEYOND_PLAIN.search(text):
        return tokens
    kept = tokens[:1]
    boundary = 0  # between clusters, and not beyond the last token's end
    for token in tokens[1:]:
        last = kept[-1]
        if last.end == token.start and pattern(_JOINER).search(text, last.end - 1, last.end + 1):
            clusters = pattern(CLUSTER).finditer(text, max(boundary, last.start), token.end)
            cluster = next(each for each in clusters if each.end() >= last.end)
            boundary = cluster.start()
            if cluster.end() == token.end:
                kept[-1] = Token(last.start, token.end, token.ends_sentence)
                continue
            if cluster.end() > last.end:
                end = skip_spaces_back(text, cluster.end())  # some marks take a space into their cluster
                kept[-1] = Token(last.start, end, last.ends_sentence)
                token = Token(skip_spaces(text, kept[-1].end), token.end, token.ends_sentence)
        kept.append(token)
    return kept
