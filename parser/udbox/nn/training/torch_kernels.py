"""The operations for which PyTorch's own kernels are slow on a CPU, each with its gradient."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from udbox.nn.training.backend import Value
from udbox.nn.training.cells import Cells
from udbox.nn.training.torch_products import RoundedRows, Rows


class RowSums(torch.autograd.Function):  # type: ignore[misc]
    """An embedding bag whose gradient is a bag too, which is much faster than scattering it."""

    @staticmethod
    def forward(context: Any, table: Value, rows: NDArray[np.int64]) -> Value:
        context.rows, context.count = rows, len(table)
        return functional.embedding_bag(torch.from_numpy(rows), table.detach(), mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Value) -> tuple[Value, None]:
        rows = context.rows
        keys = rows.ravel().astype(np.min_scalar_type(context.count))  # numpy sorts short keys by radix
        readers = np.argsort(keys, kind="stable") // rows.shape[1]
        counts = np.bincount(keys, minlength=context.count)
        bags, starts = torch.from_numpy(readers), torch.from_numpy(np.cumsum(counts) - counts)
        return functional.embedding_bag(bags, gradient.contiguous(), starts, mode="sum"), None


class RoundedLinear(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, inputs: Value, matrix: Value, bias: Value | None) -> Value:
        inputs, (weights, step) = inputs.detach().contiguous(), RoundedRows.weights(matrix.detach())
        context.kept = inputs, weights, step
        return RoundedRows(inputs).times(weights.T, step, None if bias is None else bias.detach())

    @staticmethod
    def backward(context: Any, gradient: Value) -> tuple[Value | None, Value, Value | None]:
        (inputs, weights, step), rows = context.kept, RoundedRows(gradient.contiguous())
        for_inputs, _, for_bias = context.needs_input_grad
        to_inputs = rows.times(weights, step) if for_inputs else None
        return to_inputs, rows.outer(inputs), gradient.sum(0) if for_bias else None


class Lstm(torch.autograd.Function):  # type: ignore[misc]
    """One direction. PyTorch's fast one needs padding, and repacks its weights."""

    @staticmethod
    def forward(
        context: Any, inputs: Value, order: Value, sizes: NDArray[np.int64], rows: type[Rows], *layer: Value
    ) -> Value:
        """`order` has the words step after step, longest sentence first; `sizes`, how many each has."""
        inputs, ends = inputs.detach().index_select(0, order), np.cumsum(sizes)
        from_input, from_state = (rows.weights(each.detach()) for each in layer[:2])
        gates = rows(inputs).times(from_input[0].T, from_input[1], layer[2].detach())
        earlier = np.arange(len(order)) - np.repeat(np.append(0, sizes[:-1]), sizes)
        earlier[: sizes[0]] = -1
        steps = np.column_stack([ends - sizes, ends, earlier[ends - sizes]]).tolist()
        cells = Cells(gates.numpy(), earlier, sizes[0])
        states = gates.new_zeros(len(order) + 1, gates.shape[1] // 4)  # the last is before every sentence
        transposed, in_numpy = from_state[0].T.contiguous(), states.numpy()
        for (start, end, before), own in zip(steps, gates.split(sizes.tolist()), strict=True):
            if start:
                rows(states[before : before + end - start]).add_times(own, transposed, from_state[1])
            cells.forward(in_numpy, start, end)
        context.kept = (
            inputs,
            from_input,
            from_state,
            gates,
            cells,
            states,
            order,
            sizes,
            earlier,
            steps,
            rows,
        )
        return states.index_select(0, order.argsort())

    @staticmethod
    def backward(context: Any, gradient: Value) -> tuple[Value | None, ...]:
        inputs, from_input, from_state, gates, cells, states, order, sizes, earlier, steps, rows = (
            context.kept
        )
        to_states, parts = gradient.index_select(0, order), []
        in_numpy = to_states.numpy()
        for (start, end, before), own in zip(steps[::-1], gates.split(sizes.tolist())[::-1], strict=True):
            cells.backward(in_numpy, start, end)  # `own` is now the gates' gradient
            parts.append(rows(own))
            if start:
                parts[-1].add_times(to_states[before : before + end - start], *from_state)
        to_gates, previous = rows.stacked(gates, parts[::-1]), torch.from_numpy(earlier % len(states))
        to_inputs = to_gates.times(*from_input).index_select(0, order.argsort())
        to_layer = to_gates.outer(inputs), to_gates.outer(states.index_select(0, previous)), gates.sum(0)
        return to_inputs, None, None, None, *to_layer
