"""The figures that club players keep: how often a seat makes trump, and what comes of it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from table.engine import JOKER, LONE_MARCH, Action, Board, Side, Suit

EXPERTS_FILE = Path(__file__).with_name("experts_calls.json")  # `recount.py` makes it
# The lines of a record. Those of a round are followed by a seat's place, from 1 on dealer's left.
FIRST_ROUND, SECOND_ROUND, NEXT, CROSSING, ALONE = "first", "second", "next", "crossing", "alone"


class Turn(NamedTuple):
    """One seat's bid in a hand that is over."""

    board: Board  # before the bid
    bid: Action
    net: int  # the points that the hand came to for that seat's side


@dataclass
class Calls:
    chances: int = 0
    calls: int = 0
    made: int = 0  # for a loner, with all five tricks
    euchred: int = 0


def turns(board: Board, actions: Iterable[Action], north_south: int) -> Iterator[tuple[int, Turn]]:
    """Every seat's, each with its step. `board` is as at the deal, and the points are net."""
    for step, action in enumerate(actions):
        if not board.naming_trump:
            return
        is_forced = board.stuck or board.upcard == JOKER
        if action.is_bid and not is_forced:
            net = north_south if board.turn.side is Side.NS else -north_south
            yield step, Turn(board, action, net)
        board = board.after(action)


def record(bids: Iterable[Turn]) -> dict[str, Calls]:
    lines: dict[str, Calls] = defaultdict(Calls)
    for turn in bids:
        for name, is_called in _chances(turn).items():
            line, enough = lines[name], LONE_MARCH if name == ALONE else 1
            line.chances += 1
            line.calls += is_called
            line.made += is_called and turn.net >= enough
            line.euchred += is_called and turn.net < 0
    return dict(lines)


def _chances(turn: Turn) -> dict[str, bool]:
    """The lines for which this turn was a chance, and whether it was taken."""
    board, bid = turn.board, turn.bid
    in_round, place = SECOND_ROUND if board.turned_down else FIRST_ROUND, board.passes % 4 + 1
    chances = {in_round: bid.makes_trump, f"{in_round} {place}": bid.makes_trump}
    if bid.makes_trump:
        chances[ALONE] = bid.alone
    if isinstance(bid.contract, Suit):
        chances[NEXT] = bid.contract is board.offered.next
        chances[CROSSING] = not chances[NEXT]
    return chances


@cache
def of_experts() -> dict[str, Calls]:
    counted = json.loads(EXPERTS_FILE.read_text(encoding="utf-8"))
    return {name: Calls(**line) for name, line in counted.items()}
