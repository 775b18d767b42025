"""Sending a finished game to friends, and comparing."""

import random
import re

import pytest

from table.engine import Seat
from table.models import Challenge, Game, Hand, Player, Taker
from table.store import merges
from table.web.challenges import views
from tests import rigs
from tests.friends.tables import Table
from tests.visitors import ClientVisitor

pytestmark = pytest.mark.storage
SHORT = rigs.SCENES["game over"] | {"score": (2, 1), "target": 5, "level": "beginner"}


def make(visitor, name="Ann"):
    """From the review that is open. Returns the link's path."""
    page = visitor.submit("/challenges/new/", name=name)
    return "/challenge/" + page.attribute("#challenge-link", "href").rpartition("/")[2]


def open_review(visitor):
    return visitor.get(visitor.page.all("a[href^='/review/game/']")[0].attributes["href"])


@pytest.fixture
def link(visitor):
    visitor.become(rigs.seat_player(**SHORT | {"chair": "W", "rules": "stick_the_dealer"}))
    assert visitor.page.phase == "game-over"
    open_review(visitor)
    return make(visitor)


def accept(link, friend=None, **fields):
    (friend := friend or ClientVisitor()).get(link)
    friend.submit(link, **fields)
    return friend


def play_out(visitor, seed=1):
    rng = random.Random(seed)
    while visitor.page.phase != "game-over":
        visitor.step(rng)
    return visitor


def rows(page):
    return {
        row.css_first("th").text().strip(): int(row.attributes["data-points"])
        for row in page.all("#challenge-result [data-points]")
    }


def test_nothing_of_the_deals_or_results_shows_until_a_friend_has_played_them_all(link):
    friend = ClientVisitor()
    for _ in range(2):
        page = friend.get(link)
        assert "A challenge from Ann" in page.text("h1")
        assert not page.all(
            "main .card, main .pip, #challenge-result, [data-points], #challenge-link"
        )
        assert friend.submit(link).all("#table")
        friend.finish_hand(random.Random(1))


def test_a_friend_plays_every_hand_from_the_makers_seat_under_the_same_terms(visitor, link):
    friend = play_out(accept(link, name="Bob"))
    source, copy = Game.objects.order_by("pk")
    assert [one.replay(Seat.WEST)[0].deal for one in source.all_hands] == [
        one.replay()[0].deal for one in copy.all_hands
    ]
    assert (copy.rules, copy.sittings.get(seat="S").opponents) == (source.rules, "beginner")
    points = sum(hand.points for hand in copy.all_hands)
    page = friend.get(friend.page.attribute("#compare", "href"))
    assert rows(page) == {"You": points, "Ann": 5}
    assert len(page.all(".compared")) == 4
    assert re.search(r": Ann \w+ [^.]*\. You \w+", page.text(".difference"))
    assert rows(visitor.get(link)) == {"You": 5, "Bob": points}
    assert visitor.page.text("#leader") == "You and Bob are level on points."
    copy.hands.update(points=1)
    assert visitor.get(link).text("#leader") == "You are ahead by 1 point."
    assert friend.get(link).text("#leader") == "Ann is ahead by 1 point."
    assert friend.get("/play/hint/").status == 409
    for person in (visitor, friend):
        assert person.get("/history/").text(f".game a[href='{link}']") == "See the challenge"


def test_only_a_first_attempt_counts_even_by_a_new_link(visitor, link):
    friend = play_out(accept(link))
    before = rows(friend.get(link))
    token = friend.get("/import/").hidden("/import/")
    assert rows(friend.post(link, token)) == before
    visitor.get(link)
    visitor.submit("/challenges/withdraw/")
    assert ClientVisitor().get(link).status == 404
    visitor.get("/history/")
    open_review(visitor)
    assert rows(accept(make(visitor), friend).page) == before
    assert Game.objects.count() == 2


def test_several_friends_are_listed_and_a_name_stays_text(visitor, link):
    play_out(accept(link, name="<i>You</i>"))
    play_out(accept(link, name="you"), seed=2)
    accept(link)
    page = visitor.get(link)
    assert set(rows(page)) == {"You", "<i>You</i>", "you (3)"}
    assert "Still playing: Friend 3." in page.text()


def test_a_full_challenge_and_too_long_a_name_are_refused(link, monkeypatch):
    assert accept(link, name="x" * 21).page.status == 422
    monkeypatch.setattr(views, "MOST_TAKERS", 1)
    accept(link)
    assert (accept(link).page.status, Taker.objects.count(), Player.objects.count()) == (409, 1, 2)


def test_a_makers_name_that_is_too_long_comes_back_in_its_form(visitor, link):
    visitor.get("/play/")
    open_review(visitor)
    page = visitor.submit("/challenges/new/", name="x" * 21)
    assert (page.status, page.attribute("#challenge [name=name]", "value")) == (422, "x" * 21)
    assert make(visitor, "Annie") == link


def test_only_its_maker_can_withdraw_it_or_send_that_game(visitor, link):
    friend, challenge = accept(link), Challenge.objects.get()
    token = friend.get("/import/").hidden("/import/")
    assert friend.post("/challenges/withdraw/", token | {"code": challenge.code}).status == 403
    assert friend.post("/challenges/new/", token | {"sitting": challenge.sitting_id}).status == 404
    friend.get("/play/")
    friend.finish_hand(random.Random(1))
    unfinished = {"sitting": Taker.objects.get().sitting_id}
    assert friend.post("/challenges/new/", token | unfinished).status == 422


def delete_history(visitor):
    visitor.get("/privacy/")
    visitor.submit("/privacy/delete/")


def test_it_goes_with_its_makers_history_and_a_friend_can_still_finish(visitor, link):
    friend = accept(link)
    delete_history(visitor)
    assert not Challenge.objects.exists()
    assert play_out(friend).page.all("#review")


def test_a_friends_name_and_result_go_with_their_history(visitor, link):
    delete_history(play_out(accept(link, name="Bob")))
    assert "Bob" not in visitor.get(link).html


def test_after_a_merge_the_earlier_attempt_stands(visitor, link):
    first, _ = (play_out(accept(link, name=name), seed) for seed, name in enumerate(("Bob", "Rob")))
    bob, rob = Player.objects.filter(name__in=("Bob", "Rob")).order_by("pk")
    merges.merge([rob.pk], bob.pk)
    assert set(rows(visitor.get(link))) == {"You", "Bob"}
    assert set(rows(first.get(link))) == {"You", "Ann"}


def test_a_game_with_friends_can_be_sent_and_its_link_goes_with_the_senders_history(db):
    table, rng = Table("W").start(), random.Random(1)
    while not Game.objects.filter(finished=True).exists():
        table.step(rng)
    guest = table["W"]
    guest.get("/play/")
    open_review(guest)
    link = make(guest)
    assert len(rows(play_out(accept(link)).get(link))) == 2
    delete_history(guest)
    assert not Challenge.objects.exists()


def test_the_daily_five_is_compared_by_each_friends_own_attempt_at_that_day(visitor):
    def play_the_five(person, seed):
        person.get("/daily/")
        person.submit("/daily/start/")
        return play_out(person, seed)

    early = play_the_five(ClientVisitor(), 1)
    play_the_five(visitor, 2).get("/daily/")
    link = make(visitor)
    assert len(rows(accept(link, early, name="Bob").page)) == 2
    late = play_out(accept(link, name="Cy"), 3)
    assert late.get("/daily/").all("#daily-result")
    assert len(rows(late.get(late.page.all("#challenge a")[0].attributes["href"]))) == 3
    assert (Game.objects.filter(scored=True).count(), Hand.objects.count()) == (3, 15)
