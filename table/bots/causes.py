"""The rules of thumb by which the beginner and the casual level come to an action."""

from enum import Enum, auto
from typing import NamedTuple

from table.engine import Action


class Cause(Enum):
    # Bids
    THREE_OF_A_SUIT = auto()
    NOT_THREE_OF_A_SUIT = auto()
    TOP_THREE_TRUMPS = auto()
    NOT_THE_TOP_THREE = auto()
    COUNTS_ENOUGH = auto()
    COUNTS_TOO_LITTLE = auto()
    COUNTS_ENOUGH_ALONE = auto()
    COUNTS_TOO_LITTLE_ALONE = auto()
    MARCH_WOULD_WIN = auto()
    STUCK = auto()
    NO_BID_ALLOWED = auto()
    WAY_OUT = auto()
    BLIND = auto()
    MUST_TAKE_THE_JOKER = auto()
    THREE_SURE_TRICKS = auto()
    # Discards
    LOWEST_CARD = auto()
    MAKES_A_VOID = auto()
    LEAST_USEFUL = auto()
    BEST_CARD = auto()  # passed to a lone partner
    # Leads
    STRONGEST_CARD = auto()  # with no trump
    HIGHEST_SIDE_CARD = auto()
    HIGHEST_OF_ALL_TRUMPS = auto()
    LOWEST_OF_ALL_TRUMPS = auto()
    TRUMP_TO_PARTNER = auto()
    TRUMPS_FIRST_ALONE = auto()
    DRAWS_WITH_THE_BEST = auto()
    DRAWS_WITH_THE_LOWEST = auto()
    SAVES_A_WINNER = auto()
    CASHES_A_WINNER = auto()
    SHORTEST_SUIT = auto()
    LONGEST_SUIT = auto()
    # Following
    CANNOT_WIN = auto()
    PARTNER_IS_WINNING = auto()
    LEAVES_IT_TO_PARTNER = auto()
    CHEAPEST_WINNER = auto()
    BEST_OF_THE_SUIT = auto()
    HIGHEST_WINNER = auto()


class Decision(NamedTuple):
    action: Action
    cause: Cause
