"""Opening a friends' table, the lock that every change to one takes, and being at one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from table.engine import Seat
from table.models import Face, Guest, Party, Phrase, Player, codes
from table.models.parties import PATIENCE_FOR_A_MOVE, PATIENCE_FOR_THE_START
from table.store import locks
from table.store.faults import UNAVAILABLE

ENDED = "Everyone has left this table, so it has ended."
NO_SEAT = "You no longer have a seat at that table."
NOTE_PRESENCE_EVERY = timedelta(seconds=15)  # each note is a write, which waits for the disk


class RefusedError(Exception):
    """The table as it stands does not allow that. The text says why, for the player."""


class TooSoonError(Exception):
    """The guest's last phrase is still on the table."""


@contextmanager
def changing(party_id: int, *newcomers: int) -> Iterator[Party]:
    """The table, read afresh, with every other change to it held back until the block ends."""
    with locks.holding(*newcomers, tables=[party_id]):
        # Raising the version tells the polls.
        if not Party.objects.filter(pk=party_id).update(version=F("version") + 1):
            raise RefusedError(ENDED)
        yield Party.objects.get(pk=party_id)


@contextmanager
def acting(guest: Guest) -> Iterator[Guest]:
    """The same, for something that a guest does."""
    with changing(guest.party_id, guest.player_id) as party:
        if not (fresh := party.guest_of(guest.player)):
            raise RefusedError(NO_SEAT)
        fresh.player = guest.player
        yield fresh


def check_host(guest: Guest, deed: str) -> None:
    if (host := guest.party.host) and host != guest:
        raise RefusedError(f"Only the host, {host.name}, can {deed}.")


def open_table(host: Player, party: Party, face: Face | None) -> None:
    """Save `party` with its host at South, unless a copy of the same form has."""
    with locks.holding(host.pk):  # two copies of one form wait for each other here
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
    if not party.hand:
        wait_afresh(party)
    player.face = wanted or given
    player.save(update_fields=["face"])
    party.seated[at] = party.guests.create(player=player, seat=at, face=given)
    return party.seated[at]


def wait_afresh(party: Party) -> None:
    """Begin the wait for the present turn, or in the lobby for the start."""
    patience = PATIENCE_FOR_A_MOVE if party.hand else PATIENCE_FOR_THE_START
    party.overdue_at = timezone.now() + patience
    party.save(update_fields=["overdue_at"])


def replace_link(host: Guest) -> None:
    with acting(host) as host:
        check_host(host, "replace the link")
        host.party.code = codes.new()
        host.party.save(update_fields=["code"])


def change_options(host: Guest, **options: Any) -> None:
    """Set the target, the level or the house rules for the table's next game."""
    with acting(host) as host:
        check_host(host, "change this table’s rules")
        Party.objects.filter(pk=host.party_id).update(**options)


def enter(player: Player, party_id: int) -> None:
    """Make it the table that the player sees."""
    if player.party_id != party_id:
        with locks.holding(player.pk):
            if not player.seats.filter(party=party_id).update(seen_at=timezone.now()):
                raise RefusedError(NO_SEAT)
            player.party_id = party_id
            player.save(update_fields=["party"])


def attend(**guest: Any) -> None:
    """Note that this guest has just made a request, unless that was noted a moment ago."""
    now = timezone.now()
    lately = (now - NOTE_PRESENCE_EVERY, now + NOTE_PRESENCE_EVERY)
    due = Guest.objects.filter(**guest).exclude(seen_at__range=lately)
    if due.exists():
        # A full or busy database need not keep anyone from reading.
        with suppress(*UNAVAILABLE), transaction.atomic():
            due.update(seen_at=now)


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
    unclaimed = party.games.exclude(sittings__player__isnull=False)
    if party.seated:
        unclaimed.exclude(pk=party.hand.game_id if party.hand else 0).delete()
        return
    unclaimed.delete()
    if not party.games.exists():
        party.delete()
