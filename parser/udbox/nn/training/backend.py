"""The operations that all our networks are written in, so that DyNet or PyTorch can train them.

A value holds one vector for each word, or each state: [count, width] below, however a backend stores it.
Values of one shape can be added and subtracted, and multiplied by a number.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.nn.batching import Batch
from udbox.nn.weights import DIRECTIONS, NOTHING, UNKNOWN, Floats, Ids, Weights

Value = Any

RULED_OUT = -1e4  # added to a score
WARM_UP = 0.03  # of the schedule
_SAMPLED_CLASSES = 100


def rate_factor(progress: float, decay: bool = True, warm_up: float = WARM_UP) -> float:
    """The learning rate rises during the warm-up, and then falls linearly."""
    return min(progress / warm_up, 1.02 - progress if decay else 1.0)


@dataclass(frozen=True)
class Optimiser:
    adam: bool = True  # else SGD
    beta_2: float = 0.95
    clip: float = 5.0  # the gradient's greatest norm; 0 for none


ADAM = Optimiser()


class Backend(ABC):
    def __init__(self, random: np.random.Generator) -> None:
        self.steps = 0
        self._random = random
        self._parameters: dict[str, Any] = {}
        self._held_at_zero: list[tuple[Any, int]] = []  # an embedding table, and its row

    # Parameters

    @abstractmethod
    def add_values(self, name: str, values: NDArray[Any]) -> None: ...

    def add(self, name: str, *shape: int, scale: float | None = None) -> None:
        """A parameter, uniform within ±scale: by default Glorot's."""
        scale = (6 / (shape[0] + shape[-1])) ** 0.5 if scale is None else scale
        self.add_values(name, self._random.uniform(-scale, scale, shape))

    def add_output(self, name: str, classes: int, units: int, scale: float | None = None) -> None:
        self.add(f"{name}.output", classes, units, scale=scale)
        self.add(f"{name}.bias", classes, scale=0)

    def add_embedding(self, channel: str, values: int, size: int) -> None:
        """A step moves only the rows that it used. Plain Adam would go on moving a rare word for many."""
        self.add_values(f"embedding.{channel}", self._random.normal(0, 0.1, (values, size)))

    def add_bilstm(self, name: str, inputs: int, units: int) -> None:
        """The gates are in the runtime's order, and the forget gate starts open."""
        for direction in DIRECTIONS:
            self.add(f"{name}.{direction}.input", 4 * units, inputs)
            self.add(f"{name}.{direction}.state", 4 * units, units)
            self.add_values(f"{name}.{direction}.bias", np.repeat([0.0, 1.0, 0.0, 0.0], units))

    @abstractmethod
    def get(self, name: str) -> Floats: ...

    @abstractmethod
    def set(self, name: str, values: NDArray[Any]) -> None: ...

    def weights(self) -> Weights:
        return {name: self.get(name) for name in self._parameters} | {
            "steps": np.array([self.steps], np.float32)
        }

    def restore(self, weights: Weights) -> None:
        self.steps = int(weights["steps"][0])
        for name in self._parameters:
            self.set(name, weights[name])

    def start_neutral(self) -> None:
        """Make a value that training has not yet seen read exactly as an unknown one: as zeros.

        Without this, a target's words and tags are noise to a network that has seen only its sources'.
        """
        for name, table in self._parameters.items():
            if name.startswith("embedding.") and name != "embedding.upos":
                self.set(name, np.zeros_like(self.get(name)))
                self._held_at_zero.append((table, NOTHING if name == "embedding.feats" else UNKNOWN))

    # Training

    @abstractmethod
    def start_training(self, optimiser: Optimiser = ADAM) -> None:
        """Call it once all parameters are added."""

    @abstractmethod
    def start_epoch(self, seed: int) -> None: ...

    @abstractmethod
    def new_graph(self) -> None: ...

    @abstractmethod
    def step(self, losses: list[Value], divisor: float, learning_rate: float) -> Any:
        """Returns the losses' sum, as something that `float` takes: asking a GPU for it makes us wait."""

    @abstractmethod
    def scale_weights(self, factor: float) -> None: ...

    # Values

    @abstractmethod
    def columns_of(self, name: str) -> Value:
        """A parameter of [width, count], or a vector, as a value."""

    @abstractmethod
    def given(self, rows: Floats) -> Value: ...

    @abstractmethod
    def to_numpy(self, values: Sequence[Value]) -> list[Floats]:
        """Valid until the next step."""

    @abstractmethod
    def embed(self, channel: str, ids: Ids) -> Value:
        """The sum of the embeddings in each row of `ids`."""

    @abstractmethod
    def mixture(self, name: str, layers: Floats) -> Value:
        """layers: [count, layers, width]. Their sum, weighted by the softmax of a parameter."""

    @abstractmethod
    def bilstm(self, name: str, inputs: Value, batch: Batch) -> Value: ...

    @abstractmethod
    def linear(self, name: str, inputs: Value, bias: str | None = None) -> Value: ...

    @abstractmethod
    def grouped_linear(self, name: str, inputs: Value, groups: int, offsets: Value) -> Value:
        """Each equal run of rows has its own matrix, in a parameter of [outputs, groups * width]."""

    @abstractmethod
    def some_outputs(self, name: str, inputs: Value, rows: NDArray[Any], offsets: Floats) -> Value:
        """These rows of a layer from `add_output`, with an offset added to each."""

    @abstractmethod
    def side_by_side(self, parts: Sequence[Value]) -> Value: ...

    @abstractmethod
    def stacked(self, parts: Sequence[Value]) -> Value: ...

    @abstractmethod
    def split(self, value: Value, counts: Sequence[int]) -> Sequence[Value]:
        """The reverse of `stacked`."""

    @abstractmethod
    def select(self, value: Value, rows: NDArray[Any]) -> Value:
        """If `rows` is a matrix, the rows that each of its own names are put side by side."""

    @abstractmethod
    def slot_sum(self, value: Value, rows: Ids) -> Value:
        """value: [count, slots * units]; rows: [states, slots]. Adds slot s of row rows[:, s] over s."""

    @abstractmethod
    def times(self, first: Value, second: Value) -> Value: ...

    @abstractmethod
    def dropout(self, value: Value, rate: float) -> Value: ...

    @abstractmethod
    def tanh(self, value: Value) -> Value: ...

    @abstractmethod
    def sigmoid(self, value: Value) -> Value: ...

    @abstractmethod
    def relu(self, value: Value) -> Value: ...

    # Losses

    @abstractmethod
    def class_loss(self, scores: Value, classes: Ids, margin: bool = False) -> Value: ...

    @abstractmethod
    def squared_loss(self, errors: Value) -> Value: ...

    @abstractmethod
    def set_loss(
        self, scores: Value, legal: NDArray[np.bool_], right: NDArray[np.bool_], margin: bool
    ) -> Value:
        """The negative log of the probability, among the legal classes, of all the right ones together;
        or with `margin`, the hinge between the best right class and the best wrong one."""

    def output_losses(self, name: str, count: int, hidden: Value, classes: Ids, margin: bool) -> list[Value]:
        """Of an output with `count` classes. A class of -1 is not learnt, nor is the only one."""
        known = np.flatnonzero(classes >= 0)
        if not len(known) or count == 1:
            return []
        if len(known) < len(classes):
            hidden, classes = self.select(hidden, known), classes[known]
        if margin or (stride := count // _SAMPLED_CLASSES) < 3:
            return [self.class_loss(self.linear(f"{name}.output", hidden, f"{name}.bias"), classes, margin)]
        # A sampled softmax: the batch's own classes, and some others that each stand for `stride` of them.
        rows = np.union1d(classes, np.arange(self.steps % stride, count, stride))
        offsets = np.where(np.isin(rows, classes), 0, np.log(stride)).astype(np.float32)
        scores = self.some_outputs(name, hidden, rows, offsets)
        return [self.class_loss(scores, np.searchsorted(rows, classes).astype(np.int32))]
