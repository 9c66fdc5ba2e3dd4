"""Pairing gold and system words across different segmentations of the same text."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from udbox.formats.sentence import FORM
from udbox.scoring.document import ROOT, Document
from udbox.scoring.rules import RULES
from udbox.util.errors import InputError, quoted

UNPAIRED = -2
MAX_REGION_WORDS = 20_000  # pairing takes time and memory in proportion to the product of the two sides


@dataclass
class Alignment:
    gold: Document
    system: Document
    gold_words: list[int]  # the pairs, in order
    system_words: list[int]

    @cached_property
    def in_gold(self) -> list[int]:
        """Each system word's gold word, or UNPAIRED. An extra last item maps ROOT (-1) to itself."""
        in_gold = [UNPAIRED] * len(self.system) + [ROOT]
        for gold_word, system_word in self.pairs():
            in_gold[system_word] = gold_word
        return in_gold

    def pairs(self) -> Iterator[tuple[int, int]]:
        return zip(self.gold_words, self.system_words, strict=True)


def align(gold: Document, system: Document) -> Alignment:
    _check_same_text(gold, system)
    alignment = Alignment(gold, system, [], [])
    gold_starts, system_starts, gold_ends, system_ends = gold.starts, system.starts, gold.ends, system.ends
    gold_size, system_size = len(gold), len(system)
    g = s = 0
    while g < gold_size and s < system_size:
        if g in gold.in_range or s in system.in_range:
            gold_region, system_region = _region(gold, system, g, s)
            _pair_by_forms(alignment, gold_region, system_region)
            g, s = gold_region.stop, system_region.stop
        elif gold_starts[g] == system_starts[s] and gold_ends[g] == system_ends[s]:
            alignment.gold_words.append(g)
            alignment.system_words.append(s)
            g += 1
            s += 1
        elif gold_starts[g] <= system_starts[s]:
            g += 1
        else:
            s += 1
    return alignment


def _check_same_text(gold: Document, system: Document) -> None:
    if gold.text != system.text:
        shorter = min(len(gold.text), len(system.text))
        at = next((at for at in range(shorter) if gold.text[at] != system.text[at]), shorter)
        gold_line, line = (each.lines[bisect_right(each.starts, at) - 1] for each in (gold, system))
        found, wanted = (
            quoted(each.text[at : at + 20]) if each.text[at:] else "nothing" for each in (system, gold)
        )
        remedy = "check that the two files are the same set; every character except spaces must be kept"
        if RULES["2018"].without_spaces(gold.text) == RULES["2018"].without_spaces(system.text):
            remedy = "only unusual spaces differ, which --rules 2018 and --rules current disregard"
        cause = f"the text is not the gold text: it has {found} where {gold.name}:{gold_line} has {wanted}"
        raise InputError(cause, remedy, system.name, line)


def _region(gold: Document, system: Document, g: int, s: int) -> tuple[range, range]:
    """The words on each side that overlap the multiword token at g or s, and those that they overlap."""
    if g in gold.in_range:
        limit = gold.ends[g]
        s += s not in system.in_range and system.starts[s] < gold.starts[g]
    else:
        limit = system.ends[s]
        g += gold.starts[g] < system.starts[s]
    first_g, first_s = g, s

    def is_within(document: Document, word: int) -> bool:
        if word >= len(document):
            return False
        return document.starts[word] < limit if word in document.in_range else document.ends[word] <= limit

    while is_within(gold, g) or is_within(system, s):
        if g < len(gold) and (s >= len(system) or gold.starts[g] <= system.starts[s]):
            limit = max(limit, gold.ends[g]) if g in gold.in_range else limit
            g += 1
        else:
            limit = max(limit, system.ends[s]) if s in system.in_range else limit
            s += 1
    return range(first_g, g), range(first_s, s)


def _pair_by_forms(alignment: Alignment, gold_region: range, system_region: range) -> None:
    """By the longest common subsequence of the lower-cased forms, from the left."""
    gold, system = _forms(alignment.gold, gold_region), _forms(alignment.system, system_region)
    if gold == system:
        alignment.gold_words += gold_region
        alignment.system_words += system_region
        return
    if len(gold) * len(system) > MAX_REGION_WORDS**2:
        raise InputError(
            f"multiword tokens overlap the gold ones in one chain of {max(len(gold), len(system)):,} words, "
            f"and the limit is {MAX_REGION_WORDS:,}",
            "end a token where a gold one ends, or score the files in parts",
            alignment.system.name,
            alignment.system.lines[system_region.start],
        )
    for g, s in common_subsequence(gold, system):
        alignment.gold_words.append(gold_region[g])
        alignment.system_words.append(system_region[s])


def _forms(document: Document, region: range) -> list[str]:
    """A plain word's form has lost its spaces by now in the official scorer; a range's words keep theirs."""
    forms, unspaced = document.columns[FORM], document.rules.without_spaces
    return [(forms[w] if w in document.in_range else unspaced(forms[w])).lower() for w in region]


def common_subsequence(gold: Sequence[str], system: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The longest one that the official scorers choose, as pairs of places, from the left.

    Equal items are paired at once; on a tie the gold item is dropped.

    This is the bit-vector method of Crochemore and others (2001), run from the right. Bit k stands for the
    k-th item from the end of `system`, and is 0 in rows[g] if that item lengthens the match with gold[g:].
    """
    places = dict.fromkeys(gold, 0)
    for bit, item in enumerate(reversed(system)):
        if item in places:
            places[item] |= 1 << bit
    row = everything = (1 << len(system)) - 1
    rows = [row]
    for item in reversed(gold):
        matches = row & places[item]
        rows.append(row := ((row + matches) | (row - matches)) & everything)
    rows.reverse()

    g = s = 0
    while g < len(gold) and s < len(system):
        remaining = everything >> s
        if gold[g] == system[s]:
            yield g, s
            g, s = g + 1, s + 1
        elif (rows[g + 1] & remaining).bit_count() == (rows[g] & remaining).bit_count():
            g += 1
        else:
            s += 1
