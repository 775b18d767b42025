"""Each drill, as the one value that its page shows."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils import timezone

from table import words
from table.coach.drills.catalogue import DRILLS, Drill
from table.coach.drills.lead_drill import LeadDrill
from table.coach.explain.reasons import Reason
from table.coach.explain.study import Study
from table.coach.principles.roles import Role
from table.engine import Action, Card, SeatView
from table.models import Choice, Player, ReviewKey
from table.models.answers import Tally, answers_of, tally_of
from table.web.common import worths
from table.web.common.forms import FirstForm
from table.web.practice.asked import Asked
from table.web.table import hand, position
from table.web.table.position import Position

LEAD, MISTAKES = "lead", "mistakes"  # as their answers are stored


class Topic(NamedTuple):
    """A drill, or the questions about one principle."""

    name: str  # under which its answers are stored
    title: str
    summary: str
    onward: str  # the next question's address
    is_a_principle: bool = False
    role: Role | None = None


class Sheet(NamedTuple):
    """The player's record in a drill, as it bears on one question."""

    question: int
    form: FirstForm
    tally: Tally
    counted_already: bool  # with another answer than the one on the page, if there is one


class Answer(NamedTuple):
    right: bool
    chosen: str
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
class Index:
    drills: list[tuple[Drill, Tally]]
    lead: Tally
    mistakes: Tally


@dataclass(frozen=True)
class Move:
    topic: Topic
    sheet: Sheet
    position: Position
    answer: Answer | None
    worths: worths.Worths | None


@dataclass(frozen=True)
class Lead:
    sheet: Sheet
    position: Position
    question: str
    chances: dict[str, float]
    answer: LeadAnswer | None


@dataclass(frozen=True)
class Mistake:
    sheet: Sheet
    position: Position
    choice: int
    again: bool  # it has come back, in other suits
    hand: ReviewKey
    then: str  # the move that was made in the game
    put_right: bool
    left: int
    answer: Answer | None
    worths: worths.Worths | None


@dataclass(frozen=True)
class NoMistakes:
    waiting: int  # hands not yet graded
    tally: Tally


def index(player: Player) -> Index:
    drills = [(drill, tally_of(player, drill.name)) for drill in DRILLS]
    return Index(drills, tally_of(player, LEAD), tally_of(player, MISTAKES))


def sheet(player: Player, topic: str, question: int, chosen: Action | str | None) -> Sheet:
    earlier = answers_of(player).filter(topic=topic, question=question)
    others = earlier.exclude(chosen=str(chosen)) if chosen else earlier
    return Sheet(question, FirstForm.drawn(player), tally_of(player, topic), others.exists())


def move(
    topic: Topic,
    sheet: Sheet,
    view: SeatView,
    cause: str,
    chosen: Action | None,
    found: Study | None,
) -> Move:
    shown = worths.of(view, found.measurement, chosen) if found else None
    return Move(topic, sheet, position.of(view, cause), _answer(view, chosen, found), shown)


def mistake(
    player: Player, asked: Asked, cause: str, chosen: Action | None, found: Study | None
) -> Mistake:
    choice, view = asked.choice, asked.view
    return Mistake(
        sheet=sheet(player, MISTAKES, asked.number, chosen),
        position=position.of(view, cause),
        choice=choice.pk,
        again=asked.again,
        hand=choice.seen.key,
        then=words.order(view.board, asked.made),
        put_right=choice.put_right and not (asked.again and choice.due_again),
        left=Choice.objects.of(player).to_put_right(timezone.localdate()).count(),
        answer=_answer(view, chosen, found),
        worths=worths.of(view, found.measurement, chosen) if found else None,
    )


def _answer(view: SeatView, chosen: Action | None, found: Study | None) -> Answer | None:
    if not (chosen and found):
        return None
    best = found.measurement.best if found.loss else chosen
    orders = words.order(view.board, chosen), words.order(view.board, best)
    return Answer(not found.loss, *orders, found.reason)


def lead(sheet: Sheet, drill: LeadDrill, chosen: str | None) -> Lead:
    chances, cause, found = drill.answers, "", None
    if chosen in chances:
        north = hand.sort_cards(drill.north, drill.view.board.trump)
        percentages = dict(zip(chances, words.percentages(list(chances.values())), strict=True))
        often = words.in_ten(chances[drill.likeliest])
        found = LeadAnswer(chosen, drill.likeliest, often, _shown(drill), percentages, north)
    elif chosen is not None:
        cause = f"Choose one of these: {', '.join(chances)}."
    return Lead(sheet, position.of(drill.view, cause), drill.question, chances, found)


def _shown(drill: LeadDrill) -> str:
    board, likeliest = drill.view.board, drill.likeliest
    assert board.trick
    lead = words.the(board.trick.plays[0].card, board.trump)
    before, now = words.in_ten(drill.unread[likeliest]), words.in_ten(drill.answers[likeliest])
    return (
        f"North chose to lead {lead}. {drill.meaning} So the lead raises the chance of "
        f"“{likeliest.lower()}” from {before} to {now}."
    )
