"""Where Django runs: in the main process while the site is quiet, and then in one for each core."""

import asyncio
import gc
import logging
import multiprocessing
import os
import threading
from contextlib import suppress
from functools import partial

from euchresite.server import exchange
from euchresite.server.demand import Demand
from euchresite.server.exchange import Environ, HangUp, Reply
from euchresite.server.web_process import serve_the_main_process
from table.workers.calls import Call, Channel, ChannelClosedError, Threads

TRIES = 3


class WebProcesses:
    def __init__(self, cores: int, threads: int, everywhere: bool) -> None:
        """`threads` is how many requests may be answered at once, in all the processes."""
        self._cores, self._threads, self._everywhere = cores, threads, everywhere
        self._here = Threads(threads)
        self._for_their_calls = Threads(threads)
        self._channels: list[Channel] = []
        self._starting: asyncio.Task[None] | None = None
        self._under_way = 0
        self._demand = Demand()

    async def respond(self, head: Environ, body: bytes, hang_up: HangUp) -> Reply:
        could_grow = self._cores > 1 and not self._channels
        if could_grow and self._demand.becomes_high_with(head, overlapping=self._under_way > 0):
            self._start_those_missing()
        self._under_way += 1
        try:
            for _ in range(TRIES):  # every form is safe to send twice, should a process die
                call = self._least_busy().start(exchange.respond, head, body)
                hang_up.add_done_callback(partial(_give_up, call))
                with suppress(ChannelClosedError):
                    return await asyncio.wrap_future(call.answer)
            return exchange.plain(503, "The server had trouble. Your game is safe: try again.")
        finally:
            self._under_way -= 1

    def _least_busy(self) -> Channel | Threads:
        running = [channel for channel in self._channels if channel.is_open]
        if len(running) < len(self._channels):
            self._start_those_missing()
        return min(running, key=len) if running else self._here

    def _start_those_missing(self) -> None:
        if not self._starting or self._starting.done():
            self._starting = asyncio.create_task(self._start())

    async def _start(self) -> None:
        """Requests go on being answered meanwhile. No process is given one until all are ready."""
        channels = self._channels
        for _ in range(TRIES):  # another may die while these start
            channels = await self._made_up([channel for channel in channels if channel.is_open])
            if len(channels) == self._cores:
                break
        else:
            logging.getLogger(__name__).error("A web process could not be started.")
        self._channels = channels
        idle, self._here = self._here, Threads(self._threads)
        await asyncio.to_thread(idle.finish)
        gc.collect()  # which closes those threads' connections to the database

    async def _made_up(self, channels: list[Channel]) -> list[Channel]:
        """Those that answer, once as many have been started as were missing."""
        with suppress(OSError):
            while len(channels) < self._cores:
                channels.append(await asyncio.to_thread(self._start_one))
        for channel in channels:
            with suppress(ChannelClosedError):
                await asyncio.wrap_future(channel.start(os.getpid).answer)
        return [channel for channel in channels if channel.is_open]

    def _start_one(self) -> Channel:
        # A fork would copy the server's sockets and locks, and Windows has none.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        args = (theirs, self._threads // self._cores, self._everywhere)
        context.Process(target=serve_the_main_process, args=args, daemon=True).start()
        theirs.close()
        channel = Channel(ours, self._for_their_calls)
        threading.Thread(target=channel.listen, daemon=True).start()
        return channel


def _give_up(call: Call[Reply], hang_up: HangUp) -> None:
    if not call.answer.done():
        call.give_up()
