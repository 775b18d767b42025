"""The rules of Euchre, as immutable values. Standard library only."""

from table.engine import claims
from table.engine.actions import (
    DEFEND,
    DEFEND_ALONE,
    DISCARDS,
    HIDDEN_DISCARD,
    HIDDEN_UNDER,
    MISDEAL,
    ORDER,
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
    nines_and_tens,
    right_bower,
    trumps,
)
from table.engine.game import TARGETS, Result, Score
from table.engine.hand import Deal, Hand
from table.engine.house_rules import HOUSE_RULES, HouseRule, in_force
from table.engine.rules import Rules
from table.engine.view import SeatView

__all__ = [
    "DECK", "DEFEND", "DEFEND_ALONE", "DISCARDS", "HIDDEN_DISCARD", "HIDDEN_UNDER", "HOUSE_RULES",
    "MISDEAL", "ORDER", "PASS", "PLAYS", "RANKS", "SEATS", "SUITS", "TARGETS",
    "Action", "Bid", "Board", "Card", "Deal", "Hand", "HouseRule", "IllegalError", "MalformedError",
    "Phase", "Play", "Result", "Rules", "Score", "Seat", "SeatView", "Side", "Suit", "Trick",
    "Verb",
    "claims", "in_force", "in_suit", "left_bower", "nines_and_tens", "parse_action", "parse_card",
    "right_bower", "trumps",
]  # fmt: skip
