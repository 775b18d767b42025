"""A player's rating and accuracy from game to game, and the principles that have cost the most."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse

from table.coach import course, principles
from table.coach.grading import grades
from table.coach.principles.roles import Role, role_of
from table.coach.skill import rating
from table.models import Choice, Player, ReviewKey, Sitting
from table.store import reviews
from table.web.common import charts
from table.web.history import skill
from table.web.history.numbers import game_numbers
from table.web.history.skill import Skill

GAMES_CHARTED = 20
PRINCIPLES_SHOWN = 3


class Accuracy(NamedTuple):
    """In one game."""

    game: ReviewKey
    number: int
    day: date
    finished: bool
    overall: int
    bidding: int | None  # None where there was no such choice
    play: int | None

    @property
    def name(self) -> str:
        return f"Game {self.number}" if self.finished else f"Game {self.number}, not finished"


class Costly(NamedTuple):
    name: str
    title: str
    times: int
    points: float
    role: Role  # in which it cost most
    teaching: course.Teaching | None  # none under a house rule, which the course leaves out


@dataclass(frozen=True)
class Progress:
    skill: Skill | None = None
    still_needed: int = rating.FEWEST_HANDS  # for a rating
    rows: tuple[Accuracy, ...] = ()  # the oldest first
    chart: charts.Chart | None = None
    costliest: tuple[Costly, ...] = ()
    waiting: int = 0  # hands not yet graded
    coach_busy: bool = False

    @property
    def has_unfinished(self) -> bool:
        return not all(row.finished for row in self.rows)

    @property
    def next_round(self) -> str:
        """When htmx asks for it."""
        return "load delay:2s" if self.coach_busy else "load"


def of(player: Player, coach_busy: bool) -> Progress:
    graded = Choice.objects.of(player)
    sittings = Sitting.objects.of(player).filter(pk__in=graded.values("review__sitting"))
    charted = list(reviews.wholly_graded(player, sittings)[:GAMES_CHARTED])[::-1]
    choices = graded.filter(review__sitting__in=charted)
    rows = _accuracies(charted, choices, game_numbers(player))
    hands = skill.graded_hands(player)
    still_needed = skill.still_needed(hands)
    return Progress(
        skill=None if still_needed else skill.of(hands),
        still_needed=still_needed,
        rows=rows,
        chart=_chart(rows) if rows else None,
        costliest=_costliest(choices.costly()),
        waiting=len(reviews.ungraded(player)),
        coach_busy=coach_busy,
    )


def _accuracies(
    sittings: list[Sitting], choices: QuerySet[Choice], numbers: dict[int, int]
) -> tuple[Accuracy, ...]:
    losses: dict[tuple[int, bool], list[float]] = defaultdict(list)
    for sitting_id, bidding, loss in choices.values_list("review__sitting", "bidding", "loss"):
        losses[sitting_id, bidding].append(loss)
    rows = []
    for sitting in sittings:
        game, bids, cards = sitting.game, losses[sitting.pk, True], losses[sitting.pk, False]
        rows.append(
            Accuracy(
                game=sitting.game_key,
                number=numbers[sitting.pk],
                day=game.known_by_day,
                finished=game.finished,
                overall=grades.accuracy(bids + cards),
                bidding=grades.accuracy(bids) if bids else None,
                play=grades.accuracy(cards) if cards else None,
            )
        )
    return tuple(rows)


def _chart(rows: tuple[Accuracy, ...]) -> charts.Chart:
    links = [
        (reverse("game-review", args=[row.game]), f"{row.name}: accuracy {row.overall}")
        for row in rows
    ]
    values = [row.overall for row in rows]
    numbers = [f"{row.number}{'' if row.finished else '*'}" for row in rows]
    return charts.plot("Your accuracy, game by game", values, numbers, 100, ".0f", links)


def _costliest(choices: QuerySet[Choice]) -> tuple[Costly, ...]:
    against: dict[str, list[Choice]] = defaultdict(list)
    for choice in choices.select_related("review__hand__game", "review__sitting"):
        if choice.principle in principles.BY_NAME:
            against[choice.principle].append(choice)
    names = sorted(against, key=lambda name: sum(one.loss for one in against[name]), reverse=True)
    return tuple(_costly(name, against[name]) for name in names[:PRINCIPLES_SHOWN])


def _costly(name: str, choices: list[Choice]) -> Costly:
    by_role: dict[Role, float] = defaultdict(float)
    for choice in choices:
        by_role[role_of(choice.seen.views[choice.step])] += choice.loss
    role = max(by_role, key=by_role.__getitem__)
    return Costly(
        name=name,
        title=principles.BY_NAME[name].title,
        times=len(choices),
        points=sum(by_role.values()),
        role=role,
        teaching=course.teaching(name, role),
    )
