"""A claim of the rest: when a seat is sure of every trick that is left, from its own view alone.

Every other seat, the partner included, is taken to hold the worst that it could, and to play it.
"""

from collections.abc import Iterable

from table.engine.actions import PLAYS, Action, IllegalError
from table.engine.board import Phase
from table.engine.cards import Card, Contract, Seat, Suit, in_suit
from table.engine.hand import Hand
from table.engine.view import SeatView


def sure_line(view: SeatView) -> list[Action]:
    """The seat's cards in an order in which each must take its trick. Empty if none is known."""
    board, trump = view.board, view.board.trump
    if not (view.on_turn and trump and board.phase is Phase.PLAY):
        return []
    if not board.trick:
        return _leads(view, view.held, trump)
    playable = sorted((one.card for one in view.legal() if one.card), key=lambda c: c.height(trump))
    threats = [one for seat in board.yet_to_play for one in _may_hold(view, seat)]
    for card in playable:
        safe = not any(threat.beats(card, trump) for threat in threats)
        if safe and card.beats(board.trick.best.card, trump):
            rest = [other for other in view.held if other != card]
            if (leads := _leads(view, rest, trump)) or not rest:
                return [PLAYS[card], *leads]
    return []


def _leads(view: SeatView, held: Iterable[Card], trump: Contract) -> list[Action]:
    """Trumps first, and each suit from the top."""
    held, board = list(held), view.board
    others = [seat for seat in Seat if seat is not view.seat and seat not in board.sitting_out]
    order: list[Card] = []
    for suit in sorted(Suit, key=lambda suit: suit is not trump):
        own = in_suit(held, suit, trump)[::-1]
        for seat in others:
            theirs = in_suit(_may_hold(view, seat), suit, trump)
            rounds = min(len(theirs), len(held))  # for which that seat could follow
            if any(theirs[-1].beats(card, trump) for card in own[:rounds]):
                return []
            if suit is trump and len(own) < rounds:  # it may keep one, to trump a side card with
                return []
        order += own
    return [PLAYS[card] for card in order]


def _may_hold(view: SeatView, seat: Seat) -> list[Card]:
    board = view.board
    voids = board.voids(seat)
    return [
        card
        for card in view.outstanding()
        if card.suit_under(board.trump) not in voids
        if card != board.upcard or seat is board.upcard_holder
    ]


def played_out(hand: Hand) -> list[Hand]:
    """Each step after a claim by the seat on turn. The others play their lowest cards."""
    claimant, trump, line = hand.board.turn, hand.board.trump, sure_line(hand.to_act)
    if not line:
        raise IllegalError("The rest of the tricks are not certain to be yours.")
    steps = []
    while not hand.over:
        cards = (action.card for action in hand.to_act.legal() if action.card)
        lowest = min(cards, key=lambda card: card.height(trump))
        hand = hand.after(line.pop(0) if hand.board.turn is claimant else PLAYS[lowest])
        steps.append(hand)
    return steps
