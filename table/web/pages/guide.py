"""The guide: every principle, with its example laid out."""

from functools import cache
from typing import Any, NamedTuple

from table import words, workers
from table.coach import principles
from table.coach.principles import house
from table.coach.principles.chapter import Principle
from table.engine import Card
from table.web.common.analysis import analysis_of
from table.web.table import position

# The coach tries the subtlest principle first, but a reader should meet these before the rest.
BASICS = {
    *("count-tricks", "assist", "the-dealer-gains"),
    *("keep-trumps", "keep-winners", "make-a-void"),
    *("trump-to-partner", "draw-trump", "cash-the-boss", "no-trump-into-the-makers"),
    *("trust-your-partner", "win-cheaply", "take-the-trick"),
}


class Entry(NamedTuple):
    name: str
    title: str
    paragraph: str
    position: position.Position
    card: Card | None  # that the example plays
    order: str
    reason: str
    analysis: str


class Chapter(NamedTuple):
    title: str
    entries: list[Entry]


@cache
def chapters() -> list[Chapter]:
    said = workers.run(principles.said_of_the_examples)
    return [
        Chapter(
            chapter.title,
            sorted((_entry(one, said[one.name]) for one in chapter.principles), key=_is_advanced),
        )
        for chapter in sorted(principles.CHAPTERS, key=lambda one: one is house.CHAPTER)
    ]


@cache
def entry_named(name: str) -> Entry:
    """Only for a principle that quotes no figure, since this does not wait for the coach."""
    return _entry(principles.BY_NAME[name], principles.said_of_the_example(name))


def _is_advanced(entry: Entry) -> bool:
    return entry.name not in BASICS


def _entry(principle: Principle[Any], reason: str) -> Entry:
    view, (move, _) = principle.example.view, principle.example.moves
    return Entry(
        name=principle.name,
        title=principle.title,
        paragraph=principle.paragraph,
        position=position.of(view),
        card=move.card,
        order=words.order(view.board, move),
        reason=reason,
        analysis=analysis_of(view),
    )
