"""What a player has answered in the drills and the course."""

from typing import NamedTuple

from django.db import models
from django.db.models import Count, Max, Q

from table.models.players import Player


class Tally(NamedTuple):
    answered: int = 0
    right: int = 0
    run: int = 0
    best_run: int = 0


class Answer(models.Model):
    """The first answer to one question. A later one changes nothing, so Back is safe."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="answers", db_index=False)
    topic = models.CharField(max_length=24)  # the name of a drill, a principle or a lesson
    # A seed, a place in the lesson, or a choice's key, which is negated when the choice comes back.
    question = models.BigIntegerField()
    chosen = models.CharField(max_length=16)
    run = models.PositiveIntegerField()  # right answers in a row with this one, or 0

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["player", "topic", "question"], name="one_answer_each")
        ]

    def __str__(self) -> str:
        return f"Answer to {self.topic} {self.question}"


def answers_of(player: Player) -> models.QuerySet[Answer]:
    return player.answers.all() if player.pk else Answer.objects.none()


def tally_of(player: Player, topic: str) -> Tally:
    answers = answers_of(player).filter(topic=topic)
    if not (latest := answers.last()):
        return Tally()
    counts = answers.aggregate(
        answered=Count("pk"), right=Count("pk", filter=Q(run__gt=0)), best_run=Max("run")
    )
    return Tally(run=latest.run, **counts)
