"""Calling a function on another thread or in another process, with a way to give up on it."""

import itertools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from enum import Enum, auto
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")
# A function that is being called can ask this whether anybody still wants its answer.
caller_has_left = ContextVar[Callable[[], bool]]("caller has left", default=lambda: False)


class Call(NamedTuple, Generic[Answer]):
    answer: Future[Answer]
    give_up: Callable[[], None]


class Threads:
    """Threads of this process. Each starts when it is first needed."""

    def __init__(self, most: int) -> None:
        self._pool = ThreadPoolExecutor(most)

    def start(self, function: Callable[[*Arguments], Answer], *args: *Arguments) -> Call[Answer]:
        given_up = threading.Event()

        def run() -> Answer:
            caller_has_left.set(given_up.is_set)
            return function(*args)

        return Call(self._pool.submit(run), given_up.set)

    def finish(self) -> None:
        """Wait for the calls that have been started, and end the threads."""
        self._pool.shutdown()


class ChannelClosedError(Exception):
    """The other process has gone."""


class _Message(Enum):
    CALL = auto()
    GIVE_UP = auto()
    ANSWER = auto()
    FAULT = auto()


class Channel:
    """One end of a pipe, over which each of two processes calls the other's functions."""

    def __init__(self, pipe: "Connection[Any, Any]", threads: Threads) -> None:
        self._pipe, self._threads = pipe, threads
        self._numbers = itertools.count()
        self._awaited: dict[int, Future[Any]] = {}  # the calls made from this end
        self._serving: dict[int, Call[Any]] = {}  # and those made from the other
        self._sending = threading.Lock()
        self.is_open = True

    def __len__(self) -> int:
        """How many calls from this end have no answer yet."""
        return len(self._awaited)

    def start(self, function: Callable[[*Arguments], Answer], *args: *Arguments) -> Call[Answer]:
        number, answer = next(self._numbers), Future[Answer]()
        answer.set_running_or_notify_cancel()
        self._awaited[number] = answer
        self._send(_Message.CALL, number, (function, args))
        if not self.is_open:
            self._fail(number)
        return Call(answer, partial(self._send, _Message.GIVE_UP, number, None))

    def listen(self) -> None:
        """Take the other end's calls and answers, until its process has gone."""
        try:
            with suppress(EOFError, OSError):
                while True:
                    self._take(*self._pipe.recv())
        finally:
            self.is_open = False
            for number in list(self._awaited):
                self._fail(number)
            for call in list(self._serving.values()):
                call.give_up()

    def _take(self, message: _Message, number: int, content: Any) -> None:
        if message is _Message.CALL:
            function, args = content
            self._serving[number] = started = self._threads.start(function, *args)
            started.answer.add_done_callback(partial(self._reply, number))
        elif message is _Message.ANSWER:
            self._awaited.pop(number).set_result(content)
        elif message is _Message.FAULT:
            self._awaited.pop(number).set_exception(content)
        elif call := self._serving.get(number):
            call.give_up()

    def _reply(self, number: int, answer: Future[Any]) -> None:
        del self._serving[number]
        if fault := answer.exception():
            self._send(_Message.FAULT, number, fault)
        else:
            self._send(_Message.ANSWER, number, answer.result())

    def _send(self, message: _Message, number: int, content: object) -> None:
        with self._sending, suppress(OSError):  # `listen` finds that the pipe has broken
            self._pipe.send((message, number, content))

    def _fail(self, number: int) -> None:
        if answer := self._awaited.pop(number, None):
            answer.set_exception(ChannelClosedError())
