"""The parsers, each behind the protocol in `protocol.py`. Importing this package loads none of them."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from udbox.features.training_data import TrainingData
    from udbox.nn.runtime.pretrained.context import Context
    from udbox.nn.runtime.udpipe import UDPipe
    from udbox.parsers.protocol import Config, Learner, NetworkConfig, Parser

KINDS = ("covington", "dinn", "udpipe")
MAX_BEAM = 100


def load_parser(
    kind: str,
    files: Mapping[str, bytes],
    udpipe: "Callable[[], UDPipe] | None" = None,
    context: "Context | None" = None,
) -> "Parser":
    """Make a parser from a bundle's files and, if it calls for them, its UDPipe model and encoder.

    Raises ValueError or KeyError if they do not fit together.
    """
    parser: Parser = import_module(f"udbox.parsers.{kind}.parser").load(files, udpipe, context)
    return parser


def load_config(kind: str, preset: str) -> "Config":
    config: Config = import_module(f"udbox.parsers.{kind}.config").PRESETS[preset]
    return config


def presets_of(kind: str) -> list[str]:
    return list(import_module(f"udbox.parsers.{kind}.config").PRESETS)


def new_learner(config: "NetworkConfig", data: "TrainingData", seed: int) -> "Learner":
    learner: Learner = import_module(f"udbox.parsers.{config.kind}.training.learner").new_learner(
        data, config, seed
    )
    return learner


def files_of(kind: str) -> tuple[str, ...]:
    """The names that a parser's files may have in a bundle."""
    return tuple(import_module(f"udbox.parsers.{kind}").FILES)
