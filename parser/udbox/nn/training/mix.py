"""The layer mix: from a pretrained encoder's layers to one short vector for each word.

It is learnt in numpy, as DyNet takes longer to be handed the layers than to train the rest.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from udbox.nn.runtime.pretrained.context import Layers
from udbox.nn.weights import Weights

Floats = NDArray[np.float32]

_MOMENTUM, _SCALE_MEMORY = 0.9, 0.95  # Adam's, as for the rest of the network
_RATES = {"mix.shares": 1.0, "mix.projection": 0.1}  # of the network's; this matrix has many inputs of size 1
_START_SIZE = 0.3  # of the output, about that of the embeddings that are learnt


class MixLearner:
    """Each channel is standardised, the layers are summed by learnt shares, and the sum is projected."""

    def __init__(
        self, sample: Iterable[Layers], size: int, dropout: float, random: "np.random.Generator"
    ) -> None:
        seen = np.concatenate(list(sample))
        self._mean, self._spread = seen.mean(axis=0), seen.std(axis=0) + np.float32(1e-3)
        count, width = self._mean.shape
        self.weights: Weights = {
            "mix.shares": np.zeros(count, np.float32),
            "mix.projection": random.normal(0, _START_SIZE / width**0.5, (width, size)).astype(np.float32),
        }
        self._dropout = dropout
        self.start_epoch(random)

    def start_epoch(self, random: "np.random.Generator") -> None:
        self._random, self._steps = random, 0
        self._moments = {name: np.zeros((2, *each.shape), np.float32) for name, each in self.weights.items()}

    def forward(self, layers: Layers) -> Floats:
        """With dropout. `learn` may follow."""
        self._layers = (layers - self._mean) / self._spread
        is_kept = self._random.random(self._layers.shape[::2], np.float32) >= self._dropout
        self._mask = is_kept / np.float32(1 - self._dropout)
        self._sum = np.einsum("l,wld->wd", self._shares(), self._layers) * self._mask
        return np.asarray(self._sum @ self.weights["mix.projection"])

    def gradients(self, of_output: Floats) -> Weights:
        if len(self._mean) == 1:
            return {"mix.projection": self._sum.T @ of_output}
        of_sum, shares = (of_output @ self.weights["mix.projection"].T) * self._mask, self._shares()
        of_shares = np.einsum("wld,wd->l", self._layers, of_sum)
        return {
            "mix.shares": shares * (of_shares - shares @ of_shares),
            "mix.projection": self._sum.T @ of_output,
        }

    def learn(self, of_output: Floats, learning_rate: float) -> None:
        self._steps += 1
        rate = learning_rate * (1 - _SCALE_MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        for name, gradient in self.gradients(of_output).items():
            mean, square = self._moments[name]
            mean += (1 - _MOMENTUM) * (gradient - mean)
            square += (1 - _SCALE_MEMORY) * (gradient**2 - square)
            self.weights[name] = self.weights[name] - rate * _RATES[name] * mean / (np.sqrt(square) + 1e-8)

    def export(self) -> Weights:
        scales, projection = self._shares()[:, None] / self._spread, self.weights["mix.projection"]
        return {
            "scales": scales,
            "projection": projection,
            "bias": -(self._mean * scales).sum(axis=0) @ projection,
        }

    def _shares(self) -> Floats:
        raised = np.exp(self.weights["mix.shares"])
        return np.asarray(raised / raised.sum())
