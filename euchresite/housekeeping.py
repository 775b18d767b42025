"""The clean-up that a server runs by itself."""

import logging
import threading
import time

from django.conf import settings
from django.db import connection

from euchresite import old_copies
from table.store import clean_up

EVERY = 60 * 60  # seconds, as the Privacy page promises
_begun = threading.Lock()


def begin(**signal: object) -> None:
    """Only the first call in a process does anything. It must come after any fork."""
    if _begun.acquire(blocking=False):
        threading.Thread(target=_keep_house, name="housekeeping", daemon=True).start()


def _keep_house() -> None:
    while True:
        for chore in (clean_up.prune, lambda: old_copies.expire(settings.DATA_DIR)):
            try:
                chore()
            except Exception:
                logging.getLogger(__name__).exception("The clean-up failed, and will try again.")
        connection.close()
        time.sleep(EVERY)
