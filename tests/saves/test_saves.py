"""A dump from each release must open whole and play on. Never edit a dump: add one."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.servers import ROOT, Server
from tests.visitors import WebVisitor

DUMPS = sorted(Path(__file__).parent.glob("*.sql"))
COOKIE = {"sessionid": "savedsavedsavedsavedsavedsaved01"}


def test_each_dump_is_of_a_format_that_is_still_known():
    migrations = (ROOT / "table/migrations").glob("[0-9]*.py")
    assert DUMPS
    assert {dump.stem for dump in DUMPS} <= {migration.stem[:4] for migration in migrations}


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_a_saved_game_is_found_by_its_cookie_and_plays_on(tmp_path, dump):
    (folder := tmp_path / "data").mkdir()
    with closing(sqlite3.connect(folder / "euchre.sqlite3")) as database:
        database.executescript(dump.read_text())
    with Server(folder) as server:
        assert "1 unread message" in server.greeting
        visitor = WebVisitor(server.url, cookies=COOKIE)
        history = visitor.get("/history/")
        assert history.text(".game summary b") == "Under way 0–2 Lost 4–6"
        for link in history.all(".game a"):
            assert visitor.get(link.attributes["href"]).status == 200
        page = visitor.get("/play/")
        assert (page.score, page.enabled) == ((0, 2), ["play JS", "play KS", "play 9S"])
        assert page.all("#table.four-colour[data-pace=slow]")
        assert visitor.finish_hand(random.Random(1)).status == 200
