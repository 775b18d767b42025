"""The link between a session and its player."""

from importlib import import_module

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from table import rows
from table.models import Player


def find(request: HttpRequest) -> Player | None:
    """The visitor's player, with the current hand and its game. This makes no row."""
    key = request.session.get("player")
    if not key or not (player := rows.player_at_table(key)):
        return None
    # A changed session is saved with a new expiry, so this renews it once a day.
    if request.session.get("day") != (today := timezone.localdate().isoformat()):
        request.session["day"] = today
    return player


def create(request: HttpRequest) -> Player:
    with transaction.atomic():  # so that `prune` never sees the player without the session
        player = Player.objects.create()
        request.session.flush()
        request.session.update({"player": player.pk, "day": timezone.localdate().isoformat()})
        request.session.create()
    return player


def forget(request: HttpRequest) -> None:
    with transaction.atomic():
        if player := find(request):
            player.delete()
        request.session.flush()


def prune() -> tuple[int, int]:
    """Delete expired sessions, and players that no session reaches. Returns both counts."""
    # Players are listed first, so one who arrives meanwhile is not among them.
    players = set(Player.objects.values_list("pk", flat=True))
    sessions, _ = Session.objects.filter(expire_date__lt=timezone.now()).delete()
    store = import_module(settings.SESSION_ENGINE).SessionStore()
    for data in Session.objects.values_list("session_data", flat=True).iterator():
        players.discard(store.decode(data).get("player", 0))
    lost = sorted(players)
    for at in range(0, len(lost), 50):  # short transactions, so that play goes on
        Player.objects.filter(pk__in=lost[at : at + 50]).delete()
    return sessions, len(lost)
