"""Making one player of two, when one browser has come to reach both."""

from collections.abc import Collection

from django.db.models import F

from table.models import Entrant, Guest, Night, Party, Player
from table.store import answers, locks, parties, players, seats
from table.store.parties import RefusedError

IN_ONE_LOBBY = (
    "The two browsers have different seats at one friends’ table, where no game has started. "
    "Leave the table in one of them, and then use this link."
)
IN_ONE_GAME = (
    "The two browsers have different seats at one friends’ table, and its game is not over. "
    "Finish that game, or leave the table in one of them, and then use this link."
)
IN_ONE_NIGHT = (
    "The two browsers have different names at one Euchre night, which is not over. "
    "Ask its organiser to release one of them, and then use this link."
)


def merge(others: Collection[int], into: int) -> None:
    """Raises `RefusedError` while two of them hold seats in a game or a night that is not over."""
    _refuse_two_seats([into, *others])  # often asked in vain, so first with no lock
    with locks.holding_histories(into, *others):
        _refuse_two_seats([into, *others])
        kept = Player.objects.get(pk=into)
        for other in Player.objects.filter(pk__in=others).order_by("pk"):
            _merge(other, kept)


def _refuse_two_seats(merging: Collection[int]) -> None:
    tables = list(Guest.objects.filter(player__in=merging).values_list("party", flat=True))
    for party in Party.objects.filter(pk__in=[one for one in tables if tables.count(one) > 1]):
        if not party.game.finished:
            raise RefusedError(IN_ONE_GAME if party.hand else IN_ONE_LOBBY)
    nights = list(Entrant.objects.filter(player__in=merging).values_list("night", flat=True))
    shared = Night.objects.filter(pk__in=[one for one in nights if nights.count(one) > 1])
    if not all(night.is_over for night in shared):
        raise RefusedError(IN_ONE_NIGHT)


def _merge(other: Player, into: Player) -> None:
    """The player that is kept keeps its settings, and the table that it is at."""
    for party_id in other.seats.values_list("party", flat=True):
        with parties.changing(party_id) as party:
            own = [one for one in party.seated.values() if one.player_id in (other.pk, into.pk)]
            for later in own[1:]:  # the earlier seat stays, since it may be the host's
                seats.vacate(later)
    other.seats.update(player=into)
    into.sittings.update(opened=F("opened") + players.times_opened(other) + 1)
    other.sittings.update(player=into)
    other.entrants.update(player=into)
    into.nights.add(*other.nights.all())
    other.keys.update(player=into)
    answers.merge(other, into)
    for player in (into, other):  # a seat that was given up may have been the current one
        player.refresh_from_db(fields=["current"])
    into.current_id = into.current_id or other.current_id
    into.face, into.name = into.face or other.face, into.name or other.name
    into.tips_seen = other.tips_seen | into.tips_seen
    into.save(update_fields=["current", "face", "name", "tips_seen"])
    other.delete()
