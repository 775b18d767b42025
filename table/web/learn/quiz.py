"""A lesson's position on the real table. A wrong move is explained, and the right one is played."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from table import words, workers
from table.coach import course
from table.coach.course import Lesson
from table.coach.course.lesson import Exercise
from table.engine import Action, Score
from table.models import Player
from table.web.common import advice
from table.web.common.forms import FirstForm
from table.web.table import replay, screen
from table.web.table.guide import Guide
from table.web.table.occasion import Occasion, ScoreLine


class Quiz(NamedTuple):
    """What a lesson's position adds to the table."""

    path: str
    address: str  # with the move that was chosen, if one was
    lesson_address: str
    form: FirstForm
    onward: str = ""  # an address, once the right move has been made
    onward_label: str = ""


def of(lesson: Lesson, place: int, player: Player, chosen: Action | None) -> Quiz:
    path, query = reverse("exercise", args=[lesson.name, place]), urlencode({"action": chosen})
    right = chosen and lesson.exercises[place - 1].is_right(chosen)
    return Quiz(
        path,
        f"{path}?{query}" if chosen else path,
        reverse("course-lesson", args=[lesson.name]),
        FirstForm.drawn(player),
        *(_onward(lesson, place) if right else ()),
    )


def table(
    lesson: Lesson, place: int, player: Player, chosen: Action | None, cause: str, replayed: bool
) -> screen.Table:
    exercise = lesson.exercises[place - 1]
    views = list(exercise.example.view.history())
    played = chosen is not None and exercise.is_right(chosen)
    if chosen and played:
        after = views[-1].after(chosen)
        ends_a_trick = len(after.board.tricks) > len(views[-1].board.tricks)
        views.append(replay.not_gathered(after) if ends_a_trick else after)  # the reason names it
    score, caption = exercise.example.score, f"{place} of {len(lesson.exercises)}"
    line = ScoreLine({"Lesson": str(course.number(lesson))}, caption)
    if score:
        line = ScoreLine.us_and_them(score, caption)
    occasion = Occasion(
        score=score or Score(None), line_before=line, line_after=line, computers={}, answered=played
    )
    telling = screen.Telling.REPLAY if played and replayed else screen.Telling.NOT_AT_ALL
    guide = _guide(exercise, chosen)
    return screen.table(views, occasion, player, telling=telling, cause=cause, guide=guide)


def _onward(lesson: Lesson, place: int) -> tuple[str, str]:
    if place < len(lesson.exercises):
        return reverse("exercise", args=[lesson.name, place + 1]), "Next position"
    return reverse("course-lesson", args=[lesson.name], fragment="positions"), "Finish the lesson"


def _guide(exercise: Exercise, chosen: Action | None) -> Guide:
    if not chosen:
        return Guide("setting", exercise.setting)
    kind, move = ("right", chosen) if exercise.is_right(chosen) else ("wrong", exercise.best)
    board = exercise.example.view.board
    order = words.order(board, move)
    if move.card:  # a newcomer does not yet see a bower at a glance
        order = order.replace(move.card.words, words.named(move.card, board.trump))
    reason = workers.run(Exercise.reason, exercise, chosen)
    return Guide(kind, suggestion=advice.suggestion(str(move), order, reason))
