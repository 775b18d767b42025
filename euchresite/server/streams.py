"""The open streams, and the one watcher that tells them when their tables change."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from django.db import connection

from euchresite.server.exchange import HangUp
from table.store.faults import UNAVAILABLE
from table.web.friends import events
from table.web.friends.events import Listener

# A browser has six connections to a site, so with this many its other tabs can still be served.
FOR_A_KEY = 3
FOR_AN_ADDRESS = 1000
HEARTBEAT = 15  # seconds; a proxy closes a connection that stays silent
# This server's own changes are told at once. Another server's, and those that time alone brings,
# are found by looking at every table this often. It needs nothing that a pooler cannot pass on.
LOOK_EVERY = 0.3  # seconds


class Stream:
    def __init__(self, listener: Listener) -> None:
        self.listener = listener
        self._stamp: str | None = listener.stamp
        self._news = asyncio.Event()
        self._news.set()  # the first event is the greeting

    def tell(self, stamp: str | None) -> None:
        """None ends the stream."""
        if self._stamp not in (stamp, None):
            self._stamp = stamp
            self._news.set()

    async def next_text(self) -> bytes | None:
        try:
            async with asyncio.timeout(HEARTBEAT):
                await self._news.wait()
        except TimeoutError:
            return b":\n\n"
        self._news.clear()
        return None if self._stamp is None else f"data: {self._stamp}\n\n".encode()


class Streams:
    """All of its methods but `hurry` run on the event loop."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._at: dict[int, set[Stream]] = {}  # by the id of their table
        self._held = Counter[str]()  # by key, and by address
        self._changed: set[int] = set()
        self._hurried = asyncio.Event()
        self._reader = ThreadPoolExecutor(1)  # so that it has one connection to the database

    def why_no_more(self, listener: Listener) -> str:
        if self._held[listener.key] >= FOR_A_KEY:
            return f"You have reached the limit of {FOR_A_KEY} streams for one browser."
        if self._held[listener.address] >= FOR_AN_ADDRESS:
            return f"Your network has reached the limit of {FOR_AN_ADDRESS:,} streams."
        return ""

    @contextmanager
    def opened(self, listener: Listener, hang_up: HangUp) -> Iterator[Stream]:
        stream, party = Stream(listener), listener.party_id
        hang_up.add_done_callback(lambda _: stream.tell(None))
        self._at.setdefault(party, set()).add(stream)
        self._held.update([listener.key, listener.address])
        self._look_at([party])  # it may have changed since the listener was let in
        try:
            yield stream
        finally:
            for holder in (listener.key, listener.address):
                self._held[holder] -= 1
                if not self._held[holder]:
                    del self._held[holder]
            self._at[party].remove(stream)
            if not self._at[party]:
                del self._at[party]

    def end_all(self) -> None:
        for streams in self._at.values():
            for stream in streams:
                stream.tell(None)

    def hurry(self, parties: Collection[int]) -> None:
        """Say, from any thread, that those tables have changed."""
        with suppress(RuntimeError):  # the server is stopping
            self._loop.call_soon_threadsafe(self._look_at, parties)

    def _look_at(self, parties: Collection[int]) -> None:
        if watched := self._at.keys() & parties:
            self._changed |= watched
            self._hurried.set()

    async def watch(self) -> None:
        due = 0.0  # the next look at every table
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(due - time.monotonic() if self._at else None):
                    await self._hurried.wait()
            self._hurried.clear()
            changed, self._changed = self._changed, set()
            if everywhere := time.monotonic() >= due:
                changed = set(self._at)
            await self._tell(changed)
            due = time.monotonic() + LOOK_EVERY if everywhere else due

    async def _tell(self, parties: set[int]) -> None:
        streams = [stream for party in parties for stream in self._at.get(party, ())]
        if (stamps := await self._loop.run_in_executor(self._reader, _read, parties)) is not None:
            for stream in streams:
                stream.tell(stamps.get((stream.listener.guest_id, stream.listener.key)))


def _read(parties: set[int]) -> dict[tuple[int, str], str] | None:
    try:
        return events.stamps(parties)
    except Exception as error:  # the watcher must outlive any fault
        if not isinstance(error, UNAVAILABLE):
            logging.getLogger(__name__).exception("The tables could not be watched.")
        connection.close()
        return None
