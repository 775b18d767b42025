"""Giving browsers their keys, keeping them alive, and taking them away.

A key's digest does not depend on the site's secret key, so a lost secret cuts nobody off.
"""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import timedelta

from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.crypto import get_random_string, salted_hmac

from table.models import BrowserKey, CleanUp, Player, Transfer, codes
from table.store import locks
from table.store.faults import UNAVAILABLE

LIFETIME = timedelta(days=400)  # the longest that browsers keep a cookie
LENGTH = 32
PATTERN = re.compile(f"[a-z0-9]{{{LENGTH}}}")


def new(ticket: str | None) -> str:
    """A key. The same ticket gives the same key, so a double tap makes no second browser."""
    if not ticket:
        return get_random_string(LENGTH, codes.LETTERS)
    return salted_hmac("browser key", ticket, algorithm="sha256").hexdigest()[:LENGTH]


def known(digests: Collection[str]) -> QuerySet[BrowserKey]:
    """The oldest player's first. Age is for the clean-up to judge, since the clock may be wrong."""
    return BrowserKey.objects.filter(digest__in=digests).order_by("player_id", "pk")


def grant(key: str, player: Player) -> None:
    fields = {"player": player, "last_clean_up": _latest_clean_up()}
    BrowserKey.objects.get_or_create(digest=codes.digest(key), defaults=fields)


def renew(held: Sequence[BrowserKey]) -> set[str]:
    """Note a visit by the browser that holds these, once a day. Returns the digests now due."""
    today, newest = timezone.localdate(), {row.player_id: row for row in held}
    due = set()
    for row in held:
        spare = row != newest[row.player_id]
        if (row.visited, row.spare) != (today, spare):
            due.add(row.digest)
            with suppress(*UNAVAILABLE):  # a full disk need not keep anyone from reading
                BrowserKey.objects.filter(pk=row.pk).update(
                    visited=today, spare=spare, last_clean_up=_latest_clean_up()
                )
    return due


def of_others(players: Collection[int], own: Collection[str]) -> QuerySet[BrowserKey]:
    """The keys to those players, but for those with one browser's `own` digests."""
    return BrowserKey.objects.filter(player__in=players).exclude(digest__in=own)


def revoke(players: Collection[int], but: Collection[str] = ()) -> None:
    """End every key, link and first form that leads to the players, but for these digests."""
    with locks.holding(*players):
        if but and not known(but).exists():  # another browser has just signed this one out
            raise BrowserKey.DoesNotExist
        of_others(players, but).delete()
        Transfer.objects.filter(player__in=players).delete()
        Player.objects.filter(pk__in=players).update(ticket=None)


def _latest_clean_up() -> int:
    return CleanUp.objects.aggregate(latest=Max("pk"))["latest"] or 0
