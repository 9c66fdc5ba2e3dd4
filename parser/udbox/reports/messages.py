"""The command line's messages. They go through `logging`, to standard error, one line each."""

import logging
import sys
from contextlib import suppress
from functools import cache

from udbox.reports.visible import plain


class _StandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = f"udbox: {record.levelname.lower()}: " if record.levelno >= logging.WARNING else ""
        with suppress(OSError):  # a closed or full log must not end a run
            print(prefix + plain(record.getMessage()), file=sys.stderr, flush=True)


@cache
def logger() -> logging.Logger:
    """The package's logger. After the first call, it prints what any udbox module logs at INFO or above."""
    package = logging.getLogger("udbox")
    package.addHandler(_StandardError())
    package.setLevel(logging.INFO)
    return package


def say(*lines: str) -> None:
    for line in lines:
        logger().info(line)


def warn(*warnings: str) -> None:
    for warning in warnings:
        logger().warning(warning)
