"""The daily five. Tests of the calendar cut it to one hand."""

import random
import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from table.bots import expert
from table.coach.grading import grades
from table.formats.position import read_position
from table.models import Attempts, Choice, Game, Hand, Player
from table.web.daily import deals
from table.web.daily.kind import DailyFive
from tests import rigs
from tests.friends.test_devices import link_from, spend
from tests.visitors import ClientVisitor

pytestmark = pytest.mark.storage
TODAY = date(2027, 1, 31)
YESTERDAY, TOMORROW = TODAY - timedelta(days=1), TODAY + timedelta(days=1)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    def set_to(day, hour=12, minute=0):
        now = datetime(day.year, day.month, day.day, hour, minute, tzinfo=UTC)
        monkeypatch.setattr(timezone, "now", lambda: now)

    set_to(TODAY)
    return set_to


@pytest.fixture
def one_hand(monkeypatch):
    monkeypatch.setattr(DailyFive, "hand_limit", 1)


def start(visitor, day=None, **fields):
    form = visitor.get("/daily/?day=2020-01-01").hidden("/daily/start/")
    return visitor.post("/daily/start/", form | {"day": day or ""} | fields)


def play_on(visitor, until="game-over"):
    """As the expert would."""
    while visitor.page.phase != until:
        if visitor.page.phase == "hand-over":
            visitor.move("deal")
            continue
        hand = Hand.objects.get(pk=visitor.page.hidden("/play/move/")["turn"].split(".")[0])
        visitor.move(str(expert.choose(hand.replay()[-1].to_act)))
    return visitor.page


def play(visitor, day=None, **fields):
    start(visitor, day, **fields)
    return play_on(visitor)


def attempts():
    return Attempts(Player.objects.get())


@pytest.mark.full_strength
def test_playing_as_the_expert_makes_par(visitor):
    page = start(visitor)
    assert page.attribute("#table", "data-daily") == "2027-01-31"
    assert "Par 0" in page.text(".score:not([hidden])")  # the first hand's is not told
    play_on(visitor)
    assert [hand.dealer for hand in Hand.objects.all()] == list("NESWN")
    assert visitor.move("deal").status == 422
    page = visitor.get("/daily/")
    result = page.all("#daily-result")[0].attributes
    assert (result["data-points"], result["data-par"]) == ("5", "5")
    assert int(result["data-accuracy"]) > 90
    assert page.text("#streak") == "1"
    assert page.attribute(".calendar a.done", "aria-label") == "31 January: done"
    assert re.fullmatch(
        r"Euchre daily five, 31 Jan 2027: ●●●●● \+5 against a par of \+5, accuracy \d+\. \S+",
        page.text("#to-copy"),
    )
    links = [link.attributes["href"] for link in page.all("#daily-result a")]
    assert len(links) == 5
    for link in [*links, f"/review/game/{Game.objects.get().pk}/", f"{links[0]}export/"]:
        assert visitor.get(link).status == 200
        assert "chance of" not in visitor.page.text()
    assert "Daily five +5, par +5" in visitor.get("/history/").text(".game summary")
    assert visitor.page.text(".figures dd").startswith("0 of 0 5")


def test_the_result_has_the_points_made_and_the_accuracy_of_the_choices(visitor, one_hand):
    start(visitor)
    visitor.move("order alone")
    visitor.finish_hand(random.Random(1))
    assert visitor.get("/daily/grade/", htmx=True).status == 204
    losses = [choice.loss for choice in Choice.objects.all()]
    result = visitor.get("/daily/").all("#daily-result")[0].attributes
    assert int(result["data-accuracy"]) == grades.accuracy(losses) < 60
    assert int(result["data-points"]) == Hand.objects.get().points
    for par, mark in ((4, "▼"), (-4, "▲")):
        Hand.objects.update(par=par)
        assert visitor.get("/daily/").attribute("#daily-result", "data-par") == str(par)
        assert mark in visitor.page.text("#to-copy")


def test_it_has_experts_standard_rules_no_score_and_no_hints(visitor):
    visitor.start(level="beginner", house_rules=1, stick_the_dealer=1, target=11)
    page = start(visitor)
    assert not page.all("a.help, [data-lesson]")
    assert visitor.get("/play/hint/").status == 409
    assert not visitor.page.all("[data-hint]")
    board = read_position(visitor.get("/play/position/").html).board
    assert (board.score, board.rules.names) == (None, [])
    assert set(rigs.current().levels.values()) == {"expert"}


def test_a_hand_that_is_thrown_in_is_one_of_the_five(visitor):
    start(visitor)
    Hand.objects.update(actions=",".join(["pass"] * 8), points=0)
    assert visitor.get("/play/").phase == "hand-over"
    assert "2 of 5" in visitor.move("deal").text(".score")
    assert Hand.objects.last().cards == deals.deal(TODAY, 2).text


