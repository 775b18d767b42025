"""A finished hand in one line."""

from collections.abc import Iterable
from typing import NamedTuple

from table.coach import words
from table.engine import Seat, Side, Suit
from table.models import SeenHand


class Line(NamedTuple):
    hand_id: int
    number: int
    text: str
    trump: Suit | None = None
    points: str = ""
    side: str = ""  # "us" or "them"


def lines(hands: Iterable[SeenHand]) -> list[Line]:
    """For those that are over."""
    return [_line(seen) for seen in hands if seen.hand.over]


def _line(seen: SeenHand) -> Line:
    hand, maker = seen.hand, seen.maker
    if not maker:
        return Line(hand.pk, hand.number, "Thrown in")
    makers_points = seen.points if maker.side is Side.NS else -seen.points
    text = f"{words.name(maker)} {_outcome(maker, makers_points)}"
    if hand.alone:
        text += " alone"
    side = "us" if seen.points > 0 else "them"
    points = f"{side.title()} +{abs(seen.points)}"
    return Line(hand.pk, hand.number, text, Suit(hand.trump), points, side)


def _outcome(maker: Seat, points: int) -> str:
    if points < 0:
        return "were euchred" if maker is Seat.SOUTH else "was euchred"
    return "made it" if points == 1 else "marched"
