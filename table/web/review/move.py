"""One move of a finished hand, looked at closely: the viewer's own, or a computer's."""

from dataclasses import dataclass

from table import words, workers
from table.coach.explain import study
from table.coach.explain.reasons import CLOSE, Reason
from table.engine import Action, Seat
from table.models import ReviewKey, SeenHand
from table.web.common import worths


@dataclass(frozen=True)
class Move:
    hand: ReviewKey
    number: int
    step_after: int
    moment: str
    deed: str
    speaker: str  # the computer that made it; blank for the viewer's own
    reason: Reason | None
    better: str
    fault: Reason | None
    second_best: bool  # though by too little to be a fault
    worths: worths.Worths


def by_a_computer(seen: SeenHand, step: int) -> bool:
    seat = seen.views[step].board.turn
    return seat not in (Seat.SOUTH, *seen.friends) or step in seen.hand.stand_ins


def speaker(seat: Seat) -> str:
    return "your stand-in" if seat is Seat.SOUTH else seat.word


def deed(seen: SeenHand, step: int, made: Action) -> str:
    board, names = seen.views[step].board, words.COMPASS
    if step in seen.hand.stand_ins:
        names = words.with_stand_in(board.turn, names)
    return words.deed(board, made, names)


def at(seen: SeenHand, step: int) -> Move | None:
    """None where there is no such move, or another person made it."""
    steps = seen.face_up
    if step >= len(steps) - 1:
        return None
    view, made, computer = steps[step].to_act, steps[-1].actions[step], by_a_computer(seen, step)
    if not computer and view.seat is not Seat.SOUTH:
        return None
    assessment, reason, fault = workers.run(study.study, view, made)
    best, values, _ = assessment
    return Move(
        hand=seen.key,
        number=seen.hand.number,
        step_after=step + 1,
        moment=words.moment(view.board),
        deed=deed(seen, step, made),
        speaker=words.sentence(speaker(view.seat)) if computer else "",
        reason=reason.in_own_words() if computer else None if fault else reason,
        better=words.order(view.board, best),
        fault=fault,
        second_best=not fault and values[best] - values[made] >= CLOSE,
        worths=worths.of(view, assessment, made),
    )
