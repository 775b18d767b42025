"""Sharing the coach's workers fairly between the visitors who are waiting for them.

A visitor has one worker at a time, so one visitor alone can never take both. Those who wait are
served in turn: network by network, and within a network visitor by visitor.
"""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

Worker = TypeVar("Worker")
LOOK_UP_EVERY = 0.2  # seconds; a waiting request then checks that its browser is still there
CROWD = 8  # requests in the room, from which on those who can use the reserves do


class Asker(NamedTuple):
    """Who wants a job done. All those at one address who have no key count as one visitor."""

    address: str
    player: int | None
    has_left: Callable[[], bool] = lambda: False

    @property
    def visitor(self) -> int | str:
        return self.player or self.address


class Allowances(NamedTuple):
    """How many requests may wait at once. Each holds a thread, so some must be left over."""

    player: int
    keyless: int  # at one address
    address: int
    everyone: int

    @classmethod
    def for_threads(cls, threads: int) -> "Allowances":
        return cls(4, min(48, threads // 2), threads * 5 // 8, threads * 3 // 4)


class BusyError(Exception):
    """An allowance is used up. The text says which, for the player."""


class AbandonedError(Exception):
    """The browser has gone, so nobody awaits the job."""


@dataclass(eq=False)
class _Call(Generic[Worker]):
    asker: Asker
    suitable: Sequence[Worker]  # the best first
    reserves: Sequence[Worker]  # in their place, while there is a crowd
    worker: Worker | None = None
    served: threading.Event = field(default_factory=threading.Event)


class WaitingRoom(Generic[Worker]):
    def __init__(self, allowances: Allowances) -> None:
        self.allowances = allowances
        self._calls: list[_Call[Worker]] = []  # waiting or being served, the next in turn first
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._calls)

    @contextmanager
    def admitting(
        self, asker: Asker, suitable: Sequence[Worker], reserves: Sequence[Worker] = ()
    ) -> Iterator[Callable[[], Worker]]:
        """A place in the room, or `BusyError`. It gives a function that waits for a worker."""
        call = _Call(asker, suitable, reserves)
        with self._lock:
            self._check_allowances(asker)
            self._calls.append(call)
            self._hand_out_workers()
        try:
            yield lambda: _await_worker(call)
        finally:
            with self._lock:
                self._calls.remove(call)
                if call.worker:
                    self._send_to_the_back(asker)
                self._hand_out_workers()

    def _check_allowances(self, asker: Asker) -> None:
        allowed, here = self.allowances, [call.asker for call in self._calls]
        own = sum(one.visitor == asker.visitor for one in here)
        neighbours = sum(one.address == asker.address for one in here)
        if asker.player and own >= allowed.player:
            raise BusyError(f"You have reached the limit of {own} requests waiting for the coach.")
        if (not asker.player and own >= allowed.keyless) or neighbours >= allowed.address:
            raise BusyError(f"Your network has {neighbours} requests waiting for the coach.")
        if len(here) >= allowed.everyone:
            raise BusyError(f"The coach has {len(here)} requests waiting, which is its limit.")

    def _hand_out_workers(self) -> None:
        for call in self._calls:
            being_served = [one for one in self._calls if one.worker]
            if any(one.asker.visitor == call.asker.visitor for one in being_served):
                continue
            busy = [one.worker for one in being_served]
            wanted = call.reserves if call.reserves and len(self) >= CROWD else call.suitable
            if free := [worker for worker in wanted if worker not in busy]:
                call.worker = free[0]
                call.served.set()

    def _send_to_the_back(self, served: Asker) -> None:
        def place(call: _Call[Worker]) -> tuple[bool, bool]:
            return call.asker.address == served.address, call.asker.visitor == served.visitor

        self._calls.sort(key=place)


def _await_worker(call: _Call[Worker]) -> Worker:
    while not call.asker.has_left():
        if call.worker:
            return call.worker
        call.served.wait(LOOK_UP_EVERY)
    raise AbandonedError
