"""The keys by which browsers find their games."""

from django.db import models
from django.utils import timezone

from table.models.players import Player


class BrowserKey(models.Model):
    """A key that a browser holds in a cookie. Only its digest is kept, which opens nothing."""

    digest = models.CharField(max_length=64, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="keys")
    visited = models.DateField(default=timezone.localdate)  # the day on which it was last used
    # The number of the latest `CleanUp` on that day. Its age is counted from there.
    last_clean_up = models.BigIntegerField(default=0, db_index=True)
    # Its browser holds a newer key to the same player too, and is counted by that one.
    spare = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Key {self.pk} to player {self.player_id}"
