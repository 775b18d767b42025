from django.db import models

from table.models.options import GameRules, Level, Pace


class Player(GameRules):
    """A visitor, known only by the keys that their browsers hold."""

    level = models.CharField(max_length=8, default=Level.CASUAL, choices=Level)  # of opponents
    pace = models.CharField(max_length=6, default=Pace.NORMAL, choices=Pace)
    four_colour = models.BooleanField(default=False)
    confirm_cards = models.BooleanField(default=False)  # with a second tap
    play_last_card = models.BooleanField(default=False)  # the page does, for the player
    tips = models.BooleanField(default=True)
    tips_seen = models.JSONField(default=dict)  # each tip's name, and the turn that showed it
    lesson_skipped = models.BooleanField(default=False)
    face = models.CharField(max_length=8, default="", blank=True)
    muted = models.BooleanField(default=False)  # friends' talk is not shown
    # The current game played alone; in front of it any daily five, and then any friends' table.
    game = models.ForeignKey("Game", models.SET_NULL, null=True, related_name="+")
    daily = models.ForeignKey("Game", models.SET_NULL, null=True, related_name="+")
    party = models.ForeignKey("Party", models.SET_NULL, null=True, related_name="+")
    # Of the form that made this player, until the first hand is behind them.
    ticket = models.CharField(max_length=64, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return f"Player {self.pk}"

    @property
    def has_a_table(self) -> bool:
        return bool(self.game_id or self.daily_id or self.party_id)
