"""What the coach has said to one sitting."""

from datetime import date
from typing import Self

from django.db import models
from django.db.models import Q

from table.coach.grading import grades
from table.engine import Action, SeatView, parse_action
from table.models.games import Sitting
from table.models.hands import Hand
from table.models.players import Player
from table.models.seen import SeenHand


class ReviewQuerySet(models.QuerySet["Review"]):
    def of(self, player: Player) -> Self:
        return self.filter(sitting__player=player)

    def graded(self) -> Self:
        return self.filter(coach_version__isnull=False)


class Review(models.Model):
    """One sitting's hints, readings and grades for one hand."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="reviews", db_index=False)
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="reviews")
    hinted = models.JSONField(default=list)  # the steps at which a hint was shown
    readings = models.JSONField(default=list)  # each has the fields of a `Reading`
    coach_version = models.PositiveSmallIntegerField(null=True)  # set when it is graded

    objects = ReviewQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["hand", "sitting"], name="one_review_each")]

    def __str__(self) -> str:
        return f"Review of hand {self.hand_id} for sitting {self.sitting_id}"


class ChoiceQuerySet(models.QuerySet["Choice"]):
    def of(self, player: Player) -> Self:
        return self.filter(review__sitting__player=player)

    def costly(self) -> Self:
        return self.filter(loss__gt=0)

    def to_put_right(self, today: date) -> Self:
        """The mistakes and blunders that have not been, or that are due again, oldest first."""
        new = Q(put_right=False, loss__gte=grades.MISTAKE)
        return self.filter(new | Q(due_again__lte=today)).order_by("pk")


class Choice(models.Model):
    """The coach's numbers for one real choice. Labels are derived from them."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="choices", db_index=False)
    step = models.PositiveSmallIntegerField()
    bidding = models.BooleanField()
    best = models.CharField(max_length=14)
    loss = models.FloatField()  # in points; see `grades.loss`
    point_value = models.FloatField()  # see `grades.point_value`
    # The name of the principle that a costly choice went against, if there is one.
    principle = models.CharField(max_length=40, default="", blank=True)
    put_right = models.BooleanField(default=False)
    # From when a mistake that was put right is asked again. It is cleared when that is passed.
    due_again = models.DateField(null=True)

    objects = ChoiceQuerySet.as_manager()

    class Meta:
        ordering = ["review_id", "step"]
        constraints = [models.UniqueConstraint(fields=["review", "step"], name="one_grade_each")]

    def __str__(self) -> str:
        return f"Step {self.step} of review {self.review_id}"

    @property
    def seen(self) -> SeenHand:
        return SeenHand(self.review.hand, self.review.sitting)

    def weighed_in(self, seen: SeenHand) -> tuple[SeatView, Action, Action]:
        """What the seat saw, the best move, and the move made."""
        return seen.views[self.step], parse_action(self.best), seen.views[-1].actions[self.step]

    @property
    def cost(self) -> float:
        """In percentage points of the chance of the game."""
        return 100 * self.loss * self.point_value
