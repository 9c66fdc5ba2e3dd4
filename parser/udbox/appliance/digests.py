"""Comparing texts of any length as a scorer does, without their spaces."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from udbox.scoring.rules import RULES


class Digest(NamedTuple):
    length: int  # in bytes
    sha256: str


def digest(text: Iterable[str], rules: str) -> Digest:
    return digests(text, rules, [])[0]


def digests(text: Iterable[str], rules: str, lengths: Sequence[int]) -> list[Digest]:
    """One for each stretch of the given length, and one for the rest."""
    found: list[Digest] = []
    length, sha256 = 0, hashlib.sha256()
    for piece in text:
        data = RULES[rules].without_spaces(piece).replace("\n", "").encode()
        while len(found) < len(lengths) and len(data) >= (wanted := lengths[len(found)] - length):
            sha256.update(data[:wanted])
            found.append(Digest(length + wanted, sha256.hexdigest()))
            length, sha256, data = 0, hashlib.sha256(), data[wanted:]
        sha256.update(data)
        length += len(data)
    return [*found, Digest(length, sha256.hexdigest())]
