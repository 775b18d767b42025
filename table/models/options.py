"""What a player can choose."""

from collections.abc import Collection
from dataclasses import dataclass

from django.db import models

from table import engine, words
from table.engine import Seat


class Level(models.TextChoices):
    BEGINNER = "beginner"
    CASUAL = "casual"
    EXPERT = "expert"


def levels(people: Collection[Seat], opponents: str) -> dict[Seat, str]:
    """Who would play each seat: an expert for a person, and for a person's partner."""
    return {
        seat: Level.EXPERT if seat in people or seat.partner in people else opponents
        for seat in Seat
    }


class Pace(models.TextChoices):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"


class Face(models.TextChoices):
    """Each is drawn in `faces.svg`. A name of over five letters would not fit on a phone's felt."""

    FOX = "fox"
    OWL = "owl"
    BEAR = "bear"
    CAT = "cat"
    FROG = "frog"
    HARE = "hare"
    PIG = "pig"
    DUCK = "duck"
    MOUSE = "mouse"
    PANDA = "panda"
    DOG = "dog"
    LION = "lion"


class Phrase(models.TextChoices):
    HELLO = "hello", "Hello!"
    BACK_SOON = "back-soon", "Back in a minute"
    BACK = "back", "I’m back"
    FUN = "fun", "Glad you’re here"
    WELL_PLAYED = "well-played", "Well played!"
    OOPS = "oops", "Oops!"
    THANKS = "thanks", "Thanks!"
    GOOD_GAME = "good-game", "Good game!"

    @property
    def judges_the_play(self) -> bool:
        """During a hand, praise or regret would tell a partner something."""
        return self in (Phrase.WELL_PLAYED, Phrase.OOPS, Phrase.THANKS, Phrase.GOOD_GAME)


@dataclass(frozen=True)
class Preset:
    label: str
    target: int
    rules: engine.Rules

    @property
    def summary(self) -> str:
        return " · ".join([f"To {self.target}", *words.house_rules(self.rules)])


PRESETS = {
    "standard": Preset("Standard", 5, engine.Rules()),
    "midwest": Preset("Midwest club", 10, engine.Rules(stick_the_dealer=True)),
    "ontario": Preset("Ontario", 10, engine.Rules(stick_the_dealer=True, canadian_loner=True)),
    "michigan": Preset(
        "Michigan family",
        10,
        engine.Rules(stick_the_dealer=True, partners_best=True, no_trump=True),
    ),
    "british": Preset("British", 11, engine.Rules(benny=True)),
}


def own_preset(target: int, rules: engine.Rules) -> Preset | None:
    """For a mix of house rules that no preset has."""
    is_listed = any(rules == preset.rules for preset in PRESETS.values())
    return None if is_listed else Preset("Your own", target, rules)


class GameRules(models.Model):
    house_rules = models.JSONField(default=list)  # the keys of those that are on

    class Meta:
        abstract = True

    @property
    def rules(self) -> engine.Rules:
        return engine.Rules.named(self.house_rules)


class NextGame(GameRules):
    """The options that a player, or a friends' table, keeps for the next game."""

    target = models.PositiveSmallIntegerField(
        default=5, choices=[(target, str(target)) for target in engine.TARGETS]
    )

    class Meta:
        abstract = True
