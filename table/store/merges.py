"""Making one player of two, when one browser has come to reach both."""

from collections.abc import Collection

from table.models import Guest, Party, Player
from table.store import answers, locks, parties, seats
from table.store.parties import RefusedError

IN_ONE_LOBBY = (
    "The two browsers have different seats at one friends’ table, where no game has started. "
    "Leave the table in one of them, and then use this link."
)
IN_ONE_GAME = (
    "The two browsers have different seats at one friends’ table, and its game is not over. "
    "Finish that game, or leave the table in one of them, and then use this link."
)


def merge(others: Collection[int], into: int) -> None:
    """Raises `RefusedError` while two of them hold seats at a table whose game is not over."""
    _refuse_two_seats([into, *others])  # often asked in vain, so first with no lock
    with locks.holding_histories(into, *others):
        _refuse_two_seats([into, *others])
        kept = Player.objects.get(pk=into)
        for other in Player.objects.filter(pk__in=others).order_by("pk"):
            _merge(other, kept)


def _refuse_two_seats(players: Collection[int]) -> None:
    tables = list(Guest.objects.filter(player__in=players).values_list("party", flat=True))
    for party in Party.objects.filter(pk__in=[one for one in tables if tables.count(one) > 1]):
        if not party.between_games:
            raise RefusedError(IN_ONE_GAME if party.hand else IN_ONE_LOBBY)


def _merge(other: Player, into: Player) -> None:
    """The player that is kept keeps its settings, and the table that it is at."""
    for party_id in other.seats.values_list("party", flat=True):
        with parties.changing(party_id) as party:
            own = [one for one in party.seated.values() if one.player in (other, into)]
            for later in own[1:]:  # the earlier seat stays, since it may be the host's
                seats.give_up(later)
    other.seats.update(player=into)
    other.sittings.update(player=into)
    other.keys.update(player=into)
    answers.merge(other, into)
    if not into.has_a_table:
        into.party_id, into.daily_id = other.party_id, other.daily_id
    into.game_id = into.game_id or other.game_id
    into.face = into.face or other.face
    into.tips_seen = other.tips_seen | into.tips_seen
    into.save(update_fields=["party", "daily", "game", "face", "tips_seen"])
    other.delete()
