"""Stored hands, by the table's own compass.

Cards and actions are kept as words, so no later shuffle or bot changes them.
"""

from typing import Self

from django.db import models
from django.db.models import Case, Count, Exists, F, OuterRef, Q, When
from django.utils.functional import cached_property

from table import engine
from table.engine import Seat
from table.models.games import IMPORTED, NIGHT, Game, Sitting, TurnId
from table.models.options import levels
from table.models.players import Player

Steps = list[engine.Hand]  # a hand at the deal, and after each action
NORTH_SOUTH, EAST_WEST = ("N", "S"), ("E", "W")
TOOK_PART = ~Q(absent__contains=F("seat"))  # for hands from `played_by`
_YET_TO_BE_PLAYED_ELSEWHERE = Q(
    game__night_table__round__night__duplicate=True,
    game__night_table__round__tables__hands_played__lt=F("number"),
)


class HandQuerySet(models.QuerySet["Hand"]):
    def finished(self) -> Self:
        return self.filter(points__isnull=False)

    def unsealed(self) -> Self:
        """See `Hand.is_sealed`."""
        sealed = Hand.objects.filter(_YET_TO_BE_PLAYED_ELSEWHERE, pk=OuterRef("pk"))
        return self.exclude(Exists(sealed))

    def played_by(self, player: Player) -> Self:
        """Those dealt to the player, each with the `seat` that it was dealt to."""
        stayed = Q(game__sittings__last_hand=None) | Q(game__sittings__last_hand__gte=F("number"))
        return self.filter(
            stayed, game__sittings__first_hand__lte=F("number"), game__sittings__player=player
        ).annotate(seat=F("game__sittings__seat"))

    def totals_of(self, player: Player) -> dict[str, int]:
        """The player's record here, counted by the database from each hand's stored result."""
        north_south = Q(seat__in=NORTH_SOUTH)
        later = Hand.objects.filter(game=OuterRef("game"), number__gt=OuterRef("number"))
        hands = (
            self.finished()
            .played_by(player)
            .exclude(game__kind=IMPORTED)
            .annotate(
                net=Case(When(north_south, then="points"), default=-F("points")),
                followed=Exists(later),
            )
        )
        called = Q(maker=F("seat"), called_by_stand_in=False)
        # A game to a target is won by the side that scores in its last hand.
        decider = Q(game__finished=True, game__target__isnull=False, followed=False)
        our_trump = (north_south & Q(maker__in=NORTH_SOUTH)) | (
            ~north_south & Q(maker__in=EAST_WEST)
        )
        counted = {
            "hands": TOOK_PART,
            "won": decider & Q(net__gt=0),
            "lost": decider & Q(net__lt=0),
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
    cards = models.CharField(max_length=98)  # as `Deal.text` writes them
    guessed = models.CharField(max_length=98, default="")  # those of them that are; see `Record`
    score_ns = models.PositiveSmallIntegerField(default=0)  # at the deal
    score_ew = models.PositiveSmallIntegerField(default=0)
    actions = models.TextField(default="")  # every seat's, joined by commas; only ever added to
    stand_ins = models.JSONField(default=list)  # the steps at which a computer acted for a person
    par = models.SmallIntegerField(null=True)  # the points to beat, in a game that sets any
    # Set when the hand ends, so that the history page need not replay it.
    points = models.SmallIntegerField(null=True)  # North-South's, net
    maker = models.CharField(max_length=1, default="")
    trump = models.CharField(max_length=1, default="")
    alone = models.BooleanField(default=False)
    called_by_stand_in = models.BooleanField(default=False)
    absent = models.CharField(max_length=4, default="")  # seats whose every move was a stand-in's
    # The step at which a player claimed the rest. Nobody chose the cards from there on.
    claimed_at = models.PositiveSmallIntegerField(null=True)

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

    @cached_property
    def is_sealed(self) -> bool:
        """Whether a table at a duplicate night has yet to play this deal, so none may look back."""
        if self.game.kind != NIGHT:
            return False
        return Hand.objects.filter(_YET_TO_BE_PLAYED_ELSEWHERE, pk=self.pk).exists()

    @property
    def score(self) -> engine.Score:
        return engine.Score(self.game.target, self.score_ns, self.score_ew)

    @property
    def score_after(self) -> engine.Score:
        net = self.points or 0
        return self.score._replace(ns=self.score_ns + max(net, 0), ew=self.score_ew - min(net, 0))

    @property
    def ends_the_game(self) -> bool:
        return self.over and (self.number == self.game.hand_limit or bool(self.score_after.winner))

    @property
    def words(self) -> list[str]:
        """One for each action so far."""
        return self.actions.split(",") if self.actions else []

    @property
    def misdealt(self) -> bool:
        return self.words[-1:] == [str(engine.MISDEAL)]

    @property
    def step(self) -> int:
        """How many actions have been taken."""
        return len(self.words)

    @property
    def turn_id(self) -> TurnId:
        return TurnId(self.pk, self.step)

    @property
    def people(self) -> dict[Seat, Sitting]:
        """The people who were dealt this hand, whether or not they stayed to its end."""
        dealt_in = (one for one in self.game.all_sittings if one.covers(self))
        return {Seat(one.seat): one for one in dealt_in if not one.level}

    @property
    def people_playing(self) -> dict[Seat, Sitting]:
        """Those of them who are making their own moves. Computers play the other seats."""
        return {at: one for at, one in self.people.items() if not (one.has_left or one.stood_in)}

    @property
    def levels(self) -> dict[Seat, str]:
        """The level at which a computer would play each seat. The deal settles it."""
        fixed = {Seat(one.seat): one.level for one in self.game.all_sittings if one.level}
        return levels(self.people, self.game.level) | fixed

    def was_claimed_by(self, step: int) -> bool:
        """Whether the action at that step was played out after a claim."""
        return self.claimed_at is not None and step >= self.claimed_at

    def dealt_to(self, player: Player) -> list[Sitting]:
        """The sittings in which that person has held cards of this hand."""
        return [one for one in self.people.values() if one.player_id == player.pk]

    def to_act(self, viewer: Seat = Seat.SOUTH) -> Seat | None:
        """The seat whose turn it is. Naming a `viewer` whose replay is in hand saves another."""
        return None if self.over else self.replay(viewer)[-1].board.turn.turned_back(viewer)

    def replay(self, viewer: Seat = Seat.SOUTH) -> Steps:
        """The hand at the deal and after each action, turned so that `viewer` is South.

        Actions name no seat, so only the deal and the score need turning.
        """
        if viewer not in self._replays:
            deal = engine.Deal.parse(self.dealer, self.cards).seen_from(viewer)
            score = self.score.seen_from(viewer) if self.game.target else None
            start = engine.Hand.start(deal, self.game.rules, score)
            self._replays[viewer] = start.through(map(engine.parse_action, self.words))
        return self._replays[viewer]

    @cached_property
    def _replays(self) -> dict[Seat, Steps]:
        return {}

    def record(self, steps: Steps, viewer: Seat = Seat.SOUTH) -> None:
        """Take in a longer replay, turned for `viewer`, with any result. This saves nothing."""
        self._replays = {viewer: steps}
        self.actions = ",".join(map(str, steps[-1].actions))
        if not steps[-1].over:
            return
        board = steps[-1].board
        self.points = board.result.net(Seat.SOUTH.seen_from(viewer).side) if board.result else 0
        self.maker = board.maker.turned_back(viewer).value if board.maker else ""
        self.trump, self.alone = str(board.trump or ""), board.alone
        actors = [step.board.turn.turned_back(viewer) for step in steps[:-1]]
        own = [step for step in range(len(actors)) if step not in self.stand_ins]
        chose = {actors[step] for step in own if not self.was_claimed_by(step - 1)}
        self.absent = "".join(sorted({actors[step] for step in self.stand_ins} - chose))
        self.called_by_stand_in = bool(self.maker) and len(board.bids) - 1 in self.stand_ins
