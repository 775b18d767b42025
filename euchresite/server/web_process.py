"""The life of one web process. It answers the requests that the main process passes it."""

import os
import signal
from multiprocessing.connection import Connection
from typing import Any

from euchresite import startup
from table.workers import main_process, processes
from table.workers.calls import Channel, Threads
from table.workers.waiting_room import Allowances


def serve_the_main_process(pipe: "Connection[Any, Any]", threads: int, everywhere: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the main process
    startup.set_up_django()
    startup.application()
    from table.web.common import links  # it needs Django to be set up

    links.listening_everywhere = everywhere
    processes.room.allowances = Allowances.for_threads(threads)
    main_process.channel = Channel(pipe, Threads(threads))
    main_process.channel.listen()
    os._exit(0)  # the main process has gone, even if it was killed
