import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from table.bots import LEVELS, expert
from table.engine import SEATS, STANDARD_DECK, Seat
from table.formats.position import read_position
from table.models import BrowserKey, Game, Hand, Player
from table.store import computers
from tests import rigs
from tests.efforts import forget
from tests.hands import lookalike, steps_to
from tests.rigs import current
from tests.visitors import ClientVisitor

pytestmark = pytest.mark.storage


def stored():
    return list(Hand.objects.values_list("pk", "cards", "actions", "points"))


def scene(visitor, name, **changes):
    return visitor.become(rigs.seat_player(**rigs.SCENES[name] | changes))


@pytest.mark.parametrize(("target", "htmx"), [(5, False), (10, True)])
def test_a_whole_game_with_a_reload_at_every_step(visitor, target, htmx):
    rng, page = random.Random(target), visitor.start(target=target)
    while page.phase != "game-over":
        if page.phase == "hand-over":
            assert page.enabled == ["deal"]
            assert max(page.score) < target
        else:
            view = read_position(visitor.send("GET", "/play/position/", None, {}).html)
            assert sorted(page.enabled) == sorted(map(str, view.legal()))
            assert (view.board.score.ns, view.board.score.ew) == page.score
        answer = visitor.move(rng.choice(page.enabled), htmx)
        page = visitor.get("/play/")
        assert (answer.status, answer.phase, answer.enabled) == (200, page.phase, page.enabled)
    hands = list(Hand.objects.all())
    points = [hand.points for hand in hands]
    assert page.score == (sum(p for p in points if p > 0), -sum(p for p in points if p < 0))
    assert max(page.score) >= target
    assert [hand.dealer for hand in hands] == [SEATS[n % 4] for n in range(len(hands))]
    assert len(page.all(".finale .lines li")) == len(hands)
    assert visitor.move("deal").status == 422
    assert visitor.submit("/play/new/").score == (0, 0)
    assert current().game.target == target


@pytest.mark.parametrize("action", ["pass", "deal"])
def test_of_eight_copies_of_a_move_one_lands(transactional_db, monkeypatch, action):
    player = rigs.seat_player(**rigs.SCENES["thrown in" if action == "deal" else "first round"])
    tabs = [ClientVisitor() for _ in range(8)]
    for tab in tabs:
        tab.become(player)
    barrier, answer = Barrier(8), computers.answer

    def answer_together(*args):
        barrier.wait(30)  # every copy has passed the turn check, and none has written
        return answer(*args)

    def send(tab):
        status = tab.move(action).status
        connection.close()
        return status

    monkeypatch.setattr(computers, "answer", answer_together)
    with ThreadPoolExecutor(8) as pool:
        assert sorted(pool.map(send, tabs)) == [200] + [409] * 7
    assert Hand.objects.count() == 1 + (action == "deal")
    assert len({tab.page.hidden("/play/move/")["turn"] for tab in tabs}) == 1


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize(
    ("fields", "status", "cause"),
    [
        ({"action": "play AS"}, 422, "your jack of diamonds is a heart now"),
        ({"action": "play 9D"}, 422, "do not hold"),
        ({"action": "pass"}, 422, "time to play a card"),
        ({"action": "deal"}, 422, "not over yet"),
        ({"action": "<b>win</b>"}, 422, "'<b>win</b>' is not a move"),
        ({"action": "\x00"}, 422, "is not a move"),
        ({"action": []}, 422, "exactly one move"),
        ({"action": ["play JD", "play AS"]}, 422, "exactly one move"),
        ({"action": "play JD", "turn": ""}, 422, "which turn"),
        ({"action": "play JD", "turn": "1.0"}, 409, "already played"),
    ],
)
def test_a_bad_move_changes_nothing_and_says_why(visitor, fields, status, cause, htmx):
    scene(visitor, "following")
    before = stored()
    page = visitor.post("/play/move/", visitor.page.hidden("/play/move/") | fields, htmx)
    assert (page.status, page.enabled, stored()) == (status, ["play JD"], before)
    assert cause in page.text("#cause")


def test_a_stale_tab_gets_the_current_table_and_a_note(visitor):
    stale = scene(visitor, "discard")
    fresh = visitor.move("discard 9C")
    visitor.page = stale
    page = visitor.move("discard TD")
    assert (page.status, page.enabled) == (409, fresh.enabled)
    assert "another tab" in page.text("#cause")


def test_one_visitor_cannot_see_or_move_anothers_game(visitor):
    theirs = scene(visitor, "discard").hidden("/play/move/")["turn"]
    before, other = stored(), ClientVisitor()
    assert other.get("/play/position/").status == 404
    other.start()
    assert other.submit("/play/move/", turn=theirs, action="discard 9C").status == 409
    assert set(before) <= set(stored())


