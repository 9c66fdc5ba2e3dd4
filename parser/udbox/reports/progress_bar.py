"""A bar of bytes read, with the time left."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from udbox.reports.messages import logger
from udbox.util.decoding import OnRead

_DELAY_SECONDS = 0.5


@contextmanager
def progress_bar(total: int, hidden: bool = False) -> Iterator[OnRead | None]:
    """Only a terminal shows it. Yields what advances it."""
    if hidden or not sys.stderr.isatty():
        yield None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # no thread, since the process may fork
    with tqdm(total=total, unit="B", unit_scale=True, smoothing=0, miniters=1, delay=_DELAY_SECONDS) as bar:

        def make_room(record: logging.LogRecord) -> bool:
            bar.clear()
            return True

        logger().addFilter(make_room)
        try:
            yield bar.update
        finally:
            logger().removeFilter(make_room)
