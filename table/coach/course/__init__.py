"""The course: lessons in order, each with positions that the coach's principles answer.

No word is used before a passage has explained it, and the tests hold every page to that.
"""

from typing import NamedTuple

from table.coach.course import bidding, first_tricks, leading, spending, winning
from table.coach.course.lesson import Lesson
from table.coach.principles.roles import Role

__all__ = ["BY_NAME", "LESSONS", "Lesson", "Teaching", "after", "number", "teaching"]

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


class Teaching(NamedTuple):
    lesson: Lesson
    passage: int  # its place, from 1

    @property
    def number(self) -> int:
        return number(self.lesson)


def teaching(principle: str, role: Role) -> Teaching | None:
    """Where a principle is taught for that role. Of several passages, the latest says most."""
    found = [
        Teaching(lesson, place)
        for lesson in LESSONS
        for place, passage in enumerate(lesson.passages, 1)
        if principle in passage.teaches and role in passage.roles
    ]
    return found[-1] if found else None


def number(lesson: Lesson) -> int:
    return LESSONS.index(lesson) + 1


def after(lesson: Lesson) -> Lesson | None:
    return next(iter(LESSONS[number(lesson) :]), None)
