"""The one order in which rows are locked, so that no two changes wait for each other.

First nights, then tables, then players, each from the lowest key up. A player's lock covers all
that is theirs: games, reviews, answers and keys. SQLite has one lock for everything, which a
transaction takes as it begins.
"""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial

from django.db import connection, transaction
from django.dispatch import Signal

from table.models import Entrant, Guest, Night, Party, Player, Sitting

# Sent with their ids as `parties`, once a transaction that held friends' tables is committed.
tables_changed = Signal()


@contextmanager
def holding(*players: int, tables: Collection[int] = ()) -> Iterator[None]:
    """A transaction that holds those players, those tables and everyone seated at them.

    Raises `Player.DoesNotExist` if one of `players` has been deleted, or merged into another.
    """
    with transaction.atomic():
        seated: list[int] = []
        if tables and connection.features.has_select_for_update:
            _lock(Party, tables)
            seated += Guest.objects.filter(party__in=tables).values_list("player", flat=True)
        if not _lock(Player, [*players, *seated]).issuperset(players):
            raise Player.DoesNotExist
        yield
        if tables:
            transaction.on_commit(partial(tables_changed.send, Party, parties=tables))


@contextmanager
def holding_nights(*nights: int) -> Iterator[None]:
    """A transaction that holds those nights. Within it, `holding` may be called once."""
    with transaction.atomic():
        _lock(Night, nights)
        yield


@contextmanager
def holding_histories(*players: int) -> Iterator[None]:
    """A transaction that holds those players, and every night and table that they are part of."""
    while True:
        nights, tables = nights_of(*players), tables_of(*players)
        with holding_nights(*nights), holding(*players, tables=tables):
            # Unless one has joined another meanwhile.
            if nights_of(*players) <= nights and tables_of(*players) <= tables:
                yield
                return


@contextmanager
def giving_way() -> Iterator[None]:
    """For one step of a long job. It rests for as long as it took, so that moves get the lock."""
    began = time.monotonic()
    yield
    time.sleep(time.monotonic() - began)


def tables_of(*players: int) -> set[int]:
    seats = Guest.objects.filter(player__in=players)
    games = Sitting.objects.filter(player__in=players, game__party__isnull=False)
    return {*seats.values_list("party", flat=True), *games.values_list("game__party", flat=True)}


def nights_of(*players: int) -> set[int]:
    played = Entrant.objects.filter(player__in=players).values_list("night", flat=True)
    return {*played, *Night.objects.filter(organisers__in=players).values_list("pk", flat=True)}


def _lock(model: type[Night | Party | Player], keys: Collection[int]) -> set[int]:
    """The keys of those rows that exist."""
    rows = model.objects.filter(pk__in=keys).order_by("pk").select_for_update(no_key=True)
    return set(rows.values_list("pk", flat=True))
