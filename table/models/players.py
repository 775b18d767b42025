from typing import Any

from django.db import models

from table.engine import Rules
from table.models import names
from table.models.options import Level, NextGame, Pace, Preset, own_preset

# What the one choice "Quick game" sets when it is turned on, and when it is turned off.
QUICK_GAME: dict[bool, dict[str, Any]] = {
    True: {"pace": Pace.FAST, "play_forced_cards": True, "deal_next_hand": True},
    False: {"pace": Pace.NORMAL, "play_forced_cards": False, "deal_next_hand": False},
}


class Player(NextGame):
    """A visitor, known only by the keys that their browsers hold."""

    level = models.CharField(max_length=8, default=Level.CASUAL, choices=Level)  # of opponents
    pace = models.CharField(max_length=6, default=Pace.NORMAL, choices=Pace)
    four_colour = models.BooleanField(default=False)
    confirm_cards = models.BooleanField(default=False)  # with a second tap
    play_last_card = models.BooleanField(default=False)  # the page does, for the player
    play_forced_cards = models.BooleanField(default=False)  # likewise
    deal_next_hand = models.BooleanField(default=False)  # likewise, among computers
    hide_played_cards = models.BooleanField(default=False)  # on the score sheet, during the hand
    tips = models.BooleanField(default=True)
    tips_seen = models.JSONField(default=dict)  # each tip's name, and the turn that showed it
    lesson_skipped = models.BooleanField(default=False)
    # The last mix of rules that was no preset's, so that trying another game does not lose it.
    own_rules = models.JSONField(default=list)
    own_target = models.PositiveSmallIntegerField(default=5)
    face = models.CharField(max_length=8, default="", blank=True)
    name = models.CharField(max_length=names.LONGEST, default="", blank=True)  # as last typed
    muted = models.BooleanField(default=False)  # friends' talk is not shown
    # What /play/ opens when it is not told. Every form names its own sitting.
    current = models.ForeignKey("Sitting", models.SET_NULL, null=True, related_name="+")
    # A digest from the form that made this player, kept until they are dealt a second hand.
    ticket = models.CharField(max_length=64, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return f"Player {self.pk}"

    @property
    def own_preset(self) -> Preset | None:
        earlier = own_preset(self.own_target, Rules.named(self.own_rules))
        return own_preset(self.target, self.rules) or earlier

    @property
    def quick_game(self) -> bool:
        return all(getattr(self, name) == value for name, value in QUICK_GAME[True].items())
