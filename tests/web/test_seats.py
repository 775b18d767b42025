"""Games have seats, and every viewer is South."""

import random
import re

import pytest

from table.engine import SEATS
from table.models import Choice, Hand
from table.store import games
from tests import rigs
from tests.visitors import ClientVisitor
from tests.web.test_play import scene


class SameDeals:
    """Deals each chair the cards that South would have had."""

    def __init__(self, chair):
        self.rng, self.back = random.Random(5), -SEATS.index(chair) % 4

    def sample(self, deck, count):
        cards = self.rng.sample(deck, count)
        return cards[5 * self.back : 20] + cards[: 5 * self.back] + cards[20:]


def every_screen(chair, monkeypatch):
    """All that one game shows a person in `chair`, less its row numbers and tokens."""
    monkeypatch.setattr(games, "shuffler", SameDeals(chair))
    visitor, rng = ClientVisitor(), random.Random(1)
    player = rigs.seat_player(chair=chair, score=(1, 2), target=10, level="expert", dealer="W")
    pages = [visitor.become(player)]
    while visitor.page.phase != "game-over":
        pages += [visitor.send("GET", f"/play/{path}/", None, {}) for path in ("hint", "position")]
        pages.append(visitor.step(rng))
    for hand in player.current.game.hands.all():
        pages += [visitor.get(f"/review/hand/{hand.pk}/{rest}") for rest in ("?step=6", "export/")]
    choice = Choice.objects.of(player).latest("pk")
    paths = [f"/review/hand/{choice.review.hand_id}/again/{choice.step}/", "/practice/mistakes/"]
    paths += [f"/review/game/{player.current.game_id}/", "/history/", "/history/progress/", "/"]
    pages += [visitor.get(path) for path in paths]
    fields = '(token|turn|after|choice|sitting)" value="'
    numbers = rf'({fields}|sitting="?|/hand/|/game/|"game-(?=\d))\w+'
    grades = Choice.objects.of(player).values_list("step", "best", "loss", "point_value")
    return [re.sub(numbers, "", page.html) for page in pages], list(grades)


def test_the_same_deals_give_the_same_screens_and_grades_in_each_of_the_four_seats(db, monkeypatch):
    screens, grades = every_screen("S", monkeypatch)
    assert len(screens) > 60
    assert len(grades) > 10
    for chair in "WNE":
        theirs, their_grades = every_screen(chair, monkeypatch)
        for ours, other in zip(screens, theirs, strict=True):
            assert other == ours
        assert their_grades == grades
    assert len(set(Hand.objects.filter(number=5).values_list("cards", flat=True))) == 4


@pytest.mark.storage
def test_history_resumes_any_unfinished_game(visitor):
    player = rigs.seat_player(**rigs.SCENES["game over"])
    turns = {}
    for name in ("discard", "following", "first round"):
        turn = scene(visitor, name, player=player).hidden("/play/move/")["turn"]
        turns[str(player.current.game_id)] = turn
    history = visitor.get("/history/")
    assert {field.attributes["value"] for field in history.all("[name=game]")} == set(turns)
    for game, turn in turns.items():
        page = visitor.post("/play/resume/", history.hidden("/play/resume/") | {"game": game})
        assert page.hidden("/play/move/")["turn"] == turn
        assert visitor.move(page.enabled[0]).status == 200


@pytest.mark.storage
def test_only_ones_own_unfinished_game_can_be_resumed(visitor):
    theirs, player = rigs.seat_player(), rigs.seat_player(**rigs.SCENES["game over"])
    over = player.current.game_id
    scene(visitor, "discard", player=player)
    form = visitor.get("/history/").hidden("/play/resume/")
    asked = (theirs.current.game_id, over, "two", "", 2**63)
    statuses = [visitor.post("/play/resume/", form | {"game": game}).status for game in asked]
    assert statuses == [404, 409, 422, 422, 422]
    assert visitor.get("/play/resume/").status == 405
    assert visitor.get("/play/").phase == "discard"


@pytest.mark.storage
def test_after_a_game_the_landing_page_plays_first_and_continues_the_latest_unfinished(visitor):
    player = rigs.seat_player(**rigs.SCENES["following"])
    scene(visitor, "discard", player=player, score=(1, 2))
    scene(visitor, "game over", player=player)
    assert visitor.get("/").text("main button") == "Play Continue at 1–2"
    assert visitor.submit("/play/resume/").phase == "discard"
