from datetime import date
from functools import cache, partial

from django.urls import reverse

from table.models import Game, Guest, SeenHand, Sitting
from table.store import parties, party_games
from table.web.common.request import Request
from table.web.common.tables import Drawing
from table.web.friends import company, own_tables, room
from table.web.play.kinds import Extras, Kind, NextOptions

SEAT_IS_KEPT = (
    "This starts a game on your own. You keep your seat here, and the home page leads back to it."
)


class Friends(Kind):
    """A game to a target at a table by invitation, whose guests gather in a lobby first."""

    name = "friends"
    template, room_template = "friends/table.html", "friends/room.html"

    def why_no_hints(self, game: Game) -> str:
        return "" if game.party and game.party.hints else "Hints are off at this table."

    def extras(self, request: Request, seen: SeenHand) -> Extras:
        guest = guest_of(seen.sitting)
        friends = company.of(request, guest, seen, self.way_back(guest))
        return Extras(
            self.context(request, guest, friends), company.occupants(guest, seen), friends.news
        )

    def next_options(self, sitting: Sitting) -> NextOptions:
        party = sitting.game.party
        if party and party.host and party.host.player_id == sitting.player_id:
            return NextOptions("From this table’s next game", party)
        return NextOptions("From your next game on your own")

    def without_cards(self, request: Request, sitting: Sitting, cause: str) -> Drawing:
        guest = guest_of(sitting)
        friends = company.of(request, guest, None, self.way_back(guest))
        context = self.context(request, guest, friends)
        return Drawing(self.room_template, context | {"room": room.of(guest), "cause": cause})

    def leave_the_lobby(self, sitting: Sitting, day: date) -> Sitting:
        if sitting.game.latest_hand:
            return super().leave_the_lobby(sitting, day)
        return party_games.start(guest_of(sitting), day, self.deal)

    def way_back(self, guest: Guest) -> str:
        """Where a page goes to refresh itself, or once its seat has gone."""
        return reverse("invitation", args=[guest.party.code], query={"from": guest.party_id})

    def context(
        self, request: Request, guest: Guest, friends: company.Company
    ) -> dict[str, object]:
        return {
            "company": friends,
            "redrawn_often": True,
            "what_is_kept": SEAT_IS_KEPT,
            "title": "Your turn" if friends.your_turn else self.title,
            "waiting": cache(partial(own_tables.waiting, request.visitor, friends.party_id)),
        }


def guest_of(sitting: Sitting | None) -> Guest:
    """The person who holds that sitting at a friends' table."""
    party = sitting.game.party if sitting else None
    if not (sitting and party and (guest := party.guest_of(sitting.player))):
        raise parties.RefusedError(parties.NO_SEAT)
    return guest
