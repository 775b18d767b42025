"""Nobody is ever stuck, and there is no clock."""

import random
import re

import pytest

from table.models import BrowserKey, Choice, Game, Guest, Hand, Party, Player, Sitting
from table.store import clean_up
from tests.friends.rigs import dawdle, nearly_over, stack, stand_in, stored, wait
from tests.friends.tables import Table, poll
from tests.web.test_repeats import twin

pytestmark = [pytest.mark.storage, pytest.mark.django_db]
STRONG = "JH JD AH KH 9C"


@pytest.fixture
def pair(monkeypatch):
    """Fox is South. Owl is West, and bids first, with a hand that any computer would call."""
    stack(monkeypatch, dealer="S", upcard="9H", W=STRONG, seed=3)
    return Table("W").start()


def cards(person):
    return {use.attributes["href"] for use in person.get("/play/").all(".south .face use")}


def figures(person):
    page = person.get("/history/")
    return {
        one.css_first("dt").text(): one.css_first("dd").text().split()[-1]
        for one in page.all(".figures div")
    }


def test_someone_is_away_after_45_seconds_with_no_request_and_back_with_the_next(pair):
    wait(40, seat="W")
    assert poll(pair["S"]).status == 204
    wait(5, seat="W")
    assert poll(pair["S"]).text("#absence") == "Owl is away. Let a computer play for Owl"
    poll(pair["W"])
    assert poll(pair["S"]).text("#absence, .presence") == ""


@pytest.mark.parametrize(
    "request_", [poll, lambda person: person.send("GET", "/history/", None, {})]
)
def test_a_slow_player_is_never_away_and_keeps_the_seat_through_a_short_turn(pair, request_):
    for _ in range(60):
        wait(10, seat="W")
        request_(pair["W"])
        assert not Guest.objects.get(seat="W").away
    before, slow = stored(), Guest.objects.get(seat="W").pk
    form = pair["S"].page.hidden("/friends/stand-in/") | {"absent": slow}
    for path in ("/friends/stand-in/", "/friends/free/"):
        page = pair["S"].post(path, form)
        assert (page.status, page.text("#cause")) == (409, "Owl is here, and keeps the seat.")
    assert stored() == before


def test_a_poll_writes_presence_at_most_every_15_seconds(pair):
    wait(10)
    before = Guest.objects.get(seat="W").seen_at
    pair["S"].submit("/friends/say/", phrase="hello")
    assert [poll(pair["W"]).status for _ in range(2)] == [200, 204]
    assert Guest.objects.get(seat="W").seen_at == before


def test_a_computer_stands_in_and_the_person_takes_the_seat_back(pair):
    owl = stand_in(pair, "W", asker="S")
    assert pair["S"].page.phase != "waiting"
    assert pair.join("W").status == 409
    page = owl.get("/play/")
    assert (page.phase, page.text("#absence button")) == ("waiting", "Take my seat back")
    owl.submit("/friends/take-back/")
    pair.people["W"], rng = owl, random.Random(1)
    while pair.look().mover is not owl:
        pair.step(rng)
    assert owl.step(rng).status == 200


def test_a_move_that_a_stand_in_has_made_meanwhile_says_so(pair):
    owl = stand_in(pair, "W", asker="S")
    assert owl.move("pass").text("#cause") == "A computer played that turn for you."


def test_whoever_deals_is_back(pair):
    owl = stand_in(pair, "W", asker="S")
    pair.play_until("hand-over", random.Random(1))
    owl.get("/play/")
    owl.move("deal")
    assert not Guest.objects.filter(sitting__stood_in=True)


def test_reviews_and_history_leave_out_a_stand_ins_choices(pair):
    owl = stand_in(pair, "W", asker="S")
    pair.play_until("hand-over", random.Random(1))
    assert Hand.objects.get().maker == "W"
    review = owl.get(owl.get("/play/").attribute("#review", "href"))
    assert not review.all("[data-grade]")
    assert "Only your own are graded" in review.text()
    assert set(figures(owl).values()) == {"0"}
    assert not owl.get("/history/progress/").all(".chart")
    assert figures(pair["S"])["Hands played"] == "1"


def test_a_hand_shared_with_a_stand_in_grades_the_persons_part(pair):
    pair["W"].move("order")
    owl = stand_in(pair, "W", asker="S")
    pair.play_until("hand-over", random.Random(1))
    review = owl.get(owl.get("/play/").attribute("#review", "href"))
    assert [one.attributes["data-action"] for one in review.all("[data-grade]")] == ["order"]
    assert (figures(owl)["Called and made it"], figures(owl)["Hands played"]) == ("1", "1")


def test_each_person_has_a_review_and_an_export_from_their_own_seat(pair):
    pair.play_until("hand-over", random.Random(1))
    links = {chair: pair[chair].page.attribute("#review", "href") for chair in "SW"}
    assert [pair[one].get(links[two]).status for one in "SW" for two in "SW"] == [
        200,
        404,
        404,
        200,
    ]
    assert set(Choice.objects.values_list("review__sitting__seat", flat=True)) == {"S", "W"}
    exports = [pair[chair].get(f"{links[chair]}export/").html for chair in "SW"]
    assert exports[0] != exports[1]
    choice = Choice.objects.filter(review__sitting__seat="W")[0]
    assert pair["W"].get(f"{links['W']}again/{choice.step}/").enabled


