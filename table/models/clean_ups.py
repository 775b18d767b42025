from django.db import models


class CleanUp(models.Model):
    """A day on which the clean-up ran. They are numbered in the order in which they came."""

    day = models.DateField(unique=True)

    def __str__(self) -> str:
        return f"Clean-up of {self.day}"
