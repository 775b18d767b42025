import os
import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.servers import ROOT, Server, environment, euchre, free_port, need, wait_for
from tests.visitors import WebVisitor


def refused(run, cause):
    assert run.returncode == 1
    assert cause in run.stderr
    assert len(run.stderr.splitlines()) == 1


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


def test_serving_the_home_network_answers_under_the_printed_name(tmp_path):
    with Server(tmp_path / "data", "--host", "0.0.0.0") as server:
        phone = re.search(r"On a phone on this network, open http://([\d.]+:\d+)/", server.greeting)
        assert phone or "No network was found" in server.greeting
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
