"""The people at a friends' table, as one of them sees the others. No card comes into it."""

from dataclasses import dataclass
from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse

from table.coach import words
from table.engine import Seat, Side
from table.models import Guest, Party, Phrase
from table.models.options import levels
from table.web.common.lines import Line, lines
from table.web.common.links import Link, shareable

# Drawn in `faces.svg`. No person can choose one, so no two at a table look the same.
COMPUTERS_FACES = {Seat.WEST: "raccoon", Seat.NORTH: "deer", Seat.EAST: "penguin"}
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
    away: bool
    stood_in: bool
    dealt_in: bool
    waiting: bool  # for the next deal
    saying: str
    spoke_last: bool

    @property
    def tag(self) -> str:
        if self.stood_in:
            return "Auto"
        return "Away" if self.away else ""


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
        return ". ".join(filter(None, [ROLES[self.shown_at], self._state])) + "."

    @property
    def _state(self) -> str:
        if not self.person:
            return self.level.title()
        if self.person.stood_in:
            return "A computer is playing"
        if self.person.away:
            return "Away"
        return "Joins at the next deal" if self.person.waiting else ""


@dataclass(frozen=True)
class Company:
    party_id: int
    guest_id: int
    stamp: str
    way_back: str  # to the seat, or to the invitation if the seat has gone
    invitation: Link
    qr_address: str
    chairs: list[Chair]  # the viewer's first
    rules: str
    hints: bool
    games_us: int
    games_them: int
    phrases: list[Phrase]
    muted: bool
    awaited: Person | None  # the other person whose turn it is
    your_turn: bool
    last_hand: Line | None
    last_hand_ended_a_game: bool
    # The routes, and the ids of the forms, for what a guest can do besides playing.
    errands = ("say", "mute", "change-seat", "stand-in", "take-back")

    @property
    def you(self) -> Person | None:
        return self.chairs[0].person

    @property
    def has_room(self) -> bool:
        return any(not chair.person for chair in self.chairs)

    @property
    def playing(self) -> dict[Seat, Person]:
        return {
            one.shown_at: one.person for one in self.chairs if one.person and one.person.dealt_in
        }

    @property
    def computers(self) -> dict[Seat, str]:
        return {chair.shown_at: chair.level for chair in self.chairs if not chair.person}

    @property
    def names(self) -> words.Names:
        return {**words.COMPASS, **{seat: person.name for seat, person in self.playing.items()}}


def of(request: HttpRequest, guest: Guest) -> Company:
    party, viewer, muted = guest.party, Seat(guest.seat), guest.player.muted
    around = chairs(party, viewer, muted)
    to_act, path = party.to_act, reverse("invitation", args=[party.code])
    won = {Side.NS: party.won_ns, Side.EW: party.won_ew}
    return Company(
        party_id=party.pk,
        guest_id=guest.pk,
        stamp=party.stamp,
        way_back=f"{path}?from=table",
        invitation=shareable(request, path),
        qr_address=reverse("invitation-qr", args=[party.code]),
        chairs=around,
        rules=rules(party),
        hints=party.hints,
        games_us=won[viewer.side],
        games_them=won[viewer.side.other],
        phrases=[one for one in Phrase if party.between_hands or not one.judges_the_play],
        muted=muted,
        awaited=next((chair.person for chair in around[1:] if chair.seat is to_act), None),
        your_turn=to_act is viewer and guest.seen is not None,
        last_hand=_last_hand(guest),
        last_hand_ended_a_game=bool(party.hand and party.hand.number == 1),
    )


def chairs(party: Party, viewer: Seat, muted: bool) -> list[Chair]:
    """Round the table from the viewer's."""
    computers = levels(party.seated.keys(), party.level)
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
    house_rules = [rule.label for rule in party.rules.in_force]
    hints = "Hints are allowed." if party.hints else "No hints."
    return ". ".join([f"Games to {party.target}", *house_rules, hints])


def _person(guest: Guest, muted: bool) -> Person:
    spoken = [one.said_at for one in guest.party.seated.values() if one.said_at]
    return Person(
        guest_id=guest.pk,
        face=guest.face,
        name=guest.name,
        away=guest.away,
        stood_in=guest.stood_in,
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
    seen = [guest.sees(hand) for hand in guest.party.recent_hands[1:]]
    return next(iter(lines(filter(None, seen))), None)
