"""Deciding which sets to parse in parts, so that all lanes end at about the same time."""

import heapq
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

# Rough figures for the default models. Only their order of magnitude matters.
_BYTES_PER_SECOND = {"raw": 120_000, "psegmor": 2_000_000}
_SECONDS_PER_SET = 0.005
_SHORTEST_PART = 1.0  # seconds; each further part may cost a worker's start
_TOLERATED = 1.1  # times an even share


def guess_seconds(path: Path | None, source: str) -> float:
    with suppress(OSError):
        return _SECONDS_PER_SET + (path.stat().st_size if path else 0) / _BYTES_PER_SECOND[source]
    return _SECONDS_PER_SET


def count_parts(seconds: Sequence[float], most_parts: Sequence[int], lanes: int) -> list[int]:
    """For each set. The longest are cut, one after another, until no lane has much more than its share."""
    parts = [1] * len(seconds)
    divisible = [at for at, most in enumerate(most_parts) if most > 1]
    for at in heapq.nlargest(lanes, divisible, key=seconds.__getitem__):
        if _longest_lane(seconds, parts, lanes) <= _TOLERATED * sum(seconds) / lanes:
            break
        parts[at] = max(min(lanes, most_parts[at], int(seconds[at] / _SHORTEST_PART)), 1)
    return parts


def _longest_lane(seconds: Sequence[float], parts: Sequence[int], lanes: int) -> float:
    """When the longest jobs go first, as in the scheduler."""
    jobs = [whole / count for whole, count in zip(seconds, parts, strict=True) for _ in range(count)]
    loads = [0.0] * lanes
    for job in sorted(jobs, reverse=True):
        heapq.heapreplace(loads, loads[0] + job)
    return max(loads)
