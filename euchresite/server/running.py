"""Starting the server, and stopping it promptly."""

import asyncio
import multiprocessing
import socket
import threading
import time

import uvicorn
from django.db import connection

from euchresite.server import connections
from euchresite.server.front import Front
from euchresite.server.streams import Streams
from euchresite.server.web_processes import WebProcesses
from table.web.friends import events
from table.workers import processes
from table.workers.waiting_room import Allowances

# Most threads only wait, for the coach or for a locked database, and nobody should queue behind
# those. Each has a connection to the database, of which PostgreSQL allows 100 by default.
THREADS = {"sqlite": 160, "postgresql": 40}
FILES_PER_THREAD = 2  # SQLite's database and its log
LAST_REPLIES = 1  # seconds, for which a server that is stopping lets requests finish


def serve_until_stopped(listener: socket.socket, cores: int, everywhere: bool) -> None:
    """The event loop has a thread of its own, which leaves the signals to this one."""
    most = connections.Connection.most = connections.most_allowed()
    threads = min(THREADS[connection.vendor], most // FILES_PER_THREAD)
    connection.close()
    processes.room.allowances = Allowances.for_threads(threads)
    web, stopping = WebProcesses(cores, threads, everywhere), threading.Event()
    serving = _serve(listener, web, stopping)
    loop = threading.Thread(target=asyncio.run, args=[serving], daemon=True)
    loop.start()
    try:
        while loop.is_alive():
            time.sleep(1)  # on Windows, Ctrl+C cannot interrupt a `join`
    finally:
        stopping.set()
        loop.join(2 * LAST_REPLIES)
        for child in multiprocessing.active_children():
            if child.daemon:  # a web process; the coach's workers are stopped by their own pools
                child.terminate()


async def _serve(listener: socket.socket, web: WebProcesses, stopping: threading.Event) -> None:
    streams = Streams()
    events.watchers.append(streams.hurry)
    config = uvicorn.Config(
        Front(web, streams),
        http=connections.Connection,
        ws="none",
        lifespan="off",
        timeout_keep_alive=connections.PATIENCE,
        backlog=min(2048, connections.Connection.most // 4),  # that many may be accepted at once
        proxy_headers=False,  # Django's middleware decides whom to trust
        server_header=False,
        log_config=None,
        access_log=False,
    )
    server = uvicorn.Server(config)
    watching = asyncio.create_task(streams.watch())
    serving = asyncio.create_task(server.serve([listener]))
    while not (stopping.is_set() or serving.done()):
        await asyncio.sleep(0.1)
    watching.cancel()
    streams.end_all()
    server.should_exit = True
    await asyncio.wait([serving], timeout=LAST_REPLIES)
    connections.Connection.close_all()  # so that no thread goes on waiting for the coach
    await serving
