"""One move of a finished hand, looked at closely: the viewer's own, or a computer's."""

from dataclasses import dataclass
from typing import NamedTuple

from table import words, workers
from table.coach.explain import accounts, study
from table.coach.explain.reasons import Reason
from table.coach.explain.study import Study
from table.coach.grading import grades
from table.coach.measuring.measurement import CLOSE
from table.engine import Action, Seat
from table.models import Choice, ReviewKey, SeenHand
from table.web.common import worths


class EarlierGrade(NamedTuple):
    """A stored grade that today's numbers would not give."""

    label: str
    loss: float


@dataclass(frozen=True)
class Move:
    hand: ReviewKey
    number: int
    step_after: int
    moment: str
    deed: str
    speaker: str  # the computer that made it; blank for the viewer's own
    cause: Reason | None  # as that computer gives it
    better: str
    reason: Reason  # why the better move is, if this one is a fault; and otherwise its own
    is_a_fault: bool
    second_best: bool  # though by too little to be a fault
    earlier: EarlierGrade | None
    worths: worths.Worths


def by_a_computer(seen: SeenHand, step: int) -> bool:
    seat = seen.views[step].board.turn
    if seen.hand.was_claimed_by(step):
        return False  # nobody chose it
    return seat not in (Seat.SOUTH, *seen.friends) or step in seen.hand.stand_ins


def speaker(seen: SeenHand, step: int) -> str:
    """The computer that made that move."""
    seat, names = seen.views[step].board.turn, seen.names
    return words.with_stand_in(seat, names)[seat] if step in seen.hand.stand_ins else names[seat]


def deed(seen: SeenHand, step: int, made: Action) -> str:
    board, names = seen.views[step].board, seen.names
    if step in seen.hand.stand_ins:
        names = words.with_stand_in(board.turn, names)
    return words.deed(board, made, names)


def by_name(reason: Reason, seen: SeenHand) -> Reason:
    return reason._replace(text=words.by_name(reason.text, seen.names))


def at(seen: SeenHand, step: int) -> Move | None:
    """None where there is no such move, another person made it, or its cards are a guess."""
    steps = seen.face_up
    if step >= len(steps) - 1:
        return None
    view, made, computer = steps[step].to_act, steps[-1].actions[step], by_a_computer(seen, step)
    if (not computer and view.seat is not Seat.SOUTH) or not seen.record.is_known(view):
        return None
    cause = None
    if computer:
        cause, found = workers.run(accounts.of, view, made, _level(seen, step))
    else:
        found = workers.run(study.study, view, made)
    return Move(
        hand=seen.key,
        number=seen.hand.number,
        step_after=step + 1,
        moment=words.moment(view.board),
        deed=deed(seen, step, made),
        speaker=words.sentence(speaker(seen, step)) if computer else "",
        cause=cause and by_name(cause, seen),
        better=words.order(view.board, found.measurement.best),
        reason=by_name(found.reason, seen),
        is_a_fault=bool(found.loss),
        second_best=not found.loss and found.measurement.shortfall(made) >= CLOSE,
        earlier=_earlier_grade(seen, step, found),
        worths=worths.of(view, found.measurement, made),
    )


def _level(seen: SeenHand, step: int) -> str:
    board = seen.views[step].board
    if seen.hand.lesson and board.naming_trump:
        return accounts.SCRIPTED
    return seen.hand.levels[board.turn.turned_back(seen.seat)]


def _earlier_grade(seen: SeenHand, step: int, today: Study) -> EarlierGrade | None:
    choices = Choice.objects.filter(review__hand=seen.hand, review__sitting=seen.sitting)
    if not (stored := choices.filter(step=step).first()):
        return None
    view, better, _ = stored.weighed_in(seen)
    same_advice = not stored.loss or view.alike(better, today.measurement.best)
    if same_advice and round(stored.loss, 2) == today.loss:
        return None
    return EarlierGrade(grades.label(stored.loss), stored.loss)
