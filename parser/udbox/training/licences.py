"""The licence of a bundle that is made from several sources."""

from collections.abc import Sequence

from udbox.bundle.licences import is_open


def strictest_licence(licences: Sequence[str]) -> str:
    """Every restricted licence, as all of them bind; or else the strictest open one."""
    if restricted := sorted({each for each in licences if not is_open(each)}):
        return "; ".join(restricted)
    return max(licences, key=lambda each: ("SA" in each, "BY" in each, each))
