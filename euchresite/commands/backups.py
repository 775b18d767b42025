"""Copies of the SQLite database.

A copy is made beside its place and checked there, so a failure leaves the old file as it was.
"""

import sqlite3
from argparse import Namespace
from contextlib import closing
from itertools import count
from pathlib import Path

import django
from django.db import connection

from euchresite import StartError, environment, files, old_copies, startup
from table.store.faults import SQLITE_SUFFIXES


def backup(args: Namespace) -> None:
    environment.require_database()
    database, file = _database("pg_dump"), environment.expanded(args.file)
    try:
        if file.resolve() in [Path(f"{database}{suffix}").resolve() for suffix in SQLITE_SUFFIXES]:
            raise StartError(f"{file} is the live database. Name another file.")
        with files.replacing(file) as copy:
            files.copy_database(database, copy)
            if fault := _fault(copy):
                raise StartError(f"The database {database} is damaged: {fault}. Nothing was saved.")
            _refuse_to_overwrite(file, copy)
    except (sqlite3.Error, OSError) as error:
        raise StartError(f"Cannot back up {database} to {file}: {_cause(error)}.") from None
    print(f"Backed up to {file}")


def restore(args: Namespace) -> None:
    file = environment.expanded(args.file)
    if not file.is_file():
        raise StartError(f"There is no backup at {file}.")
    database = _database("pg_restore")
    if database.exists() and file.samefile(database):
        raise StartError(f"{file} is the live database, not a backup.")
    if fault := _fault(file):
        raise StartError(f"{file} is not a sound euchre backup: {fault}.")
    with closing(sqlite3.connect(file)) as source:
        startup.refuse_newer(set(source.execute("SELECT app, name FROM django_migrations")))
    try:
        with files.replacing(database) as copy:
            files.copy_database(file, copy)
            kept = _set_aside(database)
    except (sqlite3.Error, OSError) as error:
        raise StartError(f"Cannot restore to {database}: {_cause(error)}.") from None
    if kept.exists():
        print(f"The previous database is kept as {kept}. {old_copies.NOTICE}")
    else:
        print(f"There was no database in {database.parent} until now.")
    print(f"Restored {file} to {database}")


def _fault(file: Path) -> str | None:
    """What keeps `file` from being a sound euchre database, if anything does."""
    try:
        with closing(sqlite3.connect(file)) as database:
            (state,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            database.execute("SELECT 1 FROM table_hand, django_migrations LIMIT 1")
    except sqlite3.Error as error:
        return str(error)
    return None if state == "ok" else " ".join(state.split())


def _refuse_to_overwrite(file: Path, copy: Path) -> None:
    """Only an earlier backup of the same database gives way to a new one."""
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return
    advice = "Name another file, or delete that one first."
    if not file.is_file() or not (born := _birth(file)):
        raise StartError(f"{file} exists, and is not a euchre backup. {advice}")
    if born != _birth(copy):
        raise StartError(f"{file} holds the games of another euchre database. {advice}")


def _birth(file: Path) -> str | None:
    """The moment at which a euchre database was first made, which all its copies share."""
    untouched = f"{file.resolve().as_uri()}?immutable=1"
    try:
        with closing(sqlite3.connect(untouched, uri=True)) as database:
            query = "SELECT min(applied) FROM django_migrations WHERE app = 'table'"
            born: str | None = database.execute(query).fetchone()[0]
    except sqlite3.Error:
        return None
    return born


def _set_aside(database: Path) -> Path:
    """Move the files rather than read them, since damage is a common reason to restore."""
    if database.exists():
        try:
            with closing(sqlite3.connect(database, timeout=1)) as old:
                old.execute("PRAGMA journal_mode=DELETE")  # refused while a server has it open
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StartError("The database is in use. Stop the server, then restore.") from None
    kept = next(path for n in count(1) if not (path := Path(f"{database}.replaced-{n}")).exists())
    # A log goes even if its database has gone, or it would be applied to the restored one.
    for suffix in SQLITE_SUFFIXES:
        if (file := Path(f"{database}{suffix}")).exists():
            file.replace(f"{kept}{suffix}")
    return kept


def _database(instead: str) -> Path:
    django.setup()
    if connection.vendor != "sqlite":
        raise StartError(f"DATABASE_URL selects PostgreSQL: use its own {instead}.")
    return Path(connection.settings_dict["NAME"])


def _cause(error: sqlite3.Error | OSError) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)
