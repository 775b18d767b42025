"""What a move is for, in terms of the cards. Unlike a principle, every move has a purpose."""

from table.bots.casual import march_wins
from table.coach.explain import card_purposes
from table.coach.principles.bid_pairs import Bids
from table.coach.principles.card_pairs import Cards
from table.engine import MISDEAL, PASS, Action, SeatView, Verb, in_suit
from table.words import listed, the


def of(view: SeatView, move: Action, rival: Action) -> str:
    """Words that can follow "It". They bring out what tells `move` from `rival`."""
    if move.card and rival.card:
        return card_purposes.of(Cards(view, move.card, rival.card))
    if view.board.calling_blind:
        return "is as good a guess as any"
    if move.verb is Verb.DEFEND:
        return "tries for a euchre worth four" if move.alone else "keeps your partner's help"
    if move.verb is Verb.UNDER:
        kept = [the(card, None) for card in rival.cards if card not in move.cards]
        return f"keeps {listed(kept)}" if kept else "gets three new cards"
    if move == MISDEAL:
        return "gets a new deal"
    if move == PASS:
        return _of_a_pass(view)
    return _of_making_trump(Bids(view, move, rival if rival.is_bid else PASS))


def _of_making_trump(bids: Bids) -> str:
    board, alone = bids.board, bids.move.alone
    if bids.same_suit:
        return "tries for four points" if alone else "keeps your partner's help"
    if bids.rival != PASS:
        aim = "tries for four points" if alone else "plays for three tricks"
        own = [the(card, bids.trump) for card in in_suit(bids.cards, bids.trump, bids.trump)]
        return f"{aim} with {listed(own[::-1]) if 0 < len(own) <= 2 else bids.holding}"
    if alone:
        return "tries for four points"
    if bids.assists:
        return f"gives your partner {the(board.upcard, bids.trump)} as a trump"
    if board.passes == 7:
        return "gives your side a chance to score"
    if bids.enough:
        return "should make a point, with a little help from your partner"
    if bids.orders_them_up:
        return "keeps the other side from going alone, at the risk of a euchre"
    return "leans on your partner, and stops the other side from choosing trump"


def _of_a_pass(view: SeatView) -> str:
    board = view.board
    if board.passes == 7:
        return "throws the hand in, at no risk"
    if board.turned_down:
        return "risks no euchre, and leaves the call to the others"
    if view.seat is board.dealer:
        return "risks no euchre, and may let your side call another suit"
    if view.seat.partner is board.dealer:
        return "lets your partner decide" + ("" if march_wins(view) else ", and perhaps go alone")
    return "gives the dealer nothing, and keeps your cards for defence"
