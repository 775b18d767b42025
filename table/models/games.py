"""Games, their seats and their hands, by the table's own compass; `SeenHand` turns them.

Cards and actions are kept as words, so no later shuffle or bot changes them.
"""

from typing import NamedTuple, Self

from django.db import models
from django.db.models import Case, Count, F, Q, When
from django.utils import timezone
from django.utils.functional import cached_property

from table import engine
from table.coach import daily
from table.engine import Seat
from table.models.options import GameRules, Level, levels
from table.models.players import Player

NORTH_SOUTH, EAST_WEST = ("N", "S"), ("E", "W")
NO_TARGET = 99  # of the daily five, which keeps a running score that ends nothing
TOOK_PART = ~Q(absent__contains=F("seat"))  # for hands from `played_by`


class Key(NamedTuple):
    """A game or a hand in an address. A player may have had two sittings in a friends' game."""

    row: int
    sitting: int | None

    def __str__(self) -> str:
        return f"{self.row}-{self.sitting}" if self.sitting else str(self.row)


class Game(GameRules):
    day = models.DateField(default=timezone.localdate)
    daily = models.DateField(null=True)  # the day whose five hands these are
    on_the_day = models.BooleanField(default=False)  # begun as its scored attempt
    finished = models.BooleanField(default=False)
    # Each change raises it. At a friends' table the party's version does that job.
    version = models.PositiveIntegerField(default=0)
    party = models.ForeignKey("Party", models.CASCADE, null=True, related_name="games")
    # At a friends' table, the level of the computers on a side with no person.
    level = models.CharField(max_length=8, default="", blank=True, choices=Level)

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @cached_property
    def seated(self) -> list["Sitting"]:
        """Its sittings, read once."""
        return list(self.sittings.all())

    @cached_property
    def dealt(self) -> list["Hand"]:
        """Its hands, read once."""
        return list(self.hands.all())

    def computers(self) -> dict[Seat, str]:
        """The level in each other seat of a game played alone."""
        return {Seat(one.seat): one.level for one in self.seated if one.level}


class SittingQuerySet(models.QuerySet["Sitting"]):
    def of(self, player: Player) -> Self:
        """The latest game's first."""
        return self.filter(player=player).select_related("game").order_by("-game_id", "-pk")

    def alone(self) -> Self:
        """In whole games, and so not the daily five."""
        return self.filter(game__party=None, game__daily=None)

    def unfinished(self) -> Self:
        return self.filter(game__finished=False)


class Sitting(models.Model):
    """One seat of one game, held by a person or by a computer level.

    At a friends' table only people have sittings, each for the run of hands dealt to them. One
    with neither a player nor a level is that of a friend who has since deleted their history.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="sittings", db_index=False)
    seat = models.CharField(max_length=1)
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, related_name="sittings", db_index=False
    )
    level = models.CharField(max_length=8, default="", blank=True, choices=Level)
    face = models.CharField(max_length=8, default="", blank=True)
    first_hand = models.PositiveSmallIntegerField(default=1)
    last_hand = models.PositiveSmallIntegerField(null=True)  # set when the person leaves

    objects = SittingQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["player", "game"], name="games_of_a_player")]
        constraints = [
            models.UniqueConstraint(fields=["game", "seat", "first_hand"], name="one_at_a_time"),
            models.CheckConstraint(
                condition=Q(player__isnull=True) | Q(level=""), name="a_player_has_no_level"
            ),
        ]

    def __str__(self) -> str:
        return f"Seat {self.seat} of game {self.game_id}"

    @property
    def opponents(self) -> str:
        """In a game played alone, the level of the computer to this seat's left."""
        return self.game.computers().get(Seat(self.seat).left, "")

    @property
    def game_key(self) -> "Key":
        return Key(self.game_id, self.pk if self.game.party_id else None)

    def covers(self, hand: "Hand") -> bool:
        """Was the hand dealt to this sitting?"""
        last = self.last_hand or hand.number
        return hand.game_id == self.game_id and self.first_hand <= hand.number <= last


