"""A friends' table with no cards for the viewer: the lobby, or the wait for the next deal."""

from dataclasses import dataclass

from django.urls import reverse

from table.engine import Score, Seat
from table.models import Guest
from table.web.play.company import Company
from table.web.play.forms import NewGameForm

NO_TURN_YET = "0.0"


@dataclass(frozen=True)
class Room:
    company: Company
    phase: str
    score: Score
    turn: str
    starter: str  # the name of whoever is to start the game; blank if the viewer may
    newcomer: bool
    cause: str
    new_game: NewGameForm

    @property
    def address(self) -> str:
        """Of its form."""
        return reverse("play-again" if self.phase == "game-over" else "move")

    @property
    def moving(self) -> str:
        """The field by which a guest changes seats. The host's is where the others count from."""
        return "to" if self.phase == "lobby" and not self.company.you.is_host else ""

    @property
    def moment(self) -> str:
        """While this stays the same, only the parts marked `data-live` can change."""
        return f"room {self.phase} {self.score.ns} {self.score.ew}"


def of(guest: Guest, company: Company, cause: str) -> Room:
    party, hand, starter = guest.party, guest.party.hand, guest.party.starter
    return Room(
        company=company,
        phase=_phase(guest),
        score=hand.score_after.seen_from(Seat(guest.seat)) if hand else Score(party.target),
        turn=hand.turn if hand else NO_TURN_YET,
        starter=starter.name if starter and not guest.may_start else "",
        newcomer=not guest.player.sittings.exists(),
        cause=cause,
        new_game=NewGameForm.of(guest.player),
    )


def _phase(guest: Guest) -> str:
    party = guest.party
    if not party.hand:
        return "lobby"
    if party.between_games:
        return "game-over"
    return "hand-over" if party.hand.over else "waiting"
