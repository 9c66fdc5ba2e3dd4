"""The training operations in PyTorch, for a GPU. The optimiser is DyNet's, so one config suits both."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional
from torch.overrides import TorchFunctionMode

from udbox.nn.batching import Batch
from udbox.nn.training.backend import RULED_OUT, Value
from udbox.nn.weights import DIRECTIONS, Floats, Ids, Weights
from udbox.util.errors import UsageError

_BETAS, _EPSILON, _CLIP = (0.9, 0.95), 1e-8, 5.0
_HIDDEN = (".input", ".state", ".head", ".dependent")
_MUON = {"weight_decay": 0.1, "momentum": 0.9, "ns_steps": 4, "adjust_lr_fn": "match_rms_adamw"}
_LSTM_PARTS = {"input": "weight_ih_l0", "state": "weight_hh_l0", "bias": "bias_ih_l0"}


def on_device(array: NDArray[Any], device: str) -> Value:
    """Without waiting for the work that the GPU still has to do."""
    tensor = torch.from_numpy(np.ascontiguousarray(array))
    return tensor if device == "cpu" else tensor.pin_memory().to(device, non_blocking=True)


def _has_bfloat16(device: str) -> bool:
    return device != "cpu" or bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())


class _WithoutBfloat16(TorchFunctionMode):  # type: ignore[misc]
    """PyTorch's Muon always casts to bfloat16, which is 20 times slower on a processor that lacks it."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        return args[0].clone() if func is torch.Tensor.bfloat16 else func(*args, **(kwargs or {}))


