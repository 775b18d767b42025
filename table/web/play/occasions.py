"""Why a hand is on the table, and what the table has on account of that."""

from datetime import date
from typing import NamedTuple

from table.coach import daily
from table.coach.course import Lesson
from table.coach.words import signed
from table.engine import Board, Phase, Score, Seat, Side
from table.models import Key
from table.web.common.forms import FirstForm
from table.web.common.lines import Line
from table.web.play.company import Company
from table.web.play.forms import NewGameForm


class Standing(NamedTuple):
    """What the bar above the felt shows."""

    figures: dict[str, str]
    caption: str
    said: str = ""  # to a screen reader, as the hand ends


class Daily(NamedTuple):
    day: date
    pars: list[int]  # of the hands so far, with the one on the table last
    game_behind: int | None  # the key of a game that is under way

    @property
    def par(self) -> int:
        return sum(self.pars)


class Live(NamedTuple):
    """The hand is part of a stored game."""

    game: Key
    hand: Key
    turn: str
    score: Score  # at the deal
    ends_the_game: bool
    lines: list[Line]  # for the game's finished hands
    new_game: NewGameForm | None  # None where the page's own is still good
    play_again: NewGameForm | None  # once the game is over
    next_lesson: Lesson | None  # once a first game is over
    computers: dict[Seat, str]  # their levels
    stand_ins: list[int]  # the steps at which a computer acted for a person
    daily: Daily | None
    company: Company | None
    behind: bool  # friends have dealt again, and this is how the hand before ended

    def standing(self, board: Board) -> Standing:
        score = self.score.after(board.result)
        if not self.daily:
            return _us_and_them(score, f"to {score.target}")
        pars = self.daily.pars
        # A hand's par would tell how it can go, so it counts only once the hand is over.
        par = signed(sum(pars if board.phase is Phase.OVER else pars[:-1]))
        net, caption = signed(score.net(Side.NS)), f"{len(pars)} of {daily.HANDS}"
        return Standing({"You": net, "Par": par}, caption, f"You have {net}, and par is {par}.")


class Quiz(NamedTuple):
    """A lesson's position, where one move is asked for."""

    lesson: int
    caption: str
    form: FirstForm
    onward: str = ""  # an address, once the right move has been made
    onward_label: str = ""


class Practice(NamedTuple):
    """The hand lives in its address."""

    path: str
    query: dict[str, str]
    score: Score | None  # at the deal
    computers: dict[Seat, str]
    way_out: str
    way_out_label: str
    quiz: Quiz | None = None

    def standing(self, board: Board) -> Standing:
        caption = self.quiz.caption if self.quiz else "Practice"
        if self.score:
            return _us_and_them(self.score.after(board.result), caption)
        return Standing({"Lesson": str(self.quiz.lesson)} if self.quiz else {}, caption)


def _us_and_them(score: Score, caption: str) -> Standing:
    said = f"The score is us {score.ns}, them {score.ew}."
    return Standing({"Us": str(score.ns), "Them": str(score.ew)}, caption, said)
