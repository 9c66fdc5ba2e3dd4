"""The training operations in DyNet. Its matrices hold one word, or one state, in each column."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from udbox.nn.batching import Batch
from udbox.nn.training.backend import RULED_OUT
from udbox.nn.training.parameters import Expression, Parameters, as_columns, dy, transposed
from udbox.nn.weights import DIRECTIONS, Floats, Ids


class DynetBackend(Parameters):
    add = Parameters._add
    add_embedding = Parameters._add_embedding
    start_training = Parameters._optimise
    step = Parameters._step

    def add_bilstm(self, name: str, inputs: int, units: int) -> None:
        for way in (f"{name}.{direction}" for direction in DIRECTIONS):
            self.add(f"{way}.input", 4 * units, inputs)
            self.add(f"{way}.state", 4 * units, units)
            open_forget_gate = np.repeat([0.0, 1.0, 0.0, 0.0], units)
            self._parameters[f"{way}.bias"] = self._collection.parameters_from_numpy(open_forget_gate)

    def new_graph(self) -> None:
        dy.renew_cg()

    def columns_of(self, name: str) -> Expression:
        parameter = self._parameters[name]
        return parameter if len(shape := parameter.shape()) == 2 else dy.reshape(parameter, (*shape, 1))

    def given(self, rows: Floats) -> Expression:
        return as_columns(rows) * 1.0  # a reshape keeps no gradient

    def gradient(self, given: Expression) -> Floats:
        return np.asarray(given.gradient().reshape(given.dim()[0][0], -1).T, np.float32)

    def embed(self, channel: str, ids: Ids) -> Expression:
        return self._look_up(channel, ids, None)

    def bilstm(self, name: str, inputs: Expression, batch: Batch) -> Expression:
        return dy.concatenate(
            [self._lstm(f"{name}.{way}", way == "backward", inputs, batch) for way in DIRECTIONS]
        )

    def linear(self, name: str, inputs: Expression, bias: str | None = None) -> Expression:
        product = self._parameters[name] * inputs
        return dy.colwise_add(product, self._parameters[bias]) if bias else product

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

    def select(self, value: Expression, rows: NDArray[Any]) -> Expression:
        return dy.select_cols(value, rows.tolist())

    def slot_sum(self, value: Expression, rows: Ids) -> Expression:
        (width, count), slots = value.dim()[0], rows.shape[1]
        by_slot = dy.reshape(value, (width // slots, slots * count))
        return dy.esum([self.select(by_slot, rows[:, slot] * slots + slot) for slot in range(slots)])

    def dropout(self, value: Expression, rate: float) -> Expression:
        return dy.dropout(value, rate) if rate else value

    def tanh(self, value: Expression) -> Expression:
        return dy.tanh(value)

    def relu(self, value: Expression) -> Expression:
        return dy.rectify(value)

    def to_numpy(self, values: Sequence[Expression]) -> list[Floats]:
        return list(map(transposed, values))

    def class_loss(self, scores: Expression, classes: Ids, margin: bool) -> Expression:
        loss = dy.hinge_batch if margin else dy.pickneglogsoftmax_batch
        return dy.sum_batches(loss(_as_batch(scores), classes.tolist()))

    def set_loss(
        self, scores: Expression, legal: NDArray[np.bool_], right: NDArray[np.bool_], margin: bool
    ) -> Expression:
        def among(allowed: NDArray[np.bool_]) -> Expression:
            return _as_batch(scores + as_columns(np.where(allowed, 0, RULED_OUT).astype(np.float32)))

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


def _as_batch(scores: Expression) -> Expression:
    """One batch element for each column, as DyNet's losses take them."""
    size, *count = scores.dim()[0]
    return dy.reshape(scores, (size,), batch_size=count[0] if count else 1)
