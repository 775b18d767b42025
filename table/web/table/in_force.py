"""The rules and the levels of the game on the table."""

from collections.abc import Mapping
from typing import NamedTuple

from table import words
from table.engine import Board, HouseRule, Seat, in_force


class InForce(NamedTuple):
    target: int | None
    rules: tuple[HouseRule, ...]
    levels: list[str]  # a sentence for each that a computer plays at


def of(board: Board, computers: Mapping[Seat, str]) -> InForce:
    """`computers` has the level in each seat that no person holds, as the viewer sees them."""
    levels = []
    for level in sorted(set(computers.values())):
        seats = [seat.word for seat in Seat if computers.get(seat) == level]
        plays = "plays" if len(seats) == 1 else "play"
        levels.append(f"{words.listed(seats)} {plays} at the {level} level.")
    return InForce(board.score.target if board.score else None, in_force(board.rules), levels)
