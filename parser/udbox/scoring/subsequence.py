"""The longest common subsequence that the official scorers choose."""

from collections.abc import Iterator, Sequence


def common_subsequence(gold: Sequence[str], system: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Pairs of places, from the left. Equal items are paired at once; on a tie the gold item is dropped.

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
