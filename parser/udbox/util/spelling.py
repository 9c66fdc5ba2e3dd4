"""Guessing what a mistyped name was meant to be."""

from collections.abc import Iterable


def nearest(name: str, choices: Iterable[str], count: int = 3, likeness: float = 0.7) -> list[str]:
    """The choices that are spelt most like a name, whatever their case. `likeness` is from 0 to 1."""
    import difflib  # only a mistake pays for it

    by_lower = {choice.lower(): choice for choice in choices}
    return [
        by_lower[each] for each in difflib.get_close_matches(name.lower()[:100], by_lower, count, likeness)
    ]
