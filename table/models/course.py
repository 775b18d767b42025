"""How far a player has got with the course, worked out from the answers."""

from typing import NamedTuple

from table.coach.course import BY_NAME, LESSONS, Lesson
from table.models.answers import answers_of
from table.models.players import Player


class Marks(NamedTuple):
    """For one lesson."""

    answered: int
    right: int  # at the first try
    next_place: int | None  # of the first position that has no answer, counting from 1


class Course:
    def __init__(self, player: Player) -> None:
        answers = answers_of(player).filter(topic__in=BY_NAME)
        self._right = {(answer.topic, answer.question): answer.run > 0 for answer in answers}

    def marks(self, lesson: Lesson) -> Marks:
        places = range(1, len(lesson.exercises) + 1)
        answered = [place for place in places if (lesson.name, place) in self._right]
        right = sum(self._right[lesson.name, place] for place in answered)
        return Marks(len(answered), right, min(set(places) - set(answered), default=None))

    @property
    def next_lesson(self) -> Lesson | None:
        """The first that is not done."""
        return next((lesson for lesson in LESSONS if self.marks(lesson).next_place), None)
