"""The links that bring a player's games to another browser. A player has one at a time."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from table.models import Player, Transfer, codes
from table.store import keys, locks, merges

LIFETIME = timedelta(minutes=10)


class SpentError(Exception):
    """The link has been used, cancelled or outlived, or never was one."""


def create(player: Player) -> str:
    """The link's code, which is not kept. Any earlier link is cancelled."""
    code = codes.new()
    with locks.holding(player.pk):
        player.transfers.all().delete()
        player.transfers.create(digest=codes.digest(code), expires=timezone.now() + LIFETIME)
    return code


def good() -> QuerySet[Transfer]:
    """One that expires far ahead was made under a wrong clock, and must not last until then."""
    now = timezone.now()
    return Transfer.objects.filter(expires__gt=now, expires__lt=now + 2 * LIFETIME)


def forget_expired() -> None:
    Transfer.objects.exclude(pk__in=good()).delete()


def owner(code: str) -> Player:
    if not (transfer := good().filter(pk=codes.digest(code)).select_related("player").first()):
        raise SpentError
    return transfer.player


def spend(code: str, key: str, already_here: Collection[int]) -> None:
    """Make `key` lead to the link's player, and merge the browser's own players into that one."""
    player = owner(code)
    with locks.holding_histories(player.pk, *already_here):
        deleted, _ = good().filter(pk=codes.digest(code)).delete()
        if not deleted:  # another request was first
            raise SpentError
        merges.merge(set(already_here) - {player.pk}, into=player.pk)
        keys.grant(key, player)
