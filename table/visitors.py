"""The link between a browser's keys and its player."""

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from table import keys, rows, tickets
from table.keys import Keyring
from table.models import Player


def find(request: HttpRequest) -> Player | None:
    """The visitor's player, with the current hand and its game. This makes no row."""
    keyring = Keyring.of(request)
    for session in keyring.sessions():
        if player := rows.player_at_table(keys.player_id(session)):
            keyring.renew(session)
            return player
    return None


def create(request: HttpRequest) -> Player:
    """A new player; or the one that this same form has just made, if its reply went astray."""
    ticket = tickets.of(request, request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
    with transaction.atomic():  # so that `prune` never sees the player without the session
        if ticket:
            player, _ = Player.objects.get_or_create(ticket=ticket)
        else:
            player = Player.objects.create()
        Keyring.of(request).add(player.pk)
    return player


def forget(request: HttpRequest) -> bool:
    """Delete all that this browser's keys reach. False if they reach nothing."""
    keyring = Keyring.of(request)
    players = {keys.player_id(session) for session in keyring.sessions()}
    if not players:
        return False
    theirs = rf'"player": ({"|".join(map(str, players))})[,}}]'
    doomed = set(Session.objects.filter(session_data__regex=theirs).values_list("pk", flat=True))
    with transaction.atomic():
        Player.objects.filter(pk__in=players).delete()
        Session.objects.filter(pk__in=doomed).delete()
    keyring.drop(doomed)  # only now, so that a failure leaves the games within reach
    return True


def prune() -> tuple[int, int]:
    """Delete expired sessions, and players that no session reaches. Returns both counts."""
    # Players are listed first, so one who arrives meanwhile is not among them.
    players = set(Player.objects.values_list("pk", flat=True))
    sessions, _ = Session.objects.filter(expire_date__lt=timezone.now()).delete()
    lost = sorted(players - {keys.player_id(session) for session in Session.objects.iterator()})
    for at in range(0, len(lost), 50):  # short transactions, so that play goes on
        Player.objects.filter(pk__in=lost[at : at + 50]).delete()
    return sessions, len(lost)
