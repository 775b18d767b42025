"""Why to take, or to leave, an action that a house rule brings."""

from table.bots.casual import march_wins
from table.coach.sentences import Reason, say
from table.coach.words import holding, some
from table.engine import MISDEAL, Action, SeatView, Suit, Verb, in_suit


def reason(view: SeatView, action: Action, rival: Action) -> Reason:
    """`rival` is the action that `action` is to be told apart from."""
    if trump := view.board.trump:
        if action.alone:
            return say("defend alone", holding=holding(view.held, trump))
        if march_wins(view):
            return say("euchre wins")
        return say("defend together", holding=holding(view.held, trump, only=True))
    if action == MISDEAL:
        return say("misdeal over under" if rival.verb is Verb.UNDER else "misdeal")
    if action.verb is Verb.UNDER:
        return _to_go_under(view, action, rival)
    return _to_stay(view, rival)


def _to_go_under(view: SeatView, swap: Action, rival: Action) -> Reason:
    if rival == MISDEAL:
        return say("under over misdeal")
    offered = view.board.upcard.suit

    def trumps_lost(action: Action) -> int:
        return len(in_suit(action.cards, offered, offered))

    if trumps_lost(rival) > trumps_lost(swap):
        kept = in_suit(set(rival.cards) - set(swap.cards), offered, offered)[-1]
        return say("under keeping", kept=kept.words)
    if rival.cards and rival != swap:
        return say("general")
    for suit in Suit:  # low cards do win tricks in a suit that this hand could make trump
        lost = in_suit(swap.cards, suit, suit)
        if lost and len(in_suit(view.held, suit, suit)) >= 3:
            return say("under anyway", lost=some(len(lost), suit.singular))
    return say("under")


def _to_stay(view: SeatView, rival: Action) -> Reason:
    offered = view.board.upcard.suit
    if lost := in_suit(rival.cards, offered, offered):
        return say("keep trumps", lost=some(len(lost), "trump"), suits=offered.word)
    return say("play on", holding=holding(view.held, offered), suits=offered.word)
