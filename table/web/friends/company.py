"""The people at a friends' table, as one of them sees the others. No card comes into it."""

import json
from dataclasses import dataclass, replace
from typing import NamedTuple

from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse

from table import words
from table.engine import Seat, Side
from table.models import Face, Game, Guest, Party, Phrase, SeenHand, Sitting, codes
from table.models.options import levels
from table.web.common.lines import Line, lines
from table.web.common.links import Link, shareable
from table.web.table.occasion import COMPUTERS_FACES, Occupant

ROLES = {
    Seat.SOUTH: "You",
    Seat.WEST: "West, on your left",
    Seat.NORTH: "North, your partner",
    Seat.EAST: "East, on your right",
}


class Person(NamedTuple):
    guest_id: int
    face: str
    name: str
    is_host: bool
    away: bool
    overdue: bool  # it has been their turn for a long time
    stood_in: bool
    dealt_in: bool
    waiting: bool  # for the next deal
    saying: str
    spoke_last: bool

    @property
    def holds_others_up(self) -> bool:
        return self.dealt_in and not self.stood_in and (self.away or self.overdue)


class Chair(NamedTuple):
    seat: Seat  # by the table's own compass
    shown_at: Seat
    person: Person | None
    level: str  # of the computer, if no person takes it
    beside: str  # what a person would be in it

    @property
    def face(self) -> str:
        return self.person.face if self.person else COMPUTERS_FACES[self.shown_at]

    @property
    def about(self) -> str:
        host = "The host" if self.person and self.person.is_host else ""
        return ". ".join(filter(None, [ROLES[self.shown_at], host, self._state])) + "."

    @property
    def _state(self) -> str:
        if not self.person:
            return self.level.title()
        if self.person.stood_in:
            return "A computer is playing"
        if self.person.away:
            return "Away"
        return "Joins at the next deal" if self.person.waiting else ""


class Invite(NamedTuple):
    link: Link
    qr_address: str
    short_code: str

    @classmethod
    def by(cls, request: HttpRequest, route: str, code: str, short_code: str) -> "Invite":
        """The QR code's route has the link's name with "-qr" after it."""
        link, qr = (reverse(name, args=[code]) for name in (route, f"{route}-qr"))
        return cls(shareable(request, link), qr, codes.in_two_groups(short_code))


@dataclass(frozen=True)
class Company:
    party_id: int
    guest_id: int
    sitting_id: int
    stamp: str
    way_back: str  # to the seat, or to where another can be had if it has gone
    invite: Invite | None  # a table at a night has none
    chairs: tuple[Chair, ...]  # the viewer's first
    rules: str
    next_rules: str  # of the next game, with its computers' level
    in_a_game: bool
    games_us: int
    games_them: int
    phrases: tuple[Phrase, ...]
    muted: bool
    awaited: Person | None  # the other person whose turn it is
    your_turn: bool
    behind: bool  # friends have dealt again, and the table shows how the hand before ended
    last_hand: Line | None
    last_game: str  # how it ended, for someone who may have missed that
    face_taken: str  # the viewer's own choice, which another person here has
    own_face: str
    # The routes, and the ids of the forms, for what a guest can do besides playing.
    side_forms = (
        "say", "mute", "change-seat", "take-partner", "stand-in", "take-back", "new-link",
    )  # fmt: skip

    @property
    def apart_from_the_turn(self) -> "Company":
        """It stays the same from move to move, so what shows only this need not be drawn again."""
        return replace(self, stamp="", awaited=None, your_turn=False, behind=False, last_game="")

    @property
    def you(self) -> Person:
        assert self.chairs[0].person
        return self.chairs[0].person

    @property
    def people(self) -> str:
        """As JSON, for the script that tells who has come and gone."""
        here = (chair.person for chair in self.chairs if chair.person)
        return json.dumps({person.guest_id: person.name for person in here}, ensure_ascii=False)

    @property
    def has_room(self) -> bool:
        return any(not chair.person for chair in self.chairs)

    @property
    def partner(self) -> Person | None:
        return self.chairs[2].person

    @property
    def news(self) -> str:
        """A friend may have dealt before the viewer had seen how the last hand ended."""
        if not self.last_hand or self.last_game:
            return ""
        result = filter(None, [self.last_hand.text, self.last_hand.points.lower()])
        return f"Last hand: {', '.join(result)}"


