"""The suggested move, and one true sentence that says why."""

from typing import NamedTuple

from table.bots import expert
from table.coach import bid_reasons
from table.coach.card_reasons import Case
from table.coach.sentences import Reason, say
from table.engine import Action, SeatView, Verb

# These say that a move is best, which only the expert's own choice has earned.
JUDGEMENTS = {"general", "thin", "close", "play on", "under anyway", "under over misdeal"}


class Hint(NamedTuple):
    action: Action
    reason: Reason


def hint(view: SeatView) -> Hint:
    assessment = expert.assess(view)
    return Hint(assessment.choice, explain(view, assessment.choice, assessment))


def answer(view: SeatView, best: Action, chosen: Action) -> Reason:
    """Why `best` is best, for someone who chose `chosen`."""
    if chosen == best:
        return explain(view, best, expert.assess(view))
    return compare(view, best, chosen)


def explain(view: SeatView, action: Action, assessment: expert.Assessment) -> Reason:
    """Why `action` rather than the best of the others."""
    others = [other for other in view.legal() if not view.alike(other, action)]
    if action.verb is Verb.UNDER:  # which three cards matters less than whether to
        others = [other for other in others if other.verb is not Verb.UNDER]
    elif action.makes_trump:  # and a hand that can make trump needs no reason to be kept
        others = [other for other in others if other.is_bid]
    reason = compare(view, action, max(others, key=assessment.values.__getitem__, default=action))
    return say("habit") if reason.kind in JUDGEMENTS and action != assessment.choice else reason


def compare(view: SeatView, action: Action, rival: Action) -> Reason:
    """A fact in favour of `action`; where there is one, a fact that sets it apart from `rival`."""
    if not action.card or not rival.card:
        return bid_reasons.reason(view, action, rival)
    shared = {reason.kind for reason in Case(view, rival.card).reasons()}
    reasons = Case(view, action.card).reasons()
    return min(reasons, key=lambda reason: reason.kind in shared, default=say("general"))