def test_it_leaves_a_game_under_way_alone_and_each_can_be_resumed(visitor, one_hand):
    game_turn = visitor.become(rigs.seat_player(**rigs.SCENES["discard"])).hidden("/play/move/")
    start(visitor)
    daily_turn = visitor.move("pass").hidden("/play/move/")["turn"]
    visitor.get("/")
    assert visitor.submit("/play/resume/").hidden("/play/move/")["turn"] == game_turn["turn"]
    assert "Resume at hand 1" in visitor.get("/daily/").text("#day")
    assert visitor.submit("/daily/start/").hidden("/play/move/")["turn"] == daily_turn
    play_on(visitor)
    assert visitor.submit("/play/resume/", htmx=True).phase == "discard"


def test_the_first_game_after_it_still_opens_with_the_lesson(visitor):
    start(visitor)
    assert visitor.start().all("[data-lesson]")


def test_two_copies_of_a_newcomers_form_start_one_attempt(visitor):
    form, cookies = visitor.get("/daily/").hidden("/daily/start/"), visitor.client.cookies.copy()
    first = visitor.post("/daily/start/", form).hidden("/play/move/")["turn"]
    for name in visitor.client.cookies.keys() - cookies.keys():  # the reply went astray
        del visitor.client.cookies[name]
    assert visitor.post("/daily/start/", form).hidden("/play/move/")["turn"] == first
    assert Game.objects.count() == Player.objects.count() == 1


def test_a_day_has_one_scored_attempt_and_then_only_practice(visitor, one_hand):
    play(visitor)
    scored = attempts().scored(TODAY)
    assert start(visitor).all("#daily-result")
    assert Game.objects.count() == 1
    play(visitor, practice=1)
    assert attempts().scored(TODAY) == scored
    assert len(visitor.get("/daily/").all("#daily-result, #practice-result")) == 2


def test_a_past_day_is_practice_and_makes_no_streak(visitor, one_hand):
    play(visitor, TODAY - timedelta(days=2))
    page = visitor.get("/daily/?day=2027-01-29")
    assert page.all("#practice-result")
    assert not page.all("#daily-result, .calendar a.done")
    assert attempts().longest_streak() == 0


def test_the_calendar_offers_yesterday_as_practice_unless_a_streak_needs_it(
    visitor, one_hand, clock
):
    def offer(day):
        calendar = visitor.get(f"/daily/?day={day}")
        return visitor.get("/daily/" + calendar.attribute(".calendar [aria-current]", "href"))

    assert offer(TODAY).text(".start button") == "Play the five"
    assert offer(YESTERDAY).text(".start button") == "Play as practice"
    play(visitor, YESTERDAY, practice=1)
    play(visitor)
    assert (attempts().scored(YESTERDAY), attempts().streak(TODAY)) == (None, 1)
    clock(TOMORROW + timedelta(days=1))
    assert offer(TOMORROW).text(".start button") == "Play the five"


def test_midnight_neither_breaks_a_streak_nor_gives_a_second_attempt(visitor, one_hand, clock):
    clock(YESTERDAY, 23, 58)
    start(visitor)
    clock(TODAY, 0, 2)
    play_on(visitor)
    assert Hand.objects.get().cards == deals.deal(YESTERDAY, 1).text
    assert attempts().streak(TODAY) == 1
    assert start(visitor, YESTERDAY).all("#daily-result")
    play(visitor)
    assert (Game.objects.count(), attempts().streak(TODAY)) == (2, 2)
    clock(TOMORROW, 23, 59)
    assert visitor.get("/daily/").text("#streak") == "2"
    clock(TOMORROW + timedelta(days=1), 0, 1)
    assert (attempts().streak(timezone.localdate()), attempts().longest_streak()) == (0, 2)


def test_a_change_of_time_zone_does_neither(visitor, one_hand, clock):
    clock(TODAY, 10, 30)  # it is three different days, from Samoa's neighbours to Kiribati
    play(visitor, YESTERDAY)
    page = visitor.get(f"/daily/?today={TOMORROW}")  # a day has been skipped, going west
    assert (page.text("#streak"), page.hidden("/daily/start/")["day"]) == ("1", str(TOMORROW))
    assert page.all(f"p > a[href*='day={TODAY}']")
    for day in (TOMORROW, TODAY):
        play(visitor, day)
    for today in (TOMORROW, TODAY, YESTERDAY):  # and back east, through days that are done
        assert visitor.get(f"/daily/?today={today}").text("#streak") == "3"
        assert visitor.submit("/daily/start/").all("#daily-result")
    assert Game.objects.count() == 3


