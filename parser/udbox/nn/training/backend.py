"""The operations that our networks are written in, so that DyNet or PyTorch can train them.

A value holds one vector for each word, or each state: [count, width] below, however a backend stores it.
"""

from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from udbox.nn.batching import Batch
from udbox.nn.weights import Floats, Ids, Weights

Value = Any

RULED_OUT = -1e4  # added to a score


class Backend(Protocol):
    @property
    def steps(self) -> int: ...

    def add(self, name: str, *shape: int, scale: float | None = None) -> None:
        """A parameter, uniform within ±scale: by default Glorot's."""

    def add_embedding(self, channel: str, values: int, size: int) -> None: ...

    def add_bilstm(self, name: str, inputs: int, units: int) -> None:
        """NAME.DIRECTION.input, .state and .bias, with gates in the runtime's order."""

    def start_training(self) -> None:
        """Call it once all parameters are added."""

    def start_neutral(self) -> None: ...

    def start_epoch(self, seed: int) -> None: ...

    def catch_up(self, steps: int) -> None: ...

    def weights(self) -> Weights: ...

    def restore(self, weights: Weights) -> None: ...

    def new_graph(self) -> None: ...

    def columns_of(self, name: str) -> Value:
        """A parameter of [width, count], or a vector, as a value."""

    def given(self, rows: Floats) -> Value: ...

    def gradient(self, given: Value) -> Floats: ...

    def embed(self, channel: str, ids: Ids) -> Value:
        """The sum of the embeddings in each row of `ids`."""

    def bilstm(self, name: str, inputs: Value, batch: Batch) -> Value: ...

    def linear(self, name: str, inputs: Value, bias: str | None = None) -> Value: ...

    def some_outputs(self, name: str, inputs: Value, rows: NDArray[Any], offsets: Floats) -> Value:
        """These rows of the layer NAME.output and NAME.bias, with an offset added to each."""

    def side_by_side(self, parts: Sequence[Value]) -> Value: ...

    def stacked(self, parts: Sequence[Value]) -> Value: ...

    def select(self, value: Value, rows: NDArray[Any]) -> Value: ...

    def slot_sum(self, value: Value, rows: Ids) -> Value:
        """value: [count, slots * units]; rows: [states, slots]. Adds slot s of row rows[:, s] over s."""

    def dropout(self, value: Value, rate: float) -> Value: ...

    def tanh(self, value: Value) -> Value: ...

    def relu(self, value: Value) -> Value: ...

    def to_numpy(self, values: Sequence[Value]) -> list[Floats]:
        """Valid until the next call."""

    def class_loss(self, scores: Value, classes: Ids, margin: bool) -> Value: ...

    def set_loss(
        self, scores: Value, legal: NDArray[np.bool_], right: NDArray[np.bool_], margin: bool
    ) -> Value:
        """The negative log of the probability, among the legal classes, of all the right ones together;
        or with `margin`, the hinge between the best right class and the best wrong one."""

    def step(self, losses: list[Value], divisor: float, learning_rate: float, to_inputs: bool = False) -> Any:
        """Returns the losses' sum, as something that `float` takes: asking a GPU for it makes us wait."""
