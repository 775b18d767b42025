from django.db import models
from django.utils import timezone


class Feedback(models.Model):
    """Linked to nothing, and dated no closer than the day, so that it stays anonymous."""

    text = models.TextField()
    day = models.DateField(default=timezone.localdate)
    read = models.BooleanField(default=False)
    # Of the form that sent it.
    ticket = models.CharField(max_length=64, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return f"Message of {self.day}"
