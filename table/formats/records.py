"""A whole hand with all four seats' cards, and the fields of the address that holds one."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from table.engine import (
    ALL_CARDS,
    HAND_SIZE,
    SEATS,
    Action,
    Card,
    Deal,
    Hand,
    IllegalError,
    MalformedError,
    Phase,
    Rules,
    Score,
    Seat,
    SeatView,
    parse_action,
    parse_card,
)

HIGHEST_SCORE = 99
USUAL_TARGET = 10


class Record(NamedTuple):
    hand: Hand
    # In a game from elsewhere, the cards that nobody wrote down, put where they might have been.
    guessed: frozenset[Card] = frozenset()

    @property
    def steps(self) -> list[Hand]:
        """The hand at the deal and after each action."""
        board = self.hand.board
        return Hand.start(self.hand.deal, board.rules, board.score).through(self.hand.actions)

    def is_known(self, view: SeatView) -> bool:
        """Is it certain what that seat had to choose from?"""
        gift = self.hand.view(view.seat).gift
        if gift in self.guessed and view.board.phase is not Phase.PLAY:
            return False  # any of the maker's cards may have been the partner's
        return self.guessed.isdisjoint(view.held)

    def as_known(self, action: Action) -> Action:
        """The action, face down if any card of it is a guess."""
        is_guessed = not self.guessed.isdisjoint((action.card, *action.cards))
        return Action(action.verb) if is_guessed else action


def as_fields(record: Record) -> dict[str, str]:
    deal, board = record.hand.deal, record.hand.board
    cards = {seat.name.lower(): deal.dealt(seat) for seat in SEATS}
    cards |= {
        "upcard": (deal.upcard,),
        "undealt": deal.undealt,
        "guessed": tuple(sorted(record.guessed)),
    }
    fields = {"dealer": deal.dealer.value}
    fields |= {name: " ".join(map(str, some)) for name, some in cards.items() if some}
    fields |= dict.fromkeys(board.rules.names, "on")
    if score := board.score:
        fields |= {"us": str(score.ns), "them": str(score.ew), "target": str(score.target)}
    return fields | {"actions": ",".join(map(str, record.hand.actions))}


def from_fields(fields: Mapping[str, str]) -> Record:
    """As `as_fields` gives them, or as someone types them. Raises with the cause."""
    rules = Rules.named(name for name in Rules._fields if fields.get(name, "") not in ("", "0"))
    if rules.conflict:
        raise IllegalError(rules.conflict)
    hand = Hand.start(_deal(fields, rules), rules, _score(fields))
    for number, text in enumerate(filter(str.strip, fields.get("actions", "").split(",")), 1):
        action = parse_action(text)
        try:
            hand = hand.after(action)
        except IllegalError as error:
            raise IllegalError(
                f"Move {number}, {hand.board.turn.word}'s '{action}': {error}"
            ) from None
    return Record(hand, frozenset(_cards(fields.get("guessed", ""))))


def _deal(fields: Mapping[str, str], rules: Rules) -> Deal:
    dealer = next((seat for seat in Seat if fields.get("dealer", "").strip().upper() == seat), None)
    if not dealer:
        raise MalformedError("Say who dealt: S, W, N or E.")
    cards: list[Card] = []
    for seat in SEATS:
        if len(held := _cards(fields.get(seat.name.lower(), ""))) != HAND_SIZE:
            raise MalformedError(f"{seat.word} needs {HAND_SIZE} cards, and has {len(held)}.")
        cards += held
    if len(upcard := _cards(fields.get("upcard", ""))) != 1:
        raise MalformedError("Give one card as the upcard.")
    cards += upcard + _cards(fields.get("undealt", ""))
    if twice := [card for card in cards if cards.count(card) > 1]:
        raise MalformedError(f"The {twice[0].words} is there twice.")
    if strays := [card for card in cards if card not in rules.deck.cards]:
        raise MalformedError(f"Under these house rules the deck has no {strays[0].words}.")
    return Deal(dealer, (*cards, *(card for card in rules.deck.cards if card not in cards)))


def _cards(text: str) -> list[Card]:
    """A card may have a space before its suit, and cards need nothing between them."""
    pieces = re.findall(
        r"joker|benny|jk|(?:10|[^\W_])\s*[^\s,;.]?[\ufe0e\ufe0f]?", text, re.IGNORECASE
    )
    return [parse_card(piece) for piece in pieces[: len(ALL_CARDS) + 1]]


def _score(fields: Mapping[str, str]) -> Score | None:
    us, them, target = (fields.get(name, "").strip() for name in ("us", "them", "target"))
    if not (us or them):
        return None
    texts = (target or str(USUAL_TARGET), us or "0", them or "0")
    if not all(text.isdecimal() and len(text) <= len(str(HIGHEST_SCORE)) for text in texts):
        raise MalformedError(f"A score must be a whole number, up to {HIGHEST_SCORE}.")
    points_to_win, ns, ew = map(int, texts)
    if max(ns, ew) >= points_to_win:
        raise IllegalError(f"A game to {points_to_win} is over at that score.")
    return Score(points_to_win, ns, ew)
