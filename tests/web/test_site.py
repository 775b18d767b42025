"""The plain pages, feedback, privacy and the guards."""

import ipaddress
import re
import socket
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.db import OperationalError
from django.utils import timezone

from table.models import BrowserKey, Feedback, Game, Hand, Player
from table.store import games
from table.web.common import rates
from table.workers.waiting_room import Asker
from tests import rigs
from tests.visitors import ClientVisitor, WebVisitor

PAGES = [
    "/nights/",
    "/",
    "/rules/",
    "/play/",
    "/feedback/",
    "/privacy/",
    "/history/",
    "/practice/",
    "/daily/",
    "/learn/",
    "/learn/bowers/",
    "/learn/saturday/",
    "/crib/",
    "/offline/",
    "/join/",
    "/nowhere/",
    "/play/move/",
]


@pytest.mark.parametrize("path", PAGES)
def test_every_page_has_its_head_a_strict_policy_and_a_way_to_feedback(visitor, path):
    page = visitor.get(path)
    assert page.text("title") != "· Euchre"
    assert page.attribute("meta[name=description]", "content")
    assert page.all("link[rel=icon]")
    assert page.all("a[href='/feedback/']")
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert page.headers["Cache-Control"] == "no-store"
    assert not page.all("[style], style, script:not([src]), [src^=http], [href^=http]")


def test_the_landing_page_has_six_steps_and_its_first_button_plays(visitor):
    page = visitor.get("/")
    assert (len(page.all(".steps li")), page.text(".tag")) == (6, "Logic")
    assert page.all("form[action='/play/new/'] button")[0].text() == "Play"


def test_a_shared_link_has_a_picture_at_a_whole_address(visitor):
    address = visitor.get("/").attribute("[property='og:image']", "content")
    assert address == "http://testserver/static/table/preview.jpg"
    assert Path(finders.find("table/preview.jpg")).read_bytes().startswith(b"\xff\xd8")


def test_healthz_touches_no_session(visitor, django_assert_num_queries):
    visitor.start()
    with django_assert_num_queries(1):
        assert visitor.get("/healthz").status == 200


@pytest.mark.parametrize(
    ("error", "status"), [(KeyError("secret"), 500), (OperationalError("secret"), 503)]
)
@pytest.mark.parametrize("htmx", [False, True])
def test_a_fault_gets_a_friendly_reply(db, monkeypatch, error, status, htmx):
    def fail(*args):
        raise error

    visitor = ClientVisitor(raise_request_exception=False)
    visitor.start()
    monkeypatch.setattr(games, "move", fail)
    page = visitor.move("pass", htmx)
    assert page.status == status
    assert "Your game is safe" in page.html
    assert "secret" not in page.html


def test_feedback_keeps_the_text_and_the_day_and_nothing_else(visitor):
    turn = visitor.start().hidden("/play/move/")["turn"]
    assert "Thank you" in visitor.say("Olá\r\n<b>North</b> 🃏").text("main")
    (row,) = Feedback.objects.values()
    assert row == {
        "id": row["id"],
        "text": "Olá\n<b>North</b> 🃏",
        "day": timezone.localdate(),
        "read": False,
        "ticket": row["ticket"],  # of the form's random mark, which is in no other row or cookie
    }
    assert visitor.get("/play/").hidden("/play/move/")["turn"] == turn


def test_the_longest_message_fits_whatever_its_characters(visitor):
    visitor.say("🃏" * 3998 + "\r\n🃏")
    assert len(Feedback.objects.get().text) == 4000


@pytest.mark.parametrize(
    ("message", "fields", "status", "cause"),
    [
        ("x" * 4001, {}, 422, "4,001 characters"),
        ("  ", {}, 422, "empty"),
        ("\n</textarea><script>", {"website": "spam"}, 422, "should stay empty"),
        ("Hello", {"csrfmiddlewaretoken": "x" * 64}, 403, "out of date"),
    ],
    ids=["long", "blank", "trap", "forged"],
)
def test_a_refused_message_stays_in_the_box_with_the_cause(visitor, message, fields, status, cause):
    page = visitor.say(message, **fields)
    assert (page.status, page.all("textarea")[0].text()) == (status, message)
    assert cause in page.text("[role=alert].notice")
    assert not Feedback.objects.exists()


def test_an_address_may_send_120_messages_an_hour(visitor):
    assert [visitor.say(f"Note {n}").status for n in range(121)] == [200] * 120 + [429]
    assert visitor.page.text("textarea") == "Note 120"
    assert ClientVisitor(REMOTE_ADDR="127.0.0.2").say("Mine").status == 200


def use_up(rf, kind, player):
    """Returns how many requests were allowed."""
    request = rf.get("/")
    request.asker = Asker("127.0.0.1", player)
    return next(n for n in range(10**4) if rates.refusal(request, kind))


def test_one_visitor_cannot_use_up_the_rate_of_the_others_at_an_address(visitor, rf):
    visitor.start()
    assert [use_up(rf, "new games", player) for player in (None, 101, 102)] == [599, 600, 600]
    assert visitor.start().status == 200
    assert [use_up(rf, "new games", player) for player in (103, 104, 105)] == [600, 599, 0]


def test_a_made_up_key_has_no_rate_of_its_own(visitor, rf):
    use_up(rf, "drills", None)
    visitor.client.cookies["euchre_0123456789"] = "a" * 32
    assert visitor.get("/practice/lesson/").status == 429


