"""Blind evaluation of Universal Dependencies parsers."""

from udbox.api import Pipeline, evaluate, leaderboard, load, make_task, run, validate
from udbox.util.errors import ClusterError, InputError, ModelError, OutputError, UdboxError, UsageError
from udbox.util.version import __version__

__all__ = [
    "ClusterError",
    "InputError",
    "ModelError",
    "OutputError",
    "Pipeline",
    "UdboxError",
    "UsageError",
    "__version__",
    "evaluate",
    "leaderboard",
    "load",
    "make_task",
    "run",
    "validate",
]
