"""The course and each lesson, as the one value that its page shows."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import SafeString

from table.coach import course
from table.coach.course import Lesson
from table.coach.course.lesson import Picture
from table.coach.drills import catalogue
from table.coach.drills.catalogue import Drill
from table.models import Course, Player
from table.models.course import Marks


class Entry(NamedTuple):
    number: int
    lesson: Lesson
    marks: Marks


class Passage(NamedTuple):
    text: SafeString
    picture: Picture | None


@dataclass(frozen=True)
class Contents:
    entries: list[Entry]
    done: int
    begun: bool
    next_entry: Entry | None


@dataclass(frozen=True)
class Page:
    entry: Entry
    passages: list[Passage]
    following: Lesson | None
    drill: Drill | None


def contents(player: Player) -> Contents:
    progress = Course(player)
    entries = [_entry(lesson, progress) for lesson in course.LESSONS]
    return Contents(
        entries=entries,
        done=sum(not entry.marks.next_place for entry in entries),
        begun=any(entry.marks.answered for entry in entries),
        next_entry=_entry(progress.next_lesson, progress) if progress.next_lesson else None,
    )


def page(lesson: Lesson, player: Player) -> Page:
    return Page(
        entry=_entry(lesson, Course(player)),
        passages=[Passage(_with_its_terms(one.text), one.picture) for one in lesson.passages],
        following=course.after(lesson),
        drill=catalogue.BY_NAME[lesson.drill] if lesson.drill else None,
    )


def _entry(lesson: Lesson, progress: Course) -> Entry:
    return Entry(course.number(lesson), lesson, progress.marks(lesson))


def _with_its_terms(text: str) -> SafeString:
    return SafeString(re.sub(r"\*(.+?)\*", r"<dfn>\1</dfn>", escape(text)))
