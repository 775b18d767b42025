"""Positions for the drills. A seed makes the same one every time, so none is stored."""

import random
from collections.abc import Iterator

from table.bots import efforts, expert
from table.bots.canonical import renamed
from table.bots.estimates import estimate
from table.coach import principles
from table.coach.drills import bank, fitness
from table.coach.drills.catalogue import BY_NAME, JUDGE, Drill, Kind
from table.coach.explain import study
from table.coach.grading import grades
from table.coach.measuring.measurement import measure
from table.engine import PASS, SEATS, Action, Deal, Hand, Rules, Score, Seat, SeatView, Suit
from table.engine.hand import NO_HOUSE_RULES

OBVIOUS = 0.5  # points: a question whose every wrong move loses more than this teaches little
# Bids to judge are plentiful and slow to measure, so the guess must be this far inside the limits.
MARGIN = 0.1  # points
TARGET = 10  # of a drill with a score


def position(name: str, seed: int) -> SeatView:
    drill = BY_NAME[name]
    return bank.question(name, None, seed) if drill.scored else searched_for(drill, seed)


def searched_for(drill: Drill, seed: int) -> SeatView:
    if drill is JUDGE:
        return next(filter(_has_one_best, _bids_to_judge(seed)))
    kind = drill.kinds[seed % len(drill.kinds)]
    return next(view for view in _turns(drill, seed) if _teaches(drill, kind, view))


def hands(seed: int, scored: bool = False, rules: Rules = NO_HOUSE_RULES) -> Iterator[Hand]:
    rng = random.Random(seed)
    while True:
        score = Score(TARGET, *rng.choices(range(3, TARGET), k=2)) if scored else None
        yield Hand.start(Deal.shuffled(rng.choice(SEATS), rng, rules.deck), rules, score)


def as_south(view: SeatView) -> SeatView:
    return renamed(view, {suit: suit for suit in Suit})


def score_decides(view: SeatView) -> bool:
    """Would the best bid be a wrong one with no score?"""
    return bool(grades.loss(_unscored(view), measure(view).best))


def _unscored(view: SeatView) -> SeatView:
    return view._replace(board=view.board._replace(score=None))


def _bids_to_judge(seed: int) -> Iterator[SeatView]:
    """South's turns, at a seat that the experts before South would have passed to."""
    for hand in hands(seed):
        passes = (SEATS.index(Seat.SOUTH) - SEATS.index(hand.deal.dealer) - 1) % 4
        if seed % 3 == 0:  # a third of the drills are in the second round
            passes += 4
        *earlier, last = hand.through([PASS] * passes)
        if all(expert.choose(step.to_act, efforts.NO_SEARCH) == PASS for step in earlier):
            yield last.to_act


def _turns(drill: Drill, seed: int) -> Iterator[SeatView]:
    """Experts play, and the seat that has a turn of the drill's sort becomes South."""
    for hand in hands(seed, drill.scored):
        while not (hand.over or drill.is_past(hand.board)):
            if drill.asks(hand.to_act):
                yield as_south(hand.to_act)
            hand = hand.after(expert.choose(hand.to_act, efforts.NO_SEARCH))


def _promising(view: SeatView, margin: float = 0) -> tuple[Action, list[Action]] | None:
    if not (guessed := fitness.guess(view, fitness.LIKELY + margin)):
        return None
    (best, wrong), values = guessed, estimate(view).values
    return guessed if values[best] - values[wrong[0]] <= OBVIOUS - margin else None


def _wrong_moves(view: SeatView) -> list[Action]:
    """By the measurement. There are none unless the question is neither a toss-up nor obvious."""
    losses = {one: lost for one in view.legal() if (lost := grades.loss(view, one))}
    return list(losses) if fitness.is_clear(view) and min(losses.values()) <= OBVIOUS else []


def _has_one_best(view: SeatView) -> bool:
    others, guessed = len(view.legal()) - 1, _promising(view, MARGIN)
    return guessed is not None and len(guessed[1]) == others == len(_wrong_moves(view))


def _teaches(drill: Drill, kind: Kind, view: SeatView) -> bool:
    """Are at least half of the moves wrong, for a reason that the drill is about?"""
    if not (guessed := _promising(view)):
        return False
    best, wrong = guessed
    if not kind(view, best) or 2 * len(wrong) < len(view.legal()):
        return False
    if drill.scored:
        level = estimate(_unscored(view)).values
        if max(level.values()) - level[best] < grades.SLIP:
            return False
    if principles.name_favouring(view, best, wrong[0]) not in drill.principles:
        return False
    if measure(view).best != best or 2 * len(_wrong_moves(view)) < len(view.legal()):
        return False
    is_about_it = study.as_an_answer(view, best).reason.principle in drill.principles
    return is_about_it and (not drill.scored or score_decides(view))
