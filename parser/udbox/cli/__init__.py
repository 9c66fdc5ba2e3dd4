"""The command line. Each command is a module here, imported only when it is called."""

import atexit
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

from udbox.reports.messages import logger
from udbox.util.errors import UdboxError
from udbox.util.version import __version__

COMMANDS = (
    *("parse", "view", "models", "download", "serve", "run", "route", "bench"),
    *("evaluate", "make-task", "validate", "leaderboard", "train", "transfer", "prepare"),
)
REFUSED = 2


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = "udbox.cli." + cmd_name.replace("-", "_")
        return import_module(module).command if cmd_name in COMMANDS else None


@click.group(
    cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="udbox")
def udbox() -> None:
    """Parse text into Universal Dependencies trees, and evaluate parsers blind, as CoNLL 2017 did.

    \b
    To begin:  echo "It works." | udbox parse --model English
               udbox models

    A bundle is a model's folder. A task is a folder of test sets, which its metadata.json lists. Each set has
    raw text, or a psegmorfile: the same text with predicted sentences, words and tags.
    """


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    statuses: list[int] = []
    if arguments is None:  # the process is ours. Handlers that are registered later run before this one.
        atexit.register(_exit_at_once, statuses)
    # Before numpy is imported: its thread pool would only cost memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Process 1 ignores a signal that has no handler, and an exit clears away partial files.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    _prepare_stdout()
    log = logger()
    try:
        status = udbox.main(arguments, prog_name="udbox", standalone_mode=False)
        sys.stdout.flush()
    except UdboxError as error:
        log.error("%s", error)
        status = REFUSED
    except click.ClickException as error:
        error.show()
        status = error.exit_code
    except (click.Abort, KeyboardInterrupt):
        status = 128 + signal.SIGINT
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit's flush fails again
        if not isinstance(error, BrokenPipeError):
            log.error("%s: %s", error.filename or "standard output", error.strerror or error)
        status = 1
    statuses.append(status or 0)
    sys.exit(status)


def _prepare_stdout() -> None:
    if sys.stdout is None:  # it is closed, so writing to it must fail
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    elif isinstance(sys.stdout.buffer, io.RawIOBase):  # under PYTHONUNBUFFERED a short write goes unnoticed
        sys.stdout = os.fdopen(sys.stdout.fileno(), "w", buffering=1, closefd=False)
    sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")  # type: ignore[union-attr]


def _exit_at_once(statuses: list[int]) -> None:
    """Spare the interpreter freeing every module and model, which is a twentieth of a short command."""
    with suppress(OSError, ValueError, AttributeError):  # the usual exit then reports it
        sys.stdout.flush()
        sys.stderr.flush()
        if statuses:
            os._exit(statuses[0])
