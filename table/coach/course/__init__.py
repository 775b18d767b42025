"""The course: lessons in order, each with positions that the coach's principles answer.

No word is used before a passage has explained it, and the tests hold every page to that.
"""

from table.coach.course import bidding, first_tricks, leading, spending, winning
from table.coach.course.lesson import Lesson

__all__ = ["BY_NAME", "LESSONS", "TEACHING", "Lesson", "after", "number"]

LESSONS: tuple[Lesson, ...] = (
    first_tricks.BOWERS,
    bidding.COUNTING,
    bidding.ORDERING,
    bidding.NEXT,
    spending.DISCARD,
    leading.AS_MAKER,
    leading.TO_A_PARTNER,
    spending.SECOND_AND_THIRD,
    winning.ALONE,
    winning.SCORE,
)
BY_NAME = {lesson.name: lesson for lesson in LESSONS}
TEACHING = {principle: lesson for lesson in LESSONS for principle in lesson.principles}


def number(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1


def after(lesson: Lesson) -> Lesson | None:
    return next(iter(LESSONS[number(lesson) :]), None)
