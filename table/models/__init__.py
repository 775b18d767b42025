"""What is stored. Only `table.store` changes it."""

from table.models.answers import Answer
from table.models.challenges import Challenge, Taker
from table.models.clean_ups import CleanUp
from table.models.course import Course
from table.models.dailies import Attempts
from table.models.feedback import Feedback
from table.models.games import Game, ReviewKey, Sitting, TurnId
from table.models.hands import Hand
from table.models.keys import BrowserKey
from table.models.nights import Entrant, Night
from table.models.options import Face, Level, Pace, Phrase
from table.models.parties import Guest, Party
from table.models.players import Player
from table.models.reviews import Choice, Review
from table.models.rounds import NightTable, Round, ScoreEntry
from table.models.seen import SeenHand
from table.models.transfers import Transfer

__all__ = [
    "Answer",
    "Attempts",
    "BrowserKey",
    "Challenge",
    "Choice",
    "CleanUp",
    "Course",
    "Entrant",
    "Face",
    "Feedback",
    "Game",
    "Guest",
    "Hand",
    "Level",
    "Night",
    "NightTable",
    "Pace",
    "Party",
    "Phrase",
    "Player",
    "Review",
    "ReviewKey",
    "Round",
    "ScoreEntry",
    "SeenHand",
    "Sitting",
    "Taker",
    "Transfer",
    "TurnId",
]
