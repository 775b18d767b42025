"""What a seat can do, and the words that name it."""

import unicodedata
from enum import StrEnum
from itertools import chain
from typing import NamedTuple

from table.engine.cards import ALL_CARDS, CONTRACTS, JOKER, Card, Contract, Suit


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
    # These come with house rules.
    MISDEAL = "misdeal"
    UNDER = "under"
    DEFEND = "defend"
    GIVE = "give"


class Action(NamedTuple):
    verb: Verb
    card: Card | None = None
    contract: Contract | None = None  # of a call
    alone: bool = False
    cards: tuple[Card, ...] = ()  # the three given up in going under, sorted

    def __str__(self) -> str:
        if self.verb in (Verb.DISCARD, Verb.GIVE, Verb.PLAY):
            return f"{self.verb} {self.card or '?'}"
        if self.verb is Verb.UNDER:
            return f"{self.verb} {' '.join(map(str, self.cards)) or '?'}"
        return " ".join(word for word in (self.verb, self.contract, self.alone and "alone") if word)

    @property
    def makes_trump(self) -> bool:
        return self.verb in (Verb.ORDER, Verb.CALL)

    @property
    def is_standard(self) -> bool:
        """Does it exist with no house rule?"""
        if self.verb is Verb.CALL:
            return isinstance(self.contract, Suit)
        return self.verb in (Verb.PASS, Verb.ORDER, Verb.DISCARD, Verb.PLAY)

    @property
    def is_bid(self) -> bool:
        return self.makes_trump or self.verb is Verb.PASS


PASS = Action(Verb.PASS)
HIDDEN_DISCARD = Action(Verb.DISCARD)
HIDDEN_GIFT = Action(Verb.GIVE)
HIDDEN_UNDER = Action(Verb.UNDER)
MISDEAL = Action(Verb.MISDEAL)
ORDER = Action(Verb.ORDER)
ORDERS = (ORDER, Action(Verb.ORDER, alone=True))
DEFEND, DEFEND_ALONE = Action(Verb.DEFEND), Action(Verb.DEFEND, alone=True)
CALLS = {  # with a partner, then alone
    contract: (Action(Verb.CALL, None, contract), Action(Verb.CALL, None, contract, alone=True))
    for contract in CONTRACTS
}
PLAYS = {card: Action(Verb.PLAY, card) for card in ALL_CARDS}
DISCARDS = {card: Action(Verb.DISCARD, card) for card in ALL_CARDS}
GIFTS = {card: Action(Verb.GIVE, card) for card in ALL_CARDS}

_CARDS = {str(card): card for card in ALL_CARDS}
_NICKNAMES = {"JOKER": str(JOKER), "BENNY": str(JOKER)}
_ACTIONS = {
    str(action).upper(): action
    for action in (
        *(PASS, *ORDERS, *chain(*CALLS.values()), *DISCARDS.values(), *PLAYS.values()),
        *(HIDDEN_DISCARD, MISDEAL, HIDDEN_UNDER, DEFEND, DEFEND_ALONE, HIDDEN_GIFT),
        *GIFTS.values(),
    )
}
# Phones add a variation selector after a suit sign.
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def _tidy(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).upper().translate(_SIGNS).replace("10", "T")
    return " ".join(_NICKNAMES.get(word, word) for word in plain.split())


def parse_card(text: str) -> Card:
    if card := _CARDS.get(text) or _CARDS.get(_tidy(text).replace(" ", "")):
        return card
    raise MalformedError(
        f"{text[:40]!r} is not a card: write a rank (7 8 9 T J Q K A), then a suit (C D H S), "
        "or JK for the joker."
    )


def parse_action(text: str) -> Action:
    if action := _ACTIONS.get(text.upper()) or _ACTIONS.get(_tidy(text)):
        return action
    verb, _, cards = _tidy(text).partition(" ")
    if verb == Verb.UNDER.upper():
        return _parse_under(cards.replace(",", " ").split())
    raise MalformedError(
        f"{text[:40]!r} is not a move. Moves look like 'pass', 'order', 'call H' or 'play JH'."
    )


def _parse_under(words: list[str]) -> Action:
    cards = set(map(parse_card, words))
    if not len(words) == len(cards) == 3:
        raise MalformedError("Going under takes three different cards, as in 'under 9C 9D TH'.")
    return Action(Verb.UNDER, cards=tuple(sorted(cards)))