@pytest.mark.parametrize(
    ("kind", "least", "path"),
    [
        ("hints", 1000, "/play/hint/"),
        ("reviews", 300, "/history/progress/"),
        ("new games", 300, None),
        ("drills", 1000, "/practice/lead/"),
    ],
)
def test_limits_leave_room_for_a_classroom_and_then_refuse_clearly(visitor, rf, kind, least, path):
    visitor.start()
    rates.counts.reset()
    allowed = use_up(rf, kind, Player.objects.get().pk)
    assert allowed >= least
    page = visitor.get(path) if path else visitor.start()
    assert page.status == 429
    assert f"{allowed:,} {kind} per minute" in page.text("main")
    assert 0 < int(page.headers["Retry-After"]) <= 60


@pytest.mark.parametrize(("peer", "second"), [("127.0.0.1", 200), ("127.0.0.9", 429)])
def test_only_a_trusted_proxy_can_name_the_visitor(db, settings, monkeypatch, peer, second):
    settings.TRUSTED_PROXIES = [ipaddress.ip_network("127.0.0.1")]
    monkeypatch.setitem(rates.LIMITS, "drills", rates.RateLimitItemPerMinute(1))

    def ask(header):
        return (
            ClientVisitor(REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=header)
            .get("/practice/judge/?seed=1")
            .status
        )

    assert [ask("127.0.1.1"), ask("127.0.1.2"), ask("127.0.1.3, 127.0.1.1")] == [200, second, 429]


def test_a_large_body_is_refused(visitor):
    page = visitor.say("x" * 70_000)
    assert page.status == 413
    assert "64 KB" in page.text("main")


@pytest.mark.parametrize("megabytes", [1.1, 20])
def test_a_far_larger_body_is_refused_in_words_too(server, megabytes):
    page = WebVisitor(server.url).say("x" * int(megabytes * 10**6))
    assert (page.status, "64 KB" in page.text("main")) == (413, True)


def test_a_refusals_title_and_cause_are_joined_by_one_stop(visitor):
    visitor.get("/feedback/")
    page = visitor.post("/play/resume/", visitor.page.hidden("/feedback/"), htmx=True)
    assert page.html.startswith("Which game? The form")


@pytest.mark.storage
def test_a_visitor_can_delete_their_history_and_nobody_elses(visitor):
    other = rigs.seat_player()
    visitor.become(rigs.seat_player(**rigs.SCENES["sat out"]))
    visitor.get("/history/progress/")
    visitor.get("/privacy/")
    assert "are deleted" in visitor.submit("/privacy/delete/").text("main")
    assert [list(model.objects.all()) for model in (Player, Game, Hand, BrowserKey)] == [
        [other],
        [other.current.game],
        [rigs.current(other)],
        [],
    ]


def test_a_head_reply_has_no_body(server):
    for path in ("/", "/healthz", "/nowhere/", "/static/table/cards.svg"):
        with socket.create_connection(("127.0.0.1", server.port)) as line:
            line.sendall(f"HEAD {path} HTTP/1.0\r\n\r\n".encode())
            head, _, body = line.makefile("rb").read().partition(b"\r\n\r\n")
        assert re.search(rb"content-length: [1-9]", head.lower())
        assert body == b""


def test_healthz_answers_a_probe_by_address_on_a_public_site(db, settings):
    settings.ALLOWED_HOSTS, settings.SECURE_SSL_REDIRECT = ["euchre.example.org"], True
    probe = ClientVisitor(HTTP_HOST="127.0.0.1:8001")
    assert (probe.get("/healthz").status, probe.get("/").status) == (200, 400)


@pytest.mark.parametrize("proxy", ["127.0.0.1", "::ffff:127.0.0.1"])
def test_an_ipv4_proxy_is_trusted_on_a_socket_that_listens_for_ipv6_too(db, settings, proxy):
    settings.TRUSTED_PROXIES = [ipaddress.ip_network(proxy)]
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    settings.SECURE_SSL_REDIRECT = True

    def status(peer):
        return ClientVisitor(REMOTE_ADDR=peer, HTTP_X_FORWARDED_PROTO="https").get("/").status

    assert (status("::ffff:127.0.0.1"), status("::ffff:127.0.0.9")) == (200, 301)


def test_rate_counts_are_forgotten_with_no_further_request(visitor, monkeypatch):
    monkeypatch.setattr(rates, "KEPT_SECONDS", 0.5)
    monkeypatch.setattr(rates, "_sweep", None)
    visitor.say("Hello")
    rates._sweep.join(30)
    assert not rates.counts.storage


@pytest.mark.parametrize("path", ["game/{}/", "hand/{}/", "hand/{}/export/", "hand/1/again/{}/"])
@pytest.mark.parametrize("number", [2**63, 10**1000], ids=["2**63", "10**1000"])
def test_a_number_too_large_for_the_database_is_not_found(visitor, path, number):
    visitor.start()
    assert visitor.get(f"/review/{path.format(number)}").status == 404


@pytest.mark.parametrize(
    "path", ["/", "/rules/", "/practice/judge/", "/practice/lesson/", "/learn/bowers/"]
)
def test_every_page_with_cards_draws_them_in_four_colours_when_asked(visitor, path):
    visitor.become(rigs.seat_player(player=Player.objects.create(four_colour=True)))
    page = visitor.get(path)
    assert len(page.all(".four-colour .card")) == len(page.all(".card")) > 0
