"""What a player can choose."""

from django.db import models

from table import engine


class Level(models.TextChoices):
    BEGINNER = "beginner"
    CASUAL = "casual"
    EXPERT = "expert"


class Pace(models.TextChoices):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class GameRules(models.Model):
    """What is fixed when a game starts. A player keeps the same fields for the next one."""

    target = models.PositiveSmallIntegerField(
        default=5, choices=[(target, str(target)) for target in engine.TARGETS]
    )
    house_rules = models.JSONField(default=list)  # the names of those that are on

    class Meta:
        abstract = True

    @property
    def rules(self) -> engine.Rules:
        return engine.Rules.named(self.house_rules)