class HandQuerySet(models.QuerySet["Hand"]):
    def finished(self) -> Self:
        return self.filter(points__isnull=False)

    def played_by(self, player: Player) -> Self:
        """Those dealt to the player, each with the `seat` that it was dealt to."""
        stayed = Q(game__sittings__last_hand=None) | Q(game__sittings__last_hand__gte=F("number"))
        return self.filter(
            stayed, game__sittings__first_hand__lte=F("number"), game__sittings__player=player
        ).annotate(seat=F("game__sittings__seat"))

    def totals_of(self, player: Player) -> dict[str, int]:
        """The player's record, counted by the database from each hand's stored result."""
        north_south = Q(seat__in=NORTH_SOUTH)
        hands = (
            self.finished()
            .played_by(player)
            .annotate(
                net=Case(When(north_south, then="points"), default=-F("points")),
                ours=Case(When(north_south, then="score_ns"), default="score_ew"),
                theirs=Case(When(north_south, then="score_ew"), default="score_ns"),
            )
        )
        target, called = F("game__target"), Q(maker=F("seat"), called_by_stand_in=False)
        our_trump = (north_south & Q(maker__in=NORTH_SOUTH)) | (
            ~north_south & Q(maker__in=EAST_WEST)
        )
        counted = {
            "hands": TOOK_PART,
            "won": Q(net__gte=target - F("ours")),
            "lost": Q(net__lte=F("theirs") - target),
            "calls": called,
            "made": called & Q(net__gt=0),
            "euchred": TOOK_PART & our_trump & Q(net__lt=0),
            "euchres": TOOK_PART & ~our_trump & Q(net__gt=0),
            "loners": called & Q(alone=True),
            "lone_marches": called & Q(net=4),
        }
        counts = {name: Count("pk", filter=rule) for name, rule in counted.items()}
        return hands.aggregate(**counts)


class Hand(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveSmallIntegerField()
    lesson = models.BooleanField(default=False)
    dealer = models.CharField(max_length=1)
    cards = models.CharField(max_length=71)  # as `Deal.text` writes them
    score_ns = models.PositiveSmallIntegerField(default=0)  # at the deal
    score_ew = models.PositiveSmallIntegerField(default=0)
    actions = models.TextField(default="")  # every seat's, joined by commas; only ever added to
    stand_ins = models.JSONField(default=list)  # the steps at which a computer acted for a person
    par = models.SmallIntegerField(null=True)  # in the daily five
    # Set when the hand ends, so that the history page need not replay it.
    points = models.SmallIntegerField(null=True)  # North-South's, net
    maker = models.CharField(max_length=1, default="")
    trump = models.CharField(max_length=1, default="")
    alone = models.BooleanField(default=False)
    called_by_stand_in = models.BooleanField(default=False)
    absent = models.CharField(max_length=4, default="")  # seats whose every move was a stand-in's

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
    def ends_the_game(self) -> bool:
        if self.game.daily:
            return self.over and self.number == daily.HANDS
        return bool(self.score_after.winner)

    @property
    def words(self) -> list[str]:
        """One for each action so far."""
        return self.actions.split(",") if self.actions else []

    @property
    def misdealt(self) -> bool:
        return self.words[-1:] == [str(engine.MISDEAL)]

    @property
    def step(self) -> int:
        return len(self.words)

    @property
    def turn(self) -> str:
        """Names this moment of this hand; a form sends it back with its move."""
        return f"{self.pk}.{self.step}"

    @property
    def people(self) -> dict[Seat, Sitting]:
        """The people who were dealt this hand, whether or not they stayed to its end."""
        return {
            Seat(one.seat): one for one in self.game.seated if not one.level and one.covers(self)
        }

    @property
    def levels(self) -> dict[Seat, str]:
        """The level at which a computer would play each seat. The deal settles it."""
        return levels(self.people, self.game.level) | self.game.computers()

    def dealt_to(self, player: Player) -> list[Sitting]:
        """The sittings in which that person has held cards of this hand."""
        return [one for one in self.game.seated if one.player_id == player.pk and one.covers(self)]

    def replay(self, viewer: Seat = Seat.SOUTH) -> list[engine.Hand]:
        """The hand at the deal and after each action, turned so that `viewer` is South.

        Actions name no seat, so only the deal and the score need turning.
        """
        deal = engine.Deal.parse(self.dealer, self.cards).seen_from(viewer)
        score = None if self.game.daily else self.score.seen_from(viewer)
        start = engine.Hand.start(deal, self.game.rules, score)
        return start.through(map(engine.parse_action, self.words))
