"""Every option at a turn, with what it is worth and how often it ends in a euchre."""

from typing import NamedTuple

from table import words
from table.coach.measuring.measurement import Measurement
from table.engine import Action, SeatView


class Row(NamedTuple):
    action: Action
    order: str
    value: float
    euchred: str
    chosen: bool


class Worths(NamedTuple):
    rows: list[Row]
    defending: bool
    by_the_score: bool
    margin: float  # of the least certain gap, at 95%


def of(view: SeatView, measurement: Measurement, chosen: Action | None = None) -> Worths:
    (best, options), board = measurement, view.board
    ranked = sorted(options.items(), key=lambda item: (-item[1].worth, item[0] != best))
    rows = [
        Row(
            action=action,
            order=words.order(board, action),
            value=option.worth,
            euchred="" if option.euchre_chance is None else f"{option.euchre_chance:.0%}",
            chosen=action == chosen,
        )
        for action, option in ranked
    ]
    defending = bool(board.maker and board.maker.side is not view.seat.side)
    error = max(option.error for option in options.values())
    return Worths(rows, defending, board.score is not None, round(2 * error, 2))
