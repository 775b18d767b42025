"""Deleting what has expired. Several servers may do so at once."""

from contextlib import suppress
from typing import NamedTuple

from django.utils import timezone

from table.models import BrowserKey, CleanUp, Player
from table.store import erasure, journal, keys, locks, transfers
from table.store.ages import sure_days

KEYS_AT_A_TIME = 500


class Deleted(NamedTuple):
    keys: int
    players: int


def prune() -> Deleted:
    """Delete expired links and keys, and the players that no key reaches."""
    CleanUp.objects.get_or_create(day=timezone.localdate())
    transfers.forget_expired()
    deleted = Deleted(_forget_unused_keys(), _erase_lost_players())
    journal.empty()
    return deleted


def _forget_unused_keys() -> int:
    if not (long_ago := _clean_up_a_lifetime_ago()):
        return 0
    unused, count = BrowserKey.objects.filter(last_clean_up__lt=long_ago.pk), 0
    while some := list(unused.values_list("pk", flat=True)[:KEYS_AT_A_TIME]):
        with locks.giving_way():
            count += unused.filter(pk__in=some).delete()[0]
    CleanUp.objects.filter(pk__lt=long_ago.pk).delete()
    return count


def _clean_up_a_lifetime_ago() -> CleanUp | None:
    """The latest one since which a key's whole lifetime has surely passed."""
    clean_ups, found = list(CleanUp.objects.order_by("pk")), None
    while clean_ups and sure_days([one.day for one in clean_ups]) >= keys.LIFETIME.days:
        found = clean_ups.pop(0)
    return found


def _erase_lost_players() -> int:
    count = 0
    for player in list(Player.objects.filter(keys=None).values_list("pk", flat=True)):
        # Someone else may be erasing the same one.
        with locks.giving_way(), suppress(Player.DoesNotExist):
            erasure.erase(player)
            count += 1
    return count
