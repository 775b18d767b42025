"""What each seat is called, and a night's tables."""

import re
from collections.abc import Collection, Mapping, Sequence

from table.engine import (
    MISDEAL,
    Seat,
    SeatView,
)
from table.words.sentences import listed, sentence

Names = Mapping[Seat, str]  # what each seat is called
COMPASS: Names = {seat: "you" if seat is Seat.SOUTH else seat.word for seat in Seat}


def who(seat: Seat, names: Names = COMPASS) -> str:
    return names[seat]


def name(seat: Seat, names: Names = COMPASS) -> str:
    """As a label, or to open a sentence."""
    return sentence(who(seat, names))


def with_stand_in(seat: Seat, names: Names) -> Names:
    """The names for telling of a move that a computer made for the person in that seat."""
    whose = "your" if seat is Seat.SOUTH else f"{names[seat]}’s"
    return {**names, seat: f"{whose} stand-in"}


def callers(views: Sequence[SeatView], stand_ins: Collection[int], names: Names) -> Names:
    """The names for telling who made trump, went alone or called a misdeal.

    `stand_ins` are the steps at which a computer acted for a person.
    """
    for step, action in enumerate(views[-1].actions):
        if step in stand_ins and (action.makes_trump or action.alone or action == MISDEAL):
            names = with_stand_in(views[step].board.turn, names)
    return names


def by_name(text: str, names: Names) -> str:
    """Words that go by the compass, with each seat called what `names` calls it."""
    return re.sub(r"\b(South|West|North|East)\b", lambda found: names[Seat(found[0][0])], text)


def tables(numbers: Sequence[int]) -> str:
    return f"{'table' if len(numbers) == 1 else 'tables'} {listed([*map(str, numbers)])}"
