"""What a hand scores, and the score that lasts from hand to hand."""

from typing import NamedTuple

from table.engine.cards import Seat, Side

TARGETS = (5, 7, 10, 11)
LONE_MARCH = 4  # points, which is the most that a hand can score


class Result(NamedTuple):
    """How a played hand scored."""

    makers: Side
    tricks: int  # the makers'
    alone: bool
    defended_alone: bool = False

    @property
    def euchred(self) -> bool:
        return self.tricks < 3

    @property
    def march(self) -> bool:
        return self.tricks == 5

    @property
    def scorers(self) -> Side:
        return self.makers.other if self.euchred else self.makers

    @property
    def points(self) -> int:
        if self.march:
            return LONE_MARCH if self.alone else 2
        if self.euchred:
            return 4 if self.defended_alone else 2
        return 1

    def net(self, side: Side) -> int:
        return self.points if side is self.scorers else -self.points


class Score(NamedTuple):
    target: int | None  # None in a game that lasts a number of hands instead
    ns: int = 0
    ew: int = 0

    def of(self, side: Side) -> int:
        return self.ns if side is Side.NS else self.ew

    def net(self, side: Side) -> int:
        return self.of(side) - self.of(side.other)

    def needs(self, side: Side) -> int:
        assert self.target, "only a game with a target has points to go"
        return self.target - self.of(side)

    @property
    def winner(self) -> Side | None:
        """The side that has reached the target, if one has."""
        return next((side for side in Side if self.target and self.needs(side) <= 0), None)

    def seen_from(self, viewer: Seat) -> "Score":
        return Score(self.target, self.of(viewer.side), self.of(viewer.side.other))

    def after(self, result: Result | None) -> "Score":
        if result is None:
            return self
        if result.scorers is Side.NS:
            return Score(self.target, self.ns + result.points, self.ew)
        return Score(self.target, self.ns, self.ew + result.points)
