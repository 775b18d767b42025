"""What no page can do to a friends' table: stack the deck, set the score, let time pass."""

from datetime import timedelta

from django.db.models import F

from table.engine import Seat
from table.models import Game, Guest, Hand, Party, Player, Sitting
from table.store import games
from tests import hands


def wait(seconds, **which):
    """As if that long had gone by with no word from those guests."""
    earlier = {name: F(name) - timedelta(seconds=seconds) for name in ("seen_at", "said_at")}
    Guest.objects.filter(**which).update(**earlier)


def dawdle(seconds):
    """As if the present turn, or the wait in the lobby, had begun that much earlier."""
    Party.objects.update(overdue_at=F("overdue_at") - timedelta(seconds=seconds))


class Stacked:
    """A shuffler that deals one chosen deal."""

    def __init__(self, deal):
        self.deal = deal

    def choice(self, seats):
        return Seat(self.deal.dealer)

    def sample(self, deck, count):
        return list(self.deal.cards)


def stack(monkeypatch, **dealt):
    monkeypatch.setattr(games, "shuffler", Stacked(hands.deal(**dealt)))


def nearly_over(table, points=4):
    """Give each side that many points in the present hand, so that the game soon ends."""
    Hand.objects.filter(pk=Hand.objects.latest("pk").pk).update(score_ns=points, score_ew=points)
    return table.look()


def stored():
    """All that a refusal must leave as it was."""
    guests = Guest.objects.order_by("pk").values_list(
        "pk", "player", "seat", "face", "sitting__stood_in", "said"
    )
    rows = [model.objects.order_by("pk").values() for model in (Player, Party, Game, Sitting, Hand)]
    return [list(part) for part in (guests, *rows)]


def stand_in(table, chair, asker):
    """Send that person away, and have a computer play for them."""
    away = table.people.pop(chair)
    wait(60, seat=chair)
    absent = table[asker].get("/play/").all("[name=absent]")[0].attributes["value"]
    assert table[asker].submit("/friends/stand-in/", absent=absent).status == 200
    table.look()
    return away
