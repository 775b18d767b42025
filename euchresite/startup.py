"""What must hold before a process serves: a database that this release knows, and static files."""

import ctypes
import gc
import hashlib
import os
import platform
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import django
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files import locks
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.urls import reverse

from euchresite import StartError, files, old_copies
from table.bots import weights

FIRST_FORMAT = ("table", "0001_initial")
M_ARENA_MAX = -8  # as malloc.h numbers it
UNUSED_STATIC = ["ext", "*-4*", "htmx-2.js", "htmx.js"]  # django-htmx's other builds


@contextmanager
def database_faults() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, sqlite3.Error) as error:
        name = settings.DATABASES["default"]["NAME"]
        where = name if connection.vendor == "sqlite" else "that DATABASE_URL names"
        raise StartError(
            f"Cannot use the database {where}: {' '.join(str(error).split())}"
        ) from None


def refuse_newer(applied: set[tuple[str, str]] | None = None) -> None:
    """Stop if a later release has changed the format. This only reads."""
    if applied is None:
        applied = set(MigrationRecorder(connection).applied_migrations())
    known = set(MigrationLoader(None).disk_migrations)
    if unknown := sorted(name for app, name in applied - known if app == "table"):
        raise StartError(
            f"The database is from a newer release of euchre (it has {unknown[-1]}), "
            "and has been left untouched. Upgrade euchre to open it."
        )


def make_sqlite_file() -> None:
    """Make the file if it is missing. It is never left at 0 bytes, so that size means damage."""
    if connection.vendor != "sqlite":
        return
    path = Path(connection.settings_dict["NAME"])
    with _one_at_a_time(), database_faults():
        if not path.exists():
            with files.replacing(path) as new, closing(sqlite3.connect(new)) as database:
                database.execute("PRAGMA journal_mode=WAL").fetchall()  # a failure comes last
        elif not path.stat().st_size:
            raise StartError(
                f"The database {path} is empty (0 bytes). Put a backup in its place with "
                "'euchre restore FILE', or delete it to start with no games."
            )


def prepare_database() -> None:
    make_sqlite_file()
    with _one_at_a_time(), database_faults():
        refuse_newer()
        if connection.vendor == "sqlite":
            connection.cursor().execute("PRAGMA journal_mode=WAL")
        _migrate()
    connection.close()  # a server may fork next


def _migrate() -> None:
    """Commit each migration with the record of it, which Django alone commits a moment later."""
    executor = MigrationExecutor(connection)
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes())
    upgrading = plan and FIRST_FORMAT in executor.loader.applied_migrations
    if upgrading and connection.vendor == "sqlite":
        _copy_aside(plan[0][0].name)
    for migration, _ in plan:
        # SQLite's schema can change only with its checks off, which cannot be done mid-transaction.
        with connection.constraint_checks_disabled(), transaction.atomic():
            # `fake_initial` takes up tables that were made but never recorded.
            call_command(
                "migrate", migration.app_label, migration.name, fake_initial=True, verbosity=0
            )


def _copy_aside(migration: str) -> None:
    database = Path(connection.settings_dict["NAME"])
    aside = database.with_name(f"{database.name}.before-{migration[:4]}")
    with files.replacing(aside) as copy:
        files.copy_database(database, copy)
    print(
        f"Upgrading the database. The old one is kept as {aside}. {old_copies.NOTICE}",
        file=sys.stderr,
    )


def prepare_static() -> None:
    """Collect the static files, unless these very ones are there for other processes to serve."""
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list(UNUSED_STATIC), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / f"{digest.hexdigest()[:16]}.collected"
    with _one_at_a_time():
        if stamp.exists():
            return
        earlier = list(stamp.parent.glob("*.collected"))
        for old in earlier:
            old.unlink()
        try:
            call_command(
                "collectstatic",
                "--noinput",
                verbosity=0,
                ignore_patterns=UNUSED_STATIC,
                clear=not earlier,  # a collection that never finished may have left a file short
            )
            stamp.touch()
        except OSError as error:
            raise StartError(f"Cannot write to {stamp.parent}: {error.strerror}.") from None


def set_up_django() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchresite.settings")
    # glibc gives threads heaps of their own, and each would keep the memory of its searches.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    django.setup()


@cache
def application() -> WSGIHandler:
    """Django's, with all that it needs loaded now rather than on a visitor's time."""
    weights.load()
    handler = WSGIHandler()
    reverse("table")  # which imports the views
    gc.freeze()  # what is loaded stays, so the collector need not pause a move to look through it
    gc.set_threshold(20_000)  # drawing a table makes thousands of objects, which go by themselves
    return handler


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    with (settings.DATA_DIR / "start.lock").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
