"""A hand as someone who is not in it sees it. It is drawn from the board, which has no hand."""

from typing import NamedTuple

from table import words
from table.engine import Board, Card, Contract, Phase, Seat, Side
from table.web.table import felt
from table.web.table.position import ShownCard, shown_tricks


class Place(NamedTuple):
    letter: str
    name: str
    card: Card | None  # in the trick that is on the felt
    wins: bool
    bid: str
    marks: list[str]
    to_act: bool


class Watched(NamedTuple):
    places: list[Place]
    upcard: Card | None  # until trump is made
    trump: Contract | None
    state: str
    tricks: list[list[ShownCard]]  # the finished ones
    tally: felt.Tally | None


def of(board: Board, names: words.Names) -> Watched:
    return Watched(
        places=[_place(board, seat, names[seat]) for seat in Seat],
        upcard=None if board.trump or board.turned_down else board.upcard,
        trump=board.trump,
        state=_state(board, names),
        tricks=shown_tricks(board.tricks, names),
        tally=felt.tally(board),
    )


def side(which: Side, names: words.Names) -> str:
    return words.listed([names[seat] for seat in Seat if seat.side is which])


def _place(board: Board, seat: Seat, name: str) -> Place:
    """A finished trick stays on the felt until the next is led."""
    trick = board.all_tricks[-1] if board.all_tricks else None
    marks = {
        "Dealer": seat is board.dealer,
        "Alone" if board.alone else "Maker": seat is board.maker,
        "Sits out": seat in board.sitting_out,
    }
    return Place(
        letter=seat.value,
        name=name,
        card=dict(trick.plays).get(seat) if trick else None,
        wins=bool(trick and trick.best.seat is seat),
        bid="" if trick else felt.last_bid(board, seat),
        marks=[mark for mark, holds in marks.items() if holds],
        to_act=seat is board.turn and board.phase is not Phase.OVER,
    )


def _state(board: Board, names: words.Names) -> str:
    if result := board.result:
        points = words.some(result.points, "point")
        return words.sentence(f"{points} to {side(result.scorers, names)}.")
    if board.phase is Phase.OVER:
        return "Nobody scores in this hand."
    waiting = f"{names[board.turn]} is to {words.task(board)}."
    if trump := board.trump or board.called_blind:
        return f"{words.as_trump(trump)}. {waiting}"
    return f"The {board.upcard.words} was turned down. {waiting}" if board.turned_down else waiting
