"""The one place where the table is turned. From here on, every viewer is South."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from table import words
from table.engine import Score, Seat, SeatView, Side, parse_card
from table.formats.records import Record
from table.models.games import ReviewKey, Sitting
from table.models.hands import Hand, Steps
from table.models.names import called


@dataclass(frozen=True)
class SeenHand:
    """A stored hand, as one sitting sees it."""

    hand: Hand
    sitting: Sitting

    @classmethod
    def in_play(cls, sitting: Sitting) -> "SeenHand | None":
        """The game's latest hand. None in a lobby, and while waiting for the next deal."""
        hand = sitting.game.latest_hand
        return cls(hand, sitting) if hand and sitting.covers(hand) else None

    @classmethod
    def all_of(cls, sitting: Sitting) -> list["SeenHand"]:
        return [cls(hand, sitting) for hand in sitting.game.all_hands if sitting.covers(hand)]

    @classmethod
    def last_of(cls, sitting: Sitting) -> "SeenHand":
        return cls.all_of(sitting)[-1]

    @property
    def key(self) -> ReviewKey:
        return self.sitting.game_key._replace(row=self.hand.pk)

    @property
    def seat(self) -> Seat:
        """The viewer's seat, by the table's own compass."""
        return Seat(self.sitting.seat)

    @cached_property
    def views(self) -> list[SeatView]:
        """At the deal and after each action."""
        return [step.view(Seat.SOUTH) for step in self.hand.replay(self.seat)]

    @property
    def face_up(self) -> Steps:
        """The same with every card, which may be seen only once every table has played the hand."""
        if not self.hand.over or self.hand.is_sealed:
            raise ValueError("The hand is still being played.")
        return self.hand.replay(self.seat)

    @property
    def record(self) -> Record:
        return Record(self.face_up[-1], frozenset(map(parse_card, self.hand.guessed.split())))

    @property
    def computers(self) -> dict[Seat, str]:
        """Who plays the other seats when the hand is tried again."""
        levels = {seat.seen_from(self.seat): level for seat, level in self.hand.levels.items()}
        return {seat: level for seat, level in levels.items() if seat is not Seat.SOUTH}

    @property
    def computers_dealt_in(self) -> dict[Seat, str]:
        """Of those, the ones whose seats no friend was dealt."""
        friends = self.friends
        return {seat: level for seat, level in self.computers.items() if seat not in friends}

    @property
    def friends(self) -> dict[Seat, str]:
        """The other people who were dealt this hand. One who deleted their history has no name."""
        people = self.hand.people
        return {
            seat.seen_from(self.seat): called(one, people.values())
            for seat, one in people.items()
            if seat is not self.seat
        }

    @property
    def names(self) -> words.Names:
        """People go by their names, and computers by the compass."""
        return {**words.COMPASS, **{seat: name for seat, name in self.friends.items() if name}}

    @property
    def stood_in_for(self) -> int:
        """How many of the viewer's moves a computer made."""
        return sum(self.views[step].on_turn for step in self.hand.stand_ins)

    @property
    def dealer(self) -> Seat:
        return Seat(self.hand.dealer).seen_from(self.seat)

    @property
    def maker(self) -> Seat | None:
        """Who made trump. It is known here only once the hand is over."""
        return Seat(self.hand.maker).seen_from(self.seat) if self.hand.maker else None

    @property
    def points(self) -> int:
        """The points that the viewer's side scored, less the other side's."""
        points = self.hand.points or 0
        return points if self.seat.side is Side.NS else -points

    @property
    def score(self) -> Score:
        return self.hand.score.seen_from(self.seat)

    @property
    def score_after(self) -> Score:
        return self.hand.score_after.seen_from(self.seat)
