"""Reading from pipes without waiting on any one of them."""

import os
import select
from collections.abc import Iterable

_BLOCK_BYTES = 1 << 16


def wait_for(pipes: Iterable[int], seconds: float) -> bool:
    """Whether a pipe can be read within the time. select() fails on descriptors from 1,024 up."""
    poller = select.poll()
    for pipe in pipes:
        poller.register(pipe, select.POLLIN)
    return bool(poller.poll(seconds * 1000))


class Pipe:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.is_open = True
        self._unfinished = bytearray()

    def read(self) -> bytes:
        """A block of what has arrived, which may be nothing."""
        if not self.is_open or not wait_for([self.descriptor], 0):
            return b""
        block = os.read(self.descriptor, _BLOCK_BYTES)
        self.is_open = bool(block)
        return block

    def lines(self) -> list[str]:
        self._unfinished += (block := self.read())
        if b"\n" not in block:  # a line may be many megabytes
            return []
        *lines, self._unfinished = self._unfinished.split(b"\n")
        return [line.decode(errors="replace") for line in lines]
