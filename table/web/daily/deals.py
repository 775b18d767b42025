"""The daily five: a day's deals, and what the expert makes of each.

Every copy of the game must come to the same deals, in every release. So they come from SHA-256,
which is fixed, and not from `random`, whose shuffle may change with Python.
"""

import hashlib
from datetime import date

from table.bots import expert
from table.engine import STANDARD_DECK, Card, Deal, Hand, Seat, Side

DEALERS = (Seat.NORTH, Seat.EAST, Seat.SOUTH, Seat.WEST, Seat.NORTH)
HANDS = len(DEALERS)


def deal(day: date, number: int) -> Deal:
    """The hands are numbered from 1."""

    def place(card: Card) -> bytes:
        return hashlib.sha256(f"euchre daily {day.isoformat()} {number} {card}".encode()).digest()

    return Deal(DEALERS[number - 1], tuple(sorted(STANDARD_DECK.cards, key=place)))


def par(deal: Deal) -> int:
    """North-South's net points with the expert in South's seat too."""
    hand = Hand.start(deal)
    while not hand.over:
        hand = hand.after(expert.choose(hand.to_act))
    return hand.board.result.net(Side.NS) if hand.board.result else 0
