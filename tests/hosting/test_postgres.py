import itertools
import random
import ssl

import psycopg
import pytest

from tests.friends.streams import Listening
from tests.friends.tables import Table, poll
from tests.hosting.services import Postgres, gunicorn, nginx, pgbouncer
from tests.hosting.test_settings import PUBLIC
from tests.servers import Server, euchre, free_port, refused
from tests.visitors import WebVisitor


@pytest.fixture
def postgres():
    with Postgres() as running:
        yield running


def test_one_game_over_https_across_two_servers_of_which_one_stops(postgres, new_folder, tmp_path):
    settings, rng = PUBLIC | {"DATABASE_URL": postgres.url}, random.Random(1)
    front, plain, *ports = (free_port() for _ in range(4))
    with (
        gunicorn(new_folder("one"), ports[0], **settings) as first,
        gunicorn(new_folder("two"), ports[1], **settings),
        nginx(tmp_path, front, plain, ports),
    ):
        moved = WebVisitor(f"http://localhost:{plain}").get("/rules/")
        assert (moved.status, moved.headers["Location"]) == (301, "https://localhost/rules/")
        tls = ssl.create_default_context(cafile=tmp_path / "cert.pem")
        visitor = WebVisitor(f"https://localhost:{front}", tls)
        visitor.get("/")
        page = visitor.submit("/play/new/", htmx=True, target=10)
        cookies = page.headers.get_all("Set-Cookie")
        assert any(cookie.startswith("euchre_") for cookie in cookies)
        assert all("Secure" in cookie for cookie in cookies)
        assert page.headers["Strict-Transport-Security"]
        table = visitor.finish_hand(rng)
        assert visitor.get(table.attribute("#review", "href")).all("[data-grade]")
        visitor.page = table
        first.terminate()
        first.wait()
        while visitor.page.phase != "game-over":
            assert visitor.step(rng).status == 200
        assert max(visitor.page.score) >= 10
    assert (tmp_path / "access.log").read_text() == ""


def test_friends_play_one_table_across_two_servers(postgres, new_folder):
    ports, rng = [free_port(), free_port()], random.Random(1)
    urls = itertools.cycle(f"http://127.0.0.1:{port}" for port in ports)
    with (
        gunicorn(new_folder("one"), ports[0], DATABASE_URL=postgres.url),
        gunicorn(new_folder("two"), ports[1], DATABASE_URL=postgres.url),
    ):
        table = Table("WNE", visitor=lambda: WebVisitor(next(urls))).start()
        with psycopg.connect(postgres.url) as database:  # two hands or so from the end
            database.execute("UPDATE table_hand SET score_ns = 3, score_ew = 3")
        while (mover := table.mover).page.phase != "game-over":
            assert mover.step(rng).status == 200
            for person in table.people.values():
                assert poll(person).status == (204 if person is mover else 200)
        assert table["S"].page.score == table["W"].page.score[::-1]


def test_a_table_across_two_servers_hears_every_move_and_outlives_one(
    postgres, new_folder, tmp_path
):
    settings, rng = PUBLIC | {"DATABASE_URL": postgres.url}, random.Random(1)
    with (
        Server(new_folder("one"), **settings) as first,
        Server(new_folder("two"), **settings) as second,
        nginx(tmp_path, front := free_port(), free_port(), [first.port, second.port]),
    ):
        tls = ssl.create_default_context(cafile=tmp_path / "cert.pem")
        table = Table("WNE", visitor=lambda: WebVisitor(f"https://localhost:{front}", tls)).start()
        ended = []
        for killing in (True, False):
            # The balancer takes turns, so two streams in a row are at different servers.
            with Listening(table["S"]) as one, Listening(table["N"]) as other:
                for _ in range(8):
                    table.step(rng)
                    assert one.hears(table["S"])
                    assert other.hears(table["N"])
                if killing:
                    first.kill()
                    table.step(rng)
                    ended = [not stream.hears(table["S"]) for stream in (one, other)]
        assert sorted(ended) == [False, True]


def test_a_game_and_its_housekeeping_through_pgbouncer(postgres, new_folder):
    port = free_port()
    pooled = {"DATABASE_URL": f"postgres://euchre@127.0.0.1:{port}/postgres"}
    with pgbouncer(postgres, port), Server(new_folder(), **pooled) as server:
        visitor = WebVisitor(server.url)
        visitor.start()
        assert visitor.finish_hand(random.Random(1)).phase == "hand-over"
        assert "and 0 players" in euchre(server.folder, "prune", **pooled).stdout


def test_a_locked_row_gives_503_rather_than_a_hang(postgres, new_folder):
    with Server(new_folder(), DATABASE_URL=postgres.url) as server:
        visitor = WebVisitor(server.url)
        visitor.start()
        with psycopg.connect(postgres.url) as other:
            other.execute("SELECT 1 FROM table_hand FOR UPDATE")
            assert visitor.move("order").status == 503


def test_a_restart_of_postgres_gives_503_and_loses_no_move(postgres, new_folder, tmp_path):
    with Server(new_folder(), DATABASE_URL=postgres.url) as server:
        visitor = WebVisitor(server.url)
        visitor.start()
        table = visitor.move("order")
        postgres.control("stop", "--mode=immediate")
        assert visitor.move("discard 9D").status == visitor.get("/healthz").status == 503
        assert "Your game is safe" in visitor.get("/play/").text("main")
        refused(euchre(tmp_path, "feedback", DATABASE_URL=postgres.url), "DATABASE_URL")
        postgres.control("start")
        visitor.page = table
        assert visitor.move("discard 9D").phase == "play"


def test_cookies_find_their_games_after_the_move_from_sqlite(server, postgres, tmp_path):
    rng, visitor = random.Random(1), WebVisitor(server.url)
    visitor.start()
    link = visitor.finish_hand(rng).attribute("#review", "href")
    table = visitor.step(rng)
    review = visitor.get(link).html
    visitor.say("Olá ♥")
    server.kill()
    dump, there = tmp_path / "games.json", {"DATABASE_URL": postgres.url}
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run = euchre(server.folder, "manage", "dumpdata", "--output", dump, **ascii_only)
    assert (run.returncode, dump.stat().st_mode & 0o777) == (0, 0o600)
    assert euchre(tmp_path / "new", "manage", "migrate", **there).returncode == 0
    assert euchre(tmp_path / "new", "manage", "loaddata", dump, **there).returncode == 0
    with Server(tmp_path / "new", **there) as moved:
        assert "Olá ♥" in euchre(tmp_path / "new", "feedback", **there).stdout
        visitor.visit(moved.url)
        assert visitor.get(link).html == review
        assert visitor.get("/play/").enabled == table.enabled
        assert visitor.step(rng).status == WebVisitor(moved.url).start().status == 200
