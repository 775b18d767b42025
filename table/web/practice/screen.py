"""Each drill, as the one value that its page shows."""

from dataclasses import dataclass
from typing import NamedTuple

from table.coach import drills, study, words, workers
from table.coach.reasons import Reason
from table.engine import Action, Card, SeatView
from table.models import Key
from table.web.common import worths
from table.web.play import hand, position
from table.web.play.position import Position


class Answer(NamedTuple):
    right: bool
    best: str
    reason: Reason


class LeadAnswer(NamedTuple):
    chosen: str
    likeliest: str
    often: str
    shown: str  # by North's lead
    percentages: dict[str, int]
    north: list[Card]


@dataclass(frozen=True)
class Judge:
    seed: int
    position: Position
    answer: Answer | None
    worths: worths.Worths | None


@dataclass(frozen=True)
class Lead:
    seed: int
    position: Position
    question: str
    chances: dict[str, float]
    answer: LeadAnswer | None


@dataclass(frozen=True)
class Mistake:
    position: Position
    choice_id: int
    hand: Key
    put_right: bool
    left: int
    answer: Answer | None


@dataclass(frozen=True)
class NoMistakes:
    waiting: int  # hands not yet graded


def judge(seed: int, view: SeatView, chosen: Action | None, cause: str) -> Judge:
    if not chosen:
        return Judge(seed, position.of(view, cause), None, None)
    found = workers.foreground.run(study.study, view, chosen)
    shown = worths.of(view, found.assessment, chosen)
    return Judge(seed, position.of(view, cause), answer(view, chosen, found), shown)


def lead(seed: int, drill: drills.LeadDrill, chosen: str | None) -> Lead:
    chances, cause, found = drill.answers, "", None
    if chosen in chances:
        likeliest = max(chances, key=chances.__getitem__)
        north = hand.sort_cards(drill.north, drill.view.board.trump)
        percentages = dict(zip(chances, words.percentages(list(chances.values())), strict=True))
        often = words.in_ten(chances[likeliest])
        found = LeadAnswer(chosen, likeliest, often, _shown(drill, likeliest), percentages, north)
    elif chosen is not None:
        cause = f"Choose one of these: {', '.join(chances)}."
    return Lead(seed, position.of(drill.view, cause), drill.question, chances, found)


def _shown(drill: drills.LeadDrill, likeliest: str) -> str:
    board = drill.view.board
    assert board.trick
    lead = words.the(board.trick.plays[0].card, board.trump)
    before, now = words.in_ten(drill.unread[likeliest]), words.in_ten(drill.answers[likeliest])
    return (
        f"North chose to lead {lead}. {drill.meaning} So the lead raises the chance of "
        f"“{likeliest.lower()}” from {before} to {now}."
    )


def answer(view: SeatView, chosen: Action, found: study.Study) -> Answer:
    best = found.assessment.choice if found.fault else chosen
    return Answer(not found.fault, words.order(view.board, best), found.fault or found.reason)
