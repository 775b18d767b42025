"""A public site from one flag."""

import random

import pytest

from euchresite import StartError, environment
from tests.friends.streams import Listening
from tests.friends.tables import Table
from tests.hosting.services import caddy
from tests.servers import Server, euchre, free_port
from tests.visitors import WebVisitor


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://name.example", "https://name.example"),
        (" HTTPS://Name.Example/ ", "https://name.example"),
        ("name.example", "https://name.example"),
        ("https://name.example.:443", "https://name.example"),
        ("name.example:8443/", "https://name.example:8443"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_an_address_may_be_typed_loosely(monkeypatch, typed, meant):
    monkeypatch.setenv("EUCHRE_PUBLIC_URL", typed)
    assert environment.site().public_url == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("http://name.example", "https://name.example/euchre", "https://name.example?a"),
        *("https://*.example", "https://me@name.example", "https://name.example:x", "https://"),
        *("https://.example", "https://a b", "https://[::"),
    ],
)
def test_an_address_that_would_not_work_is_refused_with_an_example(monkeypatch, typed):
    monkeypatch.setenv("EUCHRE_PUBLIC_URL", typed)
    with pytest.raises(StartError, match=r"must look like https://name\.example"):
        environment.site()


def test_it_is_not_mixed_with_the_variables_that_it_replaces(monkeypatch):
    monkeypatch.setenv("EUCHRE_PUBLIC_URL", "https://name.example")
    monkeypatch.setenv("EUCHRE_HTTPS", "0")
    with pytest.raises(StartError, match="replaces EUCHRE_HTTPS"):
        environment.site()


def test_it_passes_the_deployment_check_with_a_key_of_its_own(tmp_path):
    check = "manage", "check", "--deploy", "--fail-level=WARNING"
    run = euchre(tmp_path, *check, EUCHRE_PUBLIC_URL="https://name.example", EUCHRE_DEBUG="1")
    assert (run.returncode, run.stderr) == (0, "")
    assert (tmp_path / "secret-key").exists()


def test_friends_play_by_the_stream_behind_caddy(data_folder, tmp_path):
    public, rng = f"https://localhost:{(port := free_port())}", random.Random(1)
    with (
        Server(data_folder, "--public-url", public) as server,
        caddy(tmp_path, port, server.port) as tls,
    ):
        assert server.greeting.startswith(f"Euchre is at {public}/ ")
        table = Table("N", visitor=lambda: WebVisitor(public, tls))
        lobby = table["S"].get("/play/")
        assert lobby.attribute("a#invite", "href") == public + table.link
        assert lobby.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert "Secure" in lobby.headers["Set-Cookie"]
        with Listening(table["N"]) as stream:
            assert stream.hears(table.start()["N"])
            while not table.mover.page.phase.endswith("-over"):
                assert stream.hears(table.step(rng)["N"])

        direct = WebVisitor(server.url)
        moved = direct.send("GET", "/rules/", None, {}).headers
        assert (moved["Location"], moved["Cache-Control"]) == (f"{public}/rules/", "no-store")
        elsewhere = {"Host": "other.example", "X-Forwarded-Proto": "https"}
        assert direct.send("GET", "/", None, elsewhere).status == 400

        # A visitor cannot choose the address under which their guesses are counted.
        guesser = WebVisitor(public, tls)
        for guess in range(61):
            forged = {"X-Forwarded-For": f"192.0.2.{guess}", "X_Forwarded_For": f"192.0.2.{guess}"}
            page = guesser.send("GET", "/join/?code=AAAAAAAA", None, forged)
        assert page.status == 429

        server.kill()
        assert guesser.get("/").status == 502
    assert "remote_" not in (tmp_path / "caddy.log").read_text()
