"""The rating and the club player's figures, as History shows them."""

import pytest

from table.coach.skill import rating
from table.coach.skill.parts import Part, part_of
from table.models import Choice, Game, Hand, Player, Review
from table.web.history import counted
from tests.rigs import add_graded_game

pytestmark = pytest.mark.storage


@pytest.fixture
def player(visitor):
    visitor.become(player := Player.objects.create())
    return player


def shown(visitor):
    page = visitor.get("/history/progress/")
    found = page.attribute("#rating", "data-rating")
    return found and int(found)


def hands_with_a_choice():
    return Review.objects.filter(choices__isnull=False).distinct().count()


def in_defence(view):
    return 0.3 * (part_of(view) is Part.DEFENCE)


def test_it_says_how_many_more_hands_it_needs_and_then_gives_the_rating(visitor, player):
    assert "Play 30 more hands" in visitor.get("/history/progress/").text("#rating")
    add_graded_game(player, range(20), in_defence)
    assert shown(visitor) is None
    assert f"Play {30 - hands_with_a_choice()} more" in visitor.page.text("#rating")
    add_graded_game(player, range(20, 40), in_defence)
    lost = sum(one.loss for one in Choice.objects.all()) / hands_with_a_choice()
    history = visitor.get("/history/")
    page = visitor.get(history.attribute("#progress", "hx-get"), htmx=True)
    assert int(page.attribute("#rating", "data-rating")) == round(2000 * (1 - lost)) < 1900
    assert int(page.attribute("#rating", "data-margin")) > 0
    for level, mark in rating.LEVELS.items():
        assert f"{level.capitalize()} {mark}" in page.text(".scale")


def test_the_cost_is_split_by_part_and_each_leads_to_its_practice(visitor, player):
    add_graded_game(player, range(40), in_defence, chair="E")
    value, rows = shown(visitor), visitor.page.all("#costs tr")
    costs = {row.attributes["data-part"]: row.css_first("td").text() for row in rows}
    assert costs.pop("defence") == f"−{2000 - value}"
    assert costs == {"bidding": "0", "leading": "0", "following": "0"}
    titles = [visitor.get(row.css_first("a").attributes["href"]).text("h1") for row in rows]
    assert titles == ["Judge the hand", "Later leads", "Win it or leave it", "Defence"]


def test_how_the_hands_ended_makes_no_difference(visitor, player):
    add_graded_game(player, range(40), in_defence)
    before = shown(visitor)
    Hand.objects.update(points=-2)
    assert shown(visitor) == before


def test_hinted_choices_do_not_count_either_way(visitor, player):
    add_graded_game(player, range(100, 140), hinted=lambda view: True)
    assert shown(visitor) is None
    add_graded_game(player, range(70), in_defence, hinted=in_defence)
    assert shown(visitor) == 2000


@pytest.mark.parametrize(
    "spoil",
    [
        lambda hands: hands.update(lesson=True),
        lambda hands: hands.update(absent="S"),
        lambda hands: Game.objects.filter(hands__in=hands).update(kind="imported"),
    ],
    ids=["the lesson", "a stand-in's", "imported"],
)
def test_hands_that_say_nothing_of_the_player_do_not_count(visitor, player, spoil):
    add_graded_game(player, range(40))
    dreadful = add_graded_game(player, range(40, 50), lambda view: 1)
    assert shown(visitor) < 1600
    spoil(dreadful.hands.all())
    assert shown(visitor) == 2000
    assert visitor.get("/history/calls/").attribute("#counted", "data-hands") == "40"


def test_a_deal_counts_only_the_first_time_from_whichever_chair(visitor, player):
    add_graded_game(Player.objects.create(), range(40), lambda view: 1)  # somebody else's
    first = add_graded_game(player, range(40), in_defence, chair="W")
    before = shown(visitor)
    add_graded_game(player, range(40), kind="challenge")
    assert shown(visitor) == before < 2000
    assert [one.hand for one in counted.hands_of(player)] == [one.pk for one in first.all_hands]


def test_it_shows_how_the_rating_has_moved_and_forgets_old_hands(visitor, player, monkeypatch):
    add_graded_game(player, range(50), in_defence)
    early = shown(visitor)
    add_graded_game(player, range(50, 100))
    assert early < shown(visitor) < 2000
    assert "You have got better" in visitor.page.text("#change")
    charted = [int(cell.text()) for cell in visitor.page.all("#ratings td")]
    assert charted[-3:] == sorted(charted[-3:])
    assert charted[-1] == shown(visitor)
    monkeypatch.setattr(rating, "MOST_HANDS", 40)
    assert shown(visitor) == 2000


def test_steady_play_is_not_called_a_change(visitor, player):
    add_graded_game(player, range(100), in_defence)
    assert "Chance could explain" in visitor.get("/history/progress/").text("#change")


def cells(page, line):
    return [" ".join(cell.text().split()) for cell in page.all(f'[data-line="{line}"] td')]


def test_the_club_figures_agree_with_historys_totals_and_stand_beside_the_experts(visitor, player):
    add_graded_game(player, range(120), chair="E")
    totals, page = Hand.objects.totals_of(player), visitor.get("/history/calls/")
    made, calls = (
        sum(int(cells(page, line)[1].split()[at]) for line in ("first", "second")) for at in (1, 3)
    )
    assert (made, calls) == (totals["made"], totals["calls"])
    assert f"{totals['loners']} of {totals['calls']} Expert " in cells(page, "alone")[0]


def test_a_stand_ins_bid_is_not_the_players(visitor, player):
    hands = add_graded_game(player, range(20)).hands
    assert cells(visitor.get("/history/calls/"), "first")[0][0].isdigit()
    hands.update(stand_ins=list(range(8)))
    assert cells(visitor.get("/history/calls/"), "first")[0].startswith("– Expert")


def test_a_stranger_sees_the_experts_figures_and_nothing_is_stored(visitor):
    page = visitor.get("/history/calls/")
    assert len(page.all(".experts")) == 3 * len(page.all("[data-line]")) == 39
    assert not Player.objects.exists()
