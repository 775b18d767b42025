"""A finished hand at any step, with all four hands face up."""

from dataclasses import dataclass
from typing import NamedTuple

from table import engine, words
from table.engine import Board, Card, Contract, Phase, Seat, Trick
from table.models import ReviewKey, SeenHand
from table.web.review import move
from table.web.table import felt
from table.web.table.hand import sort_cards


class OpenSeat(NamedTuple):
    name: str
    is_partner: bool
    deals: bool
    sits_out: bool
    cards: list[Card]
    played: Card | None
    winning: bool
    bid: str


@dataclass(frozen=True)
class OpenTable:
    hand: ReviewKey
    step: int
    back: int
    forward: int
    trick_back: int
    trick_forward: int
    said: str
    computer: str  # that made the last move, if one did
    seats: list[OpenSeat]
    upcard: Card
    turned_down: bool
    trump: Contract | None
    contract: felt.Made | None
    tally: felt.Tally | None


def at(seen: SeenHand, step: int) -> OpenTable:
    """After `step` actions."""
    steps = seen.face_up
    now, board = steps[step], steps[step].board
    trick = board.all_tricks[-1] if board.all_tricks else None
    if step:
        said = move.deed(seen, step - 1, now.actions[-1])
    else:
        said = f"{words.name(board.dealer, seen.names)} dealt."
    if trick and not board.trick:
        said += f" {words.took_the_trick(trick.best.seat, seen.names)}."
    stops = [at for at, hand in enumerate(steps) if _between_tricks(hand.board)]
    computer = step and move.by_a_computer(seen, step - 1)
    if step == seen.hand.claimed_at:
        said += f" {words.name(board.turn, seen.names)} claimed the rest."
    return OpenTable(
        hand=seen.key,
        step=step,
        back=max(step - 1, 0),
        forward=min(step + 1, len(steps) - 1),
        trick_back=max((stop for stop in stops if stop < step), default=0),
        trick_forward=min((stop for stop in stops if stop > step), default=step),
        said=said,
        computer=move.speaker(seen, step - 1) if computer else "",
        seats=[_seat(now, seat, trick, seen.names) for seat in Seat],
        upcard=board.upcard,
        turned_down=board.turned_down,
        trump=board.trump,
        contract=felt.contract(board, words.callers(seen.views, seen.hand.stand_ins, seen.names)),
        tally=felt.tally(board),
    )


def _between_tricks(board: Board) -> bool:
    return board.phase in (Phase.PLAY, Phase.OVER) and not board.trick


def _seat(now: engine.Hand, seat: Seat, trick: Trick | None, names: words.Names) -> OpenSeat:
    board = now.board
    return OpenSeat(
        name=words.name(seat, names),
        is_partner=seat is Seat.NORTH,
        deals=seat is board.dealer,
        sits_out=seat in board.sitting_out,
        cards=sort_cards(now.view(seat).held, board.trump),
        played=dict(trick.plays).get(seat) if trick else None,
        winning=trick is not None and trick.best.seat is seat,
        bid="" if trick else felt.last_bid(board, seat),
    )
