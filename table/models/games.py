"""Games, their seats and their hands, by the table's own compass; `SeenHand` turns them.

Cards and actions are kept as words, so no later shuffle or bot changes them.
"""

from functools import cached_property
from typing import Self

from django.db import models
from django.db.models import Case, Count, F, Q, When
from django.utils import timezone

from table import engine
from table.engine import Seat
from table.models.options import GameRules, Level
from table.models.players import Player

NORTH_SOUTH, EAST_WEST = ("N", "S"), ("E", "W")


class Game(GameRules):
    day = models.DateField(default=timezone.localdate)
    finished = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)  # each change raises it

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @cached_property
    def seated(self) -> list["Sitting"]:
        """Its four sittings, read once."""
        return list(self.sittings.all())

    def computers(self) -> dict[Seat, str]:
        """The level in each seat that no person holds."""
        return {Seat(one.seat): one.level for one in self.seated if one.level}


class SittingQuerySet(models.QuerySet["Sitting"]):
    def of(self, player: Player) -> Self:
        """The latest game's first."""
        return self.filter(player=player).select_related("game").order_by("-game_id")

    def unfinished(self) -> Self:
        return self.filter(game__finished=False)


class Sitting(models.Model):
    """One seat of one game, held by a person or by a computer level."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="sittings", db_index=False)
    seat = models.CharField(max_length=1)
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, related_name="sittings", db_index=False
    )
    level = models.CharField(max_length=8, default="", blank=True, choices=Level)

    objects = SittingQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "seat"], name="one_to_a_seat"),
            models.UniqueConstraint(fields=["player", "game"], name="one_seat_each"),
            models.CheckConstraint(
                condition=Q(player__isnull=False, level="") | Q(~Q(level=""), player__isnull=True),
                name="a_person_or_a_computer",
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.seat} of game {self.game_id}"

    @property
    def opponents(self) -> str:
        """The level of the computer to this seat's left."""
        return self.game.computers().get(Seat(self.seat).left, "")


class HandQuerySet(models.QuerySet["Hand"]):
    def finished(self) -> Self:
        return self.filter(points__isnull=False)

    def played_by(self, player: Player) -> Self:
        return self.filter(game__sittings__player=player)

    def totals_of(self, player: Player) -> dict[str, int]:
        """The player's record, counted by the database from each hand's stored result."""
        north_south = Q(seat__in=NORTH_SOUTH)
        hands = (
            self.finished()
            .played_by(player)
            .annotate(seat=F("game__sittings__seat"))
            .annotate(
                net=Case(When(north_south, then="points"), default=-F("points")),
                ours=Case(When(north_south, then="score_ns"), default="score_ew"),
                theirs=Case(When(north_south, then="score_ew"), default="score_ns"),
            )
        )
        target, called = F("game__target"), Q(maker=F("seat"))
        our_trump = (north_south & Q(maker__in=NORTH_SOUTH)) | (
            ~north_south & Q(maker__in=EAST_WEST)
        )
        counted = {
            "won": Q(net__gte=target - F("ours")),
            "lost": Q(net__lte=F("theirs") - target),
            "calls": called,
            "made": called & Q(net__gt=0),
            "euchred": our_trump & Q(net__lt=0),
            "euchres": ~our_trump & Q(net__gt=0),
            "loners": called & Q(alone=True),
            "lone_marches": called & Q(net=4),
        }
        counts = {name: Count("pk", filter=rule) for name, rule in counted.items()}
        return hands.aggregate(hands=Count("pk"), **counts)


class Hand(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    lesson = models.BooleanField(default=False)
    dealer = models.CharField(max_length=1)
    cards = models.CharField(max_length=71)  # as `Deal.text` writes them
    score_ns = models.PositiveSmallIntegerField(default=0)  # at the deal
    score_ew = models.PositiveSmallIntegerField(default=0)
    actions = models.TextField(default="")  # every seat's, joined by commas; only ever added to
    # Set when the hand ends, so that the history page need not replay it.
    points = models.SmallIntegerField(null=True)  # North-South's, net
    maker = models.CharField(max_length=1, default="")
    trump = models.CharField(max_length=1, default="")
    alone = models.BooleanField(default=False)

    objects = HandQuerySet.as_manager()

    class Meta:
        ordering = ["game_id", "number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_deal_at_a_time")
        ]

    def __str__(self) -> str:
        return f"Hand {self.number} of game {self.game_id}"

    @property
    def over(self) -> bool:
        return self.points is not None

    @property
    def score(self) -> engine.Score:
        return engine.Score(self.game.target, self.score_ns, self.score_ew)

    @property
    def score_after(self) -> engine.Score:
        net = self.points or 0
        return self.score._replace(ns=self.score_ns + max(net, 0), ew=self.score_ew - min(net, 0))

    @property
    def words(self) -> list[str]:
        """One for each action so far."""
        return self.actions.split(",") if self.actions else []

    @property
    def step(self) -> int:
        return len(self.words)

    @property
    def turn(self) -> str:
        """Names this moment of this hand; a form sends it back with its move."""
        return f"{self.pk}.{self.step}"

    def replay(self, viewer: Seat = Seat.SOUTH) -> list[engine.Hand]:
        """The hand at the deal and after each action, turned so that `viewer` is South.

        Actions name no seat, so only the deal and the score need turning.
        """
        deal = engine.Deal.parse(self.dealer, self.cards).seen_from(viewer)
        start = engine.Hand.start(deal, self.game.rules, self.score.seen_from(viewer))
        return start.through(map(engine.parse_action, self.words))
