"""The hands that say something of a player's skill."""

from typing import NamedTuple

from table.engine import HAND_SIZE, SEATS
from table.models import Hand, Player
from table.models.games import IMPORTED
from table.models.hands import TOOK_PART

MOST_HANDS = 1000  # the latest
MOST_REMEMBERED = 5000  # how far back a deal is known to have been seen before


class Counted(NamedTuple):
    hand: int
    sitting: int
    seat: str


def hands_of(player: Player) -> list[Counted]:
    """Those played here, outside the lesson, with a deal new to the player. The oldest first."""
    dealt = Hand.objects.played_by(player).order_by("-pk")
    first_with: dict[frozenset[frozenset[str]], int] = {}
    for key, cards in dealt.values_list("pk", "cards")[:MOST_REMEMBERED]:
        first_with[_from_any_seat(cards)] = key
    new = set(first_with.values())
    own = dealt.finished().unsealed().filter(TOOK_PART, lesson=False).exclude(game__kind=IMPORTED)
    latest = own.values_list("pk", "game__sittings", "game__sittings__seat")[:MOST_HANDS]
    return [one for one in map(Counted._make, latest) if one.hand in new][::-1]


def _from_any_seat(cards: str) -> frozenset[frozenset[str]]:
    """What a deal has in common with itself in a challenge, where the table may be turned."""
    dealt = cards.split()
    starts = range(0, HAND_SIZE * len(SEATS), HAND_SIZE)
    return frozenset(frozenset(dealt[start : start + HAND_SIZE]) for start in starts)
