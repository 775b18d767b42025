"""Writing a file whole or not at all."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

SCRATCH_PREFIX = ".euchre-"
# Each commit reaches the disk itself. On macOS only `fullfsync` gets it past the drive's cache.
DURABLE = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It becomes `path` if the block ends well."""
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=path.parent) as folder:
        new = Path(folder, "new")
        new.touch(0o600)
        yield new
        _sync(new, os.O_RDWR)
        new.replace(path)
    if sys.platform != "win32":  # where a folder cannot be opened
        _sync(path.parent, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def copy_database(source: Path, target: Path) -> None:
    """By SQLite's own backup, which is safe during play. The copy has no log beside it."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        new.executescript(DURABLE)
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE").fetchall()
