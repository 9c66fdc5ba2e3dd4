"""A network's DyNet parameters and optimiser, with what saving and exact resuming need."""

from typing import Any

import dynet_config
import numpy as np
from numpy.typing import NDArray

from udbox.nn.weights import NOTHING, UNKNOWN, Weights

dynet_config.set(mem="256")  # must come before the import; the pools grow when they need to
import dynet as dy  # noqa: E402

__all__ = ["Expression", "Parameters", "as_columns", "dy", "transposed"]

Expression = Any

_STEPS_WITH_BIAS = 1000  # beyond this Adam's correction is exactly 1, even in double precision


class Parameters:
    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._collection = dy.ParameterCollection()
        self._parameters: dict[str, Any] = {}
        self._optimiser: Any = None
        self._steps = 0
        self._held_at_zero: list[tuple[Any, int]] = []  # a table, and its row

    def _add(self, name: str, *shape: int, scale: float | None = None) -> None:
        scale = (6 / (shape[0] + shape[-1])) ** 0.5 if scale is None else scale
        self._parameters[name] = self._collection.parameters_from_numpy(
            self._random.uniform(-scale, scale, shape)
        )

    def _add_embedding(self, channel: str, values: int, size: int) -> None:
        table = self._random.normal(0, 0.1, (values, size))
        self._parameters[f"embedding.{channel}"] = self._collection.lookup_parameters_from_numpy(table)

    def start_neutral(self) -> None:
        """Make a value that training has not yet seen read exactly as an unknown one: as zeros.

        Without this, a target's words and tags are noise to a network that has seen only its sources'.
        """
        for name, table in self._parameters.items():
            if name.startswith("embedding") and name != "embedding.upos":
                table.init_from_array(np.zeros(table.shape()))
                self._held_at_zero.append((table, NOTHING if name == "embedding.feats" else UNKNOWN))

    def _optimise(self, adam: bool = True) -> None:
        """Call it once all parameters are added."""
        collection = self._collection
        self._optimiser = dy.AdamTrainer(collection, beta_2=0.95) if adam else dy.SimpleSGDTrainer(collection)

    def _look_up(
        self, channel: str, ids: NDArray[np.int32], frozen: NDArray[np.float32] | None
    ) -> Expression:
        """[size, words]: the sum of the embeddings in each row of `ids`."""
        if frozen is not None:
            return as_columns(frozen[ids[:, 0]])
        table = self._parameters[f"embedding.{channel}"]
        vectors = dy.esum([dy.lookup_batch(table, column) for column in ids.T.tolist()])
        return dy.reshape(vectors, (table.shape()[1], len(ids)))

    def _step(
        self, losses: list[Expression], divisor: float, learning_rate: float, to_inputs: bool = False
    ) -> float:
        """Returns the sum of the losses. With `to_inputs`, given values get their gradients too."""
        if not losses:
            return 0.0
        loss = dy.esum(losses)
        total = float(loss.scalar_value())
        (loss / divisor).backward(full=to_inputs)
        self._optimiser.learning_rate = learning_rate
        self._optimiser.update()
        for table, row in self._held_at_zero:
            table.init_row(row, [0.0] * table.shape()[1])
        self._steps += 1
        return total

    def weights(self) -> Weights:
        return {
            name: np.asarray(parameter.as_array(), np.float32).reshape(parameter.shape())
            for name, parameter in self._parameters.items()
        }

    def restore(self, weights: Weights) -> None:
        for name, parameter in self._parameters.items():
            (parameter.init_from_array if name.startswith("embedding") else parameter.set_value)(
                weights[name]
            )

    @property
    def steps(self) -> int:
        return self._steps

    def catch_up(self, steps: int) -> None:
        """Adam's bias correction depends on its count of steps, which DyNet neither resets nor lets us set.
        With no gradients and no moments, a step changes only that count."""
        self._optimiser.restart()
        for _ in range(self._steps, min(steps, _STEPS_WITH_BIAS)):
            self._optimiser.update()
        self._steps = max(self._steps, steps)

    def start_epoch(self, seed: int) -> None:
        """Adam forgets its moments, which DyNet cannot save, so that a checkpoint need not hold them."""
        dy.reset_random_seed(seed)
        self._optimiser.restart()


def as_columns(rows: NDArray[np.float32]) -> Expression:
    """DyNet takes a list several times faster than an array."""
    return dy.reshape(dy.inputVector(rows.ravel().tolist()), rows.shape[::-1])


def transposed(expression: Expression) -> NDArray[np.float32]:
    """DyNet stores by column, so its values in order are the transpose in numpy's order."""
    values = expression.vec_value()
    return np.fromiter(values, np.float32, len(values)).reshape(expression.dim()[0][::-1])
