"""Deciding which sets to parse in parts, so that all lanes end at about the same time."""

import heapq
from collections.abc import Sequence
from dataclasses import replace

from udbox.appliance.progress import SetProgress

_SHORTEST_PART = 1.0  # seconds; each further part may cost a worker's start
_TOLERATED = 1.1  # times an even share


def share_out(sets: Sequence[SetProgress], lanes: int, memory: int) -> None:
    """Have the sets that would keep one lane busy long after the others parsed in parts."""
    steps = [(progress, progress.step) for progress in sets if progress.step]
    seconds = [progress.guess_seconds(step) for progress, step in steps]
    most_parts = [
        memory // step.candidate.budget if step.candidate and not step.candidate.model.system else 1
        for _, step in steps
    ]
    for (progress, step), parts in zip(steps, count_parts(seconds, most_parts, lanes), strict=True):
        progress.step = replace(step, parts=parts)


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
