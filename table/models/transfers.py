from django.db import models

from table.models.players import Player


class Transfer(models.Model):
    """A link that brings a player's games to another browser. Only its digest is kept."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="transfers")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Transfer for player {self.player_id}"
