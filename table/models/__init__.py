"""What is stored. Only `table.store` changes it."""

from table.models.feedback import Feedback
from table.models.games import Game, Hand, Sitting
from table.models.options import Level, Pace
from table.models.players import Player
from table.models.reviews import Choice, Review
from table.models.seen import SeenHand

__all__ = [
    "Choice",
    "Feedback",
    "Game",
    "Hand",
    "Level",
    "Pace",
    "Player",
    "Review",
    "SeenHand",
    "Sitting",
]
