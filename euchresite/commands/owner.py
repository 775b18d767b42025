"""The owner's housekeeping. Models can be imported only once Django is set up."""

import contextlib
import io
import os
import sys
from argparse import Namespace

import django
from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import DatabaseError
from django.template.defaultfilters import pluralize

from euchresite import environment, old_copies, startup
from table.formats.spreadsheet import inert, write_csv


def _open_database() -> None:
    environment.require_database()
    django.setup()
    startup.prepare_database()


def feedback(args: Namespace) -> None:
    _open_database()
    from table.models import Feedback
    from table.store.feedback import mark_read

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", newline="" if args.csv else None)
    with startup.database_faults():
        wanted = Feedback.objects.all() if args.all else Feedback.objects.filter(read=False)
        messages = list(wanted.order_by("id"))
        if args.csv:
            rows = [(message.day, message.text) for message in messages]
            write_csv(sys.stdout, [("day", "message"), *rows])
        else:
            for message in messages:
                print(message.day, *inert(message.text).split("\n"), sep="\n    ", end="\n\n")
            if not messages:
                print("No messages." if args.all else "No unread messages.")
        sys.stdout.flush()  # a message is read only once it is out
        mark_read(messages)


def prune(args: Namespace) -> None:
    _open_database()
    from table.store import clean_up

    with startup.database_faults():
        deleted = clean_up.prune()
    old_copies.expire(settings.DATA_DIR)
    keys, players = pluralize(deleted.keys), pluralize(deleted.players)
    print(f"Deleted {deleted.keys} expired session{keys} and {deleted.players} player{players}.")


def manage(args: Namespace) -> None:
    if args.rest[:1] == ["runserver"]:
        os.environ.setdefault("EUCHRE_DEBUG", "1")
    if args.rest[:1] == ["dumpdata"]:
        environment.require_database()
        os.umask(0o077)  # a dump holds invitations
    django.setup()
    startup.make_sqlite_file()
    if args.rest == ["migrate"] or args.rest[:1] == ["dumpdata"]:
        startup.prepare_database()  # copied aside first, and safe to interrupt
    with contextlib.suppress(DatabaseError):  # not every command needs a database
        startup.refuse_newer()
    with startup.database_faults():
        execute_from_command_line(["euchre manage", *args.rest])
