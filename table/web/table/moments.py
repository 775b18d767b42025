"""The endings that the table stops to mark."""

from typing import NamedTuple

from table import words
from table.engine import Board, Side


class Moment(NamedTuple):
    kind: str
    title: str
    line: str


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
