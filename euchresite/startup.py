"""What must hold before a process serves: a database that this release knows, and static files."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files import locks
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from euchresite import StartError

UNUSED_STATIC = ["ext", "*-4*", "htmx-2.js", "htmx.js"]  # django-htmx's other builds


@contextmanager
def database_faults() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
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


def prepare_database() -> None:
    with _one_at_a_time(), database_faults():
        refuse_newer()
        if connection.vendor == "sqlite":
            connection.cursor().execute("PRAGMA journal_mode=WAL")
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0)
    connection.close()  # a server may fork next


def prepare_static() -> None:
    """Collect the static files, unless these very ones are there for other processes to serve."""
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list(UNUSED_STATIC), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / f"{digest.hexdigest()[:16]}.collected"
    with _one_at_a_time():
        if not stamp.exists():
            for old in stamp.parent.glob("*.collected"):
                old.unlink()
            call_command("collectstatic", "--noinput", verbosity=0, ignore_patterns=UNUSED_STATIC)
            stamp.touch()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    with (settings.DATA_DIR / "start.lock").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        yield
