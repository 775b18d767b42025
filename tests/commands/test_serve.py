import os
import random
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from tests.servers import (
    EUCHRE,
    ROOT,
    Server,
    environment,
    euchre,
    free_port,
    limited,
    need,
    refused,
    wait_for,
)
from tests.visitors import WebVisitor


def test_a_game_plays_on_after_each_kill(server):
    rng, visitor = random.Random(1), WebVisitor(server.url)
    visitor.start()
    for _ in range(3):
        for _ in range(4):
            before = visitor.step(rng)
        server.kill()
        visitor.visit(server.start().url)
        after = visitor.get("/play/")
        assert after.hidden("/play/move/")["turn"] == before.hidden("/play/move/")["turn"]
        assert (after.enabled, after.score) == (before.enabled, before.score)
    assert (server.folder / "secret-key").stat().st_mode & 0o777 == 0o600


def test_a_port_in_use_gets_a_plain_message(server):
    refused(euchre(server.folder, "--no-browser", "--port", server.port), "already in use")


def test_a_data_folder_that_cannot_be_written_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    run = euchre(tmp_path, "--no-browser", "--port", 0, "--data-dir", tmp_path / "file" / "data")
    refused(run, "Cannot write to the data folder")


def test_a_damaged_database_gets_a_plain_message(tmp_path):
    (tmp_path / "euchre.sqlite3").write_text("not a database" * 99)
    refused(euchre(tmp_path, "--no-browser", "--port", 0), "Cannot use the database")


@pytest.mark.parametrize(
    "command", ["--no-browser --port 0", "feedback", "prune", "manage migrate"]
)
def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path, command):
    database = tmp_path / "euchre.sqlite3"
    with closing(sqlite3.connect(database)) as db, db:
        db.executescript((ROOT / "tests/saves/0001.sql").read_text())
        db.execute("INSERT INTO django_migrations VALUES (99, 'table', '9999_later', '2100-01-01')")
    before = database.read_bytes()
    refused(euchre(tmp_path, *command.split()), "newer release")
    assert database.read_bytes() == before


def test_serving_the_home_network_answers_under_the_printed_name(new_folder):
    with Server(new_folder(), "--host", "0.0.0.0") as server:
        phone = re.search(r"On a phone on this network, open http://([\d.]+:\d+)/", server.greeting)
        assert phone or "No router was found" in server.greeting
        host = phone[1] if phone else "laptop.local"
        assert not host.startswith(("127.", "0."))
        assert WebVisitor(server.url).send("GET", "/", None, {"Host": host}).status == 200


def test_the_logs_and_the_database_hold_no_address_or_browser(server):
    visitor = WebVisitor(server.url)
    visitor.get("/")
    visitor.post("/play/new/", visitor.page.hidden("/play/new/"), **{"User-Agent": "Telltale"})
    visitor.post("/play/move/", {"forged": 1}, **{"User-Agent": "Telltale"})
    visitor.get("/nowhere/")
    written = b"".join(path.read_bytes() for path in [server.log, *server.folder.glob("euchre.*")])
    assert b"table_hand" in written
    assert not re.search(rb"Telltale|127\.0\.0\.1", written)


def test_runserver_needs_no_set_up(tmp_path):
    port = free_port()
    command = [sys.executable, ROOT / "manage.py", "runserver", "--noreload", str(port)]
    with subprocess.Popen(command, env=environment(tmp_path), stdout=subprocess.DEVNULL) as process:
        try:
            wait_for(port, process)
            visitor = WebVisitor(f"http://127.0.0.1:{port}")
            assert visitor.start().phase == "bid"
            assert visitor.get("/static/table/cards.svg").status == 200
        finally:
            process.kill()


def test_a_built_wheel_serves_the_same_game_with_debug_off(tmp_path):
    uv = need("pip install uv", "uv")
    subprocess.run([uv, "build", "-q", "--wheel", "-o", tmp_path, ROOT], check=True)
    site, (wheel,) = tmp_path / "site", tmp_path.glob("*.whl")
    subprocess.run(
        [uv, "pip", "install", "-q", "--no-deps", "-p", sys.executable, "--target", site, wheel],
        check=True,
    )
    # Without the site module the checkout is out of reach, and only the libraries are on the path.
    path = os.pathsep.join(
        [str(site), *(entry for entry in sys.path if entry.endswith("site-packages"))]
    )
    with Server(
        tmp_path / "data", command=[sys.executable, "-S", site / "bin/euchre"], PYTHONPATH=path
    ) as server:
        visitor = WebVisitor(server.url)
        sheet = visitor.start().all("link[rel=stylesheet]")[0].attributes["href"]
        assert visitor.finish_hand(random.Random(1)).phase == "hand-over"
        assert "immutable" in visitor.get(sheet).headers["Cache-Control"]
        assert "Not in this deck" in visitor.get("/nowhere/").text("h1")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
