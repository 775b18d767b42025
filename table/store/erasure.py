"""Deleting a player, a little at a time so that play goes on."""

from contextlib import suppress

from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet

from table.models import Challenge, Game, Guest, Night, Party, Player, Review, Sitting
from table.store import entrants, games, locks, parties, seats

GAMES_AT_A_TIME = 50  # deleted in one transaction, for which everyone else's moves wait


def erase(player: int) -> None:
    """No key may lead to the player any more."""
    while True:  # a request that was under way may yet take a seat for them
        _leave_every_night(player)
        _leave_every_table(player)
        _delete_most(player)
        with locks.holding_histories(player):
            if not (Guest.objects.filter(player=player).exists() or locks.nights_of(player)):
                for party_id in locks.tables_of(player):
                    _forget_at(player, party_id)
                _games_alone(player).delete()
                Player.objects.filter(pk=player).delete()
                return


def _leave_every_night(player: int) -> None:
    for night_id in locks.nights_of(player):
        with locks.giving_way(), suppress(Night.DoesNotExist):
            entrants.forget(player, night_id)


def _leave_every_table(player: int) -> None:
    while seat := Guest.objects.filter(player=player).first():
        # A friend may be first with a move, or the table may end. The loop then looks again.
        with locks.giving_way(), suppress(games.OvertakenError, ObjectDoesNotExist):
            if guest := Party.read(seat.party_id).guest_of(seat.player):
                seats.leave(guest)


def _delete_most(player: int) -> None:
    for party_id in locks.tables_of(player):
        with locks.giving_way(), locks.holding(player, tables=[party_id]):
            _forget_at(player, party_id)
    while _games_alone(player).count() > GAMES_AT_A_TIME:
        with locks.giving_way(), locks.holding(player):
            Game.objects.filter(pk__in=_games_alone(player)[:GAMES_AT_A_TIME]).delete()


def _games_alone(player: int) -> QuerySet[Game]:
    return Game.objects.filter(sittings__player=player, party=None)


def _forget_at(player: int, party_id: int) -> None:
    """The games stay whole for the friends. They show that a person sat there, and no more."""
    with suppress(parties.RefusedError), parties.changing(party_id) as party:  # it may have ended
        if any(guest.player_id == player for guest in party.seated.values()):
            return  # they have only just sat down, and must leave first
        theirs = Sitting.objects.filter(player=player, game__party=party_id)
        Review.objects.filter(sitting__in=theirs).delete()
        Challenge.objects.filter(sitting__in=theirs).delete()
        theirs.update(player=None, face="", name="")
        parties.tidy(party)
