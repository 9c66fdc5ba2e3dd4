"""Grapheme clusters: what a reader takes for one character. No token ends inside one."""

from itertools import pairwise

import regex

from udbox.formats.sentence import FORM, MISC, Sentence
from udbox.segmenters.tokens import Token, skip_spaces, skip_spaces_back

CLUSTER = regex.compile(r"\X")

_LAST_CLUSTER = regex.compile(r"\X", regex.REVERSE)
# Every cluster of several characters has one of these.
_JOINER = regex.compile(r"[^\p{GCB=Other}\p{GCB=Control}\p{GCB=LV}\p{GCB=LVT}]")


def without_last_cluster(text: str) -> str:
    last = _LAST_CLUSTER.match(text)
    return text[: last.start()] if last else text


def may_cut_cluster(sentences: list[Sentence], text: str) -> bool:
    """A quick test, which spares most text `with_whole_clusters`."""
    if text.isascii() or not _JOINER.search(text):
        return False
    pairs = pairwise(token for sentence in sentences for token in sentence.tokens())
    edges = [first[FORM][-1] + second[FORM][0] for first, second in pairs if first[MISC] != "_"]
    return bool(_JOINER.search("".join(edges)))


def with_whole_clusters(tokens: list[Token], text: str) -> list[Token]:
    """Move each boundary that lies inside a cluster to the cluster's end."""
    kept = tokens[:1]
    boundary = 0  # between clusters, and not beyond the last token's end
    for token in tokens[1:]:
        last = kept[-1]
        if last.end == token.start and _JOINER.search(text, last.end - 1, last.end + 1):
            clusters = CLUSTER.finditer(text, max(boundary, last.start), token.end)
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
