"""A finished hand at any step, with all four hands face up."""

from dataclasses import dataclass
from typing import NamedTuple

from table import engine
from table.coach import words
from table.engine import Card, Seat, Suit, Trick
from table.models import Face, Key, SeenHand
from table.web.play import felt
from table.web.play.hand import sort_cards


class OpenSeat(NamedTuple):
    name: str
    friend: str  # who sat there, if it was a person
    deals: bool
    sits_out: bool
    cards: list[Card]
    played: Card | None
    winning: bool
    bid: str


@dataclass(frozen=True)
class OpenTable:
    hand: Key
    step: int
    back: int
    forward: int
    said: str
    seats: list[OpenSeat]
    upcard: Card
    turned_down: bool
    trump: Suit | None
    contract: felt.Contract | None
    tally: felt.Tally | None


def at(seen: SeenHand, step: int) -> OpenTable:
    """After `step` actions."""
    steps = seen.face_up
    now, board = steps[step], steps[step].board
    trick = board.all_tricks[-1] if board.all_tricks else None
    if step:
        said = words.deed(steps[step - 1].board, now.actions[-1])
    else:
        said = f"{words.name(board.dealer)} dealt."
    if trick and not board.trick:
        said += f" {words.took_the_trick(trick.best.seat)}."
    return OpenTable(
        hand=seen.key,
        step=step,
        back=max(step - 1, 0),
        forward=min(step + 1, len(steps) - 1),
        said=said,
        seats=[_seat(now, seat, trick, seen.friends.get(seat)) for seat in Seat],
        upcard=board.upcard,
        turned_down=board.turned_down,
        trump=board.trump,
        contract=felt.contract(board),
        tally=felt.tally(board),
    )


def _seat(now: engine.Hand, seat: Seat, trick: Trick | None, face: Face | None) -> OpenSeat:
    board = now.board
    return OpenSeat(
        name=words.name(seat),
        friend=face.label if face else "",
        deals=seat is board.dealer,
        sits_out=seat in board.sitting_out,
        cards=sort_cards(now.view(seat).held, board.trump),
        played=dict(trick.plays).get(seat) if trick else None,
        winning=trick is not None and trick.best.seat is seat,
        bid="" if trick else felt.last_bid(board, seat),
    )
