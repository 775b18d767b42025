"""The four parts of the game that a rating is split into."""

from enum import StrEnum

from table.engine import Phase, SeatView


class Part(StrEnum):
    BIDDING = "bidding"  # with the discard that follows a bid
    LEADING = "leading"
    FOLLOWING = "following"
    DEFENCE = "defence"  # both of those, when the other side has made trump


def part_of(view: SeatView) -> Part:
    board = view.board
    if board.phase is not Phase.PLAY:
        return Part.BIDDING
    if board.maker and board.maker.side is not view.seat.side:
        return Part.DEFENCE
    return Part.FOLLOWING if board.trick else Part.LEADING
