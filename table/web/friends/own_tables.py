"""The friends' tables at which a player has a seat."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import cache, partial
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone

from table import words
from table.engine import Score, Seat, Side
from table.models import Guest, Player
from table.store.faults import UNAVAILABLE
from table.web.common.visitor import Visitor

MOST_LISTED = 10
WORTH_WATCHING = timedelta(hours=1)  # a table that no friend has been at for longer is let be


class OwnTable(NamedTuple):
    sitting_id: int
    friends: str  # their names
    score: Score | None  # None in the lobby
    under_way: bool

    @property
    def result(self) -> str:
        """How the viewer's side fared, in a game that is over."""
        return "won" if self.score and self.score.winner is Side.NS else "lost"


class Waiting(NamedTuple):
    """Friends have lately been at one of the player's other tables, so a page keeps asking."""

    sitting_id: int  # the one that they are waiting for just now, or 0
    elsewhere_than: int  # the table that the page shows, or 0


def own_tables(player: Player) -> list[OwnTable]:
    """The one last visited first."""
    if not player.pk:
        return []
    # A table at a night has no next game.
    seats = player.seats.exclude(party__code=None, sitting__game__finished=True)
    seats = seats.select_related("party").order_by("-seen_at")
    return [_own_table(guest) for guest in seats[:MOST_LISTED]]


def _own_table(guest: Guest) -> OwnTable:
    party, seen = guest.party, guest.seen
    viewer = seen.seat if seen else Seat(guest.seat)
    return OwnTable(
        sitting_id=guest.sitting_id,
        friends=words.listed([other.name for other in party.seated.values() if other != guest]),
        score=party.hand.score_after.seen_from(viewer) if party.hand else None,
        under_way=not party.game.finished,
    )


def waiting(visitor: Visitor, elsewhere_than: int = 0) -> Waiting | None:
    """Asking is no visit to the table, or a forgotten tab would never be away."""
    if not (player := visitor.known and visitor.known[0].player) or not player.face:
        return None  # has never sat with friends
    friends = Guest.objects.exclude(player=player).exclude(party=elsewhere_than)
    lately = friends.filter(seen_at__gt=timezone.now() - WORTH_WATCHING).values("party")
    if not (seats := player.seats.filter(party__in=lately).order_by("-seen_at")[:MOST_LISTED]):
        return None
    waited_for = (guest.sitting_id for guest in seats if _is_waited_for(guest))
    return Waiting(next(waited_for, 0), elsewhere_than)


def _is_waited_for(guest: Guest) -> bool:
    """Whether the table cannot go on without this person, while others are there."""
    party = guest.party
    if all(other.away for other in party.seated.values() if other != guest):
        return False
    if not party.hand:
        return guest.is_host
    return party.in_a_game and guest.seen is not None and not guest.sitting.stood_in


def waiting_for_the_visitor(request: HttpRequest) -> dict[str, Callable[[], Waiting | None]]:
    """A context processor, since every page says so. It is worked out only if it is drawn."""
    return {"waiting": cache(partial(_waiting_if_known, request))}


def _waiting_if_known(request: HttpRequest) -> Waiting | None:
    with suppress(*UNAVAILABLE):  # a page that needs no database is still drawn without one
        if visitor := getattr(request, "visitor", None):  # a refusal may come before there is one
            return waiting(visitor)
    return None
