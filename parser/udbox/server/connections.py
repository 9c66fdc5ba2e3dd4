"""Listening, and hanging up on slow clients."""

import asyncio
import logging
import os
import re
import signal
import socket

import h11
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from udbox.util.errors import UsageError
from udbox.util.sizes import MIB

_MAX_HEAD = MIB  # the URL and the headers
_TIMED_OUT = b"HTTP/1.1 408 Request Timeout\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # the latter for a name that cannot be encoded
        number = getattr(error, "errno", None) or 0
        why = os.strerror(number) if number > 0 else "no such host"
        raise UsageError(
            f"cannot listen on port {port} of {host} ({why})", "give another --port or --host"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener


def url_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def serve(application: ASGIApp, listener: socket.socket, client_seconds: int) -> None:
    """Until SIGTERM or SIGINT, and then until every request that has begun is answered."""
    config = uvicorn.Config(
        application,
        http=_Impatient,
        ws="none",
        loop="asyncio",
        lifespan="off",
        timeout_keep_alive=client_seconds,
        h11_max_incomplete_event_size=_MAX_HEAD,
        headers=[("Access-Control-Allow-Origin", "*"), ("X-Content-Type-Options", "nosniff")],
        proxy_headers=False,
        log_level="error",
        access_log=False,  # a URL may hold the text
    )
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)  # its warnings quote the body
    server = uvicorn.Server(config)
    signal.signal(signal.SIGTERM, server.handle_exit)  # uvicorn raises it again when it has finished
    server.run([listener])


class _Impatient(H11Protocol):
    """uvicorn limits only the pause between requests. The same limit holds here for sending one, and for
    taking each piece of its answer."""

    _timer: asyncio.TimerHandle | None = None
    _is_idle = True

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer(is_idle=True)

    def data_received(self, data: bytes) -> None:
        if self._is_idle:
            self._start_timer(is_idle=False)
        if (
            self.conn.their_state is h11.IDLE
            and not data.isascii()
            and b"\n" not in self.conn.trailing_data[0]
        ):
            line, end, rest = data.partition(
                b"\n"
            )  # curl sends a query's letters as typed, which h11 refuses
            data = re.sub(rb"[\x80-\xff]", lambda byte: b"%%%X" % ord(byte[0]), line) + end + rest
        super().data_received(data)

    def pause_writing(self) -> None:
        self._start_timer(is_idle=True)
        super().pause_writing()

    def on_response_complete(self) -> None:
        self._start_timer(is_idle=True)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer:
            self._timer.cancel()
        super().connection_lost(exc)

    def _start_timer(self, is_idle: bool) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._is_idle = self.loop.call_later(self.timeout_keep_alive, self._hang_up), is_idle

    def _hang_up(self) -> None:
        is_unanswered = self.cycle and not self.cycle.response_started
        if is_unanswered and not self.cycle.more_body and not self.flow.write_paused:
            return  # it is the client that waits
        if not self._is_idle and (is_unanswered or not self.cycle or self.cycle.response_complete):
            self.transport.write(_TIMED_OUT)
        self.transport.abort()
