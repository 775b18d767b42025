"""Each principle's own questions, and those of the drill on the score.

Finding a clear one takes longer than a player should wait, so they are kept in a file, which
`collecting.py` makes.
"""

import json
from functools import cache
from itertools import product
from pathlib import Path

from table.bots.canonical import Names, renamed
from table.coach.principles.roles import Role, role_of
from table.engine import SeatView, Suit
from table.formats.position import view_of

FILE = Path(__file__).with_name("bank.jsonl")
ENOUGH_FOR_A_ROLE = 4
# Every way of renaming the suits that keeps the colours paired. None changes what is best.
RENAMINGS: list[Names] = [
    {Suit.CLUBS: club, Suit.SPADES: club.next, Suit.DIAMONDS: diamond, Suit.HEARTS: diamond.next}
    for club, diamond in product(Suit, Suit)
    if diamond not in (club, club.next)
]


@cache
def questions(topic: str) -> list[SeatView]:
    with FILE.open(encoding="utf-8") as lines:
        return [view_of(one) for one in map(json.loads, lines) if one["topic"] == topic]


def question(topic: str, role: Role | None, seed: int) -> SeatView:
    """Seeds in a row go through all the questions, and then through them again in other suits."""
    supply = [view for view in questions(topic) if role_of(view) is role]
    if len(supply) < ENOUGH_FOR_A_ROLE:
        supply = questions(topic)
    rounds, place = divmod(seed, len(supply))
    return renamed(supply[place], RENAMINGS[(rounds + place) % len(RENAMINGS)])
