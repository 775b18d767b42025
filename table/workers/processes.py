"""Processes for the coach's long searches, so that they hold up nobody's move.

There are two, and two more in a crowd. Grading in the background keeps to the second, so that
it never has both while a person is waiting. A job is a pure function, and is safe to run twice.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, ExitStack, nullcontext
from contextvars import ContextVar
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from table.bots import weights
from table.workers import main_process
from table.workers.calls import Answer, Arguments, caller_has_left
from table.workers.waiting_room import (
    LOOK_UP_EVERY,
    AbandonedError,
    Allowances,
    Asker,
    BusyError,
    WaitingRoom,
)

TRIES = 3
USUAL_THREADS = 16  # of a server that does not say, as in the manual's gunicorn command


class Client(NamedTuple):
    """The request that this thread is serving."""

    asker: Asker
    while_waiting: Callable[[], AbstractContextManager[None]] = nullcontext  # for a worker
    while_thinking: Callable[[], AbstractContextManager[None]] = nullcontext  # for a computer seat


_NO_REQUEST = Client(Asker("", None))
client = ContextVar("client", default=_NO_REQUEST)


class Worker:
    """One process. It starts on first use, since a server may fork after importing this."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def run(self, job: Callable[[], Answer]) -> Answer:
        """Wait for `job` to be done. If the process dies meanwhile, a new one takes it over."""
        for _ in range(TRIES):
            pool = self._current_pool()
            try:
                return pool.submit(job).result()
            except BrokenProcessPool:
                self._retire(pool)
        raise BrokenProcessPool(f"The coach's worker died {TRIES} times over one job.")

    def warm_up(self) -> None:
        """Start the process now, rather than on a visitor's time."""
        if not self._pool:
            self._current_pool().submit(os.getpid)

    def _current_pool(self) -> ProcessPoolExecutor:
        with self._lock:
            if not self._pool:
                self._pool = ProcessPoolExecutor(
                    max_workers=1,
                    # A fork would copy the server's sockets and locks, and Windows has none.
                    mp_context=multiprocessing.get_context("spawn"),
                    initializer=_start_worker,
                    initargs=(self._niceness,),
                )
            return self._pool

    def _retire(self, broken: ProcessPoolExecutor) -> None:
        with self._lock:
            if self._pool is broken:  # every waiting thread reports the same one
                self._pool = None
        broken.shutdown(wait=False)


def _start_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops these
    threading.Thread(target=_exit_with_the_server, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    weights.load()


def _exit_with_the_server() -> None:
    """A killed server says no goodbye, but its end of a pipe closes."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


# Both give way to moves, where the system has priorities.
first, second = Worker(niceness=10), Worker(niceness=15)
# On a full machine those two hardly run, and a priority cannot be raised again. These take their
# place while many are waiting, so that everything slows down together and nothing is starved.
reserves = Worker(niceness=0), Worker(niceness=0)
room = WaitingRoom[Worker](Allowances.for_threads(USUAL_THREADS))


class Urgency(Enum):
    AWAITED = auto()
    BACKGROUND = auto()
    ONLY_IF_IDLE = auto()


def run(job: Callable[[*Arguments], Answer], *args: *Arguments) -> Answer:
    """Have a job done for a person who is waiting. See `waiting_room` for what it may raise."""
    return _run(Urgency.AWAITED, partial(job, *args))


def run_in_background(job: Callable[[*Arguments], Answer], *args: *Arguments) -> Answer:
    return _run(Urgency.BACKGROUND, partial(job, *args))


def run_if_idle(job: Callable[[*Arguments], Answer], *args: *Arguments) -> Answer:
    """For what a move can do without. It raises `BusyError` rather than wait behind another job."""
    return _run(Urgency.ONLY_IF_IDLE, partial(job, *args))


def _run(urgency: Urgency, job: Callable[[], Answer]) -> Answer:
    asking = client.get()
    if main_process.channel is None:
        return _run_here(asking, urgency, job)
    address, player, has_left = asking.asker
    call = main_process.channel.start(_run_for_another, address, player, urgency, job)
    with asking.while_waiting():
        while not wait([call.answer], LOOK_UP_EVERY).done:
            if has_left():
                call.give_up()
                raise AbandonedError
    return call.answer.result()


def _run_for_another(
    address: str, player: int | None, urgency: Urgency, job: Callable[[], Answer]
) -> Answer:
    return _run_here(Client(Asker(address, player, caller_has_left.get())), urgency, job)


def _run_here(asking: Client, urgency: Urgency, job: Callable[[], Answer]) -> Answer:
    if urgency is Urgency.ONLY_IF_IDLE and len(room):
        raise BusyError("The coach is at work for someone else.")
    workers = ([second], ()) if urgency is Urgency.BACKGROUND else ([first, second], reserves)
    # A refusal comes before `while_waiting` begins, and the worker is free before it ends.
    with ExitStack() as waiting, room.admitting(asking.asker, *workers) as await_worker:
        waiting.enter_context(asking.while_waiting())
        if len(room) > 1:
            second.warm_up()
        return await_worker().run(job)
