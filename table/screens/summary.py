"""Finished hands, with their cards face up or as a line each."""

from typing import Any, NamedTuple

from table import engine
from table.coach import words
from table.engine import Seat, Side, Suit
from table.models import Hand
from table.screens.table import whole_hand


class Line(NamedTuple):
    hand: Hand
    trump: Suit | None
    text: str
    points: str
    side: str  # "us", "them" or neither


def line(hand: Hand) -> Line:
    if hand.points is None:
        return Line(hand, None, "Not finished", "", "")
    if not hand.maker:
        return Line(hand, None, "Thrown in", "", "")
    maker = Seat(hand.maker)
    net = hand.points if maker.side is Side.NS else -hand.points
    result = "euchred" if net < 0 else "made it" if net == 1 else "marched"
    text = f"{words.sentence(words.who(maker))} {result}{' alone' * hand.alone}"
    if net < 0:
        text = text.replace("euchred", "were euchred" if maker is Seat.SOUTH else "was euchred")
    side = "us" if hand.points > 0 else "them"
    return Line(hand, Suit(hand.trump), text, f"{side.title()} +{abs(net)}", side)


def all_hands(hand: engine.Hand) -> dict[str, Any]:
    """Every card of a finished hand, as the seats held them for the first trick."""
    deal = hand.deal
    rows = [(words.sentence(words.who(view.seat)), whole_hand(view)) for view in hand.views]
    discard = hand.view(deal.dealer).discard
    return {
        "rows": [*rows, ("Undealt", list(deal.undealt))],
        "aside": ("Discard", discard) if discard else ("Upcard", deal.upcard),
    }
