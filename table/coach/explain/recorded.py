"""The coach's view of a hand that was recorded elsewhere, for all four of its players."""

from collections.abc import Iterable
from typing import NamedTuple

from table import words
from table.coach.explain import reasons
from table.coach.grading import grades
from table.coach.measuring.measurement import measure
from table.engine import Action, Seat, SeatView
from table.formats.records import Record


class Mark(NamedTuple):
    """Of one real choice."""

    step: int
    seat: Seat
    loss: float
    said: str  # for a costly one: what was done, what was better, and why

    @property
    def grade(self) -> str:
        return grades.label(self.loss)


class Marked(NamedTuple):
    headline: str
    marks: list[Mark]
    ungraded: int  # turns at which the seat held a card that is not known

    @property
    def faults(self) -> list[Mark]:
        return [mark for mark in self.marks if mark.loss]

    @property
    def losses(self) -> list[tuple[Seat, float]]:
        return [(mark.seat, mark.loss) for mark in self.marks]


class Standing(NamedTuple):
    name: str
    choices: int
    accuracy: int | None  # None with no choice to go by


def marked(record: Record, names: words.Names) -> Marked:
    marks, ungraded = [], 0
    for step, (hand, action) in enumerate(zip(record.steps, record.hand.actions, strict=False)):
        if not record.is_known(view := hand.to_act):
            ungraded += 1
        elif grades.is_real_choice(view):
            loss = grades.loss(view, action)
            marks.append(Mark(step, view.seat, loss, _fault(view, action, names) if loss else ""))
    return Marked(words.course_of(record.hand.board, names), marks, ungraded)


def standings(names: words.Names, losses: Iterable[tuple[Seat, float]]) -> list[Standing]:
    by_seat: dict[Seat, list[float]] = {seat: [] for seat in Seat}
    for seat, loss in losses:
        by_seat[seat].append(loss)
    return [
        Standing(names[seat], len(own), grades.accuracy(own) if own else None)
        for seat, own in by_seat.items()
    ]


def _fault(view: SeatView, made: Action, names: words.Names) -> str:
    board, best = view.board, measure(view).best
    why = words.by_name(reasons.compare(view, best, made).text, names)
    better = f"Better: {words.order(board, best).lower()}."
    return f"{words.moment(board)}: {words.deed(board, made, names)} {better} {why}"
