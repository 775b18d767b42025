"""The limits on connections that uvicorn lacks: on their number, on silence and on a long head."""

import asyncio
import socket
import sys
from contextlib import suppress

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MOST = 8000
PATIENCE = 30  # seconds, for a request to arrive
LONGEST_HEAD = 256 * 1024
SPARE_FILES = 64  # for the other processes' pipes, the logs and Python itself
HEAD_TOO_LONG = (
    b"HTTP/1.1 431 Request Header Fields Too Large\r\nConnection: close\r\n\r\n"
    b"A request's headers may take at most 256 KB."
)


def most_allowed() -> int:
    """As many as the system lets this process have, up to MOST. Half its files are for threads."""
    if sys.platform == "win32":
        return MOST
    import resource

    wanted = 2 * MOST + SPARE_FILES
    allowed, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return MOST
    allowed = wanted if hard_limit == resource.RLIM_INFINITY else min(wanted, hard_limit)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard_limit))
    return (allowed - SPARE_FILES) // 2


class Connection(HttpToolsProtocol):
    most = MOST
    _open: set["Connection"] = set()
    # Those that have yet to finish a request's head, the oldest first, each with its deadline.
    _unheard: dict["Connection", asyncio.TimerHandle] = {}

    @classmethod
    def close_all(cls) -> None:
        for one in cls._open:
            one.transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # A reply's body must not wait for its head to be acknowledged, which can take 40 ms.
        with suppress(OSError):  # the other end has gone already
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._open.add(self)
        self._await_a_head()
        if len(self._open) > self.most:  # which closes this one, if no older is silent
            next(iter(self._unheard))._drop()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open.discard(self)
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._await_a_head_after_a_reply()
        super().data_received(data)
        if self in self._unheard:
            self._head_size += len(data)
            if self._head_size > LONGEST_HEAD:
                self.transport.write(HEAD_TOO_LONG)
                self._drop()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._await_a_head()

    def on_headers_complete(self) -> None:
        self._stop_waiting()
        super().on_headers_complete()

    def _await_a_head_after_a_reply(self) -> None:
        """Any byte stops uvicorn's own wait for the next request, even one that begins none."""
        if self.cycle and self.cycle.response_complete:
            self._await_a_head()

    def _await_a_head(self) -> None:
        if self not in self._unheard:
            self._head_size = 0
            self._unheard[self] = self.loop.call_later(PATIENCE, self._drop)

    def _stop_waiting(self) -> None:
        if deadline := self._unheard.pop(self, None):
            deadline.cancel()

    def _drop(self) -> None:
        self._stop_waiting()
        self.transport.close()
