"""Grapheme clusters: what a reader takes for one character. No token ends inside one."""

import re
from functools import cache
from itertools import pairwise
from typing import Any

from udbox.formats.sentence import FORM, MISC
from udbox.segmenters.passes import Stretch
from udbox.segmenters.tokens import Token, skip_spaces, skip_spaces_back

CLUSTER = r"\X"

# Every cluster of several characters has one of these.
_JOINER = r"[^\p{GCB=Other}\p{GCB=Control}\p{GCB=LV}\p{GCB=LVT}]"
# The alphabets and punctuation that have none: this spares their text the import of `regex`.
_BEYOND_PLAIN = re.compile("[^ -\u02ff\u0370-\u0482\u2010-\u20cf]")


@cache
def pattern(source: str) -> Any:
    """One that needs Unicode's properties, and so `regex`. Most text needs none, and starts sooner."""
    import regex

    return regex.compile(source, regex.V1)


def without_last_cluster(text: str) -> str:
    last = pattern(f"(?r){CLUSTER}").match(text)
    return text[: last.start()] if last else text


def keep_clusters_whole(stretches: list[Stretch]) -> None:
    for stretch in filter(_may_cut_cluster, stretches):
        stretch.tokens = _with_whole_clusters(stretch.tokens, stretch.text)


def _may_cut_cluster(stretch: Stretch) -> bool:
    text = stretch.text
    if text.isascii() or not _BEYOND_PLAIN.search(text) or not pattern(_JOINER).search(text):
        return False
    pairs = pairwise(token for sentence in stretch.sentences for token in sentence.tokens())
    edges = [first[FORM][-1] + second[FORM][0] for first, second in pairs if first[MISC] != "_"]
    return bool(pattern(_JOINER).search("".join(edges)))


def _with_whole_clusters(tokens: list[Token], text: str) -> list[Token]:
    """Move each boundary that lies inside a cluster to the cluster's end."""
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
