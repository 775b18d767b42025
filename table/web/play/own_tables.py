"""The friends' tables at which a player has a seat."""

from typing import NamedTuple

from table.coach import words
from table.engine import Score, Seat
from table.models import Guest, Player

MOST_LISTED = 10


class OwnTable(NamedTuple):
    guest_id: int
    friends: str  # their names
    score: Score | None  # None in the lobby
    under_way: bool


def own_tables(player: Player) -> list[OwnTable]:
    """The one last visited first."""
    if not player.pk:
        return []
    seats = player.seats.select_related("party").order_by("-seen_at")
    return [_own_table(guest) for guest in seats[:MOST_LISTED]]


def waited_for(player: Player) -> Guest | None:
    """A seat whose game cannot go on without the player, while others are there."""
    if not player.face:  # has never sat with friends
        return None
    for guest in player.seats.filter(stood_in=False).order_by("-seen_at")[:MOST_LISTED]:
        others = [other for other in guest.party.seated.values() if other != guest]
        if not all(other.away for other in others) and guest.seen and not guest.party.between_games:
            return guest
    return None


def _own_table(guest: Guest) -> OwnTable:
    party = guest.party
    return OwnTable(
        guest_id=guest.pk,
        friends=words.listed([other.name for other in party.seated.values() if other != guest]),
        score=party.hand.score_after.seen_from(Seat(guest.seat)) if party.hand else None,
        under_way=not party.between_games,
    )
