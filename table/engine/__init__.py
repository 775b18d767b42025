"""The rules of Euchre, as immutable values. Standard library only."""

from table.engine import claims
from table.engine.actions import (
    CALLS,
    DEFEND,
    DEFEND_ALONE,
    DISCARDS,
    GIFTS,
    HIDDEN_DISCARD,
    HIDDEN_GIFT,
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
    ALL_CARDS,
    CONTRACTS,
    DECKS,
    HAND_SIZE,
    JOKER,
    RANKS,
    SEATS,
    STANDARD_DECK,
    SUITS,
    Card,
    Contract,
    Deck,
    NoTrump,
    Seat,
    Side,
    Suit,
    bowers,
    in_suit,
    left_bower,
    right_bower,
    small_cards,
)
from table.engine.game import LONE_MARCH, TARGETS, Result, Score
from table.engine.hand import Deal, Hand
from table.engine.house_rules import HOUSE_RULES, IN_GROUPS, Group, HouseRule, in_force
from table.engine.rules import Rules
from table.engine.view import SeatView

__all__ = [
    "ALL_CARDS", "CALLS", "CONTRACTS", "DECKS", "DEFEND", "DEFEND_ALONE", "DISCARDS", "GIFTS",
    "HAND_SIZE", "HIDDEN_DISCARD", "HIDDEN_GIFT", "HIDDEN_UNDER", "HOUSE_RULES", "IN_GROUPS",
    "JOKER", "LONE_MARCH", "MISDEAL", "ORDER", "PASS", "PLAYS", "RANKS", "SEATS", "STANDARD_DECK",
    "SUITS", "TARGETS",
    "Action", "Bid", "Board", "Card", "Contract", "Deal", "Deck", "Group", "Hand", "HouseRule",
    "IllegalError", "MalformedError", "NoTrump", "Phase", "Play", "Result", "Rules", "Score",
    "Seat", "SeatView", "Side", "Suit", "Trick", "Verb",
    "bowers", "claims", "in_force", "in_suit", "left_bower", "parse_action", "parse_card",
    "right_bower", "small_cards",
]  # fmt: skip
