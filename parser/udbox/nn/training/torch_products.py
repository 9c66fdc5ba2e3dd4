"""A layer's three products in training on a CPU: its output, and its inputs' and weights' gradients."""

from typing import Any

import numpy as np
import torch

from udbox.nn.training.backend import Value
from udbox.nn.training.rounding import add_sums, rounded, rounded_alike, scale_sums
from udbox.nn.weights import Floats


class Rows:
    """A matrix whose rows are words."""

    def __init__(self, values: Value) -> None:
        self.values = values

    @staticmethod
    def weights(matrix: Value) -> tuple[Value, float]:
        """As the products take them, and what 1 stands for."""
        return matrix, 1.0

    @classmethod
    def stacked(cls, whole: Value, parts: list[Any]) -> "Rows":
        return cls(whole)

    def times(self, weights: Value, step: float, bias: Value | None = None) -> Value:
        return self.values @ weights if bias is None else torch.addmm(bias, self.values, weights)

    def add_times(self, result: Value, weights: Value, step: float) -> None:
        result.addmm_(self.values, weights)

    def outer(self, other: Value) -> Value:
        """The sum over the words of their outer products."""
        return self.values.T @ other


class RoundedRows(Rows):
    """In 8 bits, which VNNI multiplies over three times as fast. The error is far below a batch's noise."""

    def __init__(self, values: Value, steps: Floats | None = None) -> None:
        if steps is None:
            numbers, steps = rounded(values.numpy())
            values = torch.from_numpy(numbers)
        self.values, self.steps = values, steps

    @staticmethod
    def weights(matrix: Value) -> tuple[Value, float]:
        numbers, steps = rounded(matrix.numpy().reshape(1, -1))
        return torch.from_numpy(numbers).view(matrix.shape), float(steps[0])

    @classmethod
    def stacked(cls, whole: Value, parts: list[Any]) -> Rows:
        return cls(torch.cat([each.values for each in parts]), np.concatenate([each.steps for each in parts]))

    def times(self, weights: Value, step: float, bias: Value | None = None) -> Value:
        result = torch._int_mm(self.values, weights).view(torch.float32)
        start = np.zeros(result.shape[1], np.float32) if bias is None else bias.numpy()
        scale_sums(result.numpy(), start, self.steps, step)
        return result

    def add_times(self, result: Value, weights: Value, step: float) -> None:
        add_sums(result.numpy(), torch._int_mm(self.values, weights).numpy(), self.steps, step)

    def outer(self, other: Value) -> Value:
        """The words are summed over, so `other` takes up their steps."""
        numbers, step = rounded_alike(other.numpy(), self.steps)
        return torch._int_mm(self.values.T, torch.from_numpy(numbers)) * step
