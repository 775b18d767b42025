"""The suggested move, and the reason for any move: each set against the best of the others."""

from typing import NamedTuple

from table.bots import efforts, expert
from table.coach.explain import reasons
from table.coach.explain.reasons import Reason
from table.coach.grading import grades
from table.coach.principles.pairs import ENOUGH_TO_BID, Bids
from table.engine import PASS, Action, SeatView, Verb


class Hint(NamedTuple):
    action: Action
    runner_up: Action | None
    reason: Reason


def hint(view: SeatView, effort: efforts.Effort | None = None) -> Hint:
    assessment = expert.assess(view, effort or efforts.in_use.at_length)
    return explain(view, assessment.choice, assessment.values)


def explain(view: SeatView, action: Action, values: dict[Action, float]) -> Hint:
    if not grades.is_real_choice(view):
        return Hint(action, None, reasons.no_choice(view))
    others = [other for other in values if not view.alike(other, action)]
    if action.verb is Verb.UNDER:  # which three cards matters less than whether to
        others = [other for other in others if other.verb is not Verb.UNDER]
    if action.makes_trump:  # a hand worth a bid is not told why to keep its cards
        others = [other for other in others if other.is_standard] or others
    if action.makes_trump and not action.alone:  # nor a thin one why not to go alone
        others = [other for other in others if not _is_far_fetched(view, other)] or others
    rival = max(others, key=values.__getitem__)
    return Hint(action, rival, reasons.compare(view, action, rival, values[action] - values[rival]))


def _is_far_fetched(view: SeatView, bid: Action) -> bool:
    return bid.alone and Bids(view, bid, PASS).tricks <= ENOUGH_TO_BID