def test_when_two_devices_merge_the_earlier_attempt_stands(visitor, one_hand):
    first, second = visitor, ClientVisitor()
    play(second, YESTERDAY)
    play(first)
    earlier = Game.objects.latest("pk")
    start(second)
    second.move("order alone")
    second.finish_hand(random.Random(1))
    spend(link_from(second), first)
    assert attempts().scored(TODAY).game == earlier
    for device in (first, second):
        result = device.get("/daily/").attribute("#daily-result", "data-points")
        assert (int(result), device.page.text("#streak")) == (earlier.hands.get().points, "2")


def test_deleting_takes_the_attempts_too(visitor):
    start(visitor)
    visitor.get("/privacy/")
    visitor.submit("/privacy/delete/")
    assert Game.objects.count() == Player.objects.count() == 0


@pytest.mark.parametrize(
    ("day", "cause"),
    [
        ("2027-02-02", "has not come yet"),
        ("9999-12-31", "has not come yet"),
        ("0001-01-01", "only to 2000"),
        *((text, "not a day") for text in ("2027-02-30", "31/1/2027", "soon", "%00", "9" * 500)),
    ],
)
def test_a_future_or_malformed_day_gets_a_plain_message(visitor, day, cause):
    for page in (start(visitor, day), visitor.get(f"/daily/?day={day}")):
        assert (page.status, cause in page.text(".error")) == (422, True)
    assert not Player.objects.exists()


def test_a_browser_with_a_wrong_clock_gets_utcs_day(visitor):
    for today in ("1970-01-01", "2027-02-02", "noon"):
        assert visitor.get(f"/daily/?today={today}").hidden("/daily/start/")["day"] == str(TODAY)


@pytest.mark.parametrize("link_from_the_finisher", [False, True])
@pytest.mark.parametrize("opened_as", [{}, {"practice": 1}])
def test_a_merge_keeps_a_finished_five_and_its_streak_over_one_that_was_only_opened(
    visitor, one_hand, link_from_the_finisher, opened_as
):
    opener, finisher = visitor, ClientVisitor()
    start(opener, **opened_as)
    play(finisher, YESTERDAY)
    play(finisher)
    finished = Game.objects.latest("pk")
    giver, taker = (finisher, opener) if link_from_the_finisher else (opener, finisher)
    spend(link_from(giver), taker)
    assert (attempts().scored(TODAY).game, attempts().streak(TODAY)) == (finished, 2)
    assert start(opener).all("#daily-result")
    assert "Resume practice" in opener.page.text("#day")
    play(opener, practice=1)  # with the deals known
    assert (attempts().scored(TODAY).game, Game.objects.count()) == (finished, 3)


def test_of_two_merged_attempts_under_way_the_first_to_finish_counts(visitor, one_hand):
    start(visitor)
    start(other := ClientVisitor())
    spend(link_from(other), visitor)
    other.get("/play/")
    play_on(other)
    assert attempts().scored(TODAY).game == Game.objects.latest("pk")


@pytest.mark.parametrize(
    ("hour", "minute", "begun"), [(0, 10, False), (9, 59, False), (10, 0, True)]
)
def test_a_day_can_be_played_only_once_it_has_begun_somewhere(visitor, clock, hour, minute, begun):
    clock(TODAY, hour, minute)
    assert visitor.get(f"/daily/?day={TOMORROW}").status == (200 if begun else 422)
    shown = visitor.get(f"/daily/?today={TOMORROW}").hidden("/daily/start/")["day"]
    assert shown == str(TOMORROW if begun else TODAY)
    start(visitor, TOMORROW)
    assert Game.objects.filter(scored=True).exists() == begun


def test_the_review_puts_the_costliest_choices_first(visitor):
    start(visitor)
    rng = random.Random(1)
    while visitor.page.phase != "game-over":
        visitor.move(rng.choice(visitor.page.enabled))
    page = visitor.get(f"/review/game/{Game.objects.get().pk}/")
    losses = [choice.loss for choice in Choice.objects.costly()]
    shown = [float(cost) for cost in re.findall(r"costs ([\d.]+) points", page.text())]
    assert shown == sorted(losses, reverse=True)[:3] != losses[:3]


def test_a_half_played_yesterday_says_that_finishing_it_keeps_the_streak(visitor, clock, one_hand):
    clock(YESTERDAY)
    start(visitor)
    clock(TODAY)
    link = visitor.get(f"/daily/?day={TODAY}").all(f"p a[href*='day={YESTERDAY}']")[0]
    assert link.text() == "Finish yesterday’s five to keep your streak"
    assert "Finish them to keep your streak" in visitor.get(f"/daily/?day={YESTERDAY}").text()
    play(visitor, YESTERDAY)
    assert "keep your streak" not in visitor.get(f"/daily/?day={TODAY}").text()
    assert attempts().streak(TODAY) == 1
