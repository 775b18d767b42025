import random
import ssl

import pytest

from tests.commands.test_serve import refused
from tests.hosting.services import Postgres, gunicorn, nginx
from tests.hosting.test_settings import PUBLIC
from tests.servers import Server, euchre, free_port
from tests.visitors import WebVisitor


@pytest.fixture
def postgres():
    with Postgres() as running:
        yield running


def test_one_game_over_https_across_two_servers_of_which_one_stops(postgres, tmp_path):
    settings, rng = PUBLIC | {"DATABASE_URL": postgres.url}, random.Random(1)
    front, *ports = (free_port() for _ in range(3))
    with (
        gunicorn(tmp_path / "one", ports[0], **settings) as first,
        gunicorn(tmp_path / "two", ports[1], **settings),
        nginx(tmp_path, front, ports),
    ):
        tls = ssl.create_default_context(cafile=tmp_path / "cert.pem")
        visitor = WebVisitor(f"https://localhost:{front}", tls)
        page = visitor.start(target=10)
        assert "Secure" in page.headers["Set-Cookie"]
        assert page.headers["Strict-Transport-Security"]
        visitor.finish_hand(rng)
        first.terminate()
        first.wait()
        while visitor.page.phase != "game-over":
            assert visitor.step(rng).status == 200
        assert max(visitor.page.score) >= 10


def test_a_restart_of_postgres_gives_503_and_loses_no_move(postgres, tmp_path):
    with Server(tmp_path / "data", DATABASE_URL=postgres.url) as server:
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
    assert euchre(server.folder, "manage", "dumpdata", "--output", dump).returncode == 0
    assert euchre(tmp_path / "new", "manage", "migrate", **there).returncode == 0
    assert euchre(tmp_path / "new", "manage", "loaddata", dump, **there).returncode == 0
    with Server(tmp_path / "new", **there) as moved:
        assert "1 unread" in moved.greeting
        visitor.visit(moved.url)
        assert visitor.get(link).html == review
        assert visitor.get("/play/").enabled == table.enabled
        assert visitor.step(rng).status == WebVisitor(moved.url).start().status == 200
