"""The training operations in PyTorch. The optimisers are DyNet's, so one config suits both."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional
from torch.optim.adam import adam

from udbox.nn.batching import Batch
from udbox.nn.runtime.layers import INSTRUCTION_SETS
from udbox.nn.training.backend import ADAM, RULED_OUT, Backend, Optimiser, Value
from udbox.nn.training.torch_kernels import Lstm, RoundedLinear, RowSums
from udbox.nn.training.torch_products import RoundedRows, Rows
from udbox.nn.weights import DIRECTIONS, Floats, Ids
from udbox.util.heap import return_freed_memory

_ADAM = {"beta1": 0.9, "eps": 1e-8, "weight_decay": 0.0, "amsgrad": False, "maximize": False, "fused": True}
_STEPS_BETWEEN_TRIMS = 25
_HIDDEN = (".input", ".state", ".head", ".dependent")  # the matrices that Muon takes
_MUON_MOMENTUM, _MUON_DECAY, _MUON_ROUNDS, _MUON_BLOCK = 0.9, 0.1, 4, 128
_LSTM_PARTS = {"input": "weight_ih_l0", "state": "weight_hh_l0", "bias": "bias_ih_l0"}
_FEW_NUMBERS = 20_000  # PyTorch's own way of selecting so few is faster than `RowSums`


@contextmanager
def _without_denormals() -> Iterator[None]:
    """They are slow, and vanishing gradients make many. Parsing in the same process must still have them."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


class _Used(NamedTuple):
    """The part of an embedding table that a batch reads."""

    rows: Value
    vectors: Value
    numbers: NDArray[Any]  # for each row of the table, its place in `vectors`


