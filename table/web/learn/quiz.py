"""A lesson's position on the real table. A wrong move is explained, and the right one is played."""

from django.urls import reverse

from table.coach import course, words
from table.coach.course import Lesson
from table.coach.course.lesson import Exercise
from table.engine import Action
from table.models import Player
from table.web.common.forms import FirstForm
from table.web.play import replay, screen
from table.web.play.guide import Guide, Suggestion
from table.web.play.occasions import Practice, Quiz


def table(
    lesson: Lesson, place: int, player: Player, chosen: Action | None, cause: str, replayed: bool
) -> screen.Table:
    exercise = lesson.exercises[place - 1]
    views = list(exercise.example.view.history())
    caption = f"{place} of {len(lesson.exercises)}"
    quiz = Quiz(course.number(lesson), caption, FirstForm.drawn(player))
    played = chosen is not None and exercise.is_right(chosen)
    if chosen and played:
        after = views[-1].after(chosen)
        ends_a_trick = len(after.board.tricks) > len(views[-1].board.tricks)
        views.append(replay.not_gathered(after) if ends_a_trick else after)  # the reason names it
        onward, label = _onward(lesson, place)
        quiz = quiz._replace(onward=onward, onward_label=label)
    occasion = Practice(
        path=reverse("exercise", args=[lesson.name, place]),
        query={"action": str(chosen)} if chosen else {},
        score=exercise.example.score,
        computers={},
        way_out=reverse("course-lesson", args=[lesson.name]),
        way_out_label="Lesson",
        quiz=quiz,
    )
    return screen.table(
        views,
        occasion,
        player,
        telling=screen.Telling.REPLAY if played and replayed else screen.Telling.NOT_AT_ALL,
        cause=cause,
        guide=_guide(exercise, chosen),
        face_up=None,
    )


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
    return Guide(kind, suggestion=Suggestion(str(move), order, exercise.reason(chosen)))
