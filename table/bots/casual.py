"""The casual level: a sound club player's rules of thumb."""

from collections.abc import Sequence

from table.engine import (
    DEFEND,
    DISCARDS,
    MISDEAL,
    PASS,
    PLAYS,
    Action,
    Card,
    Phase,
    SeatView,
    Suit,
    Trick,
    Verb,
    in_suit,
    trumps,
)

# A hand is counted in points, of which about 25 make a trick.
TRUMP_POINTS = (30, 25, 20, 17, 16, 15, 14)
ACE_POINTS, VOID_POINTS = 11, 4
ENOUGH_TO_BID, ENOUGH_ALONE = 60, 92
ENOUGH_IF_FORCED_ALONE, ENOUGH_TO_DEFEND = 84, 64


def choose(view: SeatView) -> Action:
    board = view.board
    if board.answering:
        return alone_if(view, DEFEND, count_in_defence(view) >= ENOUGH_TO_DEFEND)
    if board.phase is Phase.BID:
        bid = _bid(view)
        return _way_out(view, bid) or bid
    assert board.trump
    cards = [action.card for action in view.legal() if action.card]
    if board.phase is Phase.DISCARD:
        return DISCARDS[_discard(cards, board.trump)]
    return PLAYS[_follow(view, cards, board.trick) if board.trick else _lead(view)]


def count(cards: Sequence[Card], trump: Suit) -> int:
    """Points for trumps, side aces, and voids that there are trumps to ruff."""
    points = [p for card, p in zip(trumps(trump), TRUMP_POINTS, strict=True) if card in cards]
    aces = sum(card.rank == "A" and card.suit is not trump for card in cards)
    voids = 4 - len({trump, *(card.suit_under(trump) for card in cards)})
    total = sum(points) + ACE_POINTS * aces
    if len(points) > 1:
        total += VOID_POINTS * voids
    return total


def count_for_bid(view: SeatView, bid: Action) -> int:
    return _worth(view, bid.suit or view.board.upcard.suit)[0]


def count_in_defence(view: SeatView) -> int:
    """Card by card, since a void is no use against a lone maker, who draws trump first."""
    assert view.board.trump
    return sum(count([card], view.board.trump) for card in view.held)


def march_wins(view: SeatView) -> bool:
    """Would two points do, so that going alone adds nothing?"""
    score = view.board.score
    return score is not None and score.needs(view.seat.side) <= 2


def alone_if(view: SeatView, together: Action, strong_enough: bool) -> Action:
    alone = together._replace(alone=True)
    return alone if strong_enough and alone in view.legal() and not march_wins(view) else together


def _bid(view: SeatView) -> Action:
    board = view.board
    bids = [bid for bid in view.legal() if bid.makes_trump]
    worth = {bid: _worth(view, bid.suit or board.upcard.suit) for bid in bids}
    if not worth:
        return PASS
    bid = max(bids, key=lambda bid: sum(worth[bid]))  # the one with a partner comes first
    own, position = worth[bid]
    if bid.alone:
        return bid if own >= ENOUGH_IF_FORCED_ALONE else PASS
    if own + position < ENOUGH_TO_BID and not board.stuck:
        return PASS
    return alone_if(view, bid, own + min(position, 0) >= ENOUGH_ALONE)


def _way_out(view: SeatView, bid: Action) -> Action | None:
    """Going under or a misdeal, if one is allowed and is better than `bid`."""
    board, legal = view.board, view.legal()

    def trumps_lost(swap: Action) -> int:
        return sum(card.suit is board.upcard.suit for card in swap.cards)

    swaps = [action for action in legal if action.verb is Verb.UNDER and trumps_lost(action) < 2]
    # The dealer's side has the better of a deal, and stays in it if it can change its cards.
    staying = swaps and view.seat.side is board.dealer.side
    if MISDEAL in legal and bid == PASS and not staying:
        return MISDEAL
    return min(swaps, key=trumps_lost) if swaps and not bid.alone else None


