"""South's view as a still picture, for the drills, the guide and the analyser."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from table import words
from table.engine import PASS, Board, Card, Contract, Rules, Score, Seat, SeatView, Trick
from table.web.table import bids, hand


class ShownCard(NamedTuple):
    name: str
    card: Card
    best: bool


class Position(NamedTuple):
    dealer: str
    upcard: Card
    upcard_state: str
    bidding: str  # how it went
    score: Score | None
    rules: Rules
    trump: Contract | None
    tricks: list[list[ShownCard]]
    held: list[Card]
    prompt: str
    bids: bids.Bids | None
    cards: list[hand.CardButton]
    cause: str  # why the answer that was sent is none


def of(view: SeatView, cause: str = "") -> Position:
    board, closed_up = view.board, filter(None, hand.card_buttons(view))
    return Position(
        dealer=words.name(board.dealer),
        upcard=board.upcard,
        upcard_state=_upcard_state(board),
        bidding=" ".join(_bidding(view)),
        score=board.score,
        rules=board.rules,
        trump=board.trump,
        tricks=shown_tricks(board.all_tricks, {seat: words.name(seat) for seat in Seat}),
        held=[card for card in hand.with_gaps(view) if card],
        prompt=hand.prompt(view),
        bids=bids.of(view),
        cards=[button._replace(key=key) for key, button in enumerate(closed_up, 1)],
        cause=cause,
    )


def shown_tricks(tricks: Iterable[Trick], names: words.Names) -> list[list[ShownCard]]:
    return [
        [ShownCard(names[play.seat], play.card, play == trick.best) for play in trick.plays]
        for trick in tricks
    ]


def _upcard_state(board: Board) -> str:
    if board.turned_down:
        return "turned down"
    return "picked up" if board.picked_up else ""


def _bidding(view: SeatView) -> Iterator[str]:
    board = view.board
    if board.went_under:
        yield f"{words.name(board.went_under)} went under."
    if board.trump and board.maker:
        alone = ", alone" if board.alone else ""
        yield f"{words.name(board.maker)} {words.made_trump(board.trump)}{alone}."
    elif board.calling_blind:
        yield "The dealer names trump before looking."
    elif board.called_blind:
        yield f"{words.name(board.dealer)} called {board.called_blind.word} blind."
    else:
        yield _passes(board)
    if board.maker and board.card_passed:
        card = f"the {view.gift.words}" if view.gift else "a card"
        yield f"{words.name(board.maker.partner)} passed {card}."
    if board.lone_defender:
        yield f"{words.name(board.lone_defender)} defended alone."


def _passes(board: Board) -> str:
    passed = [words.who(bid.seat) for bid in board.bids if bid.action == PASS]
    again = " again" if board.turned_down else ""
    if passers := words.listed(passed[4:] if board.turned_down else passed):
        return words.sentence(f"{passers} passed{again}.")
    speaker = "You speak" if board.turn is Seat.SOUTH else f"{board.turn.word} speaks"
    return f"{speaker} first in the second round." if board.turned_down else f"{speaker} first."
