"""Games and their seats, by the table's own compass. `SeenHand` turns them for a viewer."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple, Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.functional import cached_property

from table.engine import Seat
from table.models import live, names
from table.models.options import GameRules, Level
from table.models.players import Player

if TYPE_CHECKING:
    from table.models.hands import Hand

SOLO = "solo"  # the kind of the ordinary game, which one person plays with three computers
CHALLENGE = "challenge"  # the kind that plays the deals of somebody else's game
IMPORTED = "imported"  # the kind of a game that was played elsewhere
NIGHT = "night"  # the kind of a round at one table of a Euchre night


class ReviewKey(NamedTuple):
    """A game or a hand in a review's address. A player may have had two sittings in one game."""

    row: int
    sitting: int | None

    def __str__(self) -> str:
        return f"{self.row}-{self.sitting}" if self.sitting else str(self.row)


class TurnId(NamedTuple):
    """Names one turn of one hand. A form sends it back, to say which turn its move answers."""

    hand_id: int
    step: int

    def __str__(self) -> str:
        return f"{self.hand_id}.{self.step}"


BEFORE_THE_DEAL = TurnId(0, 0)


class Game(GameRules):
    """It ends when a side reaches its `target`, or else after `hand_limit` hands."""

    kind = models.CharField(max_length=16)  # a key of the setting GAME_KINDS
    target = models.PositiveSmallIntegerField(null=True)
    hand_limit = models.PositiveSmallIntegerField(null=True)
    finished = models.BooleanField(default=False)  # its last hand is over
    # Every change to the game, or to the friends' table that it is on, raises this.
    version = models.PositiveIntegerField(default=0)
    day = models.DateField(default=timezone.localdate)  # on which it began
    party = models.ForeignKey("Party", models.CASCADE, null=True, related_name="games")
    # At a friends' table, the level of the computers on a side with no person.
    level = models.CharField(max_length=8, default="", blank=True, choices=Level)
    # In the daily five: the day whose deals these are, and whether it is that day's scored attempt.
    deals_of = models.DateField(null=True)
    scored = models.BooleanField(default=False)
    # In a challenge, each hand's dealer and cards. They are copied, so as to outlast the link.
    deals = models.JSONField(default=list)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(target__isnull=False, hand_limit=None)
                | Q(target=None, hand_limit__isnull=False),
                name="a_game_has_one_end",
            )
        ]

    def __str__(self) -> str:
        return f"Game {self.pk}"

    @cached_property
    def all_sittings(self) -> list["Sitting"]:
        """They are read once."""
        sittings = live.rows(Sitting, "WHERE game_id = %s ORDER BY id", self.pk)
        for sitting in sittings:
            sitting.game = self
        return sittings

    @cached_property
    def all_hands(self) -> list["Hand"]:
        """They are read once."""
        hands = live.rows(self.hands.model, "WHERE game_id = %s ORDER BY number", self.pk)
        for hand in hands:
            hand.game = self
        return hands

    @property
    def latest_hand(self) -> "Hand | None":
        """None in a lobby, where nothing has been dealt yet."""
        return self.all_hands[-1] if self.all_hands else None

    @property
    def turn_id(self) -> TurnId:
        return self.latest_hand.turn_id if self.latest_hand else BEFORE_THE_DEAL

    @property
    def known_by_day(self) -> date:
        return self.deals_of or self.day


class SittingQuerySet(models.QuerySet["Sitting"]):
    def of(self, player: Player) -> Self:
        """Those in which the player has been dealt a hand, the latest game's first."""
        dealt_in = self.filter(player=player, first_hand__isnull=False)
        return dealt_in.select_related("game").order_by("-game_id", "-pk")

    def solo(self) -> Self:
        return self.filter(game__kind=SOLO)

    def unfinished(self) -> Self:
        return self.filter(game__finished=False)

    def on_day(self, day: date) -> Self:
        return self.filter(Q(game__day=day) | Q(game__deals_of=day))

    def last_opened(self) -> "Sitting | None":
        """The one that has most recently been its player's current one."""
        return self.order_by("-opened", "-pk").first()


class Sitting(models.Model):
    """One seat of one game, held by a person or by a computer level.

    At a friends' table only people have sittings, each for the run of hands dealt to them. One
    with neither a player nor a level is that of a friend who has since deleted their history, or
    of someone in a game that was played elsewhere.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="sittings", db_index=False)
    seat = models.CharField(max_length=1)
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, related_name="sittings", db_index=False
    )
    level = models.CharField(max_length=8, default="", blank=True, choices=Level)
    face = models.CharField(max_length=8, default="", blank=True)
    name = models.CharField(max_length=names.LONGEST, default="", blank=True)  # if one was typed
    first_hand = models.PositiveSmallIntegerField(null=True)  # set when it is first dealt to
    last_hand = models.PositiveSmallIntegerField(null=True)  # set when the person leaves
    stood_in = models.BooleanField(default=False)  # a computer plays until the person is back
    # Each time a sitting becomes its player's current one, it takes that player's next number.
    opened = models.PositiveIntegerField(default=0)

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
        """The level of the computer that has the whole game in the seat to the left, if one has."""
        left = Seat(self.seat).left
        return next((one.level for one in self.game.all_sittings if one.seat == left), "")

    @property
    def game_key(self) -> ReviewKey:
        return ReviewKey(self.game_id, self.pk if self.game.party_id else None)

    @property
    def has_left(self) -> bool:
        return self.last_hand is not None

    def covers(self, hand: "Hand") -> bool:
        """Whether the hand was dealt to this sitting."""
        if self.first_hand is None or hand.game_id != self.game_id:
            return False
        return self.first_hand <= hand.number <= (self.last_hand or hand.number)
