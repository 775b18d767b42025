"""The buttons for a turn to bid, or to answer a lone bid."""

from typing import NamedTuple

from table import words
from table.engine import (
    DEFEND,
    JOKER,
    MISDEAL,
    PASS,
    Action,
    Card,
    Contract,
    NoTrump,
    Phase,
    SeatView,
    Verb,
)
from table.web.table.hand import whole_hand

KEYS = {"pass": "P", "make": "O", "alone": "A"}


class BidButton(NamedTuple):
    action: str
    label: str
    text: str  # on the button, where a suit's sign says the rest of the label
    kind: str  # "pass", "make" or "alone"
    contract: Contract | None
    objection: str | None  # a house rule's

    @property
    def key(self) -> str:
        return KEYS[self.kind]


class Swap(NamedTuple):
    """One way of going under."""

    action: str
    label: str
    cards: list[Card]


class Bids(NamedTuple):
    layout: str
    buttons: list[BidButton]
    swaps: list[Swap]
    misdeal: bool

    @property
    def has_several_swaps(self) -> bool:
        return len(self.swaps) > 1


def of(view: SeatView) -> Bids | None:
    board, legal = view.board, view.legal()
    if not view.on_turn or board.phase is not Phase.BID:
        return None
    if board.answering:
        return Bids("answers", [_button(view, answer) for answer in legal], [], False)
    # A bid that a rule forbids keeps its place and says why, but a stuck dealer sees no Pass.
    shown = [bid for bid in board.usual_bids() if bid != PASS or not board.stuck]
    shown += [call for call in legal if isinstance(call.contract, NoTrump)]
    return Bids(
        layout=_layout(view, shown),
        buttons=[_button(view, bid) for bid in sorted(shown, key=lambda bid: bid.alone)],
        swaps=[_swap(view, action) for action in legal if action.verb is Verb.UNDER],
        misdeal=MISDEAL in legal,
    )


def _layout(view: SeatView, shown: list[Action]) -> str:
    board = view.board
    if board.upcard == JOKER:
        return "blind" if board.calling_blind else "answers"
    if not board.turned_down:
        return "first-round"
    further = len({bid.contract for bid in shown if not bid.is_standard})
    return f"suits and-{further}" if further else "suits"


def _button(view: SeatView, bid: Action) -> BidButton:
    label = words.order(view.board, bid)
    return BidButton(
        str(bid), label, _text(bid) or label, _kind(bid), bid.contract, view.objection(bid)
    )


def _text(bid: Action) -> str | None:
    if bid.contract:
        return "Alone" if bid.alone else words.sentence(bid.contract.word)
    return "Go alone" if bid.alone and bid.makes_trump else None


def _kind(bid: Action) -> str:
    if bid in (PASS, DEFEND):
        return "pass"
    return "alone" if bid.alone else "make"


def _swap(view: SeatView, action: Action) -> Swap:
    cards = [card for card in whole_hand(view) if card in action.cards]
    return Swap(str(action), words.order(view.board, action), cards)
