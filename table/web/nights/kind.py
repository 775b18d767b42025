from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from django.urls import reverse

from table.engine import Seat
from table.models import Game, Guest, NightTable, SeenHand, Sitting
from table.models.games import NIGHT
from table.store import games, night_games
from table.web.common.request import Request
from table.web.friends.company import Company
from table.web.friends.kind import Friends
from table.web.nights import telling
from table.web.play.kinds import Extras, Kind, Summary
from table.web.table.occasion import COMPUTERS_FACES, Occupant


class AtNight(NamedTuple):
    """What a table's page says of its night."""

    address: str
    place: str
    is_the_last_round: bool
    # These are told only to someone who has no cards yet.
    sides: str = ""
    awaited: str = ""  # the people who have yet to claim their names


class NightGame(Friends):
    """One table's round at a Euchre night. It is like a friends' table whose seats are given."""

    name, noun = NIGHT, "round"
    template, room_template = "nights/table.html", "nights/room.html"

    def deal(self, asker: Sitting, number: int, dealer: Seat | None) -> games.Dealt:
        return night_games.deal(asker, number, dealer)

    def why_no_hints(self, game: Game) -> str:
        return "There are no hints at a Euchre night."

    def extras(self, request: Request, seen: SeenHand) -> Extras:
        """Someone who has not come keeps their name, on the computer that plays for them."""
        extras, table = super().extras(request, seen), _table_of(seen.sitting.game)
        seats = {at.seen_from(seen.seat): person for at, person in table.people.items()}
        absent: dict[Seat, Occupant] = {
            at: Occupant(COMPUTERS_FACES[at], telling.name(table.round.night, person), "Auto")
            for at, person in seats.items()
            if at is not Seat.SOUTH and at not in extras.people
        }
        return replace(extras, people={**absent, **extras.people})

    def leave_the_lobby(self, sitting: Sitting, day: date) -> Sitting:
        if sitting.game.latest_hand:
            return Kind.leave_the_lobby(self, sitting, day)
        games.deal(sitting, self.deal)
        return sitting

    def way_back(self, guest: Guest) -> str:
        return reverse("night-seat", args=[_table_of(guest.party.game).round.night_id])

    def context(self, request: Request, guest: Guest, friends: Company) -> dict[str, object]:
        table = _table_of(guest.party.game)
        address = reverse("night", args=[table.round.night_id])
        place = f"Round {table.round.number}, table {table.number}"
        at = AtNight(address, place, table.round.number == table.round.night.round_count)
        if not guest.seen:
            night, seated = table.round.night, guest.party.seated
            ns, ew = (telling.names(night, table.seats[side::2]) for side in (0, 1))
            absent = [one for seat, one in table.people.items() if seat not in seated]
            at = at._replace(sides=f"{ns} against {ew}", awaited=telling.names(night, absent))
        return super().context(request, guest, friends) | {"night": at}

    def summary(self, hands: Sequence[SeenHand]) -> Summary:
        headline, aside = super().summary(hands)
        return Summary(headline, f"Euchre night, {aside}")


def _table_of(game: Game) -> NightTable:
    """Read once for each reading of the game."""
    if not Game.night_table.is_cached(game):
        game.night_table = NightTable.objects.select_related("round__night").get(game=game)
    return game.night_table
