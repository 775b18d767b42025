from collections import Counter

import pytest

from table.bots import efforts, expert
from table.coach import course, principles
from table.coach.drills import catalogue, positions
from table.coach.grading import grades
from table.engine import Phase, Seat, Side

pytestmark = pytest.mark.full_strength

EXERCISES = {
    f"{lesson.name}-{place}": (lesson, exercise)
    for lesson in course.LESSONS
    for place, exercise in enumerate(lesson.exercises, 1)
}
CLEAR_MARGIN = 0.12  # in points, and more than a slip


@pytest.mark.parametrize("name", EXERCISES)
def test_the_long_search_bears_out_each_answer_by_a_clear_margin(name):
    _, exercise = EXERCISES[name]
    view = exercise.example.view
    values = expert.assess(view, efforts.in_use.at_length).values
    right = [value for move, value in values.items() if exercise.is_right(move)]
    wrong = [value for move, value in values.items() if not exercise.is_right(move)]
    assert min(right) - max(wrong) >= CLEAR_MARGIN > grades.SLIP


def test_each_answer_is_given_for_a_principle_that_has_been_taught():
    taught = set()
    for lesson in course.LESSONS:
        taught |= set(lesson.principles)
        assert len(lesson.exercises) == 5
        assert any(passage.picture for passage in lesson.passages)
        for exercise in lesson.exercises:
            assert exercise.reason(exercise.best).principle in taught


def test_each_principle_has_one_lesson_and_a_drill():
    taught = Counter(name for lesson in course.LESSONS for name in lesson.principles)
    assert taught == Counter(list(principles.BY_NAME))
    assert catalogue.TESTING.keys() == principles.BY_NAME.keys()


def test_lessons_and_drills_keep_their_answers_under_different_names():
    assert not course.BY_NAME.keys() & {*catalogue.BY_NAME, "lead", "mistakes"}


ASKS_FOR = {
    "score": lambda board: board.naming_trump and board.score,
    "discard": lambda board: board.phase is Phase.DISCARD,
    "opening-lead": lambda board: board.phase is Phase.PLAY and not board.plays,
    "later-lead": lambda board: board.tricks and not board.trick,
    "follow": lambda board: board.trick,
    "loner": lambda board: board.alone and board.maker.side is Side.EW and not board.won(Side.NS),
}


@pytest.mark.parametrize("name", ASKS_FOR)
def test_a_drill_deals_its_own_kind_of_turn_with_a_clearly_worse_move(name):
    views = [positions.position(name, seed) for seed in (1, 2)]
    assert views[0] == positions.position(name, 1) != views[1]
    for view in views:
        assert view.seat is view.board.turn is Seat.SOUTH
        assert ASKS_FOR[name](view.board)
        best, values, _ = expert.assess(view, efforts.in_use.at_length)
        assert values[best] - min(values.values()) > grades.SLIP
        assert not positions.studied(view, best).reason.close


def test_a_move_that_only_just_counts_is_not_praised_over_the_best(monkeypatch):
    monkeypatch.setattr(grades, "judge", lambda view, move: grades.Verdict(move, 0.0, 0.0))
    view = positions.position("discard", 1)
    best, values, _ = expert.assess(view, efforts.in_use.at_length)
    found = positions.studied(view, min(values, key=values.get))
    assert not found.fault
    assert f"{best.card.words} may be a little better" in found.reason.text
