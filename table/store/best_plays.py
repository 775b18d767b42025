"""Finding a night's best-judged play, a table at a time, once the night is over."""

import time
from contextlib import suppress

from django.db.models import F

from table import workers
from table.coach.grading import finest
from table.engine import Action, SeatView
from table.models import Game, Hand, Night, NightTable
from table.models.rounds import BestPlay
from table.store import reviews


def judge_some(night: Night) -> None:
    """For a few seconds, and not at all while the coach is too busy."""
    deadline = time.monotonic() + reviews.SECONDS_PER_ROUND
    with suppress(workers.BusyError), reviews.background_place():
        waiting = NightTable.objects.filter(round__night=night, judged=False).exclude(game=None)
        # At random, so that several pages that ask at once share the work.
        while time.monotonic() < deadline and (table := waiting.order_by("?").first()):
            best = _best_play(table.game) if table.game else None
            waiting.filter(pk=table.pk).update(judged=True, best_play=best and best._asdict())
        if not waiting.exists():
            Night.objects.filter(pk=night.pk).update(version=F("version") + 1)  # for other pages


def _best_play(game: Game) -> BestPlay | None:
    turns = [(hand, step) for hand in game.all_hands for step in _peoples_steps(hand)]
    plays = [_play(hand, step) for hand, step in turns]
    if not (found := workers.run_in_background(finest.finest, plays)):
        return None
    hand, step = turns[found.place]
    return BestPlay(hand.number, step, str(found.rival), *found.merit)


def _peoples_steps(hand: Hand) -> list[int]:
    return [
        step
        for step, then in enumerate(hand.replay()[:-1])
        if then.board.turn in hand.people
        if step not in hand.stand_ins and not hand.was_claimed_by(step)
    ]


def _play(hand: Hand, step: int) -> tuple[SeatView, Action]:
    """As its player saw it, and as their own review does."""
    steps = hand.replay(hand.replay()[step].board.turn)
    return steps[step].to_act, steps[-1].actions[step]
