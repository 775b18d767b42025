"""Friends' tables, and the people at them, by the table's own compass. The host is South."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Protocol

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from table.engine import Seat
from table.models import codes
from table.models.games import Hand
from table.models.options import Face, GameRules, Level
from table.models.players import Player
from table.models.seen import SeenHand

AWAY_AFTER = timedelta(seconds=45)
# How long the others wait for one person before they are offered a way to go on without them.
PATIENCE_FOR_A_MOVE = timedelta(minutes=1)
PATIENCE_FOR_THE_START = timedelta(minutes=5)
PHRASE_LASTS = timedelta(seconds=5)  # on the table; nobody may say the next one sooner


def is_away(seen_at: datetime) -> bool:
    return timezone.now() - seen_at >= AWAY_AFTER


def has_come(moment: datetime) -> bool:
    return timezone.now() >= moment


def is_speaking(said_at: datetime | None) -> bool:
    return said_at is not None and abs(timezone.now() - said_at) < PHRASE_LASTS


class Presence(Protocol):
    @property
    def seat(self) -> str: ...
    @property
    def seen_at(self) -> datetime: ...
    @property
    def said_at(self) -> datetime | None: ...


def stamp(version: int, overdue_at: datetime, people: Collection[Presence]) -> str:
    """Changes whenever a table would look different: by a change, or by time passing."""
    away = "".join(sorted(one.seat for one in people if is_away(one.seen_at)))
    speaking = "".join(sorted(one.seat for one in people if is_speaking(one.said_at)))
    return f"{version}.{away}.{speaking}.{has_come(overdue_at):d}"


class Party(GameRules):
    """A friends' table. It outlasts each game, and ends when its last guest leaves.

    Its target, house rules and level are those of the next game to start.
    """

    code = models.CharField(max_length=codes.LENGTH, unique=True)  # in its invitation
    level = models.CharField(max_length=8, choices=Level)  # of a side with no person on it
    hints = models.BooleanField(default=False)
    won_ns = models.PositiveIntegerField(default=0)  # games
    won_ew = models.PositiveIntegerField(default=0)
    version = models.PositiveIntegerField(default=0)  # each change raises it
    overdue_at = models.DateTimeField(default=timezone.now)  # the present turn, or the start
    # Of the form that opened it.
    ticket = models.CharField(max_length=64, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return f"Party {self.pk}"

    @cached_property
    def seated(self) -> dict[Seat, "Guest"]:
        """In the order of their arrival."""
        guests = self.guests.select_related("player").order_by("pk")
        return {Seat(guest.seat): guest for guest in guests}

    @cached_property
    def recent_hands(self) -> list[Hand]:
        """The present hand, and the one before it."""
        hands = Hand.objects.filter(game__party=self).select_related("game")
        return list(hands.order_by("-pk")[:2])

    @property
    def hand(self) -> Hand | None:
        """None until the first game starts."""
        return self.recent_hands[0] if self.recent_hands else None

    @property
    def between_games(self) -> bool:
        return bool(self.hand and self.hand.score_after.winner)

    @property
    def in_a_game(self) -> bool:
        return bool(self.hand) and not self.between_games

    @property
    def between_hands(self) -> bool:
        return not self.hand or self.hand.over

    @cached_property
    def to_act(self) -> Seat | None:
        """As the table was read. A change to its hand does not show here."""
        return self.hand.replay()[-1].board.turn if self.hand and not self.hand.over else None

    @property
    def overdue(self) -> bool:
        return has_come(self.overdue_at)

    @property
    def host(self) -> "Guest | None":
        """The first to arrive of those who have a seat, whether here or away."""
        return next(iter(self.seated.values()), None)

    @property
    def starter(self) -> "Guest | None":
        """The first to arrive of those who are here, so that an absent host holds nobody up."""
        return next((guest for guest in self.seated.values() if not guest.away), None)

    @property
    def free_faces(self) -> list[Face]:
        taken = {guest.face for guest in self.seated.values()}
        return [face for face in Face if face not in taken]

    @property
    def stamp(self) -> str:
        return stamp(self.version, self.overdue_at, self.seated.values())

    def guest_of(self, player: Player | None) -> "Guest | None":
        own = (guest for guest in self.seated.values() if player and guest.player_id == player.pk)
        return next(own, None)

    def computers(self) -> dict[Seat, str]:
        """The level in each seat that no person is playing in the present hand."""
        playing = {seat for seat, guest in self.seated.items() if guest.seen and not guest.stood_in}
        everyone = self.hand.levels if self.hand else {}
        return {seat: level for seat, level in everyone.items() if seat not in playing}


class Guest(models.Model):
    """A person's hold on a seat at a friends' table. The host is one too."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="guests", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats")
    seat = models.CharField(max_length=1)
    face = models.CharField(max_length=8)
    seen_at = models.DateTimeField(default=timezone.now)  # the latest request
    stood_in = models.BooleanField(default=False)  # a computer plays until they take the seat back
    said = models.CharField(max_length=16, default="", blank=True)  # the latest phrase
    said_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["party", "seat"], name="one_guest_to_a_seat"),
            models.UniqueConstraint(fields=["party", "player"], name="one_seat_to_a_guest"),
            models.UniqueConstraint(fields=["party", "face"], name="no_two_alike"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.seat} of party {self.party_id}"

    @property
    def name(self) -> str:
        return Face(self.face).label

    @property
    def away(self) -> bool:
        return is_away(self.seen_at)

    @property
    def is_host(self) -> bool:
        return self == self.party.host

    @property
    def may_start(self) -> bool:
        return self in (self.party.host, self.party.starter) or self.party.overdue

    @property
    def keeps_others_waiting(self) -> bool:
        """Whether it has been this person's turn for longer than the others need wait."""
        return self.party.overdue and self.party.to_act == self.seat and not self.stood_in

    @property
    def speaking(self) -> bool:
        return is_speaking(self.said_at)

    @property
    def seen(self) -> SeenHand | None:
        """The present hand; None in the lobby, and for one who is waiting for the next deal."""
        return self.sees(self.party.hand) if self.party.hand else None

    def sees(self, hand: Hand) -> SeenHand | None:
        """None unless the hand was dealt to this person, who has not left the table since."""
        for sitting in hand.people.values():
            if sitting.player_id == self.player_id and sitting.last_hand is None:
                return SeenHand(hand, sitting)
        return None