class TorchBackend:
    def __init__(
        self, random: np.random.Generator, device: str, bfloat16: bool = False, muon: bool = False
    ) -> None:
        torch.set_num_threads(1)
        torch.set_float32_matmul_precision("high")
        self._random, self._device = random, device
        bfloat16 = bfloat16 and _has_bfloat16(device)
        self._precision = partial(torch.autocast, device, torch.bfloat16, bfloat16)  # of the large products
        self._parameters: dict[str, Value] = {}
        self._lstms: dict[str, Value] = {}
        self._moments: dict[str, tuple[Value, Value]] = {}  # of the embeddings
        self._used: dict[str, tuple[Value, Value, NDArray[Any]]] = {}  # a batch's rows of each
        self._muon = muon
        self._step_precision = _WithoutBfloat16 if muon and not bfloat16 else nullcontext
        self._optimisers: list[Any] = []
        self._packing: tuple[Batch, Value, Value, Value] | None = None
        self.steps = 0

    def add(self, name: str, *shape: int, scale: float | None = None) -> None:
        self._parameters[name] = self._tensor(self._uniform(shape, scale)).requires_grad_()

    def add_embedding(self, channel: str, values: int, size: int) -> None:
        self._parameters[f"embedding.{channel}"] = self._tensor(self._random.normal(0, 0.1, (values, size)))

    def add_bilstm(self, name: str, inputs: int, units: int) -> None:
        lstm = self._lstms[name] = torch.nn.LSTM(inputs, units, bidirectional=True, device=self._device)
        for direction, suffix in zip(DIRECTIONS, ("", "_reverse"), strict=True):
            getattr(lstm, f"bias_hh_l0{suffix}").requires_grad_(False).zero_()
            start = {
                "input": self._uniform((4 * units, inputs)),
                "state": self._uniform((4 * units, units)),
                "bias": np.repeat([0.0, 1.0, 0.0, 0.0], units),
            }
            for part, theirs in _LSTM_PARTS.items():
                self._parameters[f"{name}.{direction}.{part}"] = getattr(lstm, theirs + suffix)
                self._set(f"{name}.{direction}.{part}", start[part])

    def start_training(self) -> None:
        tables = {name: each for name, each in self._parameters.items() if name.startswith("embedding")}
        self._moments = {
            name: (torch.zeros_like(each), torch.zeros_like(each)) for name, each in tables.items()
        }
        hidden = {
            name: each for name, each in self._parameters.items() if self._muon and name.endswith(_HIDDEN)
        }
        dense = [each for name, each in self._parameters.items() if name not in tables | hidden]
        self._optimisers = [torch.optim.Adam(dense, betas=_BETAS, eps=_EPSILON, fused=True)]
        if hidden:
            self._optimisers.append(torch.optim.Muon(hidden.values(), **_MUON))

    def start_neutral(self) -> None:
        raise UsageError("transfer cannot train on a GPU", "leave out --set device")

    def start_epoch(self, seed: int) -> None:
        torch.manual_seed(seed)

    def catch_up(self, steps: int) -> None:
        self.steps = steps

    def weights(self) -> Weights:
        return {
            name: self._in_other_order(name, each.detach().cpu().numpy().copy())
            for name, each in self._parameters.items()
        }

    def restore(self, weights: Weights) -> None:
        for name in self._parameters:
            self._set(name, weights[name])

    def new_graph(self) -> None:
        self._packing, self._used = None, {}

    def columns_of(self, name: str) -> Value:
        return torch.atleast_2d(self._parameters[name].t())

    def given(self, rows: Floats) -> Value:
        return self._tensor(rows).requires_grad_()

    def gradient(self, given: Value) -> Floats:
        return np.asarray(given.grad.cpu().numpy())

    def embed(self, channel: str, ids: Ids) -> Value:
        name = f"embedding.{channel}"
        if name not in self._used:
            is_used = np.zeros(len(self._parameters[name]), bool)
            is_used[ids] = True
            rows = on_device(np.flatnonzero(is_used), self._device)
            self._used[name] = rows, self._parameters[name][rows].requires_grad_(), np.cumsum(is_used) - 1
        _, vectors, numbers = self._used[name]  # a channel that is read twice has the same ids
        if self._device == "cpu":
            return functional.embedding_bag(torch.from_numpy(numbers[ids]), vectors, mode="sum")
        return self.select(vectors, numbers[ids].ravel()).view(*ids.shape, -1).sum(1)  # a bag would sort

    def bilstm(self, name: str, inputs: Value, batch: Batch) -> Value:
        if self._device == "cpu":
            return self.side_by_side([self._padded_lstm(name, back, inputs, batch) for back in (False, True)])
        if self._packing is None or self._packing[0] is not batch:
            longest_first = np.argsort(-batch.lengths, kind="stable")
            is_word = batch.is_word()[longest_first].T
            order = batch.padded()[longest_first].T[is_word]
            there, back = (on_device(each, self._device) for each in (order, np.argsort(order)))
            self._packing = batch, there, back, torch.from_numpy(is_word.sum(axis=1))
        _, there, back, sizes = self._packing
        packed = torch.nn.utils.rnn.PackedSequence(inputs.index_select(0, there), sizes)
        return self._lstms[name](packed)[0].data.index_select(0, back)

    def _padded_lstm(self, name: str, backward: bool, inputs: Value, batch: Batch) -> Value:
        """On a CPU only padded input reaches the fast kernel. Either direction has its padding last."""
        order, is_word, lstm = batch.padded(backward).T, batch.is_word().T, self._lstms[name]
        start = inputs.new_zeros(1, order.shape[1], lstm.hidden_size)
        padded = self.select(inputs, order.ravel()).view(*order.shape, -1)
        with self._precision():
            weights = lstm.all_weights[backward]
            states = torch.lstm(padded, (start, start), weights, True, 1, 0.0, True, False, False)[0].float()
        return self.select(states.flatten(0, 1), np.flatnonzero(is_word)[np.argsort(order[is_word])])

    def linear(self, name: str, inputs: Value, bias: str | None = None) -> Value:
        with self._precision():
            offsets = self._parameters[bias] if bias else None
            return functional.linear(inputs, self._parameters[name], offsets).float()

    def some_outputs(self, name: str, inputs: Value, rows: NDArray[Any], offsets: Floats) -> Value:
        matrix, bias = (self.select(self._parameters[f"{name}.{each}"], rows) for each in ("output", "bias"))
        with self._precision():
            return functional.linear(inputs, matrix, bias + self._tensor(offsets)).float()

    def side_by_side(self, parts: Sequence[Value]) -> Value:
        return torch.cat(list(parts), 1)

    def stacked(self, parts: Sequence[Value]) -> Value:
        return torch.cat(list(parts))

    def select(self, value: Value, rows: NDArray[Any]) -> Value:
        return value.index_select(0, on_device(rows.astype(np.int64), self._device))

    def slot_sum(self, value: Value, rows: Ids) -> Value:
        slots = rows.shape[1]
        chosen = self.select(value.view(len(value) * slots, -1), (rows * slots + np.arange(slots)).ravel())
        return chosen.view(*rows.shape, -1).sum(1)

    def dropout(self, value: Value, rate: float) -> Value:
        return functional.dropout(value, rate)

    def tanh(self, value: Value) -> Value:
        return value.tanh()

    def relu(self, value: Value) -> Value:
        return value.relu()

    def to_numpy(self, values: Sequence[Value]) -> list[Floats]:
        copies = [each.detach().contiguous().to("cpu", non_blocking=True) for each in values]
        if self._device != "cpu":
            torch.cuda.synchronize()
        return [each.numpy() for each in copies]

    def class_loss(self, scores: Value, classes: Ids, margin: bool) -> Value:
        right = on_device(classes.astype(np.int64), self._device)
        if margin:
            return functional.multi_margin_loss(scores, right, reduction="sum") * scores.shape[1]
        return functional.cross_entropy(scores, right, reduction="sum")

    def set_loss(
        self, scores: Value, legal: NDArray[np.bool_], right: NDArray[np.bool_], margin: bool
    ) -> Value:
        masked = scores + self._tensor(np.where([legal & ~right if margin else legal, right], 0, RULED_OUT))
        others, best = masked.amax(2) if margin else masked.logsumexp(2)
        return ((others - best + 1).relu() if margin else others - best).sum()

    def step(
        self, losses: list[Value], divisor: float, learning_rate: float, to_inputs: bool = False
    ) -> Value:
        if not losses:
            return 0.0
        loss = torch.stack(losses).sum()
        (loss / divisor).backward()
        torch.nn.utils.clip_grad_norm_(
            [*self._parameters.values(), *(each[1] for each in self._used.values())], _CLIP
        )
        self.steps += 1
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = learning_rate
            with self._step_precision():
                optimiser.step()
        self._update_embeddings(learning_rate)
        for each in self._parameters.values():
            each.grad = None
        return loss.detach()

    def _update_embeddings(self, learning_rate: float) -> None:
        """Only the rows that the batch used. Plain Adam would go on moving a rare word for many steps."""
        first, second = _BETAS
        rate = learning_rate * (1 - second**self.steps) ** 0.5 / (1 - first**self.steps)
        for name, (rows, vectors, _) in self._used.items():
            means, squares = self._moments[name]
            means[rows] = mean = means[rows].lerp_(vectors.grad, 1 - first)
            squares[rows] = square = squares[rows].lerp_(vectors.grad.square(), 1 - second)
            self._parameters[name].index_add_(0, rows, mean / square.sqrt().add_(_EPSILON), alpha=-rate)

    def _uniform(self, shape: tuple[int, ...], scale: float | None = None) -> NDArray[Any]:
        scale = (6 / (shape[0] + shape[-1])) ** 0.5 if scale is None else scale
        return self._random.uniform(-scale, scale, shape)

    def _tensor(self, values: NDArray[Any]) -> Value:
        return on_device(values.astype(np.float32), self._device)

    def _set(self, name: str, values: NDArray[Any]) -> None:
        self._parameters[name].data.copy_(self._tensor(self._in_other_order(name, values)))

    def _in_other_order(self, name: str, values: NDArray[Any]) -> NDArray[Any]:
        """PyTorch has an LSTM's last two gates the other way round."""
        if name.partition(".")[0] not in self._lstms:
            return values
        entry, forget, third, fourth = np.split(values, 4)
        return np.concatenate([entry, forget, fourth, third])
