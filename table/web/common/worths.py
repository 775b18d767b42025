"""Every option at a turn, with what it is worth and how often it ends in a euchre."""

from typing import NamedTuple

from table import words
from table.bots.expert import Assessment
from table.engine import Action, SeatView


class Row(NamedTuple):
    order: str
    value: float
    euchred: str
    chosen: bool


class Worths(NamedTuple):
    rows: list[Row]
    defending: bool
    by_the_score: bool


def of(view: SeatView, assessment: Assessment, chosen: Action | None = None) -> Worths:
    (best, values, euchres), board = assessment, view.board
    rows = [
        Row(
            order=words.order(board, action),
            value=values[action],
            euchred=f"{euchres[action]:.0%}" if action in euchres else "",
            chosen=action == chosen,
        )
        for action in sorted(values, key=lambda one: (-round(values[one], 2), one != best))
    ]
    defending = bool(board.maker and board.maker.side is not view.seat.side)
    return Worths(rows, defending, board.score is not None)
