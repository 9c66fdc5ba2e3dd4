"""The training operations in DyNet. Its matrices hold one word, or one state, in each column."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import dynet_config
import numpy as np
from numpy.typing import NDArray

from udbox.nn.batching import Batch
from udbox.nn.training.backend import ADAM, RULED_OUT, Backend, Optimiser
from udbox.nn.weights import DIRECTIONS, Floats, Ids, Weights

dynet_config.set(mem="256")  # must come before the import; the pools grow when they need to
import dynet as dy  # noqa: E402

Expression = Any

_STEPS_WITH_BIAS = 1000  # beyond this Adam's correction is exactly 1, even in double precision


class DynetBackend(Backend):
    def __init__(self, random: np.random.Generator) -> None:
        super().__init__(random)
        self._collection = dy.ParameterCollection()
        self._mixtures: list[tuple[Expression, Floats, Expression]] = []  # shares, layers, and their sum

    def add_values(self, name: str, values: NDArray[Any]) -> None:
        if name.startswith("embedding."):
            self._parameters[name] = self._collection.lookup_parameters_from_numpy(values)
        else:
            self._parameters[name] = self._collection.parameters_from_numpy(values)

    def get(self, name: str) -> Floats:
        parameter = self._parameters[name]
        return np.asarray(parameter.as_array(), np.float32).reshape(parameter.shape())

    def set(self, name: str, values: NDArray[Any]) -> None:
        parameter = self._parameters[name]
        (parameter.init_from_array if name.startswith("embedding.") else parameter.set_value)(values)

    def restore(self, weights: Weights) -> None:
        """Adam's bias correction depends on its count of steps, which DyNet neither resets nor lets us set.
        With no gradients and no moments, a step changes only that count."""
        taken = self.steps
        self._trainer.restart()
        for _ in range(taken, min(int(weights["steps"][0]), _STEPS_WITH_BIAS)):
            self._trainer.update()
        super().restore(weights)
        self.steps = max(self.steps, taken)

    def start_training(self, optimiser: Optimiser = ADAM) -> None:
        if optimiser.adam:
            self._trainer = dy.AdamTrainer(self._collection, beta_2=optimiser.beta_2)
        else:
            self._trainer = dy.SimpleSGDTrainer(self._collection)
        self._trainer.set_clip_threshold(optimiser.clip)

    def start_epoch(self, seed: int) -> None:
        """Adam forgets its moments, which DyNet cannot save, so that a checkpoint need not hold them."""
        dy.reset_random_seed(seed)
        self._trainer.restart()

    def new_graph(self) -> None:
        dy.renew_cg()
        self._mixtures = []

    def step(self, losses: list[Expression], divisor: float, learning_rate: float) -> float:
        if not losses:
            return 0.0
        loss = dy.esum(losses)
        total = float(loss.scalar_value())
        (loss / divisor).backward(full=bool(self._mixtures))
        to_shares = [
            dy.dot_product(shares, dy.inputTensor(np.einsum("wld,dw->l", layers, mixed.gradient())))
            for shares, layers, mixed in self._mixtures
        ]
        if to_shares:
            dy.esum(to_shares).backward()
        self._trainer.learning_rate = learning_rate
        self._trainer.update()
        for table, row in self._held_at_zero:
            table.init_row(row, [0.0] * table.shape()[1])
        self.steps += 1
        return total

    def scale_weights(self, factor: float) -> None:
        for parameter in self._parameters.values():
            parameter.scale(factor)

    def columns_of(self, name: str) -> Expression:
        parameter = self._parameters[name]
        return parameter if len(shape := parameter.shape()) == 2 else dy.reshape(parameter, (*shape, 1))

    def given(self, rows: Floats) -> Expression:
        return dy.inputTensor(rows.T)

    def to_numpy(self, values: Sequence[Expression]) -> list[Floats]:
        return [np.fromiter(each.vec_value(), np.float32).reshape(-1, _width(each)) for each in values]

    def embed(self, channel: str, ids: Ids) -> Expression:
        table = self._parameters[f"embedding.{channel}"]
        vectors = dy.esum([dy.lookup_batch(table, column) for column in ids.T.tolist()])
        return dy.reshape(vectors, (table.shape()[1], len(ids)))

    def mixture(self, name: str, layers: Floats) -> Expression:
        """DyNet is slow to be handed numbers, so it gets only the sum, and `step` carries the gradient on."""
        shares = dy.softmax(self._parameters[name])
        mixed = self.given(np.asarray(shares.vec_value(), np.float32) @ layers)
        if layers.shape[1] > 1:
            self._mixtures.append((shares, layers, mixed))
        return mixed

    def bilstm(self, name: str, inputs: Expression, batch: Batch) -> Expression:
        return dy.concatenate(
            [self._lstm(f"{name}.{way}", way == "backward", inputs, batch) for way in DIRECTIONS]
        )

    def linear(self, name: str, inputs: Expression, bias: str | None = None) -> Expression:
        product = self._parameters[name] * inputs
        return dy.colwise_add(product, self._parameters[bias]) if bias else product

    def grouped_linear(self, name: str, inputs: Expression, groups: int, offsets: Expression) -> Expression:
        (width, count), outputs = inputs.dim()[0], _width(offsets)
        matrices = dy.reshape(self._parameters[name], (outputs, width), batch_size=groups)
        products = matrices * dy.reshape(inputs, (width, count // groups), batch_size=groups)
        return dy.reshape(products, (outputs, count)) + offsets

    def some_outputs(self, name: str, inputs: Expression, rows: NDArray[Any], offsets: Floats) -> Expression:
        matrix, bias = (
            dy.select_rows(self._parameters[f"{name}.{each}"], rows.tolist()) for each in ("output", "bias")
        )
        return dy.colwise_add(
            matrix * inputs, dy.reshape(bias, (len(rows),)) + dy.inputVector(offsets.tolist())
        )

    def side_by_side(self, parts: Sequence[Expression]) -> Expression:
        return dy.concatenate(list(parts))

    def stacked(self, parts: Sequence[Expression]) -> Expression:
        return dy.concatenate_cols(list(parts))

    def split(self, value: Expression, counts: Sequence[int]) -> list[Expression]:
        return [dy.select_cols(value, list(range(*span))) for span in pairwise(accumulate(counts, initial=0))]

    def select(self, value: Expression, rows: NDArray[Any]) -> Expression:
        chosen = dy.select_cols(value, rows.ravel().tolist())
        return chosen if rows.ndim == 1 else dy.reshape(chosen, (_width(value) * rows.shape[1], len(rows)))

    def slot_sum(self, value: Expression, rows: Ids) -> Expression:
        (width, count), slots = value.dim()[0], rows.shape[1]
        by_slot = dy.reshape(value, (width // slots, slots * count))
        return dy.esum([self.select(by_slot, rows[:, slot] * slots + slot) for slot in range(slots)])

    def times(self, first: Expression, second: Expression) -> Expression:
        return dy.cmult(first, second)

    def dropout(self, value: Expression, rate: float) -> Expression:
        return dy.dropout(value, rate) if rate else value

    def tanh(self, value: Expression) -> Expression:
        return dy.tanh(value)

    def sigmoid(self, value: Expression) -> Expression:
        return dy.logistic(value)

    def relu(self, value: Expression) -> Expression:
        return dy.rectify(value)

    def class_loss(self, scores: Expression, classes: Ids, margin: bool = False) -> Expression:
        loss = dy.hinge_batch if margin else dy.pickneglogsoftmax_batch
        return dy.sum_batches(loss(_as_batch(scores), classes.tolist()))

    def squared_loss(self, errors: Expression) -> Expression:
        return dy.squared_norm(errors)

    def set_loss(
        self, scores: Expression, legal: NDArray[np.bool_], right: NDArray[np.bool_], margin: bool
    ) -> Expression:
        def among(allowed: NDArray[np.bool_]) -> Expression:
            return _as_batch(scores + self.given(np.where(allowed, 0, RULED_OUT).astype(np.float32)))

        if margin:
            return dy.sum_batches(
                dy.rectify(dy.max_dim(among(legal & ~right)) - dy.max_dim(among(right)) + 1)
            )
        return dy.sum_batches(dy.logsumexp_dim(among(legal), 0) - dy.logsumexp_dim(among(right), 0))

    def _lstm(self, name: str, backward: bool, inputs: Expression, batch: Batch) -> Expression:
        """Either direction has its padding last, where it cannot reach a word, so no mask is needed."""
        from_state = self._parameters[f"{name}.state"]
        order, units = batch.padded(backward), from_state.shape()[0] // 4
        sentences, steps = order.shape
        # One product for all steps is faster than the one for each step that DyNet's LSTM takes.
        driven = self.select(self.linear(f"{name}.input", inputs, f"{name}.bias"), order.ravel())
        driven = dy.reshape(driven, (4 * units, steps), batch_size=sentences)
        hidden = cell = dy.zeros(units, batch_size=sentences)
        outputs = []
        for step in range(steps):
            raw = dy.affine_transform([dy.pick(driven, step, 1), from_state, hidden])
            gates = dy.concatenate([dy.logistic(raw[: 3 * units]), dy.tanh(raw[3 * units :])])
            cell = dy.vanilla_lstm_c(cell, gates)
            hidden = dy.vanilla_lstm_h(cell, gates)
            outputs.append(hidden)
        is_word = batch.is_word()
        places = np.flatnonzero(is_word)[np.argsort(order[is_word])]
        return self.select(dy.reshape(dy.concatenate_cols(outputs), (units, order.size)), places)


def _width(value: Expression) -> int:
    return int(value.dim()[0][0])


def _as_batch(scores: Expression) -> Expression:
    """One batch element for each column, as DyNet's losses take them."""
    size, *count = scores.dim()[0]
    return dy.reshape(scores, (size,), batch_size=count[0] if count else 1)
