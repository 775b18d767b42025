"""A new kind of game is one small class, with no change to shared code."""

import random

from table.models import Game, Hand, Player
from table.store.games import Dealt
from table.web.play.kinds import Kind
from tests.hands import deal

DEALS = [deal(dealer, seed=number) for number, dealer in enumerate("ESW")]


class ThreeHands(Kind):
    name, hand_limit, noun = "three", 3, "three hands"

    def deal(self, asker, number, dealer):
        return Dealt(DEALS[number - 1])


def test_three_fixed_deals_are_played_listed_and_reviewed(visitor, settings):
    settings.GAME_KINDS = settings.GAME_KINDS | {"three": f"{__name__}.ThreeHands"}
    ThreeHands().start(player := Player.objects.create(), "casual")
    page, rng = visitor.become(player), random.Random(1)
    assert "1 of 3" in page.text(".score")
    assert "lasts 3 hands" in page.text("#in-force")
    assert visitor.get("/play/hint/").all("[data-hint]")
    while visitor.page.phase != "game-over":
        page = visitor.step(rng)
    assert [hand.cards for hand in Hand.objects.all()] == [one.text for one in DEALS]
    assert (len(page.all(".finale .lines li")), Game.objects.get().finished) == (3, True)
    assert visitor.move("deal").status == 422
    history, (us, them) = visitor.get("/history/"), page.score
    assert f"{us}–{them} 3 hands, casual" in history.text(".game summary")
    *hands, whole = (visitor.get(link.attributes["href"]) for link in history.all(".game a"))
    assert [bool(review.all("[data-grade]")) for review in hands] == [True] * 3
    assert "Review the three hands" in hands[0].text("main")
    assert f"us {us}, them {them}. A game of 3 hands" in whole.text("main")
