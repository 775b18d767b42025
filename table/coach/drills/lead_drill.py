"""The drill on reading a partner's lead. A seed makes the same question every time."""

from typing import NamedTuple

import numpy as np

from table.bots import efforts, expert
from table.coach.drills import positions
from table.coach.grading import reading
from table.engine import Card, Hand, Seat, SeatView

# The likelihood of the right answer about North's hand: probable, and not certain.
PROBABLE = (0.58, 0.93)
TELLING = 0.12  # how much likelier the choice of lead must make it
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
    unread: dict[str, float]  # the same, had North led that card at random
    meaning: str  # what a maker's lead of that kind shows
    north: tuple[Card, ...]  # what North held in the deal that the drill came from

    @property
    def likeliest(self) -> str:
        return max(self.answers, key=self.answers.__getitem__)


def read_the_lead(seed: int) -> LeadDrill:
    """North has made trump and led, and it is South's turn."""
    none_allowed = seed % 3 == 0  # or that answer would be right most of the time
    for hand in positions.hands(seed):
        while not (hand.over or hand.board.alone) and len(hand.board.tricks) < 2:
            board = hand.board
            if board.trick and board.trick.plays[0].seat is board.maker is board.turn.partner:
                turned = Hand.start(hand.deal.seen_from(board.turn)).through(hand.actions)[-1]
                if drill := _question(turned, none_allowed):
                    return drill
                break
            hand = hand.after(expert.choose(hand.to_act, efforts.NO_SEARCH))
    raise AssertionError("the deals never run out")


def odds(view: SeatView, held: reading.Holdings, what: str) -> dict[str, float]:
    answers = ASKED[what][1]
    counts = reading.tally(held.likely, view)[what]
    chances = np.bincount(counts.clip(max=len(answers) - 1), held.weights, len(answers))
    return dict(zip(answers, chances.tolist(), strict=True))


def _question(hand: Hand, none_allowed: bool) -> LeadDrill | None:
    """Of the questions with a probable answer, the one that North's lead says most about."""
    view = hand.view(Seat.SOUTH)
    assert view.board.trick
    lead = len(view.actions) - len(view.board.trick.plays)
    glances = [reading.glance(view, unread=step) for step in (None, lead)]
    found = {what: [odds(view, held, what) for held in glances] for what in ASKED}
    told = {
        what: _told(*two) for what, two in found.items() if none_allowed or two[0]["None"] < 0.5
    }
    what = max(told, key=told.__getitem__, default=None)
    if not what or told[what] < TELLING:
        return None
    read, unread = reading.confirmed(view), reading.confirmed(view, unread=lead)
    if not (read and unread):
        return None
    answers, before = odds(view, read, what), odds(view, unread, what)
    if _told(answers, before) < TELLING:
        return None
    question, meaning = QUESTION.format(ASKED[what][0]), _meaning(what, answers, before)
    return LeadDrill(view, question, answers, before, meaning, hand.view(Seat.NORTH).held)


def _told(answers: dict[str, float], unread: dict[str, float]) -> float:
    """How much likelier the lead makes the likeliest answer, if that is probable."""
    likeliest = max(answers, key=answers.__getitem__)
    probable = PROBABLE[0] <= answers[likeliest] <= PROBABLE[1]
    return answers[likeliest] - unread[likeliest] if probable else 0


def _meaning(what: str, answers: dict[str, float], unread: dict[str, float]) -> str:
    now, before = (np.arange(len(one)) @ list(one.values()) for one in (answers, unread))
    amount = "fewer" if now > before else "more"
    return f"A maker with {amount} {ASKED[what][0]} left would more often have led something else."
