"""Making players, keeping their settings, and deleting them."""

from collections.abc import Collection
from typing import Any

from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from table.models import Game, Guest, Player, Sitting
from table.store import parties, seats, sessions, transfers


def create(ticket: str | None) -> tuple[Player, str]:
    """A player and a key. A form whose reply went astray gets the player that it made."""
    with transaction.atomic():  # so that `prune` never sees the player without the session
        if ticket:
            player, _ = Player.objects.get_or_create(ticket=ticket)
        else:
            player = Player.objects.create()
        return player, sessions.create(player.pk)


def change(player: Player, **fields: Any) -> None:
    """Save these fields alone, so that another tab's changes stand."""
    for name, value in fields.items():
        setattr(player, name, value)
    player.save(update_fields=fields)


def delete(players: Collection[int]) -> set[str]:
    """Delete the players and all that leads to them. Returns the keys that did."""
    keys = {session.pk for player in players for session in sessions.leading_to(player)}
    with transaction.atomic():
        _leave(players)
        Session.objects.filter(pk__in=keys).delete()
    return keys


def prune() -> tuple[int, int]:
    """Delete expired sessions, and players that no session reaches. Returns both counts."""
    # Players are listed first, so one who arrives meanwhile is not among them.
    players = set(Player.objects.values_list("pk", flat=True))
    expired, _ = Session.objects.filter(expire_date__lt=timezone.now()).delete()
    transfers.forget_expired()
    lost = sorted(players - set(map(sessions.player_id, Session.objects.iterator())))
    for at in range(0, len(lost), 50):  # short transactions, so that play goes on
        with transaction.atomic():
            _leave(lost[at : at + 50])
    return expired, len(lost)


def _leave(players: Collection[int]) -> None:
    """Their own games go. A game with friends stays whole for the others."""
    theirs, held = (
        Sitting.objects.filter(player__in=players),
        Guest.objects.filter(player__in=players),
    )
    with_friends = theirs.exclude(game__party=None).values_list("game__party", flat=True)
    for party_id in sorted({*with_friends, *held.values_list("party", flat=True)}):
        with parties.changing(party_id) as party:
            for guest in [one for one in party.seated.values() if one.player_id in players]:
                seats.give_up(guest)
            theirs.filter(game__party=party_id).delete()
            parties.tidy(party)
    Game.objects.filter(pk__in=theirs.values("game")).delete()
    Player.objects.filter(pk__in=players).delete()
