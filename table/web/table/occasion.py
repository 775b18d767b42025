"""All that the table is told about a hand, apart from its cards."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from table import words
from table.engine import Score, Seat

# They are drawn in `faces.svg`. No person can choose one, so no two at a table look the same.
COMPUTERS_FACES = {Seat.WEST: "raccoon", Seat.NORTH: "deer", Seat.EAST: "penguin"}


class Look(Protocol):
    """The viewer's settings for how the table looks and behaves."""

    @property
    def pace(self) -> str: ...
    @property
    def four_colour(self) -> bool: ...
    @property
    def confirm_cards(self) -> bool: ...
    @property
    def play_last_card(self) -> bool: ...
    @property
    def play_forced_cards(self) -> bool: ...
    @property
    def deal_next_hand(self) -> bool: ...
    @property
    def hide_played_cards(self) -> bool: ...


class ScoreLine(NamedTuple):
    """What the bar above the felt shows."""

    figures: dict[str, str]
    caption: str
    said: str = ""  # to a screen reader, as the hand ends

    @classmethod
    def us_and_them(cls, score: Score, caption: str) -> "ScoreLine":
        said = f"The score is us {score.ns}, them {score.ew}."
        return cls({"Us": str(score.ns), "Them": str(score.ew)}, caption, said)


class Occupant(NamedTuple):
    """A person who is shown in a seat."""

    face: str
    name: str
    tag: str  # such as "Away"


@dataclass(frozen=True, kw_only=True)
class Occasion:
    score: Score  # at the deal
    line_before: ScoreLine  # while the hand is being played
    line_after: ScoreLine  # once it is over
    computers: Mapping[Seat, str]  # their levels
    people: Mapping[Seat, Occupant] = field(default_factory=dict)
    stand_ins: Collection[int] = ()  # the steps at which a computer acted for a person
    claimed_at: int | None = None  # the step at which someone claimed the rest
    ends_the_game: bool = False
    answered: bool = False  # it is a question that has had its answer, so no move is offered
    news: str = ""  # from before the deal, which is told until South has moved

    @property
    def names(self) -> words.Names:
        """People go by their names, and computers by the compass."""
        people = {seat: one.name for seat, one in self.people.items()}
        return {**words.COMPASS, **people, Seat.SOUTH: words.COMPASS[Seat.SOUTH]}
