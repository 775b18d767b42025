import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.commands.test_serve import refused
from tests.servers import Server, euchre
from tests.visitors import WebVisitor


def test_feedback_is_printed_once_oldest_first_and_stays_text(server):
    visitor = WebVisitor(server.url)
    for message in ("=SUM(A1)", 'Red\x1b[31m, "quoted"\nsecond line ♥'):
        visitor.say(message)
    server.kill()
    assert "2 unread messages" in server.start().greeting
    printed = euchre(server.folder, "feedback").stdout
    assert printed.index("=SUM(A1)") < printed.index('Red\\x1b[31m, "quoted"\n    second line ♥')
    assert euchre(server.folder, "feedback").stdout == "No unread messages.\n"
    rows = csv.DictReader(io.StringIO(euchre(server.folder, "feedback", "--all", "--csv").stdout))
    assert [row["message"] for row in rows] == [
        "'=SUM(A1)",
        'Red\\x1b[31m, "quoted"\nsecond line ♥',
    ]


def test_a_backup_taken_during_play_restores_on_another_machine(server, tmp_path):
    rng, resting, busy = random.Random(1), WebVisitor(server.url), WebVisitor(server.url)
    resting.start()
    busy.start()
    options = resting.move("order").enabled
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(euchre, server.folder, "backup", tmp_path / "copy.sqlite3")
        while not backup.done():
            assert busy.step(rng).status == 200
    assert backup.result().returncode == 0
    refused(euchre(server.folder, "restore", tmp_path / "copy.sqlite3"), "Stop the server")
    elsewhere = tmp_path / "elsewhere"  # with another secret key, and a ruined database
    elsewhere.mkdir()
    (elsewhere / "euchre.sqlite3").write_text("ruined")
    assert euchre(elsewhere, "restore", tmp_path / "copy.sqlite3").returncode == 0
    assert (elsewhere / "euchre.sqlite3.replaced-1").read_text() == "ruined"
    with Server(elsewhere) as restored:
        for visitor in (resting, busy):
            visitor.visit(restored.url)
            visitor.get("/play/")
        assert resting.page.enabled == options
        assert busy.step(rng).status == 200


@pytest.mark.parametrize(
    ("command", "file", "cause"),
    [
        ("backup", "euchre.sqlite3", "live database"),
        ("backup", "no/folder", "Cannot back up"),
        ("restore", "nothing", "no backup"),
        ("restore", "secret-key", "not a sound euchre backup"),
    ],
)
def test_a_bad_backup_or_restore_changes_nothing(tmp_path, command, file, cause):
    assert "Deleted 0 expired sessions" in euchre(tmp_path, "prune").stdout
    before = (tmp_path / "euchre.sqlite3").read_bytes()
    refused(euchre(tmp_path, command, tmp_path / file), cause)
    assert (tmp_path / "euchre.sqlite3").read_bytes() == before
