"""A finished game, sent to friends as a link so that they can play the same deals."""

from django.db import models

from table.models import codes, names
from table.models.games import Sitting

MOST_TAKERS = 30


class Challenge(models.Model):
    sitting = models.OneToOneField(Sitting, models.CASCADE, related_name="challenge")  # its maker's
    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new)
    name = models.CharField(max_length=names.LONGEST, default="", blank=True)  # if one was typed

    def __str__(self) -> str:
        return f"Challenge {self.pk}"


class Taker(models.Model):
    """Someone who has accepted a challenge, with the game in which they first had its deals."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="takers", db_index=False)
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="as_taker")
    name = models.CharField(max_length=names.LONGEST, default="", blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["challenge", "sitting"], name="taken_once")]

    def __str__(self) -> str:
        return f"Taker {self.pk} of challenge {self.challenge_id}"
