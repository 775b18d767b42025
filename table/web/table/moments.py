"""The endings that the table stops to mark."""

from typing import NamedTuple

from table import words
from table.engine import Board, Card, Seat, Side


class Moment(NamedTuple):
    kind: str
    title: str
    line: str


class Claim(NamedTuple):
    line: str
    cards: tuple[Card, ...]

    @property
    def said(self) -> str:
        return f"{self.line} {words.sentence(words.listed([card.words for card in self.cards]))}."


def claimed(before: Board, end: Board, names: words.Names) -> Claim:
    """By the seat on turn in `before`. Its cards are those that it went on to play."""
    seat, since = before.turn, end.plays[len(before.plays) :]
    line = (
        "The rest are mine." if seat is Seat.SOUTH else f"{words.name(seat, names)} has the rest."
    )
    return Claim(line, tuple(card for player, card in since if player is seat))


def of(board: Board, names: words.Names) -> Moment | None:
    """A euchre, a march or a lone march, if the hand has ended in one."""
    if not (result := board.result) or not board.maker:
        return None
    ours = result.scorers is Side.NS
    if result.euchred:
        line = "We stopped them" if ours else "They stopped us"
        return Moment("euchre", "Euchred!", line)
    if not result.march:
        return None
    if result.alone:
        line = f"{words.name(board.maker, names)} took all five"
        return Moment("lone-march", "Lone march!", line)
    return Moment("march", "A march!", "We took all five" if ours else "They took all five")
