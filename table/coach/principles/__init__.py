"""What club players teach. Hints, reviews, drills and the guide all draw on these.

A principle speaks of two moves, and only where it favours the first over the second. Its words
must also serve for a computer that speaks of itself and to the learner: see `explain/voices.py`.
"""

from collections.abc import Iterator
from typing import Any

from table.coach.principles import bidding, following, house, leading, throwing
from table.coach.principles.chapter import Chapter, Principle
from table.engine import Action, SeatView

# The first is the most telling, where its rules are on.
CHAPTERS: tuple[Chapter[Any], ...] = (
    house.CHAPTER,
    bidding.CHAPTER,
    throwing.CHAPTER,
    leading.CHAPTER,
    following.CHAPTER,
)
BY_NAME = {one.name: one for chapter in CHAPTERS for one in chapter.principles}


def favouring(view: SeatView, move: Action, rival: Action) -> Iterator[tuple[Principle[Any], str]]:
    """Each that favours `move` over `rival`, with what it says; the most telling first."""
    for chapter in CHAPTERS:
        if pair := chapter.pair(view, move, rival):
            yield from ((one, text) for one in chapter.principles if (text := one.says(pair)))


def name_favouring(view: SeatView, move: Action, rival: Action) -> str:
    """The name of the most telling one that favours `move`, or blank if none does."""
    return next((principle.name for principle, _ in favouring(view, move, rival)), "")


def said_of_the_example(name: str) -> str:
    example = BY_NAME[name].example
    return next(text for one, text in favouring(example.view, *example.moves) if one.name == name)


def said_of_the_examples() -> dict[str, str]:
    return {name: said_of_the_example(name) for name in BY_NAME}
