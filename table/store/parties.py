"""Opening a friends' table, the lock that every change to one takes, and being at one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.db import OperationalError, transaction
from django.db.models import F
from django.utils import timezone

from table.engine import Seat
from table.models import Face, Guest, Party, Phrase, Player, codes

ENDED = "Everyone has left this table, so it has ended."
NO_SEAT = "You no longer have a seat at that table."


class RefusedError(Exception):
    """The table as it stands does not allow that. The text says why, for the player."""


class TooSoonError(Exception):
    """The guest's last phrase is still on the table."""


@contextmanager
def changing(party_id: int) -> Iterator[Party]:
    """The table, read afresh, with every other change to it held back until the block ends."""
    with transaction.atomic():
        # Raising the version takes the lock, and tells the polls.
        if not Party.objects.filter(pk=party_id).update(version=F("version") + 1):
            raise RefusedError(ENDED)
        yield Party.objects.get(pk=party_id)


@contextmanager
def acting(guest: Guest) -> Iterator[Guest]:
    """The same, for something that a guest does."""
    with changing(guest.party_id) as party:
        if not (fresh := party.guest_of(guest.player)):
            raise RefusedError(NO_SEAT)
        fresh.player = guest.player
        yield fresh


def open_table(host: Player, party: Party, face: Face | None) -> None:
    """Save `party` with its host at South, unless a copy of the same form has."""
    with transaction.atomic():
        # Two copies of one form wait for each other here.
        Player.objects.select_for_update().get(pk=host.pk)
        if party.ticket and (first := Party.objects.filter(ticket=party.ticket).first()):
            if first.guest_of(host):
                return enter(host, first.pk)
            party.ticket = None  # the host has left that one since
        party.code = codes.new()
        party.save()
        seat(party, host, Seat.SOUTH, face)
        return enter(host, party.pk)


def seat(party: Party, player: Player, at: Seat, face: Face | None) -> Guest:
    """With the face that was asked for or is remembered, unless someone here has it."""
    free, wanted = party.free_faces, face or player.face
    given = wanted if wanted in free else free[0]
    player.face = wanted or given
    player.save(update_fields=["face"])
    party.seated[at] = party.guests.create(player=player, seat=at, face=given)
    return party.seated[at]


def enter(player: Player, party_id: int) -> None:
    """Make it the table that the player sees."""
    if player.party_id != party_id:
        player.party_id = party_id
        player.save(update_fields=["party"])
        attend(player=player, party=party_id)


def attend(**guest: Any) -> None:
    """Note that this guest has just made a request."""
    # A full or busy database need not keep anyone from reading.
    with suppress(OperationalError), transaction.atomic():
        Guest.objects.filter(**guest).update(seen_at=timezone.now())


def say(guest: Guest, phrase: Phrase) -> None:
    with acting(guest) as guest:
        if phrase.judges_the_play and not guest.party.between_hands:
            raise RefusedError(f"“{phrase.label}” has to wait until this hand is over.")
        if guest.speaking:
            raise TooSoonError
        guest.said, guest.said_at = phrase, timezone.now()
        guest.save(update_fields=["said", "said_at"])


def mute(guest: Guest, muted: bool) -> None:
    with acting(guest) as guest:
        guest.player.muted = muted
        guest.player.save(update_fields=["muted"])


def tidy(party: Party) -> None:
    """A game goes with its last person, unless it is on the table. A table goes with its games."""
    unclaimed = party.games.filter(sittings=None)
    if party.seated:
        unclaimed.exclude(pk=party.hand.game_id if party.hand else 0).delete()
        return
    unclaimed.delete()
    if not party.games.exists():
        party.delete()
