"""Letting threads through one at a time: those that share Python all but stop each other."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

STUCK_AFTER = 1  # seconds


class Turnstile:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._entered_at = 0.0
        self._holder: int | None = None

    @contextmanager
    def in_turn(self) -> Iterator[None]:
        self.enter()
        token = _passed.set((*_passed.get(), self))
        try:
            yield
        finally:
            _passed.reset(token)
            self.leave()

    def enter(self) -> None:
        """All go ahead of one that is stuck, so that a locked database refuses them promptly."""
        while not self._lock.acquire(timeout=STUCK_AFTER):
            if time.monotonic() - self._entered_at >= STUCK_AFTER:
                return
        self._holder, self._entered_at = threading.get_ident(), time.monotonic()

    def leave(self) -> None:
        if self._holder == threading.get_ident():
            self._holder = None
            self._lock.release()


_passed = ContextVar[tuple[Turnstile, ...]]("turnstiles passed", default=())
tables = Turnstile()  # for drawing a live table, and for changing one
nights = Turnstile()  # for drawing a night's page, which all its phones ask for at once
_thinking = Turnstile()


@contextmanager
def stepping_aside() -> Iterator[None]:
    """Let others through every turnstile that this thread is in, while it only waits."""
    for turnstile in _passed.get():
        turnstile.leave()
    try:
        yield
    finally:
        for turnstile in _passed.get():
            turnstile.enter()


@contextmanager
def thinking_apart() -> Iterator[None]:
    """Let other tables be drawn while this thread's computers think."""
    if was_in_turn := tables in _passed.get():
        tables.leave()
    try:
        with _thinking.in_turn():
            yield
    finally:
        if was_in_turn:
            tables.enter()
