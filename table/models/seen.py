"""The one place where the table is turned. From here on, every viewer is South."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from table import engine
from table.engine import Score, Seat, SeatView, Side
from table.models.games import Hand, Key, Sitting
from table.models.options import Face


@dataclass(frozen=True)
class SeenHand:
    """A stored hand, as one sitting sees it."""

    hand: Hand
    sitting: Sitting

    @classmethod
    def latest(cls, sitting: Sitting) -> "SeenHand":
        return cls(sitting.game.hands.latest("number"), sitting)

    @classmethod
    def all_of(cls, sitting: Sitting) -> list["SeenHand"]:
        return [cls(hand, sitting) for hand in sitting.game.dealt if sitting.covers(hand)]

    @property
    def key(self) -> Key:
        return self.sitting.game_key._replace(row=self.hand.pk)

    @property
    def seat(self) -> Seat:
        """By the table's own compass."""
        return Seat(self.sitting.seat)

    @cached_property
    def views(self) -> list[SeatView]:
        """At the deal and after each action."""
        return [step.view(Seat.SOUTH) for step in self._steps]

    @property
    def face_up(self) -> list[engine.Hand]:
        """The same with every card, which may be seen only once the hand is over."""
        if not self.hand.over:
            raise ValueError("The hand is still being played.")
        return self._steps

    @cached_property
    def _steps(self) -> list[engine.Hand]:
        return self.hand.replay(self.seat)

    @property
    def computers(self) -> dict[Seat, str]:
        """Who plays the other seats when the hand is tried again."""
        levels = {seat.seen_from(self.seat): level for seat, level in self.hand.levels.items()}
        return {seat: level for seat, level in levels.items() if seat is not Seat.SOUTH}

    @property
    def friends(self) -> dict[Seat, Face | None]:
        """The other people who were dealt this hand. One who deleted their history has no face."""
        return {
            seat.seen_from(self.seat): Face(one.face) if one.face else None
            for seat, one in self.hand.people.items()
            if seat is not self.seat
        }

    @property
    def stood_in_for(self) -> int:
        """How many of the viewer's moves a computer made."""
        return sum(self.views[step].on_turn for step in self.hand.stand_ins)

    @property
    def dealer(self) -> Seat:
        return Seat(self.hand.dealer).seen_from(self.seat)

    @property
    def maker(self) -> Seat | None:
        """Of a finished hand."""
        return Seat(self.hand.maker).seen_from(self.seat) if self.hand.maker else None

    @property
    def points(self) -> int:
        """The viewer's side's, net."""
        points = self.hand.points or 0
        return points if self.seat.side is Side.NS else -points

    @property
    def score(self) -> Score:
        return self.hand.score.seen_from(self.seat)

    @property
    def score_after(self) -> Score:
        return self.hand.score_after.seen_from(self.seat)