def test_a_stopped_servers_games_are_all_in_the_database_file(server, tmp_path, stop):
    visitor = WebVisitor(server.url)
    visitor.start()
    options = visitor.move("order").enabled
    visitor.get("/history/")
    for _ in range(3000):  # as wrappers that pass the signal on do
        server.process.send_signal(stop)
        time.sleep(0.01)
        if server.process.poll() is not None:
            break
    (tmp_path / "copy").mkdir()
    shutil.copy(server.folder / "euchre.sqlite3", tmp_path / "copy")
    with Server(tmp_path / "copy") as copy:
        visitor.visit(copy.url)
        assert visitor.get("/play/").enabled == options
    assert server.log.read_text() == ""


# Dies as a kill would have it, once the tables are made and before that is recorded.
KILLED_IN_MIGRATION = """
import os
from django.db.migrations.recorder import MigrationRecorder
from euchresite.cli import main
record = MigrationRecorder.record_applied
def die(self, app, name):
    os._exit(9) if f"{app}.{name}".startswith(os.environ["DIE_IN"]) else record(self, app, name)
MigrationRecorder.record_applied = die
main()
"""


@pytest.mark.parametrize("migration", ["table.0001", "table.0004"])
def test_a_kill_during_a_migration_does_not_block_the_next_start(new_folder, migration):
    folder, command = new_folder(), (sys.executable, "-c", KILLED_IN_MIGRATION)
    run = euchre(folder, "--no-browser", "--port", 0, command=command, DIE_IN=migration)
    assert run.returncode == 9
    with Server(folder) as server:
        assert WebVisitor(server.url).start().phase == "bid"


def test_a_database_of_no_bytes_is_not_started_in_silence(tmp_path):
    (tmp_path / "euchre.sqlite3").touch()
    refused(euchre(tmp_path, "--no-browser", "--port", 0), "is empty")


def test_a_management_command_leaves_a_database_that_starts(tmp_path):
    assert euchre(tmp_path / "data", "manage", "check").returncode == 0
    with Server(tmp_path / "data", command=EUCHRE) as server:
        assert WebVisitor(server.url).start().phase == "bid"


def test_a_nearly_full_disk_gets_a_plain_message_and_leaves_no_file_short(tmp_path):
    folder = tmp_path / "data"
    refused(euchre(folder, "--no-browser", "--port", 0, command=limited("-f 2")), str(folder))
    euchre(folder, "manage", "migrate")
    # The largest static file no longer fits. SQLite's files have their room already.
    run = euchre(folder, "--no-browser", "--port", 0, command=limited("-f 70"))
    refused(run, "Cannot write to")
    with Server(folder) as server:
        visitor = WebVisitor(server.url)
        script = visitor.get("/").attribute("script[src*=htmx]", "src")
        assert len(visitor.get(script).html) > 70 * 512


@pytest.mark.parametrize("damage", [b"\xff\xfe\x80", b" \n", b"\0" * 64])
def test_a_damaged_secret_key_gets_a_plain_message(tmp_path, damage):
    (tmp_path / "secret-key").write_bytes(damage)
    refused(euchre(tmp_path, "manage", "check"), "Delete that file")


@pytest.mark.parametrize(
    ("path", "cause"),
    [("~nosuchuser/x", "no home folder ~nosuchuser"), ("x" * 300, "too long")],
    ids=["no such user", "long name"],
)
def test_an_impossible_path_gets_a_plain_message(data_folder, path, cause):
    for command in ("--port 0 --data-dir", "feedback --data-dir", "backup", "restore"):
        refused(euchre(data_folder, *command.split(), path), cause)


def test_more_silent_connections_than_the_system_allows_keep_nobody_out(new_folder):
    with Server(new_folder(), command=limited("-n 256")) as server:
        early = WebVisitor(server.url)
        early.start()
        with ExitStack() as crowd:
            for _ in range(300):
                crowd.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            assert early.get("/static/table/cards.svg").status == 200
            assert WebVisitor(server.url).start().phase == "bid"


def test_endless_headers_are_refused_with_the_limit(server):
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nX: ".ljust(256 * 1024 + 1, b"x"))
        assert re.search(rb"431 .*256 KB", line.recv(999), re.DOTALL)


def test_a_connection_that_never_finishes_its_request_is_closed(data_folder):
    impatient = "from euchresite.server import connections; connections.PATIENCE = 0.2; "
    command = (sys.executable, "-c", f"{impatient}from euchresite import cli; cli.main()")
    post = b"POST /feedback/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
    whole = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
    starts = {b"": b"", b"GET / HT": b"", post: b"HTTP/1.1 408", whole + b"G": b"HTTP/1.1 200"}
    with Server(data_folder, command=command) as server:
        for sent, answer in starts.items():
            with socket.create_connection(("127.0.0.1", server.port), timeout=20) as line:
                line.sendall(sent)
                assert line.makefile("rb").read()[:12] == answer


def test_the_readmes_play_command_installs_no_test_tools():
    need("pip install uv", "uv")
    flags = re.search(r"uv run (.*)euchre\n", (ROOT / "README.md").read_text())[1].split()
    command = ["uv", "export", "--frozen", "--no-hashes", *flags]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    packages = set(re.findall(r"^([\w-]+)==", listed, re.MULTILINE))
    assert "django" in packages
    assert not packages & {"open-spiel", "playwright", "pytest", "psycopg"}
