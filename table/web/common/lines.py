"""A finished hand in one line."""

from collections.abc import Iterable
from typing import NamedTuple

from table import words
from table.engine import CONTRACTS, Contract, Score, Seat, Side
from table.models import ReviewKey, SeenHand


class Line(NamedTuple):
    key: ReviewKey
    number: int
    score: Score  # after it
    text: str
    trump: Contract | None = None
    points: str = ""
    side: str = ""  # "us" or "them"
    par: int | None = None


def played_with(hands: Iterable[SeenHand]) -> str:
    """The other people who were dealt any of them. One who deleted their history has no name."""
    friends = {(seat, name) for seen in hands for seat, name in seen.friends.items()}
    named = sorted({name for _, name in friends if name})
    if not (unnamed := sum(not name for _, name in friends)):
        return words.listed(named)
    return words.listed([*named, "a friend" if unnamed == 1 else words.some(unnamed, "friend")])


def lines(hands: Iterable[SeenHand]) -> list[Line]:
    """For those that are over."""
    return [_against_par(seen, _line(seen)) for seen in hands if seen.hand.over]


def _against_par(seen: SeenHand, line: Line) -> Line:
    if seen.hand.par is None:
        return line
    return line._replace(points=words.signed(seen.points), par=seen.hand.par)


def _line(seen: SeenHand) -> Line:
    hand, maker = seen.hand, seen.maker
    if not maker:
        return Line(
            seen.key, hand.number, seen.score_after, "Misdeal" if hand.misdealt else "Thrown in"
        )
    makers_points = seen.points if maker.side is Side.NS else -seen.points
    called = seen.names
    if hand.called_by_stand_in and (maker is Seat.SOUTH or seen.friends.get(maker)):
        called = words.with_stand_in(maker, called)
    text = f"{words.name(maker, called)} {_outcome(called[maker], makers_points)}"
    if hand.alone:
        text += " alone"
    side = "us" if seen.points > 0 else "them"
    points = f"{side.title()} +{abs(seen.points)}"
    trump = next(contract for contract in CONTRACTS if contract == hand.trump)
    return Line(seen.key, hand.number, seen.score_after, text, trump, points, side)


def _outcome(maker: str, points: int) -> str:
    if points < 0:
        return "were euchred" if maker == "you" else "was euchred"
    return "made it" if points == 1 else "marched"