def test_no_reply_depends_on_cards_that_south_cannot_see(visitor):
    def replies():
        pages = [
            visitor.send("GET", f"/play/{path}", None, {}) for path in ("", "position/", "hint/")
        ]
        return [re.sub(r'token" value="\w+', "", page.html) for page in pages]

    rng, page = random.Random(3), visitor.start()
    for _ in range(25):
        hand = current()
        if hand.points is None:
            now, before = hand.replay()[-1], replies()
            twin = lookalike(now, Seat.SOUTH, rng)
            changed = current()
            changed.cards = twin.deal.text
            changed.record(steps_to(twin))
            changed.save()
            forget()
            assert replies() == before
            hand.save()
            known = {
                *now.deal.dealt(Seat.SOUTH),
                now.board.upcard,
                *(c for _, c in now.board.plays),
            }
            assert {
                card for card in STANDARD_DECK.cards if re.search(rf"[# ]{card}\b", page.html)
            } <= known
        page = visitor.step(rng)


def test_no_get_makes_a_row_for_a_visitor_who_has_not_played(visitor):
    pages = "/ /rules/ /play/ /play/new/ /feedback/ /history/ /privacy/ /history/progress/"
    pages += " /practice/ /practice/lesson/ /practice/mistakes/ /healthz /daily/ /devices/"
    pages += " /friends/ /learn/ /learn/next/ /learn/next/1/ /practice/discard/?seed=1"
    expected = dict.fromkeys(pages.split(), 200)
    expected |= {"/play/hint/": 409, "/play/position/": 404, "/daily/grade/": 204}
    assert {path: visitor.get(path).status for path in expected} == expected
    assert not Player.objects.exists()
    assert not BrowserKey.objects.exists()


def test_five_is_selected_until_the_visitor_chooses(visitor):
    assert visitor.get("/").attribute("[name=target][checked]", "value") == "5"
    visitor.submit("/play/new/", target=10)
    assert visitor.get("/play/new/").attribute("[name=target][checked]", "value") == "10"


@pytest.mark.parametrize(
    ("options", "cause"), [({"target": 8}, "5, 7, 10 or 11"), ({"level": "god"}, "beginner")]
)
def test_a_new_game_with_a_bad_option_is_refused(visitor, options, cause):
    page = visitor.start(**options)
    assert (page.status, Game.objects.count()) == (422, 0)
    assert cause in page.text("#cause")


def test_a_new_game_asks_first_and_keeps_the_old_one(visitor):
    landing = visitor.get("/")
    visitor.submit("/play/new/")
    assert "Continue" in visitor.get("/").text(".start")
    assert not visitor.page.all("form[action='/play/new/']")
    visitor.page = landing  # an old tab, which knows of no game
    assert "game under way" in visitor.submit("/play/new/").text("main")
    assert Game.objects.count() == 1
    visitor.submit("/play/new/")
    assert len(visitor.get("/history/").all(".game")) == 2


def test_later_games_have_any_first_dealer(visitor):
    for _ in range(25):
        visitor.start()
    assert set(Hand.objects.filter(lesson=False).values_list("dealer", flat=True)) == set(SEATS)


def test_north_is_an_expert_and_the_opponents_are_as_chosen(visitor):
    visitor.start()
    visitor.start(level="beginner")
    visitor.finish_hand(random.Random(1))
    steps = current().replay()
    for step, action in zip(steps, steps[-1].actions, strict=False):
        if step.board.turn is not Seat.SOUTH:
            bot = expert.choose if step.board.turn is Seat.NORTH else LEVELS["beginner"]
            assert action == bot(step.to_act)


def test_the_position_keeps_the_score_of_the_deal(visitor):
    assert scene(visitor, "sat out", score=(0, 1)).score == (4, 1)
    position = json.loads(visitor.get("/play/position/").html)
    assert (position["seat"], position["score"], position["target"]) == ("S", {"NS": 0, "EW": 1}, 5)


def test_a_lost_session_gets_a_plain_message(visitor):
    visitor.start()
    BrowserKey.objects.all().delete()
    page = visitor.move("pass")
    assert page.status == 409
    assert "no saved game" in page.text("#cause")
    assert visitor.submit("/play/new/").phase == "bid"


def test_blocked_cookies_get_a_plain_message(visitor):
    visitor.get("/")
    visitor.client.cookies.clear()
    page = visitor.submit("/play/new/")
    assert page.status == 403
    assert "Allow cookies" in page.text("main")
    assert "reload" not in page.text("main")  # which would send the dead form again
    visitor.client.cookies.clear()
    visitor.get(page.attribute("main a", "href"))
    assert visitor.submit("/play/new/").phase == "bid"


@pytest.mark.parametrize(
    ("hour", "days", "kept"),
    [(9, -1, True), (10, 1, True), (9, 1, False), (9, -2, False), (9, 400, False)],
)
def test_a_game_is_dated_by_the_players_own_day_if_any_time_zone_has_it(
    visitor, monkeypatch, hour, days, kept
):
    now = timezone.now().replace(hour=hour)
    monkeypatch.setattr(timezone, "now", lambda: now)
    today = timezone.localdate()
    visitor.start(day=today + timedelta(days))
    dated = today + timedelta(days) if kept else today
    assert f"{dated.day} {dated:%b %Y}" in visitor.get("/history/").text(".game summary")