def test_leaving_asks_first_and_then_a_computer_plays_on(pair):
    before = stored()
    link = pair["W"].page.all("a[href^='/friends/leave/']")[0].attributes["href"]
    assert (pair["W"].get(link).text("h1"), stored()) == ("Leave this table?", before)
    gone = pair.leave("W")
    assert not gone.get("/play/").all("[data-poll]")
    assert pair.look().play_until("game-over", random.Random(1))
    history = gone.get("/history/")
    assert (len(history.all(".game li")), history.all("[name=game]")) == (1, [])
    assert history.text(".game .aside").startswith("game to 5, with Fox")
    later = Hand.objects.get(number=2).pk
    assert gone.get(f"/review/hand/{later}/").status == 404


def test_handing_seats_to_and_fro_never_shows_a_second_hand_of_one_deal(pair):
    own = cards(pair["W"])
    owl = pair.leave("W")
    for chair in "EN":
        pair.join(chair, owl)
        assert not cards(owl)
        pair.leave(chair)
    pair.join("W", owl)
    assert set() < cards(owl) <= own
    pair.leave("W")
    pair.join("W")
    assert not cards(pair["W"])


def test_a_seat_whose_browser_is_lost_can_be_freed_after_asking(pair):
    lost = stand_in(pair, "W", asker="S")
    before = stored()
    page = pair["S"].get(pair["S"].page.attribute("a[href^='/friends/free/']", "href"))
    assert (page.text("h1"), stored()) == ("Free Owl’s seat?", before)
    pair["S"].submit("/friends/free/")
    assert poll(lost).status == 410
    assert lost.move("pass").status == 409
    assert pair.join("W", face="owl").status == 200


def delete(person):
    person.get("/privacy/")
    assert "are deleted" in person.submit("/privacy/delete/").text()


def test_one_person_deleting_their_history_leaves_the_others_games_whole():
    table, rng = Table("N").start(), random.Random(2)
    nearly_over(table).play_until("game-over", rng)["S"].submit("/friends/again/")
    table.look().step(rng)
    stays = table["N"]
    links = [link.attributes["href"] for link in stays.get("/history/").all(".game a")]
    grades = [stays.get(link).text("[data-grade]") for link in links]
    delete(table.people.pop("S"))
    assert [stays.get(link).text("[data-grade]") for link in links] == grades
    assert any(grades)
    assert set(Sitting.objects.values_list("face", flat=True)) == {"owl", ""}
    assert nearly_over(table).play_until("game-over", rng)
    delete(stays)
    assert not any(model.objects.exists() for model in (Party, Game, Hand, Guest, Player))


def test_a_game_stays_for_someone_who_is_waiting_to_be_dealt_in():
    table = Table().start()
    table.join("N")
    delete(table.people.pop("S"))
    assert table["N"].get("/play/").enabled == ["deal"]
    assert table["N"].move("deal").all(".south .card")


def test_a_lobby_goes_with_its_last_guest():
    Table().leave("S")
    assert not Party.objects.exists()


def test_the_clean_up_takes_lost_players_from_their_tables(pair):
    BrowserKey.objects.all().delete()
    assert clean_up.prune() == (0, 2)
    assert not any(model.objects.exists() for model in (Party, Game, Guest, Player))


@pytest.mark.parametrize("elsewhere", ["lesson", "game alone"])
def test_one_who_is_at_another_table_is_told_that_friends_are_waiting(pair, elsewhere):
    owl, way_back = pair["W"], "#waiting a"
    assert not owl.page.all(way_back)
    page = owl.get("/practice/lesson/") if elsewhere == "lesson" else owl.start()
    assert page.text(way_back) == "Friends are waiting: go back"
    assert owl.get(page.attribute(way_back, "href")).all("[data-poll]")
    wait(60, seat="S")
    assert not owl.start().all(way_back)


def test_one_whose_seat_was_freed_is_told_so_and_can_have_it_back(pair):
    owl, held = pair["W"], cards(pair["W"])
    refresh = owl.move("order").attribute("a.without-scripts", "href")
    assert owl.get(refresh).phase == "waiting"
    wait(60, seat="W")
    form = pair["S"].page.hidden("/play/move/") | {"absent": Guest.objects.get(seat="W").pk}
    pair["S"].post("/friends/free/", form)
    page = owl.get(refresh)
    assert "freed it while you were away" in page.text("#cause")
    assert "you get your cards back" in page.text("main")
    owl.submit(pair.link, seat="W")
    assert cards(owl) == held


def test_after_a_minute_on_one_turn_the_others_may_lend_the_seat_but_nothing_happens_unasked(pair):
    dawdle(55)
    assert poll(pair["S"]).status == 204
    dawdle(5)
    before = stored()
    offer = poll(pair["S"]).text("#absence")
    assert offer == "Owl has not moved for a minute. Let a computer play for Owl"
    assert (poll(pair["W"]).phase, stored()) == ("bid", before)
    form = pair["S"].page.hidden("/play/move/") | {"absent": Guest.objects.get(seat="W").pk}
    assert pair["S"].post("/friends/free/", form).status == 409
    assert pair["S"].post("/friends/stand-in/", form).phase != "waiting"


