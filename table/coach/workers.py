"""Processes for the coach's long work, so that it holds up nobody's move.

What a person is waiting for and what is graded in the background have a worker each, so
the first never queues behind the second. A job is a pure function, and is safe to run twice.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from table.bots import weights

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")
TRIES = 3


class Worker:
    """One process. It starts on first use, since a server may fork after importing this."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()

    def run(
        self, job: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        """Wait for `job` to be done. If the process dies meanwhile, a new one takes it over."""
        for _ in range(TRIES):
            pool = self._current_pool()
            try:
                return pool.submit(job, *args, **kwargs).result()
            except BrokenProcessPool:
                self._retire(pool)
        raise BrokenProcessPool(f"The coach's worker died {TRIES} times over one job.")

    def warm_up(self) -> None:
        """Start the process now, rather than on a visitor's time."""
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


foreground = Worker(niceness=0)
background = Worker(niceness=5)
