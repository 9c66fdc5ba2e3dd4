"""Choosing the library that trains a network."""

from importlib import import_module
from importlib.util import find_spec

import numpy as np

from udbox.nn.training.backend import Backend
from udbox.util.errors import UsageError

DEVICES = ("cpu", "torch-cpu", "cuda")  # DyNet; PyTorch; PyTorch on a GPU


def check_device(device: str) -> None:
    if device not in DEVICES:
        raise ValueError("device must be cpu, torch-cpu or cuda")


def check_gpu(device: str) -> None:
    if not find_spec("torch"):
        raise UsageError("training on a GPU needs udbox[gpu]", "install udbox again with that extra")
    if device == "cuda" and not import_module("torch").cuda.is_available():
        raise UsageError("PyTorch finds no GPU", "leave out --set device=cuda")


def new_backend(
    device: str, random: np.random.Generator, bfloat16: bool = False, muon: bool = False, int8: bool = False
) -> Backend:
    if device == "cpu":
        from udbox.nn.training.dynet_backend import DynetBackend

        return DynetBackend(random)
    from udbox.nn.training.torch_backend import TorchBackend

    return TorchBackend(random, device.removeprefix("torch-"), bfloat16, muon, int8)
