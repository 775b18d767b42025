"""Bringing a player's games to another browser, and merging in those that it has."""

import hashlib
from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from table.models import Player, Transfer, codes
from table.store import answers, parties, seats, sessions
from table.store.parties import RefusedError

LIFETIME = timedelta(minutes=10)
AT_ONE_TABLE = (
    "The two browsers have different seats at one friends’ table, and its game is not over. "
    "Finish that game, or leave the table in one of them, and then use this link."
)


class SpentError(Exception):
    """The link has been used, has expired, or never was one."""


def create(player: Player) -> str:
    """The link's code, which is not kept."""
    code = codes.new()
    forget_expired()
    player.transfers.create(digest=_digest(code), expires=timezone.now() + LIFETIME)
    return code


def forget_expired() -> None:
    Transfer.objects.filter(expires__lte=timezone.now()).delete()


def owner(code: str) -> Player:
    if not (transfer := _good(code).select_related("player").first()):
        raise SpentError
    return transfer.player


def spend(code: str, already_here: Collection[int]) -> str:
    """Merge those players into the link's. Returns a new key to it."""
    with transaction.atomic():
        player = owner(code)
        deleted, _ = _good(code).delete()
        if not deleted:  # another request was first
            raise SpentError
        # Locked in one order, so that two links spent on each other's browsers cannot cross.
        everyone = Player.objects.select_for_update().filter(pk__in={player.pk, *already_here})
        locked = {one.pk: one for one in everyone.order_by("pk")}
        if not (kept := locked.pop(player.pk, None)):
            raise SpentError
        for other in locked.values():
            _merge(other, into=kept)
        return sessions.create(kept.pk)


def _merge(other: Player, into: Player) -> None:
    """The link's player keeps its settings, and the table that it is at."""
    for party_id in other.seats.values_list("party", flat=True):
        with parties.changing(party_id) as party:
            if party.guest_of(into) and (twin := party.guest_of(other)):
                if not party.between_games:
                    raise RefusedError(AT_ONE_TABLE)
                seats.give_up(twin)
    other.seats.update(player=into)
    other.sittings.update(player=into)
    other.transfers.update(player=into)
    answers.merge(other, into)
    if not into.has_a_table:
        into.party_id, into.daily_id = other.party_id, other.daily_id
    into.game_id = into.game_id or other.game_id
    into.face = into.face or other.face
    into.tips_seen = other.tips_seen | into.tips_seen
    into.save(update_fields=["party", "daily", "game", "face", "tips_seen"])
    sessions.redirect(other.pk, to=into.pk)
    other.delete()


def _good(code: str) -> QuerySet[Transfer]:
    return Transfer.objects.filter(digest=_digest(code), expires__gt=timezone.now())


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
