"""Making players, keeping their settings, and deleting them."""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from table.models import Game, Player, Review, Sitting, codes
from table.store import keys, locks, parties, seats

GAMES_AT_A_TIME = 50  # deleted in one transaction, for which everyone else's moves wait


def create(ticket: str | None) -> str:
    """The key to a new player. A form whose reply went astray gets the same key again."""
    with transaction.atomic():  # so that the clean-up never sees the player without the key
        if ticket:
            player, _ = Player.objects.get_or_create(ticket=codes.digest(ticket))
        else:
            player = Player.objects.create()
        key = keys.new(ticket and f"{ticket} for player {player.pk}")
        keys.grant(key, player)
    return key


def change(player: Player, **fields: Any) -> None:
    """Save these fields alone, so that another tab's changes stand."""
    for name, value in fields.items():
        setattr(player, name, value)
    with locks.holding(player.pk):
        player.save(update_fields=fields)


def erase(player: int) -> None:
    """Delete a player whom no key reaches any more, a little at a time so that play goes on."""
    for party_id in locks.tables_of(player):
        with locks.giving_way(), locks.holding(player, tables=[party_id]):
            _leave(player, party_id)
    while _games_alone(player).count() > GAMES_AT_A_TIME:
        with locks.giving_way(), locks.holding(player):
            Game.objects.filter(pk__in=_games_alone(player)[:GAMES_AT_A_TIME]).delete()
    with locks.holding_histories(player):
        for party_id in locks.tables_of(player):  # a request that was under way may have added one
            _leave(player, party_id)
        _games_alone(player).delete()
        Player.objects.filter(pk=player).delete()


def _games_alone(player: int) -> QuerySet[Game]:
    return Game.objects.filter(sittings__player=player, party=None)


def _leave(player: int, party_id: int) -> None:
    """The games stay whole for the friends. They show that a person sat there, and no more."""
    with suppress(parties.RefusedError), parties.changing(party_id) as party:  # it may have ended
        for guest in [one for one in party.seated.values() if one.player_id == player]:
            seats.give_up(guest)
        theirs = Sitting.objects.filter(player=player, game__party=party_id)
        Review.objects.filter(sitting__in=theirs).delete()
        theirs.update(player=None, face="")
        parties.tidy(party)
