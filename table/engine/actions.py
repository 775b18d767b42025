"""What a seat can do, and the words that name it."""

import unicodedata
from enum import StrEnum
from typing import NamedTuple

from table.engine.cards import DECK, SUITS, Card, Suit


class MalformedError(ValueError):
    """The text names no card, action or position."""


class IllegalError(ValueError):
    """The action exists, but the rules do not allow it here."""


class Verb(StrEnum):
    PASS = "pass"
    ORDER = "order"
    CALL = "call"
    DISCARD = "discard"
    PLAY = "play"


class Action(NamedTuple):
    verb: Verb
    card: Card | None = None
    suit: Suit | None = None
    alone: bool = False

    def __str__(self) -> str:
        if self.verb in (Verb.DISCARD, Verb.PLAY):
            return f"{self.verb} {self.card or '?'}"
        return " ".join(word for word in (self.verb, self.suit, self.alone and "alone") if word)


PASS = Action(Verb.PASS)
HIDDEN_DISCARD = Action(Verb.DISCARD)
ORDERS = (Action(Verb.ORDER), Action(Verb.ORDER, alone=True))
CALLS = tuple(Action(Verb.CALL, None, suit, alone) for suit in SUITS for alone in (False, True))
PLAYS = {card: Action(Verb.PLAY, card) for card in DECK}
DISCARDS = {card: Action(Verb.DISCARD, card) for card in DECK}

_CARDS = {str(card): card for card in DECK}
_ACTIONS = {
    str(action).upper(): action
    for action in (PASS, HIDDEN_DISCARD, *ORDERS, *CALLS, *PLAYS.values(), *DISCARDS.values())
}
# Phones add a variation selector after a suit sign.
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def _tidy(text: str) -> str:
    return " ".join(
        unicodedata.normalize("NFKC", text).upper().translate(_SIGNS).replace("10", "T").split()
    )


def parse_card(text: str) -> Card:
    if card := _CARDS.get(text) or _CARDS.get(_tidy(text).replace(" ", "")):
        return card
    raise MalformedError(
        f"{text[:40]!r} is not a card: write a rank (9 T J Q K A), then a suit (C D H S)."
    )


def parse_action(text: str) -> Action:
    if action := _ACTIONS.get(text.upper()) or _ACTIONS.get(_tidy(text)):
        return action
    raise MalformedError(
        f"{text[:40]!r} is not a move. Moves look like 'pass', 'order', 'call H' or 'play JH'."
    )
