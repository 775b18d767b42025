"""Copies of the SQLite database, made with SQLite's own backup, which is safe during play."""

import sqlite3
from argparse import Namespace
from contextlib import closing
from itertools import count
from pathlib import Path

import django
from django.db import connection

from euchresite import StartError, startup

SUFFIXES = ("", "-wal", "-shm")  # of the files that make up a live database


def backup(args: Namespace) -> None:
    database, file = _database("pg_dump"), args.file.expanduser()
    if not database.exists():
        raise StartError(f"There is no database at {database} to back up.")
    if file.resolve() in [Path(f"{database}{suffix}").resolve() for suffix in SUFFIXES]:
        raise StartError(f"{file} is the live database. Name another file.")
    partial = file.parent / f"{file.name}.partial"
    try:
        partial.touch(0o600)  # it holds session keys
        _copy(database, partial)
        partial.replace(file)
    except (sqlite3.Error, OSError) as error:
        if partial.is_file():
            partial.unlink()
        raise StartError(f"Cannot back up to {file}: {error}.") from None
    print(f"Backed up to {file}")


def restore(args: Namespace) -> None:
    database, file = _database("pg_restore"), args.file.expanduser()
    if not file.is_file() or (database.exists() and file.samefile(database)):
        raise StartError(f"There is no backup at {file}.")
    try:
        with closing(sqlite3.connect(file)) as source:
            if (state := source.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(state)
            source.execute("SELECT count(*) FROM table_hand")
            startup.refuse_newer(set(source.execute("SELECT app, name FROM django_migrations")))
    except sqlite3.Error as error:
        raise StartError(f"{file} is not a sound euchre backup: {error}.") from None
    try:
        if database.exists():
            print(f"The previous database is kept as {_set_aside(database)}")
        _copy(file, database)
    except (sqlite3.Error, OSError) as error:
        raise StartError(f"Cannot restore to {database}: {error}.") from None
    print(f"Restored {file}")


def _set_aside(database: Path) -> Path:
    """Move the files rather than read them, since damage is a common reason to restore."""
    try:
        with closing(sqlite3.connect(database, timeout=1)) as old:
            old.execute("PRAGMA journal_mode=DELETE")  # refused while another process has it open
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StartError("The database is in use. Stop the server, then restore.") from None
    kept = next(path for n in count(1) if not (path := Path(f"{database}.replaced-{n}")).exists())
    for suffix in SUFFIXES:
        if (file := Path(f"{database}{suffix}")).exists():
            file.replace(f"{kept}{suffix}")
    return kept


def _database(instead: str) -> Path:
    django.setup()
    if connection.vendor != "sqlite":
        raise StartError(f"DATABASE_URL selects PostgreSQL: use its own {instead}.")
    return Path(connection.settings_dict["NAME"])


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE")  # one file, with no log beside it
