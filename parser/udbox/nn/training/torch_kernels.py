"""The operations for which PyTorch's own kernels are slow on a CPU, each with its gradient."""

from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from udbox.nn.training.backend import Value
from udbox.nn.training.cells import Cells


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


class Recurrence(torch.autograd.Function):  # type: ignore[misc]
    """An LSTM after its product with the input. PyTorch's fast one needs padding, and repacks its weights."""

    @staticmethod
    def forward(
        context: Any, driven: Value, from_state: Value, order: Value, sizes: NDArray[np.int64]
    ) -> Value:
        """`order` has the words step after step, longest sentence first; `sizes`, how many each has."""
        gates, ends = driven.index_select(0, order), np.cumsum(sizes)
        earlier = np.arange(len(order)) - np.repeat(np.append(0, sizes[:-1]), sizes)
        earlier[: sizes[0]] = -1
        steps = np.column_stack([ends - sizes, ends, earlier[ends - sizes]]).tolist()
        cells = Cells(gates.numpy(), earlier, sizes[0])
        states = gates.new_empty(len(order), from_state.shape[1])
        transposed, in_numpy = from_state.T.contiguous(), states.numpy()
        for (start, end, before), own in zip(steps, gates.split(sizes.tolist()), strict=True):
            if start:
                own.addmm_(states[before : before + end - start], transposed)
            cells.forward(in_numpy, start, end)
        context.kept = gates, cells, states, from_state.detach(), order, sizes, earlier, steps
        return torch.empty_like(states).index_copy_(0, order, states)

    @staticmethod
    def backward(context: Any, gradient: Value) -> tuple[Value, Value, None, None]:
        gates, cells, states, from_state, order, sizes, earlier, steps = context.kept
        to_states = gradient.index_select(0, order)
        in_numpy = to_states.numpy()
        for (start, end, before), own in zip(steps[::-1], gates.split(sizes.tolist())[::-1], strict=True):
            cells.backward(in_numpy, start, end)  # `own` is now the gates' gradient
            if start:
                to_states[before : before + end - start].addmm_(own, from_state)
        to_weights = gates[sizes[0] :].T @ states.index_select(0, torch.from_numpy(earlier[sizes[0] :]))
        return gates.index_select(0, order.argsort()), to_weights, None, None
