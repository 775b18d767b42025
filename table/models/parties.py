"""Friends' tables, and the people at them, by the table's own compass. The host is South."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from django.db import models
from django.utils import timezone
from django.utils.functional import cached_property

from table.engine import Seat
from table.models import codes, live, names
from table.models.games import Game, Sitting
from table.models.hands import Hand
from table.models.options import Face, Level, NextGame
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


def stamp(game_id: int, version: int, overdue_at: datetime, people: Collection[Presence]) -> str:
    """Changes whenever a table would look different: by a change, or by time passing."""
    away = "".join(sorted(one.seat for one in people if is_away(one.seen_at)))
    speaking = "".join(sorted(one.seat for one in people if is_speaking(one.said_at)))
    return f"{game_id}.{version}.{away}.{speaking}.{has_come(overdue_at):d}"


class Pulse(NamedTuple):
    """All that can tell of a change at a table, as the fields to read for each of its guests."""

    pk: int
    sitting__game: int
    sitting__game__version: int
    party__overdue_at: datetime
    seat: str
    seen_at: datetime
    said_at: datetime | None

    @staticmethod
    def stamp(pulses: Collection["Pulse"]) -> str:
        one = next(iter(pulses))
        return stamp(one.sitting__game, one.sitting__game__version, one.party__overdue_at, pulses)


class Party(NextGame):
    """A friends' table. It outlasts each game, and ends when its last guest leaves.

    Its target, house rules and level are those of the next game to start. It always has a game,
    which in the lobby has no hand yet, and every guest has a sitting in that game.
    """

    # The one in its invitation, and one to be read aloud. A table at a night has neither.
    code = models.CharField(max_length=codes.LENGTH, null=True, blank=True, unique=True)
    short_code = models.CharField(max_length=codes.SHORT_LENGTH, null=True, blank=True, unique=True)
    level = models.CharField(max_length=8, choices=Level)  # of a side with no person on it
    hints = models.BooleanField(default=False)
    won_ns = models.PositiveIntegerField(default=0)  # games
    won_ew = models.PositiveIntegerField(default=0)
    overdue_at = models.DateTimeField(default=timezone.now)  # the present turn, or the start
    # A digest from the form that opened it.
    ticket = models.CharField(max_length=64, null=True, blank=True, unique=True)

    def __str__(self) -> str:
        return f"Party {self.pk}"

    @classmethod
    def read(cls, party_id: int) -> "Party":
        """The game is read first, so that any later change shows in its version."""
        game = live.row(Game, "WHERE party_id = %s ORDER BY id DESC", party_id)
        party = game.party = live.row(cls, "WHERE id = %s", party_id)
        party.game = game
        return party

    @cached_property
    def game(self) -> Game:
        """The one that is on the table."""
        return self.games.latest("pk")

    @cached_property
    def seated(self) -> dict[Seat, "Guest"]:
        """The guests, in the order of their arrival."""
        sittings = {sitting.pk: sitting for sitting in self.game.all_sittings}
        guests = live.rows(Guest, "WHERE party_id = %s ORDER BY id", self.pk)
        for guest in guests:
            if guest.sitting_id not in sittings:
                raise Sitting.DoesNotExist("Someone has come, or a game has begun, meanwhile.")
            guest.party, guest.sitting = self, sittings[guest.sitting_id]
        return {Seat(guest.seat): guest for guest in guests}

    @property
    def hand(self) -> Hand | None:
        """None until the first game starts."""
        return self.game.latest_hand

    @cached_property
    def previous_hand(self) -> Hand | None:
        """The one before the present hand, which may have ended the game before."""
        if len(self.game.all_hands) > 1:
            return self.game.all_hands[-2]
        before = "WHERE party_id = %s AND id < %s ORDER BY id DESC LIMIT 1"
        if not (earlier := live.rows(Game, before, self.pk, self.game.pk)):
            return None
        earlier[0].party = self
        return earlier[0].latest_hand

    @property
    def in_a_game(self) -> bool:
        return bool(self.hand) and not self.game.finished

    @property
    def between_hands(self) -> bool:
        return not self.hand or self.hand.over

    @property
    def overdue(self) -> bool:
        return has_come(self.overdue_at)

    @property
    def by_invitation(self) -> bool:
        """Otherwise a night gives out its seats, and it has one game and no host."""
        return self.code is not None

    @property
    def host(self) -> "Guest | None":
        """The first to arrive of those who have a seat, whether here or away."""
        return next(iter(self.seated.values()), None) if self.by_invitation else None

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
        return stamp(self.game.pk, self.game.version, self.overdue_at, self.seated.values())

    def guest_of(self, player: Player | None) -> "Guest | None":
        for guest in self.seated.values():
            if player and guest.player_id == player.pk:
                guest.player = guest.sitting.player = player  # so that it is not read again
                return guest
        return None


class Guest(models.Model):
    """A person's hold on a seat at a friends' table. The host is one too."""

    party = models.ForeignKey(Party, models.CASCADE, related_name="guests", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats")
    sitting = models.OneToOneField(
        Sitting, models.CASCADE, related_name="guest"
    )  # in the table's game
    seat = models.CharField(max_length=1)
    face = models.CharField(max_length=8)
    seen_at = models.DateTimeField(default=timezone.now)  # the latest request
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

    @staticmethod
    def holder(guest_id: int, party_id: int, digests: Collection[str]) -> Player | None:
        """The player who is that guest at that table, if one of those keys is theirs."""
        if not digests:
            return None
        clauses = f"""
            WHERE id = (SELECT player_id FROM table_guest WHERE id = %s AND party_id = %s)
            AND id IN (SELECT player_id FROM table_browserkey WHERE digest IN {live.each(digests)})
        """
        return next(iter(live.rows(Player, clauses, guest_id, party_id, *digests)), None)

    @property
    def name(self) -> str:
        company = (guest.sitting for guest in self.party.seated.values())
        return names.called(self.sitting, company)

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
        hand = self.party.hand
        return bool(hand and self.party.overdue and hand.to_act() == self.seat)

    @property
    def speaking(self) -> bool:
        return is_speaking(self.said_at)

    @property
    def seen(self) -> SeenHand | None:
        """The present hand; None in the lobby, and for one who is waiting for the next deal."""
        return SeenHand.in_play(self.sitting)

    def sees(self, hand: Hand) -> SeenHand | None:
        """None unless the hand was dealt to this person, who has not left the table since."""
        for sitting in hand.people.values():
            if sitting.player_id == self.player_id and not sitting.has_left:
                return SeenHand(hand, sitting)
        return None


def present_sitting(sitting: Sitting, player: Player) -> Sitting | None:
    """What one of the player's sittings leads to now, with its game read afresh.

    At a friends' table that is their sitting in its latest game, and None once they have left.
    """
    if party_id := sitting.game.party_id:
        guest = Party.read(party_id).guest_of(player)
        return guest.sitting if guest else None
    for own in sitting.game.all_sittings:
        if own == sitting:
            own.player = player
            return own
    return None
