"""Tables are drawn one at a time: threads that share Python and SQLite all but stop each other."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_WAIT = 2  # seconds
_turnstile = threading.Lock()


@contextmanager
def in_turn() -> Iterator[None]:
    """One that has waited long goes ahead, so that a locked database refuses them all promptly."""
    my_turn = _turnstile.acquire(timeout=LONGEST_WAIT)
    try:
        yield
    finally:
        if my_turn:
            _turnstile.release()
