"""A database that is busy, full, read-only or out of reach."""

import os

from django.db import InterfaceError, InternalError, OperationalError, connection

# PostgreSQL reports a write to a read-only database as an internal error.
UNAVAILABLE = (OperationalError, InterfaceError, InternalError)
SQLITE_SUFFIXES = ("", "-wal", "-shm")  # of the files that make up a live database


def is_read_only() -> bool:
    """Whether SQLite's files cannot be written just now."""
    if connection.vendor != "sqlite":
        return False
    files = (f"{connection.settings_dict['NAME']}{suffix}" for suffix in SQLITE_SUFFIXES)
    return any(not os.access(file, os.W_OK) and os.access(file, os.F_OK) for file in files)
