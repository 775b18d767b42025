"""The pages that lead to a friends' table, each as the one value that it shows."""

from dataclasses import dataclass

from django.http import QueryDict

from table.engine import Seat
from table.models import Face, Guest, Party, Player, Sitting
from table.web.friends import company
from table.web.friends.forms import AppearanceForm, CodeForm, JoinForm, TableForm
from table.web.friends.own_tables import OwnTable, own_tables


@dataclass(frozen=True)
class Index:
    form: TableForm
    code: CodeForm
    tables: list[OwnTable]
    cause: str


@dataclass(frozen=True)
class Invitation:
    host: str
    code: str
    chairs: list[company.Chair]
    rules: str
    under_way: bool
    held_cards: bool  # in the present hand
    full: bool
    own_sitting_id: int | None  # of a visitor who has a seat there already
    newcomer: bool
    form: JoinForm
    cause: str


@dataclass(frozen=True)
class Joining:
    code: CodeForm
    cause: str


@dataclass(frozen=True)
class Looks:
    sitting_id: int
    form: AppearanceForm
    cause: str


@dataclass(frozen=True)
class AreYouSure:
    sitting_id: int
    other_id: int | None = None  # the person who would lose a seat, if that is not the viewer
    other: str = ""
    seat: str = ""  # that person's, as the viewer sees it
    last_one: bool = False
    begun: bool = False


def index(player: Player, sent: QueryDict, cause: str) -> Index:
    return Index(TableForm.for_host(player, sent), CodeForm(), own_tables(player), cause)


def invitation(party: Party, player: Player, sent: QueryDict, cause: str) -> Invitation:
    own = party.guest_of(player)
    return Invitation(
        host=next(iter(party.seated.values())).name,
        code=party.code or "",
        chairs=company.chairs(party, Seat.SOUTH, muted=True),
        rules=company.rules(party),
        under_way=party.hand is not None,
        held_cards=bool(player.pk and party.hand and party.hand.dealt_to(player)),
        full=len(party.seated) == len(Seat),
        own_sitting_id=own.sitting_id if own else None,
        newcomer=not (player.pk and Sitting.objects.of(player).exists()),
        form=JoinForm.of(
            sent.get("name", player.name), sent.get("face") or player.face, party.free_faces
        ),
        cause=cause,
    )


def looks(guest: Guest, sent: QueryDict, cause: str) -> Looks:
    free = [face for face in Face if face in (guest.face, *guest.party.free_faces)]
    name, face = sent.get("name", guest.sitting.name), sent.get("face") or guest.face
    return Looks(guest.sitting_id, AppearanceForm.of(name, face, free), cause)
