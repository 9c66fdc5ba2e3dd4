"""The geometry of a scatter plot of LAS against a cost, which is on a logarithmic axis."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from udbox.reports.messages import plain

_LONGEST_NAME = 22


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    label: str
    anchor: str
    details: str


class Scatter:
    width, height = 440, 300
    left, right, top, bottom = 36, 424, 24, 262
    y_title = "LAS"

    def __init__(self, x_title: str, systems: Sequence[tuple[str, int, float, float]]) -> None:
        """Each system is its name, rank, cost (above zero) and LAS."""
        self.x_title = x_title
        across = _log_ticks([cost for _, _, cost, _ in systems])
        up = _even_ticks([las for _, _, _, las in systems])

        def x(cost: float) -> float:
            share = math.log(cost / across[0]) / math.log(across[-1] / across[0])
            return self.left + (self.right - self.left) * share

        def y(las: float) -> float:
            return self.bottom - (self.bottom - self.top) * (las - up[0]) / (up[-1] - up[0])

        self.x_ticks = [(x(tick), f"{tick:,g}") for tick in across]
        self.y_ticks = [(y(tick), f"{tick:g}") for tick in up]
        self.points = []
        taken = [(x(cost) - 4, x(cost) + 4, y(las)) for _, _, cost, las in systems]
        for name, rank, cost, las in systems:
            label, anchor = self._label(plain(name), rank, x(cost), y(las), taken)
            details = f"{rank}. {name}: LAS {las:.2f}, {cost:,.1f} {x_title}"
            self.points.append(Point(x(cost), y(las), label, anchor, details))

    def _label(
        self, name: str, rank: int, x: float, y: float, taken: list[tuple[float, float, float]]
    ) -> tuple[str, str]:
        """The name on either side of the point, else the rank, else nothing: whichever first has room."""
        for label in (name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…", str(rank)):
            size = 7 * len(label)
            for anchor, start in (("start", x + 7), ("end", x - 7 - size)):
                clashes = any(
                    start < end and begin < start + size and abs(y - at) < 11 for begin, end, at in taken
                )
                if self.left <= start <= self.width - size and not clashes:
                    taken.append((start, start + size, y))
                    return label, anchor
        return "", "start"


def _log_ticks(values: list[float]) -> list[float]:
    low, high = min(values) / 1.05, max(values) * 1.05
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    ticks = [step * 10.0**power for power in powers for step in ((1, 2, 5) if high / low < 300 else (1,))]
    first, last = max(tick for tick in ticks if tick <= low), min(tick for tick in ticks if tick >= high)
    return [tick for tick in ticks if first <= tick <= last]


def _even_ticks(values: list[float]) -> list[float]:
    low, high = max(min(values) - 0.1, 0), min(max(values) + 0.1, 100)
    step = next(step for step in (0.5, 1, 2, 5, 10, 20) if high - low <= 5 * step)
    return [step * count for count in range(math.floor(low / step), math.ceil(high / step) + 1)]