def test_the_minute_is_for_one_turn_and_only_against_the_person_on_turn(monkeypatch):
    stack(monkeypatch, dealer="S")
    table = Table("WN").start()
    form = table["S"].page.hidden("/friends/stand-in/") | {"absent": Guest.objects.get(seat="N").pk}
    dawdle(60)
    assert table["S"].post("/friends/stand-in/", form).status == 409
    table["W"].move("pass")
    assert table["S"].post("/friends/stand-in/", form).status == 409
    dawdle(60)
    table["N"].get("/play/")
    table["N"].submit("/friends/say/", phrase="hello")  # talk is no move
    assert table["S"].post("/friends/stand-in/", form).status == 200


def test_anyone_may_lend_their_own_seat_at_once(pair):
    assert pair["W"].page.text("[form=stand-in]") == "Let a computer play for me"
    page = pair["W"].submit("/friends/stand-in/")
    assert (page.phase, page.text("#absence button")) == ("waiting", "Take my seat back")
    assert Hand.objects.get().stand_ins == [0]


@pytest.mark.parametrize(
    "path",
    [
        *("/", "/rules/", "/guide/", "/history/", "/learn/", "/learn/bowers/", "/learn/bowers/1/"),
        *("/practice/", "/daily/", "/analyse/", "/feedback/", "/privacy/", "/devices/"),
        *("/friends/", "/play/new/", "/nowhere/"),
    ],
)
def test_every_page_says_when_friends_are_waiting(pair, path):
    assert pair["W"].get(path).text("#waiting") == "Friends are waiting: go back"


def test_a_second_friends_table_says_so_too(pair):
    assert Table(host=pair["W"])["S"].page.text("#waiting") == "Friends are waiting: go back"


def test_a_page_that_is_open_learns_of_it_and_its_asking_is_no_visit():
    table = Table("W")
    page = table["W"].get("/rules/")
    address = page.attribute("#waiting", "hx-get")
    assert (page.text("#waiting"), table["W"].get(address).status) == ("", 204)
    table["S"].get("/play/")
    table["S"].move("start")
    wait(60, seat="W")
    assert table["W"].get(address).text("#waiting") == "Friends are waiting: go back"
    assert Guest.objects.get(seat="W").away
    wait(3600, seat="S")
    assert not table["W"].get(address).all("#waiting")  # and so it stops asking


def test_a_stand_ins_call_is_not_put_down_to_the_person(pair):
    owl = stand_in(pair, "W", asker="S")
    pair.play_until("hand-over", random.Random(1))
    assert "Owl’s stand-in made hearts trump" in pair["S"].page.text(".why")
    table = owl.get("/play/")
    assert "Your stand-in made hearts trump" in table.text(".why")
    review = owl.get(table.attribute("#review", "href") + "?step=1")
    assert review.text("#said").startswith("Your stand-in ordered up")
    for page in (table, review, owl.get("/history/")):
        assert "Your stand-in" in page.text("main")
        assert not re.search(r"You (made|marched|were euchred|ordered)|by you\b", page.text("main"))


def test_a_partner_who_deleted_their_history_was_a_friend_and_no_computer():
    table = nearly_over(Table("N").start()).play_until("game-over", random.Random(2))
    review = table["S"].page.attribute("#review", "href")
    delete(table["N"])
    assert "with a friend," in table["S"].get("/history/").text(".game .aside")
    assert "with a friend," in table["S"].get(f"/review/game/{Game.objects.get().pk}/").text("main")
    turns = [step.board.turn for step in Hand.objects.first().replay()[:-1]]
    assert table["S"].get(f"{review}move/{turns.index('N')}/").status == 404
    assert not Sitting.objects.filter(seat="N").exclude(player=None, face="", reviews=None)


def test_one_who_slept_through_a_games_end_is_told_who_won_until_they_play_again(pair):
    owl, rng = stand_in(pair, "W", asker="S"), random.Random(1)
    theirs, ours = nearly_over(pair).play_until("game-over", rng)["S"].page.score
    told = f"You {'won' if ours > theirs else 'lost'} the last game, {ours} to {theirs}."
    assert f"{ours}–{theirs}" in twin(owl).get("/friends/").text("main")
    pair["S"].submit("/friends/again/")
    assert poll(owl).phase == "game-over"  # the page is first shown the end that it missed
    assert owl.get("/play/").text("#last-game") == told
    assert owl.submit("/friends/take-back/").text("#last-game") == told
    pair.people["W"] = owl
    while pair.look().mover is not owl:
        pair.step(rng)
    assert not owl.step(rng).all("#last-game")


def test_one_whose_face_was_taken_is_told_which_they_have():
    table = Table(face="cat")
    page = table.join("W", face="cat")
    assert page.text(".room > .panel .face-taken") == "Someone here is Cat already, so you are Fox."
    assert not table.join("N", face="owl").all(".face-taken")