def of(request: HttpRequest, guest: Guest, seen: SeenHand | None, way_back: str) -> Company:
    """`seen` is the hand that is being shown. Seats may have changed since, if it ended a game."""
    party, muted = guest.party, guest.player.muted
    around, viewer = chairs(party, Seat(guest.seat), muted), seen.seat if seen else Seat(guest.seat)
    to_act = party.hand.to_act(viewer) if party.hand else None
    won = {Side.NS: party.won_ns, Side.EW: party.won_ew}
    wanted_face = guest.player.face
    face_is_taken = wanted_face not in (guest.face, "", *party.free_faces)
    return Company(
        party_id=party.pk,
        guest_id=guest.pk,
        sitting_id=guest.sitting_id,
        stamp=party.stamp,
        way_back=way_back,
        invite=_invite(request, party),
        chairs=tuple(around),
        rules=rules(party),
        next_rules=_next_rules(party),
        in_a_game=party.in_a_game,
        games_us=won[viewer.side],
        games_them=won[viewer.side.other],
        phrases=tuple(one for one in Phrase if party.between_hands or not one.judges_the_play),
        muted=muted,
        awaited=next((chair.person for chair in around[1:] if chair.seat is to_act), None),
        your_turn=to_act == guest.seat and guest.seen is not None,
        behind=seen is not None and seen.hand != party.hand,
        last_hand=_last_hand(guest),
        last_game=_last_game(guest, seen) if seen else "",
        face_taken=Face(wanted_face).label if face_is_taken else "",
        own_face=Face(guest.face).label,
    )


def _invite(request: HttpRequest, party: Party) -> Invite | None:
    if not (party.code and party.short_code):
        return None
    return Invite.by(request, "invitation", party.code, party.short_code)


def occupants(viewer: Guest, seen: SeenHand) -> dict[Seat, Occupant]:
    """Those who hold cards in that hand, in the seats that the cards were dealt to."""
    return {
        theirs.seat.seen_from(seen.seat): Occupant(guest.face, guest.name, _tag(guest))
        for guest in viewer.party.seated.values()
        if (theirs := guest.sees(seen.hand))
    }


def _tag(guest: Guest) -> str:
    if guest.sitting.stood_in:
        return "Auto"
    return "Away" if guest.away else ""


def chairs(party: Party, viewer: Seat, muted: bool) -> list[Chair]:
    """In order round the table, from the viewer's own."""
    computers = levels(party.seated.keys(), party.level)
    if party.hand and party.in_a_game:
        computers = party.hand.levels
    around = [
        Chair(
            seat=seat,
            shown_at=seat.seen_from(viewer),
            person=_person(party.seated[seat], muted) if seat in party.seated else None,
            level=computers[seat],
            beside=_beside(party, seat),
        )
        for seat in Seat
    ]
    return sorted(around, key=lambda chair: list(Seat).index(chair.shown_at))


def rules(party: Party) -> str:
    """The rules of the game under way, or else of the next."""
    options = party if party.by_invitation and not party.in_a_game else party.game
    return ". ".join([*_options(options), "Hints are allowed." if party.hints else "No hints."])


def _next_rules(party: Party) -> str:
    sides_with_people = {seat.side for seat in party.seated}
    level = [f"The computers on the other side play at the {party.level} level"]
    return ". ".join(_options(party) + (level if len(sides_with_people) == 1 else [])) + "."


def _options(options: Game | Party) -> list[str]:
    hands = options.hand_limit if isinstance(options, Game) else None
    length = f"A round of {hands} hand{pluralize(hands)}" if hands else f"Games to {options.target}"
    return [length, *words.house_rules(options.rules)]


def _person(guest: Guest, muted: bool) -> Person:
    spoken = [one.said_at for one in guest.party.seated.values() if one.said_at]
    return Person(
        guest_id=guest.pk,
        face=guest.face,
        name=guest.name,
        is_host=guest.is_host,
        away=guest.away,
        overdue=guest.keeps_others_waiting,
        stood_in=guest.sitting.stood_in,
        dealt_in=guest.seen is not None,
        waiting=bool(guest.party.hand) and not guest.seen,
        saying=Phrase(guest.said).label if guest.speaking and not muted else "",
        spoke_last=guest.said_at == max(spoken, default=None),
    )


def _beside(party: Party, seat: Seat) -> str:
    if partner := party.seated.get(seat.partner):
        return f"{partner.name}’s partner"
    return "As an opponent"


def _last_hand(guest: Guest) -> Line | None:
    """Anyone may deal, so the way to the hand before stays open."""
    seen = guest.sees(hand) if (hand := guest.party.previous_hand) else None
    return lines([seen])[0] if seen else None


def _last_game(guest: Guest, seen: SeenHand) -> str:
    """Anyone may start the next game, so this is told until the person plays in that one."""
    if seen.hand.ends_the_game or (not guest.sitting.stood_in and _has_moved(seen)):
        return ""
    earlier = Sitting.objects.of(guest.player).filter(game__party=guest.party, game__finished=True)
    if not (last := earlier.filter(last_hand=None, game__lt=seen.hand.game_id).first()):
        return ""
    score = SeenHand.last_of(last).score_after
    won = "won" if score.winner is Side.NS else "lost"
    return f"You {won} the last game, {score.ns} to {score.ew}."


def _has_moved(seen: SeenHand) -> bool:
    """Whether the viewer has made a move of their own in this game."""
    hands = SeenHand.all_of(seen.sitting)
    if any(one.hand.over and seen.seat not in one.hand.absent for one in hands):
        return True
    return sum(view.on_turn for view in seen.views[:-1]) > seen.stood_in_for
