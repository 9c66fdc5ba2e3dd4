"""Messages for people, in which users' text cannot pass for control codes."""

import logging
import re
import sys
from contextlib import suppress
from functools import cache

# C0 and C1 controls, line and paragraph separators, bidi overrides and isolates, and what XML cannot hold.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def plain(text: str) -> str:
    """The text with each control character written as its escape, such as \\x1b or \\u202e."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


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
