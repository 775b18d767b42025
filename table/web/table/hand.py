"""South's cards in order, the prompt, and the cards as buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from table import words
from table.engine import DISCARDS, PLAYS, SUITS, Board, Card, Phase, SeatView, Suit, in_suit


class CardButton(NamedTuple):
    action: str
    card: Card
    objection: str | None
    key: int  # its place, which stays the same as others are played


def prompt(view: SeatView, names: words.Names = words.COMPASS) -> str:
    board = view.board
    if board.phase is Phase.OVER:
        return words.outcome(board)[0]
    if not view.on_turn:
        return f"Waiting for {names[board.turn]} to {_task(board)}."
    if board.phase is Phase.DISCARD:
        return "Choose a card to discard."
    if board.trick:
        return f"Your turn. {board.trick.led.word.title()} were led."
    if board.phase is Phase.PLAY:
        return "Your lead."
    if board.maker:
        return f"Defend alone against {names[board.maker]}?"
    if not (bids := [bid for bid in view.legal() if bid.makes_trump]):
        return "You have no natural trump to bid on."
    if all(bid.alone for bid in bids):
        return f"Go alone in {board.upcard.suit.word}?"
    if board.stuck:
        return "You are stuck: name a trump suit."
    if board.turned_down:
        return "Name a trump suit, or pass."
    return f"Make {board.upcard.suit.word} trump?"


def _task(board: Board) -> str:
    if board.answering:
        return "answer"
    return "lead" if board.phase is Phase.PLAY and not board.trick else board.phase


def just_drawn(view: SeatView) -> list[Card]:
    """The cards that the seat took in going under, until it has bid."""
    has_bid = view.board.turned_down or not view.board.naming_trump or not view.on_turn
    return [] if has_bid else sort_cards(view.drawn, view.board.upcard.suit)


def card_buttons(view: SeatView) -> list[CardButton | None]:
    if not view.on_turn or view.board.phase is Phase.BID:
        return []
    actions = DISCARDS if view.board.phase is Phase.DISCARD else PLAYS
    return [
        CardButton(str(actions[card]), card, view.objection(actions[card]), key) if card else None
        for key, card in enumerate(with_gaps(view), 1)
    ]


def sort_cards(cards: Sequence[Card], trump: Suit | None) -> list[Card]:
    """Trump first, each suit from the top, and colours in turn where that can be done."""
    suits = [suit for suit in SUITS if in_suit(cards, suit, trump)]
    ordered: list[Suit] = []
    while suits:
        last = ordered[-1].next if ordered else None
        suits.sort(key=lambda suit: (suit is not trump, suit is last, suit.next not in suits))
        ordered.append(suits.pop(0))
    return [card for suit in ordered for card in reversed(in_suit(cards, suit, trump))]


def whole_hand(view: SeatView) -> list[Card]:
    """Cards held or played. Until trump is made, they sort as if the upcard's suit were."""
    board = view.board
    played = [card for seat, card in board.plays if seat is view.seat]
    return sort_cards([*view.held, *played], board.trump or board.upcard.suit)


def with_gaps(view: SeatView) -> list[Card | None]:
    """None where a card has been played, so that the rest stay put."""
    return [card if card in view.held else None for card in whole_hand(view)]