def _worth(view: SeatView, trump: Suit) -> tuple[int, int]:
    """The points in the hand, and the points for where it sits."""
    board, cards = view.board, list(view.held)
    dealing = view.seat.side is board.dealer.side
    if board.turned_down:
        # The dealer's side had no bower of the colour that it turned down.
        return count(cards, trump), 6 if (trump is board.upcard.suit.next) != dealing else 0
    if view.seat is board.dealer:
        cards.remove(_discard(cards, trump))
        # A partner who may not assist can have passed a fair hand.
        return count([*cards, board.upcard], trump), 6 if board.rules.canadian_loner else 2
    upcard = count([board.upcard], trump)
    return count(cards, trump), upcard // 2 if dealing else -upcard // 2


def _discard(cards: list[Card], trump: Suit) -> Card:
    """Make a void if a lone card allows it; otherwise drop the lowest."""

    def keenness(card: Card) -> tuple[bool, bool, bool, int]:
        suit = card.suit_under(trump)
        length = len(in_suit(cards, suit, trump))
        return suit is trump, card.rank == "A", length > 1, card.height(trump)

    return min(cards, key=keenness)


def _lead(view: SeatView) -> Card:
    board, trump = view.board, view.board.trump
    own = in_suit(view.held, trump, trump)
    side = sorted((c for c in view.held if c not in own), key=lambda c: -c.height(trump))
    tops = [card for card in side if view.is_top(card)]
    if not side:
        return own[-1] if view.is_top(own[-1]) else own[0]
    assert board.maker
    if own and board.maker.side is view.seat.side and (card := _trump_to_lead(view, own, tops)):
        return card
    saving_ace = (
        board.alone and board.maker is not view.seat and len(tops) == 1 and not board.tricks
    )
    if saving_ace and len(side) > 1:
        return next(card for card in side if card not in tops)
    if tops:
        return tops[0]
    return min(side, key=lambda card: (len(in_suit(side, card.suit, trump)), card.height(trump)))


def _trump_to_lead(view: SeatView, own: list[Card], tops: list[Card]) -> Card | None:
    """For the makers, who hold the trumps `own` and the side winners `tops`."""
    board, trump = view.board, view.board.trump
    drawn = not in_suit(view.outstanding(), trump, trump) or all(
        trump in board.voids(seat) for seat in board.opponents(view.seat)
    )
    first_round = not any(trick.led is trump for trick in board.tricks)
    lowest, highest = own[0], own[-1]
    if board.maker is not view.seat:
        return highest if first_round and not drawn else None
    marching_alone = board.alone and not board.won(view.seat.side.other)
    if marching_alone and (drawn or view.is_top(highest)):
        return highest
    if drawn:
        return None
    if view.is_top(highest) and (first_round or len(own) > 1 or tops):
        return highest
    if first_round and len(own) >= (2 if tops else 3):
        return lowest
    return None


def _follow(view: SeatView, cards: list[Card], trick: Trick) -> Card:
    board, trump, best = view.board, view.board.trump, trick.best
    winners = sorted((c for c in cards if c.beats(best.card, trump)), key=lambda c: c.height(trump))
    last = all(seat is view.seat.partner for seat in board.yet_to_play)
    partners = best.seat is view.seat.partner
    ruffed = best.card.suit_under(trump) is not trick.led
    if not winners or (partners and (last or ruffed or view.is_top(best.card))):
        return _throw(view, cards)
    if last or winners[0].suit_under(trump) is not trick.led:
        return winners[0]
    if tops := [card for card in winners if view.is_top(card)]:
        return tops[0]
    if partners or (trick.led is trump and view.seat.partner in board.yet_to_play):
        return _throw(view, cards)
    return winners[-1]


def _throw(view: SeatView, cards: list[Card]) -> Card:
    """The card least likely to be missed."""
    trump = view.board.trump
    can_ruff = bool(in_suit(view.held, trump, trump))

    def keenness(card: Card) -> tuple[bool, bool, bool, int]:
        suit = card.suit_under(trump)
        makes_void = can_ruff and len(in_suit(view.held, suit, trump)) == 1
        return suit is trump, view.is_top(card), not makes_void, card.height(trump)

    return min(cards, key=keenness)
