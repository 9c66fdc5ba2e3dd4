"""The parts of a compound lemma, for a treebank that marks them: Finnish `vaali#liitto`, Dutch `top_land`."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property, lru_cache

_MARKS = "#_"
_LEAST_MARKED = 0.1  # marks to a lemma of the UPOS
_FEW_HYPHENS = 0.02  # to a mark
_LONGEST, _SHORTEST, _SHORTEST_WORD = 40, 3, 4  # letters
_CACHED_PARTS = 1 << 12
_LINKS = "ns"  # the genitives that join a first part


class Compounds:
    """`lemmas` are the treebank's, by UPOS. `is_listed` knows those of a dictionary."""

    def __init__(self, lemmas: Mapping[str, Collection[str]], is_listed: Callable[[str], bool]) -> None:
        self._lemmas, self._is_listed = lemmas, is_listed
        # A word's candidates for its lemma all begin alike, so they have the same first parts.
        self._can_begin = lru_cache(_CACHED_PARTS)(self._is_first_part)
        nouns, least = "".join(lemmas.get("NOUN", ())), _LEAST_MARKED * len(lemmas.get("NOUN", ()))
        self._mark = mark = next((each for each in _MARKS if nouns.count(each) > least), "")
        self._drops_hyphens = nouns.count("-") < _FEW_HYPHENS * nouns.count(mark)
        self.tags = {
            upos
            for upos, own in lemmas.items()
            if mark and "".join(own).count(mark) > _LEAST_MARKED * len(own)
        }

    @cached_property
    def _parts(self) -> frozenset[str]:
        """A first part is here with its mark."""
        text = "\n".join("\n".join(each) for each in self._lemmas.values())
        return frozenset(text.replace(self._mark, self._mark + "\n").split("\n"))

    def marked(self, lemma: str) -> tuple[str, bool]:
        """The lemma with its marks, and whether it is a compound of real words."""
        start, hyphen, last = lemma.rpartition("-")
        if len(lemma) > _LONGEST or self._mark in lemma or (hyphen and not self._drops_hyphens):
            return lemma, False
        parts = self._split(last)
        if start and len(last) >= _SHORTEST:
            return self._mark.join([start, *(parts or [last])]), bool(parts) or self._is_word(last)
        return (self._mark.join(parts), True) if parts else (lemma, False)

    def _split(self, word: str) -> list[str]:
        """At the first place that has a real word on each side."""
        for cut in range(_SHORTEST, len(word) - _SHORTEST + 1):
            if self._can_begin(first := word[:cut]):
                head = word[cut:]
                heads = [head] if head in self._parts else self._split(head) or [head] * self._is_word(head)
                if heads:
                    return [first, *heads]
        return []

    def _is_first_part(self, part: str) -> bool:
        is_linked = part[-1] in _LINKS and self._is_word(part[:-1])
        return is_linked or part + self._mark in self._parts or self._is_word(part)

    def _is_word(self, part: str) -> bool:
        return len(part) >= _SHORTEST_WORD and (part in self._parts or self._is_listed(part))
