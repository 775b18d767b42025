"""The part that a seat plays at a turn. One principle may be taught differently for each."""

from enum import StrEnum

from table.engine import Phase, SeatView


class Role(StrEnum):
    BIDDER = "bidder"
    DISCARDER = "discarder"
    MAKER = "maker"
    MAKERS_PARTNER = "makers-partner"
    DEFENDER = "defender"
    AGAINST_A_LONER = "against-a-loner"


def role_of(view: SeatView) -> Role:
    board = view.board
    if board.phase is Phase.BID:
        return Role.BIDDER
    if board.phase is Phase.DISCARD:
        return Role.DISCARDER
    if board.maker is view.seat:
        return Role.MAKER
    if board.maker is view.seat.partner:
        return Role.MAKERS_PARTNER
    return Role.AGAINST_A_LONER if board.alone else Role.DEFENDER
