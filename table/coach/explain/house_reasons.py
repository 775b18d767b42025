"""Why to call a misdeal, go under or defend alone, and why not to."""

from table.bots.casual import march_wins
from table.engine import MISDEAL, Action, Contract, SeatView, Suit, Verb, in_suit
from table.words import holding, some


def between(view: SeatView, move: Action, rival: Action) -> str | None:
    if not {move.verb, rival.verb} & {Verb.MISDEAL, Verb.UNDER, Verb.DEFEND}:
        return None
    if trump := view.board.trump:
        return _to_answer(view, move, trump)
    if move == MISDEAL:
        if rival.verb is Verb.UNDER:
            return "Three new cards would seldom save this hand, and a new deal is free."
        return "You have no king, queen or jack, and a new deal beats playing with these."
    if move.verb is Verb.UNDER:
        return _to_go_under(view, move, rival)
    offered = view.board.offered
    if lost := in_suit(rival.cards, offered, offered):
        return (
            f"If {offered.word} are ordered up, going under would cost {some(len(lost), 'trump')}."
        )
    return f"In {offered.word} you have {holding(view, offered)}, and this hand is worth keeping."


def _to_answer(view: SeatView, move: Action, trump: Contract) -> str:
    held = holding(view, trump)
    if move.alone:
        return f"You have {held}: a real chance of three tricks alone, for four points and not two."
    if march_wins(view):
        return "A euchre with your partner wins the game, so defending alone adds nothing."
    return f"You have {held}, too little to give up your partner's help."


def _to_go_under(view: SeatView, swap: Action, rival: Action) -> str | None:
    if rival == MISDEAL:
        return "Three new cards make this deal worth more to your side than a new one."
    offered = view.board.offered
    if rival.verb is Verb.UNDER:
        ours, theirs = (in_suit(one.cards, offered, offered) for one in (swap, rival))
        if len(theirs) <= len(ours):
            return None
        kept = next(card for card in reversed(theirs) if card not in ours)
        return f"It keeps the {kept.words}, which is a trump if the upcard is ordered up."
    for suit in Suit:  # low cards do win tricks in a suit that this hand could make trump
        lost = in_suit(swap.cards, suit, suit)
        if lost and len(in_suit(view.held, suit, suit)) >= 3:
            cost = some(len(lost), suit.singular)
            return f"It gives up {cost}, but the three undealt cards are worth more on average."
    return "Cards below a jack seldom win a trick, and the three undealt cards are likely better."
