"""Writing a file whole or not at all."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It becomes `path` if the block ends well."""
    with TemporaryDirectory(prefix=".euchre-", dir=path.parent) as folder:
        new = Path(folder, "new")
        new.touch(0o600)
        yield new
        new.replace(path)


def copy_database(source: Path, target: Path) -> None:
    """By SQLite's own backup, which is safe during play. The copy has no log beside it."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE").fetchall()
