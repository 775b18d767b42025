"""A friends' table with no cards for the viewer: the lobby, or the wait for the next deal."""

from dataclasses import dataclass

from django.urls import reverse

from table.engine import Score, Seat
from table.models import Guest, Party, Sitting, TurnId


@dataclass(frozen=True)
class Room:
    phase: str
    score: Score
    turn_id: TurnId
    starter: str  # the name of whoever is to start the game; blank if the viewer may
    may_change_seats: bool
    newcomer: bool

    @property
    def address(self) -> str:
        """Where its form is sent."""
        return reverse("play-again" if self.phase == "game-over" else "move")


def of(guest: Guest) -> Room:
    party, hand, starter = guest.party, guest.party.hand, guest.party.starter
    return Room(
        phase=_phase(party),
        score=hand.score_after.seen_from(Seat(guest.seat)) if hand else Score(party.target),
        turn_id=party.game.turn_id,
        starter=starter.name if starter and not guest.may_start else "",
        may_change_seats=not hand and not guest.is_host,  # the others count seats from the host's
        newcomer=not Sitting.objects.of(guest.player).exists(),
    )


def _phase(party: Party) -> str:
    if not party.hand:
        return "lobby"
    if party.game.finished:
        return "game-over"
    return "hand-over" if party.hand.over else "waiting"
