"""Practice positions. A seed makes the same one every time, so none is stored."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from table.bots import expert
from table.coach import reading
from table.engine import PASS, SEATS, Card, Deal, Hand, Seat, SeatView

# The gap in points between the best bid and the next: neither a toss-up nor obvious.
INSTRUCTIVE = (0.12, 0.5)
# The likelihood of the right answer about North's hand: probable, and not certain.
PROBABLE = (0.58, 0.93)
DEALS = 600
QUESTION = "How many {} does North probably have left?"
ASKED = {
    "trumps": ("trumps", ("None", "One", "Two", "Three or more")),
    "bowers": ("bowers", ("None", "One", "Both")),
    "aces": ("aces outside trump", ("None", "One", "Two or more")),
}


class LeadDrill(NamedTuple):
    view: SeatView
    question: str
    answers: dict[str, float]  # each with its likelihood
    north: tuple[Card, ...]  # what North held in the deal that the drill came from


def judge_the_hand(seed: int) -> SeatView:
    """A bid for South, at a seat that the experts before South would have passed to."""
    for hand in _hands(seed):
        passes = (SEATS.index(Seat.SOUTH) - SEATS.index(hand.deal.dealer) - 1) % 4
        if seed % 3 == 0:  # a third of the drills are in the second round
            passes += 4
        *earlier, hand = hand.through([PASS] * passes)
        best, second, *_ = sorted(expert.assess(hand.to_act).values.values(), reverse=True)
        instructive = INSTRUCTIVE[0] <= best - second <= INSTRUCTIVE[1]
        if instructive and all(expert.choose(step.to_act) == PASS for step in earlier):
            return hand.to_act
    raise AssertionError("the deals never run out")


def read_the_lead(seed: int) -> LeadDrill:
    """North has made trump and led, and it is South's turn."""
    for hand in _hands(seed):
        while not hand.over and hand.board.maker in (None, Seat.NORTH) and not hand.board.alone:
            trick = hand.board.trick
            if trick and trick.plays[0].seat is Seat.NORTH and hand.board.turn is Seat.SOUTH:
                if len(hand.board.tricks) < 2 and (drill := _question(hand)):
                    return drill
                break
            hand = hand.after(expert.choose(hand.to_act))
    raise AssertionError("the deals never run out")


def _hands(seed: int) -> Iterator[Hand]:
    rng = random.Random(seed)
    while True:
        yield Hand.start(Deal.shuffled(rng.choice(SEATS), rng))


def _question(hand: Hand) -> LeadDrill | None:
    """Of the questions with a probable answer, the one that North's choices say most about."""
    view = hand.view(Seat.SOUTH)
    held, trump = reading.holdings(view, DEALS), reading.suit_at_stake(view)
    likely, possible = reading.tally(held.likely, trump), reading.tally(held.possible, trump)
    found, most = None, 0.0
    for what, (things, answers) in ASKED.items():
        size = len(answers)
        chances = np.bincount(likely[what].clip(max=size - 1), held.weights, size)
        blind = np.bincount(possible[what].clip(max=size - 1), minlength=size) / len(held.possible)
        told = float((chances - blind)[chances.argmax()])
        if PROBABLE[0] <= chances.max() <= PROBABLE[1] and told > most:
            shown = dict(zip(answers, chances.tolist(), strict=True))
            found = LeadDrill(view, QUESTION.format(things), shown, hand.view(Seat.NORTH).held)
            most = told
    return found
