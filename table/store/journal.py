"""SQLite's write-ahead log, which holds the latest changes and the pages that they replaced."""

from django.db import OperationalError, connection


def empty() -> bool:
    """Move the log into the database file. False if a reader or a full disk stood in the way."""
    if connection.vendor != "sqlite":
        return True
    try:
        with connection.cursor() as cursor:
            busy, _, _ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except OperationalError:
        return False
    return not busy
