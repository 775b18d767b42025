"""No visitor has more than a share of the server: one running thread, and one of the workers."""

import ipaddress
import socket
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse

from table.models import BrowserKey
from table.store import keys
from table.store.faults import UNAVAILABLE
from table.web.common import errors
from table.web.common.request import Handler, Request
from table.web.common.turnstile import Turnstile, stepping_aside, thinking_apart
from table.workers import processes
from table.workers.waiting_room import AbandonedError, Asker, BusyError

CLIENT_CLOSED_REQUEST = 499  # as nginx numbers it; nobody reads this reply
# Seconds. One who asks again the moment they are refused would otherwise keep a core busy.
PAUSE_AFTER_A_REFUSAL = 0.01


class _Lines:
    """A turnstile for each visitor who has requests open."""

    def __init__(self) -> None:
        self._turnstiles: dict[int | str, Turnstile] = {}
        self._open = Counter[int | str]()
        self._lock = threading.Lock()

    @contextmanager
    def in_turn(self, visitor: int | str) -> Iterator[None]:
        with self._lock:
            if self._open[visitor] >= (most := processes.room.allowances.everyone):
                raise BusyError(f"You have reached the limit of {most} requests at once.")
            self._open[visitor] += 1
            turnstile = self._turnstiles.setdefault(visitor, Turnstile())
        try:
            with turnstile.in_turn():
                yield
        finally:
            with self._lock:
                self._open[visitor] -= 1
                if not self._open[visitor]:
                    del self._open[visitor], self._turnstiles[visitor]


class FairShare:
    """The middleware. It says who is asking, and has each visitor's requests take turns."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response, self.lines = get_response, _Lines()

    def __call__(self, request: Request) -> HttpResponse:
        request.asker = Asker(_address(request), _player(request), partial(_has_left, request))
        client = processes.Client(request.asker, stepping_aside, thinking_apart)
        token = processes.client.set(client)
        try:
            with self.lines.in_turn(request.asker.visitor):
                response = self.get_response(request)
                if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
                    time.sleep(PAUSE_AFTER_A_REFUSAL)
                return response
        except BusyError as error:
            return errors.busy(request, str(error))
        finally:
            processes.client.reset(token)

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if isinstance(error, AbandonedError):
            return HttpResponse(status=CLIENT_CLOSED_REQUEST)
        return errors.busy(request, str(error)) if isinstance(error, BusyError) else None


def _player(request: Request) -> int | None:
    """A made-up key must not buy a share of its own, so only a known one counts."""
    with suppress(BrowserKey.DoesNotExist, *UNAVAILABLE):
        return _owner(frozenset(request.visitor.keys))
    return None


@lru_cache(maxsize=4096)  # it only names a share and opens nothing, so it may be out of date
def _owner(digests: frozenset[str]) -> int:
    return keys.known(digests)[:1].get().player_id


def _address(request: HttpRequest) -> str:
    """One IPv6 customer has a whole /64 to pick addresses from, so that counts as one."""
    text: str = request.META.get("REMOTE_ADDR", "")
    try:
        address = ipaddress.IPv6Address(text)
    except ValueError:
        return text
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


def _has_left(request: HttpRequest) -> bool:
    """Whether the browser has closed its connection, which each server tells in its own way."""
    if has_left := request.META.get("euchre.has_left"):
        return bool(has_left())
    if not (connection := request.META.get("gunicorn.socket")):
        return False
    try:
        return not connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT)
    except (BlockingIOError, ValueError):  # nothing to read, or TLS, which allows no peeking
        return False
    except OSError:
        return True
