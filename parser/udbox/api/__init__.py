"""The Python interface. It raises `UdboxError`s, never prints or exits, and imports only what is used."""

from udbox.api.arguments import Folders, StrPath
from udbox.api.parsing import Pipeline, load
from udbox.api.running import make_task, run
from udbox.api.scoring import evaluate, leaderboard, validate

__all__ = [
    "Folders",
    "Pipeline",
    "StrPath",
    "evaluate",
    "leaderboard",
    "load",
    "make_task",
    "run",
    "validate",
]
