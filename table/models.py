"""What is stored. Cards and actions are kept as words, so no later shuffle or bot changes them."""

from django.db import models
from django.utils import timezone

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
    level = models.CharField(max_length=8, default=Level.CASUAL, choices=Level)
    stick_the_dealer = models.BooleanField(default=False)

    class Meta:
        abstract = True


class Player(GameRules):
    """A visitor, known only by the key that the session holds."""

    pace = models.CharField(max_length=6, default=Pace.NORMAL, choices=Pace)
    four_colour = models.BooleanField(default=False)
    tips = models.BooleanField(default=True)
    tips_seen = models.JSONField(default=dict)  # each tip's name, and the turn that showed it
    lesson_skipped = models.BooleanField(default=False)
    hand = models.ForeignKey("Hand", models.SET_NULL, null=True, related_name="+")  # the current
    # Of the form that made this player, until the first hand is behind them.
    ticket = models.CharField(max_length=64, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return f"Player {self.pk}"


class Game(GameRules):
    player = models.ForeignKey(Player, models.CASCADE, related_name="games")
    day = models.DateField(default=timezone.localdate)

    def __str__(self) -> str:
        return f"Game {self.pk}"


class Hand(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    lesson = models.BooleanField(default=False)
    dealer = models.CharField(max_length=1)
    cards = models.CharField(max_length=71)  # as `Deal.text` writes them
    score_ns = models.PositiveSmallIntegerField(default=0)  # at the deal
    score_ew = models.PositiveSmallIntegerField(default=0)
    actions = models.TextField(default="")  # every seat's, joined by commas; only ever added to
    hinted = models.JSONField(default=list)  # the steps at which a hint was shown
    # Set when the hand ends, so that the history page need not replay it.
    points = models.SmallIntegerField(null=True)  # North-South's, net
    maker = models.CharField(max_length=1, default="")
    trump = models.CharField(max_length=1, default="")
    alone = models.BooleanField(default=False)
    readings = models.JSONField(null=True)  # of North's bids and leads; set by the review

    class Meta:
        ordering = ["game_id", "number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_deal_at_a_time")
        ]

    def __str__(self) -> str:
        return f"Hand {self.number} of game {self.game_id}"

    @property
    def score(self) -> engine.Score:
        return engine.Score(self.game.target, self.score_ns, self.score_ew)

    @property
    def score_after(self) -> engine.Score:
        net = self.points or 0
        return self.score._replace(ns=self.score_ns + max(net, 0), ew=self.score_ew - min(net, 0))

    @property
    def step(self) -> int:
        """How many actions have been taken."""
        return self.actions.count(",") + bool(self.actions)

    @property
    def turn(self) -> str:
        """Names this moment of this hand; a form sends it back with its move."""
        return f"{self.pk}.{self.step}"

    def replay(self) -> list[engine.Hand]:
        """The hand at the deal and after each action."""
        deal = engine.Deal.parse(self.dealer, self.cards)
        start = engine.Hand.start(deal, engine.Rules(self.game.stick_the_dealer), self.score)
        return start.through(engine.parse_action(word) for word in self.actions.split(",") if word)


class Choice(models.Model):
    """The coach's numbers for one of South's real choices. Labels are derived from them."""

    hand = models.ForeignKey(Hand, models.CASCADE, related_name="choices", db_index=False)
    step = models.PositiveSmallIntegerField()
    bidding = models.BooleanField()
    best = models.CharField(max_length=12)
    gap = models.FloatField()  # see `grades.Verdict`
    error = models.FloatField()
    point_value = models.FloatField()  # see `grades.point_value`
    put_right = models.BooleanField(default=False)

    class Meta:
        ordering = ["hand_id", "step"]
        constraints = [models.UniqueConstraint(fields=["hand", "step"], name="graded_once")]

    def __str__(self) -> str:
        return f"Step {self.step} of hand {self.hand_id}"


class Feedback(models.Model):
    """Linked to nothing, and dated no closer than the day, so that it stays anonymous."""

    text = models.TextField()
    day = models.DateField(default=timezone.localdate)
    read = models.BooleanField(default=False)
    ticket = models.CharField(
        max_length=64, null=True, blank=True, unique=True
    )  # of the form that sent it

    def __str__(self) -> str:
        return f"Message of {self.day}"
