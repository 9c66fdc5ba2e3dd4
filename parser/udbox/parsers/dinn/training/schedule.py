"""Section 5.1's schedule: the rates are cut whenever the dev score falls, until that no longer helps."""

from dataclasses import dataclass

_CUT = 0.5
_MOST_CUTS = 6


@dataclass
class Schedule:
    epochs: int = 0
    cuts: int = 0
    last_score: float = 0.0  # in hundredths, which a checkpoint's floats hold exactly

    @property
    def factor(self) -> float:
        """For the learning rate, and for the weight decay."""
        return float(_CUT**self.cuts)

    def review(self, las: float | None) -> bool:
        """Whether to go on. With no dev set, the rates are cut at every other epoch."""
        self.epochs += 1
        if las is None:
            self.cuts = min(self.epochs // 2, _MOST_CUTS)
            return True
        self.cuts += round(100 * las) < self.last_score
        self.last_score = round(100 * las)
        return self.cuts < _MOST_CUTS
