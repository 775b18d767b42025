"""Opening a friends' table, and the changes to one that need no thought from a computer."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.utils import timezone

from table.engine import Seat
from table.models import Face, Game, Guest, Night, Party, Phrase, Player, Sitting, codes
from table.models.parties import PATIENCE_FOR_A_MOVE, PATIENCE_FOR_THE_START
from table.store import locks, players
from table.store.faults import UNAVAILABLE

ENDED = "Everyone has left this table, so it has ended."
NO_SEAT = "You no longer have a seat at that table."
NOTE_PRESENCE_EVERY = timedelta(seconds=15)  # each note is a write, which waits for the disk


class Appearance(NamedTuple):
    """What a person asks to be shown as. Whatever is None stays as it was."""

    face: Face | None = None
    name: str | None = None


class RefusedError(Exception):
    """The table as it stands does not allow that. The text says why, for the player."""


class TooSoonError(Exception):
    """The guest's last phrase is still on the table."""


@contextmanager
def changing(party_id: int, *newcomers: int) -> Iterator[Party]:
    """The table, read afresh, with every other change to it held back until the block ends."""
    with locks.holding(*newcomers, tables=[party_id]):
        try:
            party = Party.read(party_id)
        except ObjectDoesNotExist:
            raise RefusedError(ENDED) from None
        party.game.version += 1  # which tells the polls, and any move that is being thought about
        party.game.save(update_fields=["version"])
        yield party


@contextmanager
def acting(guest: Guest) -> Iterator[Guest]:
    """The same, for something that a guest does."""
    with changing(guest.party_id, guest.player_id) as party:
        if not (fresh := party.guest_of(guest.player)):
            raise RefusedError(NO_SEAT)
        yield fresh


def check_by_invitation(party: Party) -> None:
    if not party.by_invitation:
        raise RefusedError(
            "At a Euchre night the organiser sets the seats, the names and the games."
        )


def check_host(guest: Guest, deed: str) -> None:
    check_by_invitation(guest.party)
    if (host := guest.party.host) and host != guest:
        raise RefusedError(f"Only the host, {host.name}, can {deed}.")


def open_table(host: Player, party: Party, kind: str, look: Appearance) -> None:
    """Save `party` with its host at South, unless a copy of the same form has."""
    with locks.holding(host.pk):  # two copies of one form wait for each other here
        first = Party.objects.filter(ticket=party.ticket).first() if party.ticket else None
        if not (guest := first.guest_of(host) if first else None):
            if first:  # the host has left that one since
                party.ticket = None
            party.code, party.short_code = new_codes()
            party.save()
            next_game(party, kind).save()
            remember(host, look)
            guest = seat(party, host, Seat.SOUTH, host.name)
        players.make_current(host, guest.sitting)


def next_game(party: Party, kind: str) -> Game:
    """An unsaved game under the table's options."""
    options = {name: getattr(party, name) for name in ("target", "house_rules", "level")}
    return Game(party=party, kind=kind, **options)


def remember(player: Player, look: Appearance) -> None:
    """For this table and the next."""
    player.face = look.face or player.face
    player.name = player.name if look.name is None else look.name
    player.save(update_fields=["face", "name"])


def seat(party: Party, player: Player, at: Seat, name: str) -> Guest:
    """Add a guest, with the player's own face unless someone here has it."""
    free = party.free_faces
    face = player.face if player.face in free else free[0]
    if not party.hand:
        wait_afresh(party)
    if not player.face:
        remember(player, Appearance(free[0]))
    sitting = _sitting_for(party, player, at)
    sitting.face, sitting.name = face, name
    sitting.last_hand, sitting.stood_in = None, False
    sitting.save()
    party.seated[at] = party.guests.create(player=player, sitting=sitting, seat=at, face=face)
    return party.seated[at]


def change_appearance(guest: Guest, look: Appearance) -> None:
    """The name changes in the table's earlier games too, so that it can be taken back."""
    check_by_invitation(guest.party)
    with acting(guest) as guest:
        face, player = look.face or guest.face, guest.player
        if face not in (guest.face, *guest.party.free_faces):
            raise RefusedError(f"Someone here is {Face(face).label} already. Choose another face.")
        player.face, player.name = face, guest.sitting.name if look.name is None else look.name
        player.save(update_fields=["face", "name"])
        player.sittings.filter(game__party=guest.party).update(name=player.name)
        guest.face = guest.sitting.face = face
        guest.save(update_fields=["face"])
        guest.sitting.save(update_fields=["face"])


def _sitting_for(party: Party, player: Player, at: Seat) -> Sitting:
    """One who left during this hand gets it back, but only in the seat whose cards they saw."""
    own = party.hand.dealt_to(player) if party.hand else []
    if [sitting.seat for sitting in own] == [at]:
        return own[0]
    return Sitting(game=party.game, seat=at, player=player)


def wait_afresh(party: Party) -> None:
    """Begin the wait for the present turn, or in the lobby for the start."""
    patience = PATIENCE_FOR_A_MOVE if party.hand else PATIENCE_FOR_THE_START
    party.overdue_at = timezone.now() + patience
    party.save(update_fields=["overdue_at"])


def replace_link(host: Guest) -> None:
    with acting(host) as host:
        check_host(host, "replace the link")
        renew_code(host.party)


def renew_code(party: Party) -> None:
    party.code, party.short_code = new_codes()
    party.save(update_fields=["code", "short_code"])


def new_codes() -> tuple[str, str]:
    """One for a link, and a short one that no other table or night has."""
    while True:
        short = codes.new_short()
        if not any(model.objects.filter(short_code=short).exists() for model in (Party, Night)):
            return codes.new(), short


def change_options(host: Guest, **options: Any) -> None:
    """Set the target, the level or the house rules for the table's next game."""
    shown = host.party
    with acting(host) as host:
        check_host(host, "change this table’s rules")
        for name, value in options.items():
            setattr(shown, name, value)
        shown.save(update_fields=options)


def presence_is_due(seen_at: datetime) -> bool:
    return abs(timezone.now() - seen_at) > NOTE_PRESENCE_EVERY


def note_presence(**guest: Any) -> None:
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
        unclaimed.exclude(pk=party.game.pk).delete()
        return
    unclaimed.delete()
    if not party.games.exists():
        party.delete()
