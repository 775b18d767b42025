"""A busy site has a web process for each core, and they act as one server."""

import os
import random
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.friends.streams import Listening
from tests.friends.tables import Table
from tests.servers import Server
from tests.visitors import WebVisitor

pytestmark = pytest.mark.skipif(not psutil.POSIX, reason="signals other processes")


@pytest.fixture
def server(data_folder):
    with Server(data_folder, cores=2) as running:
        yield running


def has_the_database(process):
    return any(file.path.endswith("euchre.sqlite3") for file in process.open_files())


def web_processes(server):
    return list(filter(has_the_database, psutil.Process(server.process.pid).children()))


def at_once(server, path, count):
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(lambda _: WebVisitor(server.url).get(path).status, range(count)))


def made_busy(server):
    """Its web processes, once both have answered requests."""
    for _ in range(1000):
        assert set(at_once(server, "/healthz", 50)) == {200}
        if len(found := web_processes(server)) == 2:
            return found
    raise AssertionError("The site never used both cores.")


def test_one_player_needs_no_web_process(server):
    visitor, rng = WebVisitor(server.url), random.Random(1)
    visitor.start()
    for _ in range(60):
        visitor.step(rng)
    children = psutil.Process(server.process.pid).children()
    assert sum("spawn_main" in " ".join(child.cmdline()) for child in children) <= 1  # the coach's
    assert not web_processes(server)


def test_a_class_that_arrives_one_by_one_gets_every_core_before_it_plays(server):
    for _ in range(20):
        (pupil := WebVisitor(server.url)).start()
    assert any(pupil.get("/play/") and web_processes(server) for _ in range(3000))


def test_the_processes_share_the_streams_the_coach_and_the_rates(server):
    made_busy(server)
    table = Table("N", visitor=lambda: WebVisitor(server.url), hints="on").start()
    with Listening(table["N"]) as stream:
        assert table.mover.get("/play/hint/").all("[data-hint]")
        assert stream.hears(table.step(random.Random(1))["N"])
    assert len(web_processes(server)) == 2
    for _ in range(60):
        assert WebVisitor(server.url).get("/join/?code=AAAAAAAA").status == 404
    assert set(at_once(server, "/join/?code=AAAAAAAA", 40)) == {429}
    assert server.log.read_text() == ""


def test_a_web_process_that_dies_loses_no_request_and_is_replaced(server):
    (visitor := WebVisitor(server.url)).start()
    first = made_busy(server)
    for process in first:
        process.suspend()
    with ThreadPoolExecutor(1) as pool:
        move = pool.submit(visitor.move, "order")
        for process in first:
            process.kill()
    assert move.result().phase == "discard"
    assert not set(made_busy(server)) & set(first)


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_a_stop_with_streams_open_leaves_no_process_and_frees_the_port(server, stop):
    made_busy(server)
    table = Table("N", visitor=lambda: WebVisitor(server.url), hints="on").start()
    table.mover.get("/play/hint/")
    family = psutil.Process(server.process.pid).children(recursive=True)
    with Listening(table["N"]):
        os.kill(server.process.pid, getattr(signal, stop))
        server.process.wait(30)
    _, alive = psutil.wait_procs(family, timeout=10)
    assert [one for one in alive if one.status() != psutil.STATUS_ZOMBIE] == []
    socket.create_server(("127.0.0.1", server.port)).close()
    assert stop == "SIGKILL" or server.log.read_text() == ""
