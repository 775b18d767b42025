import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.servers import Server, euchre, limited, refused
from tests.visitors import WebVisitor


@pytest.fixture
def backed_up(tmp_path):
    """A data folder, and a good backup of it."""
    folder, backup = tmp_path / "data", tmp_path / "backup"
    assert euchre(folder, "manage", "migrate").returncode == 0
    assert euchre(folder, "backup", backup).returncode == 0
    return folder, backup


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
    euchre(tmp_path, "manage", "migrate")
    before = (tmp_path / "euchre.sqlite3").read_bytes()
    refused(euchre(tmp_path, command, tmp_path / file), cause)
    assert (tmp_path / "euchre.sqlite3").read_bytes() == before


def test_a_backup_replaces_an_earlier_one_and_only_its_owner_can_read_it(backed_up):
    folder, backup = backed_up
    with closing(sqlite3.connect(folder / "euchre.sqlite3")) as database, database:
        database.execute("INSERT INTO table_feedback (text, day, read) VALUES ('Newer', 1, 0)")
    assert euchre(folder, "backup", backup).returncode == 0
    assert b"Newer" in backup.read_bytes()
    assert backup.stat().st_mode & 0o777 == 0o600
    assert sorted(path.name for path in backup.parent.iterdir()) == ["backup", "data"]


def test_a_damaged_database_does_not_replace_a_good_backup(backed_up):
    folder, backup = backed_up
    good, database = backup.read_bytes(), folder / "euchre.sqlite3"
    with closing(sqlite3.connect(database)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'table_game'"
        (page,), (size,) = db.execute(query).fetchone(), db.execute("PRAGMA page_size").fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    refused(euchre(folder, "backup", backup), "is damaged")
    assert backup.read_bytes() == good


def test_a_new_database_does_not_replace_the_backup_of_a_lost_one(backed_up, tmp_path):
    _, backup = backed_up
    good = backup.read_bytes()
    euchre(tmp_path / "new", "manage", "migrate")
    refused(euchre(tmp_path / "new", "backup", backup), "another euchre database")
    assert backup.read_bytes() == good


def test_a_backup_overwrites_no_unrelated_file(backed_up, tmp_path):
    folder, _ = backed_up
    for name in ("letter", "copy.partial"):
        (tmp_path / name).write_text("Dear Gran")
    refused(euchre(folder, "backup", tmp_path / "letter"), "not a euchre backup")
    assert euchre(folder, "backup", tmp_path / "copy").returncode == 0
    assert {(tmp_path / name).read_text() for name in ("letter", "copy.partial")} == {"Dear Gran"}


def test_a_restore_on_a_full_disk_leaves_the_database_as_it_was(backed_up):
    folder, backup = backed_up
    before = {path: path.read_bytes() for path in folder.glob("*euchre*")}
    refused(euchre(folder, "restore", backup, command=limited("-f 70")), "Cannot restore")
    assert {path: path.read_bytes() for path in folder.glob("*euchre*")} == before


def test_a_restore_to_a_mistyped_folder_says_where_it_went(backed_up, tmp_path):
    _, backup = backed_up
    refused(euchre(tmp_path / "typo", "restore", tmp_path / "nothing"), "no backup")
    assert not (tmp_path / "typo").exists()
    said = euchre(tmp_path / "typo", "restore", backup).stdout
    assert f"There was no database in {tmp_path / 'typo'}" in said
