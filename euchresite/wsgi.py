"""The WSGI application. Importing it prepares the database and the static files."""

import atexit

from django.conf import settings
from django.core.signals import request_started

from euchresite import startup
from table.store import journal

startup.set_up_django()
startup.prepare_database()
atexit.register(journal.empty)  # so that a stopped server's games are all in the one file
if not settings.DEBUG:
    startup.prepare_static()
application = startup.application()

from euchresite import housekeeping  # noqa: E402 (it imports models, so Django must be set up)

request_started.connect(housekeeping.begin)
