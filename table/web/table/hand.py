"""South's cards in order, the prompt, and the cards as buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from table import words
from table.engine import (
    DISCARDS,
    GIFTS,
    JOKER,
    PLAYS,
    SUITS,
    Board,
    Card,
    Contract,
    NoTrump,
    Phase,
    SeatView,
    Suit,
    in_suit,
)


class CardButton(NamedTuple):
    action: str
    card: Card
    objection: str | None
    key: int  # its place, which stays the same as others are played
    is_forced: bool


def prompt(view: SeatView, names: words.Names = words.COMPASS) -> str:
    board = view.board
    if board.phase is Phase.OVER:
        return words.outcome(board)[0]
    if not view.on_turn:
        waiting = f"Waiting for {names[board.turn]} to {words.task(board)}."
        if board.card_passed and board.phase is Phase.DISCARD:
            return f"{words.name(board.turn.partner, names)} passed a card. {waiting}"
        return waiting
    if board.giving:
        upcard = " The upcard is one of your six." if board.upcard in view.held else ""
        return f"Pass {names[view.seat.partner]} your best card.{upcard}"
    if board.phase is Phase.DISCARD and board.gift_is_to_come and board.maker is view.seat:
        return "Discard one. Your partner's card comes next."
    if board.phase is Phase.DISCARD:
        return "Choose a card to discard."
    if board.trick:
        return f"Your turn. {board.trick.led.word.title()} were led."
    if board.phase is Phase.PLAY:
        return "Your lead."
    if board.maker:
        return f"Defend alone against {names[board.maker]}?"
    if board.calling_blind:
        return "The Benny is up. Name trump before you look."
    if board.upcard == JOKER:
        return f"{words.as_trump(board.offered)}. Pick it up with your partner, or go alone?"
    if not (bids := [bid for bid in view.legal() if bid.makes_trump]):
        return "You have no natural trump to bid on."
    if all(bid.alone for bid in bids):
        return f"Go alone in {board.offered.word}?"
    if without_trumps := dict.fromkeys(
        bid.contract.word for bid in bids if isinstance(bid.contract, NoTrump)
    ):
        calls = words.listed(["a suit", *without_trumps], "or")
        return f"You are stuck: call {calls}." if board.stuck else f"Call {calls}?"
    if board.stuck:
        return "You are stuck: name a trump suit."
    if board.turned_down:
        return "Name a trump suit, or pass."
    return f"Make {board.offered.word} trump?"


def just_drawn(view: SeatView) -> list[Card]:
    """The cards that the seat took in going under, until it has bid."""
    has_bid = view.board.turned_down or not view.board.naming_trump or not view.on_turn
    return [] if has_bid else sort_cards(view.drawn, sorted_as(view.board))


def just_given(view: SeatView) -> Card | None:
    """The card that a lone maker has been passed, until the discard."""
    return view.gift if view.on_turn and view.board.phase is Phase.DISCARD else None


def card_buttons(view: SeatView) -> list[CardButton | None]:
    if not view.on_turn or view.board.phase is Phase.BID:
        return []
    face_down = GIFTS if view.board.giving else DISCARDS
    actions = face_down if view.board.phase is Phase.DISCARD else PLAYS
    forced = forced_card(view)
    return [
        CardButton(str(actions[card]), card, view.objection(actions[card]), key, card == forced)
        if card
        else None
        for key, card in enumerate(with_gaps(view), 1)
    ]


def forced_card(view: SeatView) -> Card | None:
    """The card to play for a seat that has only one, or only equal ones."""
    board, trump = view.board, view.board.trump
    if not view.on_turn or board.phase is not Phase.PLAY or view.has_a_choice:
        return None
    cards = [action.card for action in view.legal() if action.card]
    cards.sort(key=lambda card: card.height(trump))
    takes_the_lead = not board.trick or cards[-1].beats(board.trick.best.card, trump)
    # A partner cannot see that they are equal, and might trump the lower one.
    return cards[-1] if takes_the_lead and view.seat.partner in board.yet_to_play else cards[0]


def sort_cards(cards: Sequence[Card], trump: Contract | None) -> list[Card]:
    """Trump first, each suit from its best card, and colours in turn where that can be done."""
    suits = [suit for suit in SUITS if in_suit(cards, suit, trump)]
    ordered: list[Suit] = []
    while suits:
        last = ordered[-1].next if ordered else None
        suits.sort(key=lambda suit: (suit is not trump, suit is last, suit.next not in suits))
        ordered.append(suits.pop(0))
    suitless = in_suit(cards, None, trump)  # the joker, until there is a trump
    return suitless + [card for suit in ordered for card in reversed(in_suit(cards, suit, trump))]


def sorted_as(board: Board) -> Contract | None:
    """Until trump is made, cards sort as if the suit that is offered were."""
    return None if board.calling_blind else board.trump or board.offered


def whole_hand(view: SeatView) -> list[Card]:
    """Cards held or played."""
    board = view.board
    played = [card for seat, card in board.plays if seat is view.seat]
    return sort_cards([*view.held, *played], sorted_as(board))


def with_gaps(view: SeatView) -> list[Card | None]:
    """None where a card has been played, so that the rest stay put."""
    return [card if card in view.held else None for card in whole_hand(view)]
