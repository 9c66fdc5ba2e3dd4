"""Which licences can go into one bundle, and which let it into the main wheel.

Weights count as derived from their data. The build runs this file alone, so it imports no udbox.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import combinations

SHARE_ALIKE, NON_COMMERCIAL, GPL, LGPL_LR = "CC BY-SA 4.0", "CC BY-NC-SA 4.0", "GNU GPL 3.0", "LGPL-LR"

PRIVATE = "private: may not be passed on"  # stands among the licences of a bundle made with --private

_VERSION = r"( v?\d(\.\d)?( [A-Z]{2}| International| Unported| Generic| Universal)?)?"
_FREE = re.compile(
    rf"(CC BY|CC ?0){_VERSION}|PD|public domain|MIT|BSD( \d Clause)?|Apache( Licen[cs]e)? 2(\.0)?|WordNet",
    re.I,
)
_NO_DERIVATIVES = re.compile(r"CC[\s_-]BY([\s_-]NC)?[\s_-]ND\b", re.I)
# By the licence that a bundle then takes. Any version of a Creative Commons licence allows 4.0.
_BINDING = {
    SHARE_ALIKE: re.compile(rf"CC BY SA{_VERSION}", re.I),
    NON_COMMERCIAL: re.compile(rf"CC BY NC( SA)?{_VERSION}", re.I),
    GPL: re.compile(r"(GNU )?GPL ?v?3(\.0)?(\+| only| or later)?", re.I),
    LGPL_LR: re.compile(r"LGPL ?LR", re.I),
}


def is_open(licence: str | None) -> bool:
    """True if it asks no more than credit and the same licence. Any other, or none, is restricted."""
    return binding(licence or "") in (None, SHARE_ALIKE)


def binding(licence: str) -> str | None:
    """The licence that it makes a bundle take: itself if it is not known, None if it asks only credit."""
    if _FREE.fullmatch(spelt := " ".join(re.split(r"[\s_-]+", licence.strip()))):
        return None
    return next((name for name, pattern in _BINDING.items() if pattern.fullmatch(spelt)), licence.strip())


def may_learn_from(bundle: str, data: str) -> bool:
    """`bundle` is one of the four licences above."""
    return binding(data) in (None, bundle) or (bundle, binding(data)) == (GPL, SHARE_ALIKE)


def conflict(licences: Iterable[str]) -> tuple[str, str] | None:
    """Two that no one licence can cover, or one twice if it allows no model. An unknown one may allow any."""
    known = _known(licences)
    pairs = [*zip(known, known, strict=True), *combinations(known, 2)]
    return next((pair for pair in pairs if not any(_covers(each, pair) for each in _BINDING)), None)


def is_private(licences: Iterable[str]) -> bool:
    return PRIVATE in _parts(licences)


def compatible(offered: Mapping[str, str], fixed: Iterable[str] = ()) -> list[str]:
    """The names of as many as can stand beside `fixed` in one bundle. An open one counts double."""
    fixed = list(fixed)
    if is_private(fixed) or not conflict([*offered.values(), *fixed]):
        return list(offered)
    groups = {
        bundle: [name for name, licence in offered.items() if _covers(bundle, _known([licence]))]
        for bundle in _BINDING
        if _covers(bundle, _known(fixed))
    }
    best = max(groups, key=lambda each: len(groups[each]) * (1 + (each == SHARE_ALIKE)), default="")
    return groups.get(best, [])


def combined_licence(licences: Iterable[str]) -> str:
    """That of a bundle which learnt from them. If no one licence covers them, all that bind."""
    parts = _parts(licences)
    if not (bound := sorted(filter(binding, parts))):
        return max(parts, key=lambda each: ("BY" in each, each))
    if covering := next((each for each in _BINDING if _covers(each, bound)), None):
        return bound[0] if len(bound) == 1 else covering
    return "; ".join(bound)


def _covers(bundle: str, licences: Iterable[str]) -> bool:
    return all(may_learn_from(bundle, each) for each in licences)


def _known(licences: Iterable[str]) -> list[str]:
    return sorted(
        each for each in _parts(licences) if binding(each) in _BINDING or _NO_DERIVATIVES.match(each)
    )


def _parts(licences: Iterable[str]) -> set[str]:
    return {part.strip() for each in licences for part in each.split(";")}
