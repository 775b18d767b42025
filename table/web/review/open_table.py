"""A finished hand at any step, with all four hands face up."""

from dataclasses import dataclass

from table import words
from table.engine import Board, Phase
from table.models import ReviewKey, SeenHand
from table.web.review import move
from table.web.table import face_up


@dataclass(frozen=True)
class OpenTable:
    hand: ReviewKey
    step: int
    back: int
    forward: int
    trick_back: int
    trick_forward: int
    said: str
    computer: str  # that made the last move, if one did
    cards: face_up.FaceUp


def at(seen: SeenHand, step: int) -> OpenTable:
    """After `step` actions."""
    steps = seen.face_up
    now, board = steps[step], steps[step].board
    trick = board.all_tricks[-1] if board.all_tricks else None
    if step:
        said = move.deed(seen, step - 1, seen.record.as_known(now.actions[-1]))
    else:
        said = f"{words.name(board.dealer, seen.names)} dealt."
    if trick and not board.trick:
        said += f" {words.took_the_trick(trick.best.seat, seen.names)}."
    stops = [at for at, hand in enumerate(steps) if _between_tricks(hand.board)]
    computer = step and move.by_a_computer(seen, step - 1)
    if step == seen.hand.claimed_at:
        said += f" {words.name(board.turn, seen.names)} claimed the rest."
    callers = words.callers(seen.views, seen.hand.stand_ins, seen.names)
    return OpenTable(
        hand=seen.key,
        step=step,
        back=max(step - 1, 0),
        forward=min(step + 1, len(steps) - 1),
        trick_back=max((stop for stop in stops if stop < step), default=0),
        trick_forward=min((stop for stop in stops if stop > step), default=step),
        said=said,
        computer=move.speaker(seen, step - 1) if computer else "",
        cards=face_up.of(now, seen.names, callers, seen.record.guessed),
    )


def _between_tricks(board: Board) -> bool:
    return board.phase in (Phase.PLAY, Phase.OVER) and not board.trick
