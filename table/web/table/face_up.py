"""A hand at any step, with every seat's cards on show."""

from collections.abc import Container
from typing import NamedTuple

from table import words
from table.engine import Card, Contract, Hand, Seat
from table.web.table import felt
from table.web.table.hand import sort_cards


class OpenSeat(NamedTuple):
    name: str
    is_partner: bool
    deals: bool
    sits_out: bool
    cards: list[Card | None]  # None for one that stays face down
    played: Card | None
    winning: bool
    bid: str


class FaceUp(NamedTuple):
    seats: list[OpenSeat]
    upcard: Card
    turned_down: bool
    trump: Contract | None
    contract: felt.Made | None
    tally: felt.Tally | None
    sides: tuple[str, str]  # what North-South and East-West are called


def of(hand: Hand, names: words.Names, callers: words.Names, face_down: Container[Card]) -> FaceUp:
    board, is_own = hand.board, names[Seat.SOUTH] == words.COMPASS[Seat.SOUTH]
    return FaceUp(
        seats=[_seat(hand, seat, names, face_down, is_own) for seat in Seat],
        upcard=board.upcard,
        turned_down=board.turned_down,
        trump=board.trump,
        contract=felt.contract(board, callers),
        tally=felt.tally(board),
        sides=("us", "them") if is_own else ("North–South", "East–West"),
    )


def _seat(
    hand: Hand, seat: Seat, names: words.Names, face_down: Container[Card], is_own: bool
) -> OpenSeat:
    board = hand.board
    trick = board.all_tricks[-1] if board.all_tricks else None
    held = sort_cards(hand.view(seat).held, board.trump)
    shown: list[Card | None] = [card for card in held if card not in face_down]
    return OpenSeat(
        name=words.name(seat, names),
        is_partner=is_own and seat is Seat.NORTH,
        deals=seat is board.dealer,
        sits_out=seat in board.sitting_out,
        cards=shown + [None] * (len(held) - len(shown)),
        played=dict(trick.plays).get(seat) if trick else None,
        winning=trick is not None and trick.best.seat is seat,
        bid="" if trick else felt.last_bid(board, seat),
    )
