"""A night with real cards, from its first round to its podium."""

from urllib.parse import urlsplit

import pytest

from table.models import Entrant
from table.models import Night as Stored
from tests.nights.parties import NAMES, Night
from tests.visitors import ClientVisitor

pytestmark = [pytest.mark.django_db, pytest.mark.storage]


def test_a_rotating_plan_is_known_whole_and_is_the_one_that_is_played():
    night = Night(9, rounds=4)
    before = night.csv("plan")
    assert list(before[0]) == ["round", "table", "south", "west", "north", "east"]
    assert [row["table"] for row in before] == ["1", "2", ""] * 4
    night.play_round((9, 4), (6, 6))
    night.play_round((9, 4), (6, 6))
    assert night.csv("plan") == before


def test_a_second_tap_starts_no_second_round():
    night = Night(4)
    form = night.page().hidden(f"{night.address}next/") | {"anyway": 1}
    for _ in range(2):
        page = night.organiser.post(f"{night.address}next/", form)
    assert "Round 1 of 3" in page.text("#next-step")


def test_a_late_arrival_and_a_leaver_change_only_the_rounds_to_come():
    night = Night(9, rounds=4)
    night.play_round((9, 4), (6, 7))
    first, leaver = night.tables(1), night.tables(1)[0][0]
    night.add("Zed")
    night.change(leaver, "leave")
    assert night.tables(1) == first
    for row in night.csv("plan")[3:]:
        assert leaver not in row.values()
    assert "Zed" in [name for table in night.tables(2) for name in table]
    assert night.points()[leaver] == 9
    night.change(leaver, "return")
    assert sum(leaver in row.values() for row in night.csv("plan")) == 4


def test_a_ladder_waits_for_every_score_and_moves_the_winners_up():
    night = Night(format="ladder")
    night.play_round((9, 4))
    assert night.next_round(anyway=1).status == 409
    night.score(2, 3, 8)
    (top, foot) = night.tables(1)
    assert not night.tables(2)
    night.next_round()
    assert set(night.tables(2)[0]) == {*top[::2], *foot[1::2]}


def partners(night, round_number):
    return {frozenset(table[side::2]) for table in night.tables(round_number) for side in (0, 1)}


def test_fixed_pairs_keep_together_and_one_who_is_left_alone_gets_the_next_to_come():
    night = Night(names="Ann & Bob\nCy & Di\nEd & Flo\nGus", format="pairs")
    assert "Gus has no partner" in night.next_round().text("#cause")
    night.add("Hal")
    night.change("Ann", "partner", partner=Entrant.objects.get(name="Cy").pk)
    night.play_round((9, 4), (6, 7))
    couples = {frozenset(pair.split()) for pair in ("Ann Cy", "Bob Di", "Ed Flo", "Gus Hal")}
    assert partners(night, 1) == partners(night, 3) == couples
    night.change("Hal", "leave")
    assert "Gus" in [row["south"] for row in night.csv("plan") if not row["table"]]
    night.add("Zed")
    assert frozenset({"Gus", "Zed"}) in partners(night, 2)


def test_the_end_has_a_podium_and_a_csv_and_the_night_can_be_had_again():
    night = Night(5, rounds=2, title="Friday", canadian_loner="on")
    night.play_round((10, 3))
    night.next_round()
    marcher = night.tables(2)[0][1]
    page = night.score(1, 5, 8, lone_W=2)
    rows = night.csv("standings")
    assert list(rows[0])[:5] == ["place", "name", "points", "rounds_won", "lone_marches"]
    assert [float(row["points"]) for row in rows] == sorted(night.points().values(), reverse=True)
    assert rows[0]["name"] in page.text(".podium .place-1")
    assert f"Most lone marches: {marcher}, with 2." in page.text("#prizes")
    assert not page.all("#next-round")

    form = night.page().hidden(f"{night.address}again/")
    for _ in range(2):
        again = night.organiser.post(f"{night.address}again/", form)
    assert Stored.objects.count() == 2
    assert (again.text("h1"), again.text(".listed")) == ("Friday", " ".join(NAMES[:5]))
    assert "Canadian loner" in again.text("#options")
    assert urlsplit(again.attribute("a#night-link", "href")).path != night.link


def test_the_rounds_can_be_cut_short_or_added_to_but_nothing_else_once_play_has_begun():
    night = Night(4)
    night.play_round((9, 4))
    planned = night.tables(2)
    assert night.in_settings("settings", rounds=2).status == 200
    assert (night.tables(2), night.tables(3)) == (planned, [])
    assert night.in_settings("settings", rounds=1).all(".podium")
    assert night.in_settings("settings", rounds=5).all("#next-round")
    assert len(night.tables(5)) == 1
    assert night.in_settings("settings", rounds=5, format="ladder").status == 409
    night.play_round((9, 4))
    assert night.in_settings("settings", rounds=1).status == 409


def test_names_stay_text_on_every_page_and_in_the_csv():
    night = Night(names="<b id=x>A</b>\n=1+1\n@SUM(A1)\nسلم", title="<i id=x>Night</i>", rounds=1)
    night.play_round((9, 4))
    tv = night.page().attribute("#television", "href")
    own = [night.address + path for path in ("", "plan/", "score-cards/", "round/1/table/1/")]
    for path in (*own, tv, night.link):
        page = night.organiser.get(path)
        assert "<b id=x>A</b>" in page.text()
        assert not page.all("#x")
    assert (
        set(night.points())
        == set(night.tables(1)[0])
        == {"<b id=x>A</b>", "'=1+1", "'@SUM(A1)", "سلم"}
    )


def test_a_page_that_follows_the_night_gets_204_until_it_changes():
    night = Night(4)
    for address, person in (
        (night.address, night.organiser),
        (night.page().attribute("#television", "href"), ClientVisitor()),
    ):
        again = f"{address}?stamp={person.get(address).attribute('[data-follow]', 'data-stamp')}"
        assert person.get(again).status == 204
        night.add("Zed")
        assert person.get(again).status == 200


def test_each_score_card_has_its_players_rounds():
    night = Night(5, rounds=5)
    cards = night.organiser.get(f"{night.address}score-cards/").all(".score-cards section")
    anns = [row.css("td")[1].text() for row in cards[0].css("tbody tr")[:5]]
    assert len(cards) == 5
    assert sorted(anns) == ["Bob", "Cy", "Di", "Ed", "Sit out"]


def test_a_round_that_was_started_too_soon_can_be_taken_back_until_it_scores():
    night = Night(9)
    plan = night.csv("plan")
    night.next_round()
    for _ in range(2):
        assert "Not started yet" in night.take_back(1).text("#next-step")
    assert night.csv("plan") == plan
    night.next_round()
    night.add("Zed")
    night.csv("plan")
    night.take_back(1)
    assert sum("Zed" in row.values() for row in night.csv("plan")) == 3
    night.play_round((9, 4))
    assert night.take_back(1).status == 409
