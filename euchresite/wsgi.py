"""The WSGI application. Importing it prepares the database and the static files."""

import atexit
import gc
import os

import django
from django.conf import settings
from django.core.signals import request_started
from django.core.wsgi import get_wsgi_application
from django.urls import reverse

from euchresite import startup
from table.bots import weights
from table.store import journal

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "euchresite.settings")
startup.share_one_heap()
django.setup()
startup.prepare_database()
atexit.register(journal.empty)  # so that a stopped server's games are all in the one file
if not settings.DEBUG:
    startup.prepare_static()
weights.load()
application = get_wsgi_application()

from euchresite import housekeeping  # noqa: E402 (it imports models, so Django must be set up)

request_started.connect(housekeeping.begin)
reverse("table")  # imports the views now, rather than on a visitor's time
gc.freeze()  # what is loaded stays, so the collector need not pause a move to look through it
gc.set_threshold(20_000)  # drawing a table makes thousands of objects, which go by themselves
