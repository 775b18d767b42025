"""Positions for the drills. A seed makes the same one every time, so none is stored."""

import random
from collections.abc import Iterator

from table import words
from table.bots import efforts, expert
from table.coach import principles
from table.coach.drills.catalogue import BY_NAME, JUDGE, Drill, Kind
from table.coach.explain import reasons, study
from table.coach.grading import grades
from table.engine import PASS, SEATS, Action, Deal, Hand, Score, Seat, SeatView

# The gap in points between the best move and the next: neither a toss-up nor obvious.
INSTRUCTIVE = (0.12, 0.5)
AS_GOOD = 0.05  # as the best move
TARGET = 10  # of a drill with a score


def position(name: str, seed: int) -> SeatView:
    drill = BY_NAME[name]
    return _judge_the_hand(seed) if drill is JUDGE else _from_play(drill, seed)


def studied(view: SeatView, chosen: Action) -> study.Study:
    found = study.study(view, chosen)
    if found.fault:
        return found
    best, values, _ = found.assessment
    if chosen in _clearly_worse(best, values):  # though by too little for a grade to be sure
        better = words.doing(view.board, best)
        text = f"It is close enough to count, though {better} may be a little better."
        return found._replace(reason=reasons.Reason(text, close=True))
    if not found.reason.close:
        return found
    # That another move is as good teaches nothing, so this is set against the best of the worse.
    rival = max(_clearly_worse(chosen, values), key=values.__getitem__, default=None)
    if not rival:
        return found
    return found._replace(
        reason=reasons.compare(view, chosen, rival, values[chosen] - values[rival])
    )


def hands(seed: int, scored: bool = False) -> Iterator[Hand]:
    rng = random.Random(seed)
    while True:
        score = Score(TARGET, *rng.choices(range(3, TARGET), k=2)) if scored else None
        yield Hand.start(Deal.shuffled(rng.choice(SEATS), rng), score=score)


def _judge_the_hand(seed: int) -> SeatView:
    """A bid for South, at a seat that the experts before South would have passed to."""
    for hand in hands(seed):
        passes = (SEATS.index(Seat.SOUTH) - SEATS.index(hand.deal.dealer) - 1) % 4
        if seed % 3 == 0:  # a third of the drills are in the second round
            passes += 4
        *earlier, hand = hand.through([PASS] * passes)
        view = hand.to_act
        passed = (expert.choose(step.to_act, efforts.NO_SEARCH) == PASS for step in earlier)
        if (
            _has_one_best(view, efforts.NO_SEARCH)
            and all(passed)
            and _has_one_best(view, efforts.in_use.at_length)
            and _second_best_falls_short(view)
        ):
            return view
    raise AssertionError("the deals never run out")


def _has_one_best(view: SeatView, effort: efforts.Effort) -> bool:
    best, second, *_ = sorted(expert.assess(view, effort).values.values(), reverse=True)
    return INSTRUCTIVE[0] <= best - second <= INSTRUCTIVE[1]


def _second_best_falls_short(view: SeatView) -> bool:
    """A hand may have been picked for a gap that was only noise, so fresh deals must confirm it."""
    values = expert.assess(view, efforts.in_use.at_length).values
    second = sorted(values, key=values.__getitem__)[-2]
    return grades.judge(view, second).gap >= INSTRUCTIVE[0]


def _from_play(drill: Drill, seed: int) -> SeatView:
    """Experts play until one of them has a turn worth asking about, and that seat becomes South."""
    kind = drill.kinds[seed % len(drill.kinds)]
    for hand in hands(seed, drill.scored):
        while not (hand.over or drill.is_past(hand.board)):
            if _teaches(drill, kind, hand.to_act, efforts.NO_SEARCH):
                view = _as_south(hand)
                if _teaches(drill, kind, view, efforts.in_use.at_length):
                    return view
            hand = hand.after(expert.choose(hand.to_act, efforts.NO_SEARCH))
    raise AssertionError("the deals never run out")


def _as_south(hand: Hand) -> SeatView:
    seat, score = hand.board.turn, hand.board.score
    turned = Hand.start(hand.deal.seen_from(seat), score=score.seen_from(seat) if score else None)
    return turned.through(hand.actions)[-1].to_act


def _clearly_worse(move: Action, values: dict[Action, float]) -> list[Action]:
    return [other for other, value in values.items() if values[move] - value > AS_GOOD]


def _teaches(drill: Drill, kind: Kind, view: SeatView, effort: efforts.Effort) -> bool:
    """Is each move clearly good or clearly worse, for a reason that the drill is about?"""
    if not (drill.asks(view) and grades.is_real_choice(view)):
        return False
    best, values, _ = expert.assess(view, effort)
    worse = _clearly_worse(best, values)
    if not kind(view, best) or 2 * len(worse) < len(values):
        return False
    rival = max(worse, key=values.__getitem__)
    if not INSTRUCTIVE[0] <= values[best] - values[rival] <= INSTRUCTIVE[1]:
        return False
    return principles.name_favouring(view, best, rival) in drill.principles
