"""The owner's housekeeping. Models can be imported only once Django is set up."""

import contextlib
import csv
import io
import os
import sys
import unicodedata
from argparse import Namespace

import django
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from euchresite import environment, startup
from table.store import journal

_BIDI_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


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
            rows = [(message.day, _cell(message.text)) for message in messages]
            csv.writer(sys.stdout).writerows([("day", "message"), *rows])
        else:
            for message in messages:
                print(message.day, *_inert(message.text).split("\n"), sep="\n    ", end="\n\n")
            if not messages:
                print("No messages." if args.all else "No unread messages.")
        sys.stdout.flush()  # a message is read only once it is out
        mark_read(messages)


def _inert(text: str) -> str:
    """The text with anything that a terminal would obey spelled out."""
    return "".join(
        char.encode("unicode_escape").decode()
        if char not in "\n\t" and (unicodedata.category(char) == "Cc" or char in _BIDI_CONTROLS)
        else char
        for char in text
    )


def _cell(text: str) -> str:
    """The text so that no spreadsheet takes it for a formula."""
    formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{_inert(text)}" if formula else _inert(text)


def prune(args: Namespace) -> None:
    _open_database()
    from table.store import players

    with startup.database_faults():
        expired, lost = players.prune()
        journal.empty()
    print(f"Deleted {expired} expired sessions and {lost} players.")


def manage(args: Namespace) -> None:
    if args.rest[:1] == ["runserver"]:
        os.environ.setdefault("EUCHRE_DEBUG", "1")
    if args.rest[:1] == ["dumpdata"]:
        environment.require_database()
        os.umask(0o077)  # a dump holds session keys
    django.setup()
    startup.make_sqlite_file()
    if args.rest == ["migrate"] or args.rest[:1] == ["dumpdata"]:
        startup.prepare_database()  # copied aside first, and safe to interrupt
    with contextlib.suppress(DatabaseError):  # not every command needs a database
        startup.refuse_newer()
    with startup.database_faults():
        execute_from_command_line(["euchre manage", *args.rest])
