"""Between games the host can change the rules, and anyone can change partners."""

import json
import random
from itertools import permutations

import pytest

from table.engine import Seat
from table.models import Game, Guest, Party, Player
from tests.friends.rigs import nearly_over, stored
from tests.friends.tables import Table, poll

pytestmark = [pytest.mark.storage, pytest.mark.django_db]


def finished(chairs, **options):
    return nearly_over(Table(chairs, **options).start()).play_until("game-over", random.Random(1))


def choose(person, **settings):
    """In the Settings sheet of the visitor's table, as its script does."""
    form = person.get("/play/").hidden("/play/settings/") | {"only": " ".join(settings)}
    return person.post("/play/settings/", form | settings, htmx=True)


def position(person):
    return json.loads(person.get("/play/position/").html)


def partner(person, other):
    person.get("/play/")
    return person.submit("/friends/partner/", person=other.pk if other else 0)


def test_the_hosts_settings_are_those_of_the_tables_next_game():
    table = finished("N")
    assert table["S"].page.text("#settings h3") == "From this table’s next game"
    choose(table["S"], target=10, stick_the_dealer="true", level="beginner")
    assert "Games to 10. Stick the dealer." in poll(table["N"]).text("#coming")
    page = table["N"].submit("/friends/again/")
    assert "West and East play at the beginner level" in page.text("#in-force")
    now = position(table["N"])
    assert (now["target"], now["rules"]) == (10, {"stick_the_dealer": True})


def test_a_change_in_mid_game_leaves_that_game_as_it_was():
    table = Table("N", level="casual").start()
    choose(table["S"], target=10, level="beginner")
    table.look().play_until("hand-over", random.Random(1))
    page = table["N"].move("deal")
    assert "at the casual level" in page.text("#in-force")
    assert ("Games to 5" in page.text("#people"), position(table["N"])["target"]) == (True, 5)


def test_a_guests_settings_say_that_they_are_not_the_tables():
    table = finished("N")
    assert table["N"].page.text("#settings h3") == "From your next game on your own"
    choose(table["N"], target=10)
    assert Party.objects.get().target == 5


def test_the_host_is_shown_the_tables_options_and_a_tab_with_a_game_alone_leaves_them_be():
    host = (table := Table("N"))["S"]
    form = host.start().hidden("/play/settings/") | {"only": "target", "target": 11}
    host.get(table.link)
    host.submit("/friends/return/")
    host.post("/play/settings/", form, htmx=True)
    assert (Party.objects.get().target, Player.objects.first().target) == (5, 11)
    assert host.get("/play/").attribute("#settings [name=target][checked]", "value") == "5"


@pytest.mark.parametrize(("asker", "wanted"), list(permutations("SWNE", 2)))
def test_anyone_can_partner_anyone_and_the_host_stays_south(asker, wanted):
    table = Table("WNE")
    guests = {guest.seat: guest for guest in Guest.objects.all()}
    for _ in range(2):  # a double tap does not swap back
        assert partner(table[asker], guests[wanted]).status == 200
    seats = {was: Seat(Guest.objects.get(pk=guest.pk).seat) for was, guest in guests.items()}
    assert (seats[asker].partner, seats["S"], set(seats.values())) == (seats[wanted], "S", {*Seat})


def test_the_finished_game_is_still_told_as_it_was_played_and_the_next_has_the_new_sides():
    table = finished("N")
    before = {
        chair: (one.page.score, one.page.text(".finale h2, .games"))
        for chair, one in table.people.items()
    }
    page = partner(table["N"], None)
    assert "with a computer as your partner" in page.text("#coming")
    for chair, person in table.look().people.items():
        assert (person.page.score, person.page.text(".finale h2, .games")) == before[chair]
    page = table["S"].submit("/friends/again/")
    assert page.text(".seat.at-E b") == "Owl"
    assert "Games won: us 0, them 0" in page.text("#people")
    assert nearly_over(table).play_until("game-over", random.Random(1))
    assert len(table["N"].get("/history/").all(".game")) == Game.objects.count() == 2


def test_partners_are_settled_during_a_game():
    table = Table("N").start()
    before = stored()
    page = partner(table["N"], None)
    assert (page.status, "until this game is over" in page.text("#cause")) == (409, True)
    assert stored() == before


@pytest.mark.parametrize("change", ["joins", "leaves"])
def test_a_computers_level_changes_only_at_the_next_deal(change):
    table = Table("" if change == "joins" else "W", level="beginner").start()
    before, after = ("beginner", "expert") if change == "joins" else ("expert", "beginner")
    table.join("W") if change == "joins" else table.leave("W")
    assert Party.objects.get().hand.levels[Seat.EAST] == before
    assert f"East, on your right. {before.title()}" in table["S"].get("/play/").text("#people")
    while table["S"].page.phase != "hand-over":
        table["S"].step(random.Random(1))
    table["S"].move("deal")
    assert Party.objects.get().hand.levels[Seat.EAST] == after