class TorchBackend(Backend):
    def __init__(
        self, random: np.random.Generator, device: str, bfloat16: bool, muon: bool, int8: bool
    ) -> None:
        super().__init__(random)
        torch.set_num_threads(1)
        torch.set_float32_matmul_precision("high")
        _keep_freed_memory()
        self._device, self._muon = device, muon
        self._int8 = int8 and device == "cpu" and "avx512-vnni" in INSTRUCTION_SETS
        has_bfloat16 = device != "cpu" or bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())
        self._bfloat16 = bfloat16 and has_bfloat16 and not self._int8
        self._precision = partial(torch.autocast, device, torch.bfloat16) if self._bfloat16 else nullcontext
        self._lstms: dict[str, Value] = {}
        self._used: dict[str, _Used] = {}
        self._packing: tuple[Batch, list[Value], NDArray[Any]] | None = None

    def add_values(self, name: str, values: NDArray[Any]) -> None:
        if name in self._parameters:  # an LSTM's
            self.set(name, values)
        else:
            self._parameters[name] = (
                self.given(values).clone().requires_grad_(not name.startswith("embedding."))
            )

    def add_bilstm(self, name: str, inputs: int, units: int) -> None:
        lstm = self._lstms[name] = torch.nn.LSTM(inputs, units, bidirectional=True, device=self._device)
        for direction, suffix in zip(DIRECTIONS, ("", "_reverse"), strict=True):
            getattr(lstm, f"bias_hh_l0{suffix}").requires_grad_(False).zero_()
            for part, theirs in _LSTM_PARTS.items():
                self._parameters[f"{name}.{direction}.{part}"] = getattr(lstm, theirs + suffix)
        super().add_bilstm(name, inputs, units)

    def get(self, name: str) -> Floats:
        return self._in_other_order(name, self._parameters[name].detach().cpu().numpy().copy())

    def set(self, name: str, values: NDArray[Any]) -> None:
        self._parameters[name].data.copy_(self.given(self._in_other_order(name, values)))

    def start_training(self, optimiser: Optimiser = ADAM) -> None:
        self._optimiser = optimiser
        self._moments = {name: each.new_zeros(2, *each.shape) for name, each in self._parameters.items()}
        self._counts = {name: each.new_zeros(()) for name, each in self._parameters.items()}

    def start_epoch(self, seed: int) -> None:
        torch.manual_seed(seed)
        self._bits = np.random.SFC64(seed)

    def new_graph(self) -> None:
        self._packing, self._used = None, {}

    @_without_denormals()
    def step(self, losses: list[Value], divisor: float, learning_rate: float) -> Value:
        if not losses:
            return 0.0
        loss = torch.stack(losses).sum()
        (loss / divisor).backward()
        reached = self._parameters | {name: used.vectors for name, used in self._used.items()}
        reached = {name: each for name, each in reached.items() if each.grad is not None}
        with torch.no_grad():
            if clip := self._optimiser.clip:
                flat = [each.grad.ravel() for each in reached.values()]
                norm = torch.stack([each @ each for each in flat]).sum().sqrt()
                if self._device != "cpu" or norm > clip:  # asking a GPU would make us wait
                    torch.nn.utils.clip_grads_with_norm_(reached.values(), clip, norm)
            self._update(reached, learning_rate)
            for name, used in self._used.items():
                self._parameters[name].index_copy_(0, used.rows, used.vectors)
            for table, row in self._held_at_zero:
                table[row] = 0
        for each in reached.values():
            each.grad = None
        self.steps += 1
        if self.steps % _STEPS_BETWEEN_TRIMS == 0:
            return_freed_memory()  # tensors of ever new sizes leave holes in the heap
        return loss.detach()

    def _update(self, reached: dict[str, Value], rate: float) -> None:
        for_adam = {}
        for name, each in reached.items():
            if not self._optimiser.adam:
                each.sub_(each.grad, alpha=rate)
            elif self._muon and name.endswith(_HIDDEN):
                momentum = self._moments[name][0].lerp_(each.grad, 1 - _MUON_MOMENTUM)
                direction = each.grad.lerp_(momentum, _MUON_MOMENTUM)
                direction = _in_blocks(direction.bfloat16() if self._bfloat16 else direction)
                # The step is about as large as Adam's, so that one learning rate suits both.
                each.mul_(1 - rate * _MUON_DECAY).sub_(direction, alpha=rate * 0.2 * max(each.shape) ** 0.5)
            elif used := self._used.get(name):
                for_adam[name] = [moment.index_select(0, used.rows) for moment in self._moments[name]]
            else:
                for_adam[name] = list(self._moments[name])
        values, counts = [reached[name] for name in for_adam], [self._counts[name] for name in for_adam]
        means, squares = ([each[which] for each in for_adam.values()] for which in (0, 1))
        gradients = [each.grad for each in values]
        adam(values, gradients, means, squares, [], counts, lr=rate, beta2=self._optimiser.beta_2, **_ADAM)
        for name in self._used.keys() & for_adam:
            for moment, part in zip(self._moments[name], for_adam[name], strict=True):
                moment.index_copy_(0, self._used[name].rows, part)

    def scale_weights(self, factor: float) -> None:
        for each in self._parameters.values():
            each.data.mul_(factor)

    def columns_of(self, name: str) -> Value:
        return torch.atleast_2d(self._parameters[name].t())

    def given(self, rows: NDArray[Any]) -> Value:
        return _on_device(rows.astype(np.float32, copy=False), self._device)

    def to_numpy(self, values: Sequence[Value]) -> list[Floats]:
        copies = [each.detach().contiguous().to("cpu", non_blocking=True) for each in values]
        if self._device != "cpu":
            torch.cuda.synchronize()
        return [each.numpy() for each in copies]

    def embed(self, channel: str, ids: Ids) -> Value:
        name = f"embedding.{channel}"
        if name not in self._used:  # a channel that is read twice has the same ids
            table = self._parameters[name]
            is_used = np.zeros(len(table), bool)
            is_used[ids] = True
            rows = _on_device(np.flatnonzero(is_used), self._device)
            self._used[name] = _Used(
                rows, table.index_select(0, rows).requires_grad_(), np.cumsum(is_used) - 1
            )
        return self._row_sums(self._used[name].vectors, self._used[name].numbers[ids])

    def mixture(self, name: str, layers: Floats) -> Value:
        return self._parameters[name].softmax(0) @ self.given(layers)

    def bilstm(self, name: str, inputs: Value, batch: Batch) -> Value:
        if self._device == "cpu" and self._bfloat16:
            return self.side_by_side([self._padded_lstm(name, back, inputs, batch) for back in (False, True)])
        if self._packing is None or self._packing[0] is not batch:
            longest_first = np.argsort(-batch.lengths, kind="stable")
            is_word = batch.is_word()[longest_first].T
            ahead, behind = (batch.padded(back)[longest_first].T[is_word] for back in (False, True))
            orders = [_on_device(each, self._device) for each in (ahead, behind, np.argsort(ahead))]
            self._packing = batch, orders, is_word.sum(axis=1)
        _, (ahead, behind, unpacking), sizes = self._packing
        if self._device != "cpu":
            packed = torch.nn.utils.rnn.PackedSequence(inputs.index_select(0, ahead), torch.from_numpy(sizes))
            return self._lstms[name](packed)[0].data.index_select(0, unpacking)
        outputs = []
        for direction, order in zip(DIRECTIONS, (ahead, behind), strict=True):
            layer = (self._parameters[f"{name}.{direction}.{part}"] for part in _LSTM_PARTS)
            outputs.append(Lstm.apply(inputs, order, sizes, RoundedRows if self._int8 else Rows, *layer))
        return self.side_by_side(outputs)

    def _padded_lstm(self, name: str, backward: bool, inputs: Value, batch: Batch) -> Value:
        """Only padded input reaches a CPU's kernel for bfloat16. Either direction has its padding last."""
        order, is_word, lstm = batch.padded(backward).T, batch.is_word().T, self._lstms[name]
        start = inputs.new_zeros(1, order.shape[1], lstm.hidden_size)
        padded = self.select(inputs, order.ravel()).view(*order.shape, -1)
        with self._precision():
            weights = lstm.all_weights[backward]
            states = torch.lstm(padded, (start, start), weights, True, 1, 0.0, True, False, False)[0].float()
        return self.select(states.flatten(0, 1), np.flatnonzero(is_word)[np.argsort(order[is_word])])

    def linear(self, name: str, inputs: Value, bias: str | None = None) -> Value:
        matrix, offsets = self._parameters[name], self._parameters[bias] if bias else None
        if self._int8 and not name.endswith(".output"):  # a softmax's small gradients would be rounded away
            return RoundedLinear.apply(inputs, matrix, offsets)
        with self._precision():
            return functional.linear(inputs, matrix, offsets).float()

    def grouped_linear(self, name: str, inputs: Value, groups: int, offsets: Value) -> Value:
        by_group = (each.unflatten(0, (groups, -1)) for each in (offsets, inputs, self._parameters[name].t()))
        return torch.baddbmm(*by_group).flatten(0, 1)

    def some_outputs(self, name: str, inputs: Value, rows: NDArray[Any], offsets: Floats) -> Value:
        matrix, bias = (self.select(self._parameters[f"{name}.{each}"], rows) for each in ("output", "bias"))
        with self._precision():
            return functional.linear(inputs, matrix, bias + self.given(offsets)).float()

    def side_by_side(self, parts: Sequence[Value]) -> Value:
        return torch.cat(list(parts), 1)

    def stacked(self, parts: Sequence[Value]) -> Value:
        return torch.cat(list(parts))

    def split(self, value: Value, counts: Sequence[int]) -> list[Value]:
        return list(value.split(list(counts)))

    def select(self, value: Value, rows: NDArray[Any]) -> Value:
        chosen = self._row_sums(value, rows.reshape(-1, 1))
        return chosen if rows.ndim == 1 else chosen.view(len(rows), -1)

    def slot_sum(self, value: Value, rows: Ids) -> Value:
        slots = rows.shape[1]
        return self._row_sums(value.view(len(value) * slots, -1), rows * slots + np.arange(slots))

    def _row_sums(self, value: Value, rows: NDArray[Any]) -> Value:
        rows = rows.astype(np.int64)
        if self._device == "cpu" and value.dim() == 2 and rows.size * value.shape[1] > _FEW_NUMBERS:
            return RowSums.apply(value.contiguous(), rows)
        chosen = value.index_select(0, _on_device(rows.ravel(), self._device))  # on a GPU a bag would sort
        return chosen if rows.shape[1] == 1 else chosen.view(*rows.shape, -1).sum(1)

    def times(self, first: Value, second: Value) -> Value:
        return first * second

    def dropout(self, value: Value, rate: float) -> Value:
        if self._device != "cpu" or not rate:
            return functional.dropout(value, rate)
        # PyTorch draws one random number at a time. This draws four, and is five times as fast.
        draws = self._bits.random_raw(value.numel() // 4 + 1).view(np.uint16)[: value.numel()]
        mask = np.multiply(draws >= round(rate * 2**16), np.float32(1 / (1 - rate)), dtype=np.float32)
        return value * torch.from_numpy(mask).view(value.shape)

    def tanh(self, value: Value) -> Value:
        return value.tanh()

    def sigmoid(self, value: Value) -> Value:
        return value.sigmoid()

    def relu(self, value: Value) -> Value:
        return value.relu()

    def class_loss(self, scores: Value, classes: Ids, margin: bool = False) -> Value:
        right = _on_device(classes.astype(np.int64), self._device)
        if margin:
            return functional.multi_margin_loss(scores, right, reduction="sum") * scores.shape[1]
        return functional.cross_entropy(scores, right, reduction="sum")

    def squared_loss(self, errors: Value) -> Value:
        return errors.square().sum()

    def set_loss(
        self, scores: Value, legal: NDArray[np.bool_], right: NDArray[np.bool_], margin: bool
    ) -> Value:
        masked = scores + self.given(np.where([legal & ~right if margin else legal, right], 0, RULED_OUT))
        others, best = masked.amax(2) if margin else masked.logsumexp(2)
        return ((others - best + 1).relu() if margin else others - best).sum()

    def _in_other_order(self, name: str, values: NDArray[Any]) -> NDArray[Any]:
        """PyTorch has an LSTM's last two gates the other way round."""
        if name.partition(".")[0] not in self._lstms:
            return values
        entry, forget, third, fourth = np.split(values, 4)
        return np.concatenate([entry, forget, fourth, third])


def _in_blocks(matrix: Value) -> Value:
    """Orthogonalised a few columns at a time, which takes a quarter of the time and learns no slower."""
    side = int(matrix.shape[0] > matrix.shape[1])
    blocks = matrix.tensor_split(-(-matrix.shape[side] // _MUON_BLOCK), side)
    return torch.cat([*map(_orthogonalised, blocks)], side)


def _orthogonalised(matrix: Value) -> Value:
    """Muon's Newton-Schulz iteration. PyTorch's own is always in bfloat16, which some processors crawl in."""
    is_tall = matrix.shape[0] > matrix.shape[1]
    matrix = matrix.div_(matrix.norm().clamp(min=1e-7))
    matrix = matrix.T if is_tall else matrix

    def factor_for(gram: Value) -> Value:
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        factor.diagonal().add_(3.4445)
        return factor

    if matrix.is_cuda or matrix.dtype != torch.float32:
        for _ in range(_MUON_ROUNDS):
            matrix = factor_for(matrix @ matrix.T) @ matrix
        return matrix.T if is_tall else matrix
    # The same with only small, square products, which need full precision.
    gram = matrix @ matrix.T
    total = factor = factor_for(gram)
    for _ in range(_MUON_ROUNDS - 1):
        gram = factor @ gram @ factor
        factor = factor_for(gram)
        total = factor @ total
    return matrix.T @ total.T if is_tall else total @ matrix


def _on_device(array: NDArray[Any], device: str) -> Value:
    """Without waiting for the work that the GPU still has to do."""
    tensor = torch.from_numpy(np.ascontiguousarray(array))
    return tensor if device == "cpu" else tensor.pin_memory().to(device, non_blocking=True)


def _keep_freed_memory() -> None:
    """glibc would return each step's tensors to the kernel, and fault them in again for the next."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(-1, 1 << 30)  # M_TRIM_THRESHOLD
        mallopt(-3, 32 << 20)  # M_MMAP_THRESHOLD
