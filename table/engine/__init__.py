"""The rules of Euchre, as immutable values. Standard library only."""

from table.engine.actions import (
    DISCARDS,
    PASS,
    PLAYS,
    Action,
    IllegalError,
    MalformedError,
    Verb,
    parse_action,
    parse_card,
)
from table.engine.board import Bid, Board, Phase, Play, Trick
from table.engine.cards import (
    DECK,
    RANKS,
    SEATS,
    SUITS,
    Card,
    Seat,
    Side,
    Suit,
    in_suit,
    left_bower,
    right_bower,
    trumps,
)
from table.engine.game import TARGETS, Result, Rules, Score
from table.engine.hand import Deal, Hand
from table.engine.view import SeatView

__all__ = [
    "DECK", "DISCARDS", "PASS", "PLAYS", "RANKS", "SEATS", "SUITS", "TARGETS",
    "Action", "Bid", "Board", "Card", "Deal", "Hand", "IllegalError", "MalformedError", "Phase",
    "Play", "Result", "Rules", "Score", "Seat", "SeatView", "Side", "Suit", "Trick", "Verb",
    "in_suit", "left_bower", "parse_action", "parse_card", "right_bower", "trumps",
]  # fmt: skip
