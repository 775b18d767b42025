"""The copies of the database that an upgrade or a restore leaves in the data folder.

They hold histories that players have since deleted, so they expire. A file beside them lists the
days on which each has been seen, and `sure_days` judges its age from those.
"""

import json
import re
import shutil
from contextlib import suppress
from datetime import date
from pathlib import Path

from django.utils import timezone

from euchresite import files
from euchresite.environment import SQLITE_FILE
from table.store.ages import COPY_DAYS, sure_days
from table.store.faults import SQLITE_SUFFIXES

NOTICE = f"It is deleted after {COPY_DAYS} days, unless you rename it."
SIGHTINGS = "old-copies.json"
# The last is what a copy leaves if it is killed half-way.
_NAME = re.compile(
    rf"{re.escape(SQLITE_FILE)}\.(before-\d{{4}}|replaced-\d+)|{re.escape(files.SCRATCH_PREFIX)}.*"
)


def expire(folder: Path) -> dict[Path, int]:
    """Delete those whose time is up. Returns the others, each with the days that it has left."""
    before, now, left = _read(folder), {}, {}
    for copy in sorted(path for path in folder.iterdir() if _NAME.fullmatch(path.name)):
        with suppress(FileNotFoundError):  # another process has just finished with it
            identity = f"{copy.name} {copy.stat().st_mtime_ns}"  # a name can be used again
            days = list(dict.fromkeys([*before.get(identity, []), str(timezone.localdate())]))
            if (remaining := COPY_DAYS - sure_days([*map(date.fromisoformat, days)])) > 0:
                now[identity], left[copy] = days, remaining
            else:
                _delete(copy)
    if now != before:
        with files.replacing(folder / SIGHTINGS) as new:
            new.write_text(json.dumps(now))
    return {copy: days for copy, days in left.items() if copy.is_file()}


def _read(folder: Path) -> dict[str, list[str]]:
    try:
        return dict(json.loads((folder / SIGHTINGS).read_text()))
    except (FileNotFoundError, ValueError):  # the count begins again, which deletes nothing early
        return {}


def _delete(copy: Path) -> None:
    if copy.is_dir():
        shutil.rmtree(copy)
    for suffix in reversed(SQLITE_SUFFIXES):
        Path(f"{copy}{suffix}").unlink(missing_ok=True)
