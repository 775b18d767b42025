"""What a choice cost, judged only on what the seat could know."""

from typing import NamedTuple

from table.bots import estimates, expert, network, search, unfamiliar
from table.engine import Action, Score, Seat, SeatView, Side

SLIP, MISTAKE, BLUNDER = 0.1, 0.25, 0.5
NETWORK_ERROR = 0.08  # in points; about how far the networks miss the gap between two actions
DEALS = 256
UNFAMILIAR_DEALS = 600  # where search has no help from the networks
WIDEST_ERROR = 0.15  # with more, a slip could not be told from a mistake


class Verdict(NamedTuple):
    best: Action
    gap: float  # the best action's value less the chosen one's, in points
    error: float  # of that estimate


def loss(gap: float, error: float) -> float:
    return max(0.0, gap - error)


def label(points_lost: float) -> str:
    steps = (("blunder", BLUNDER), ("mistake", MISTAKE), ("slip", SLIP))
    return next((name for name, least in steps if points_lost >= least), "good")


def is_real_choice(view: SeatView) -> bool:
    """Not a forced card, a choice among equal cards, or a play after the points are settled."""
    legal = view.legal()
    return not view.board.settled and any(not view.alike(legal[0], other) for other in legal[1:])


def judge(view: SeatView, action: Action) -> Verdict | None:
    """None for a choice that the coach cannot judge well."""
    board = view.board
    # Play-outs are the networks' work, and they have never played one against one.
    if board.lone_defender and len(board.tricks) < 3:
        return None
    best, values, _ = expert.assess(view)
    if view.alike(best, action):
        return Verdict(best, 0.0, 0.0)
    if unfamiliar.is_unfamiliar(view) or not (best.is_standard and action.is_standard):
        return _by_search_alone(view, best, action)
    gap = values[best] - values[action]
    if gap < SLIP:
        return Verdict(best, gap, NETWORK_ERROR)
    # The networks have blind spots, so nothing is marked down further than a search confirms.
    deals = search.sample(view, DEALS)
    better, chosen = search.play_out(view, deals, [best, action])
    found, variance = deals.mean_and_variance(better - chosen)
    trust = NETWORK_ERROR**2 / (NETWORK_ERROR**2 + variance)
    blend = trust * found + (1 - trust) * gap
    return Verdict(best, min(blend, found), NETWORK_ERROR * (1 - trust) ** 0.5)


def _by_search_alone(view: SeatView, best: Action, action: Action) -> Verdict | None:
    # The salt gives other deals than those that chose `best`.
    deals = unfamiliar.sample(view, UNFAMILIAR_DEALS, salt=1)
    better, chosen = search.play_out(view, deals, [best, action])
    gap, variance = deals.mean_and_variance(better - chosen)
    error = variance**0.5
    plain_anyway = gap - 2 * error >= BLUNDER or gap + 2 * error < SLIP
    return Verdict(best, gap, error) if error <= WIDEST_ERROR or plain_anyway else None


def chance_of_game(score: Score, dealer: Seat) -> float:
    """North-South's chance before a deal, were all four players experts."""
    ours, theirs = (max(0, score.needs(side)) for side in Side)
    return float(network.load().stakes.before_deal[ours, theirs, int(dealer.side is Side.NS)])


def point_value(view: SeatView) -> float:
    """How much of the game's chance one point of loss stands for in this hand."""
    chances = network.load().stakes.chance[estimates.situation(view)]
    return float(chances[5] - chances[3]) / 2
