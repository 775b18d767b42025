"""Who may see a night, and who may change it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.http import Http404, HttpResponse

from table.models import Entrant, Night, NightTable
from table.web.common import following
from table.web.common.errors import refuse
from table.web.common.rates import limited, posting
from table.web.common.request import Request

NOT_IN_IT = (
    "This browser has no part in that night. The organiser may have released your name, or deleted "
    "the night. Ask for its link."
)
View = Callable[..., HttpResponse]


@dataclass(frozen=True)
class Member:
    """Someone with a part in a night: its organiser, a player who has claimed a name, or both."""

    night: Night
    organises: bool
    entrant_id: int | None

    @property
    def entrant(self) -> Entrant | None:
        return self.night.people.get(self.entrant_id or 0)

    @property
    def table(self) -> NightTable | None:
        """Their own in the present round."""
        present = self.night.present_round
        return present.table_of(self.entrant_id) if present and self.entrant_id else None

    def table_named(self, round_number: int, number: int) -> NightTable:
        for table in self.night.all_tables:
            if (table.round.number, table.number) == (round_number, number):
                return table
        raise Http404

    def may_watch(self, table: NightTable) -> bool:
        """Not while their own game goes on. In duplicate, only once they have played its deals."""
        own = self.table
        if not table.on_screens or table.round != self.night.present_round or table == own:
            return False
        if self.night.duplicate:
            return bool(own and own.game_is_over)
        return not (own and own.on_screens and not own.game_is_over)


def member(request: Request, night_id: int) -> Member | None:
    """A page that only keeps itself up to date is no visit, or its owner would never be away."""
    visitor = request.visitor
    if not following.is_asking_again(request) and not visitor.player:
        return None
    if not (visitor.known and (night := Night.objects.filter(pk=night_id).first())):
        return None
    player = visitor.known[0].player
    own = night.entrants.filter(player=player).order_by("pk").values_list("pk", flat=True).first()
    organises = night.organisers.contains(player)
    return Member(night, organises, own) if organises or own else None


def for_members(view: View) -> View:
    @wraps(view)
    @limited("changes to a night", when=posting)
    def checked(request: Request, night_id: int, **route: Any) -> HttpResponse:
        if not (found := member(request, night_id)):
            return refuse(request, 404, "Not your night", NOT_IN_IT, way_out="nights")
        return view(request, found, **route)

    return checked


def for_organisers(view: View) -> View:
    @wraps(view)
    @for_members
    def checked(request: Request, found: Member, **route: Any) -> HttpResponse:
        if not found.organises:
            cause = "Nothing has changed."
            return refuse(request, 403, "Only the organiser can do that", cause, way_out="nights")
        return view(request, found, **route)

    return checked
