"""The casual level: a sound club player's rules of thumb."""

from table.bots.causes import Cause, Decision
from table.bots.counting import count
from table.engine import (
    DEFEND,
    DISCARDS,
    GIFTS,
    JOKER,
    MISDEAL,
    PASS,
    PLAYS,
    SEATS,
    Action,
    Card,
    Contract,
    NoTrump,
    Phase,
    SeatView,
    Trick,
    Verb,
    in_suit,
)

# In the points of `counting`.
ENOUGH_TO_BID, ENOUGH_ALONE = 60, 92
ENOUGH_IF_FORCED_ALONE, ENOUGH_TO_DEFEND = 84, 64
# The Benny wins a trick whoever calls, so it is more of a reason to go alone than to bid.
WITH_THE_JOKER, WITHOUT_THE_JOKER, ALONE_WITH_THE_JOKER = 66, 56, 86
GIFT_POINTS = 42  # that the best card of a partner, and the discard after it, add to a lone hand
# With no trump, the first lead is worth much.
WITH_THE_LEAD, WITHOUT_THE_LEAD = 6, -2


def choose(view: SeatView) -> Action:
    return decide(view).action


def decide(view: SeatView) -> Decision:
    board = view.board
    if board.calling_blind:
        return blind_call(view)
    if board.answering:
        if count_in_defence(view) < ENOUGH_TO_DEFEND:
            return Decision(DEFEND, Cause.COUNTS_TOO_LITTLE_ALONE)
        return alone_unless_needless(view, DEFEND, Cause.COUNTS_ENOUGH_ALONE)
    if board.phase is Phase.BID:
        bid = _bid(view)
        way_out = _way_out(view, bid.action)
        return Decision(way_out, Cause.WAY_OUT) if way_out else bid
    assert board.trump
    cards = [action.card for action in view.legal() if action.card]
    if board.giving:
        return best_card(view)
    if board.phase is Phase.DISCARD:
        card = _discard(cards, board.trump)
        alone_in_its_suit = in_suit(view.held, card.suit_under(board.trump), board.trump) == [card]
        if isinstance(board.trump, NoTrump):
            return Decision(DISCARDS[card], Cause.LOWEST_CARD)
        cause = Cause.MAKES_A_VOID if alone_in_its_suit else Cause.LEAST_USEFUL
        return Decision(DISCARDS[card], cause)
    card, cause = _follow(view, cards, board.trick) if board.trick else _lead(view)
    return Decision(PLAYS[card], cause)


def blind_call(view: SeatView) -> Decision:
    """One suit is as good as another, so it only takes care not to name the same one every time."""
    board, calls = view.board, view.legal()
    points = board.score.ns + board.score.ew if board.score else 0
    return Decision(calls[(points + SEATS.index(view.seat)) % len(calls)], Cause.BLIND)


def best_card(view: SeatView) -> Decision:
    card = max(view.held, key=lambda card: card.height(view.board.trump))
    return Decision(GIFTS[card], Cause.BEST_CARD)


def count_in_defence(view: SeatView) -> int:
    """Card by card, since a void is no use against a lone maker, who draws trump first."""
    assert view.board.trump
    return sum(count([card], view.board.trump, view.board.rules.deck) for card in view.held)


def march_wins(view: SeatView) -> bool:
    """Would two points do, so that going alone adds nothing?"""
    score = view.board.score
    return score is not None and score.needs(view.seat.side) <= 2


def alone_unless_needless(view: SeatView, action: Action, cause: Cause) -> Decision:
    """For a hand that is strong enough to play alone, for that cause."""
    if march_wins(view) and not action.alone:
        return Decision(action, Cause.MARCH_WOULD_WIN)
    return Decision(action._replace(alone=True), cause)


def best_bid(view: SeatView) -> Action | None:
    """That which counts highest, among those allowed. The one with a partner comes first."""
    bids = [bid for bid in view.legal() if bid.makes_trump]
    return max(bids, key=lambda bid: sum(worth(view, bid)), default=None)


def _bid(view: SeatView) -> Decision:
    if not (bid := best_bid(view)):
        return Decision(PASS, Cause.NO_BID_ALLOWED)
    board, (own, position) = view.board, worth(view, bid)
    gift = GIFT_POINTS if board.rules.partners_best else 0
    if bid.alone:
        if own + gift < ENOUGH_IF_FORCED_ALONE:
            return Decision(PASS, Cause.COUNTS_TOO_LITTLE_ALONE)
        return Decision(bid, Cause.COUNTS_ENOUGH_ALONE)
    if own + position < enough_to_bid(view):
        return forced(view, bid) or Decision(PASS, Cause.COUNTS_TOO_LITTLE)
    enough_alone = ALONE_WITH_THE_JOKER if JOKER in (*view.held, board.upcard) else ENOUGH_ALONE
    if own + gift + min(position, 0) >= enough_alone:
        return alone_unless_needless(view, bid, Cause.COUNTS_ENOUGH_ALONE)
    return Decision(bid, Cause.COUNTS_ENOUGH)


def enough_to_bid(view: SeatView) -> int:
    if not view.board.rules.benny:
        return ENOUGH_TO_BID
    return WITH_THE_JOKER if JOKER in view.held else WITHOUT_THE_JOKER


def forced(view: SeatView, bid: Action) -> Decision | None:
    """`bid`, if the seat may not pass."""
    if PASS in view.legal():
        return None
    return Decision(bid, Cause.STUCK if view.board.stuck else Cause.MUST_TAKE_THE_JOKER)


def _way_out(view: SeatView, bid: Action) -> Action | None:
    """Going under or a misdeal, if one is allowed and is better than `bid`."""
    board, legal = view.board, view.legal()

    def trumps_lost(swap: Action) -> int:
        return sum(card.suit is board.offered for card in swap.cards)

    swaps = [action for action in legal if action.verb is Verb.UNDER and trumps_lost(action) < 2]
    # The dealer's side has the better of a deal, and stays in it if it can change its cards.
    staying = swaps and view.seat.side is board.dealer.side
    if MISDEAL in legal and bid == PASS and not staying:
        return MISDEAL
    return min(swaps, key=trumps_lost) if swaps and not bid.alone else None


def worth(view: SeatView, bid: Action) -> tuple[int, int]:
    """The points in the hand, and the points for where it sits."""
    board, cards = view.board, list(view.held)
    trump, deck = board.contract_of(bid), board.rules.deck
    dealing = view.seat.side is board.dealer.side
    if isinstance(trump, NoTrump):
        leads = view.seat is board.dealer.left
        return count(cards, trump, deck), WITH_THE_LEAD if leads else WITHOUT_THE_LEAD
    if board.turned_down:
        # The dealer's side had no bower of the colour that it turned down.
        return count(cards, trump, deck), 6 if (trump is board.offered.next) != dealing else 0
    if view.seat is board.dealer:
        cards.remove(_discard(cards, trump))
        # A partner who may not assist can have passed a fair hand.
        return count([*cards, board.upcard], trump, deck), 6 if board.rules.canadian_loner else 2
    upcard = count([board.upcard], trump, deck)
    return count(cards, trump, deck), upcard // 2 if dealing else -upcard // 2


def _discard(cards: list[Card], trump: Contract) -> Card:
    """Make a void if a lone card allows it; otherwise drop the weakest."""
    if isinstance(trump, NoTrump):
        return min(cards, key=lambda card: card.height(trump))

    def keenness(card: Card) -> tuple[bool, bool, bool, int]:
        suit = card.suit_under(trump)
        length = len(in_suit(cards, suit, trump))
        return suit is trump, card.rank == "A", length > 1, card.height(trump)

    return min(cards, key=keenness)


def _lead(view: SeatView) -> tuple[Card, Cause]:
    board, trump = view.board, view.board.trump
    own = in_suit(view.held, trump, trump)
    side = sorted((c for c in view.held if c not in own), key=lambda c: -c.height(trump))
    tops = [card for card in side if view.is_top(card)]
    if not side and view.is_top(own[-1]):
        return own[-1], Cause.HIGHEST_OF_ALL_TRUMPS
    if not side:
        return own[0], Cause.LOWEST_OF_ALL_TRUMPS
    if isinstance(trump, NoTrump):
        return (tops[0], Cause.CASHES_A_WINNER) if tops else _from_the_longest_suit(side)
    assert board.maker
    if own and board.maker.side is view.seat.side and (lead := _trump_to_lead(view, own, tops)):
        return lead
    saving_ace = (
        board.alone and board.maker is not view.seat and len(tops) == 1 and not board.tricks
    )
    if saving_ace and len(side) > 1:
        return next(card for card in side if card not in tops), Cause.SAVES_A_WINNER
    if tops:
        return tops[0], Cause.CASHES_A_WINNER
    lowest = min(side, key=lambda card: (len(in_suit(side, card.suit, trump)), card.height(trump)))
    return lowest, Cause.SHORTEST_SUIT


def _from_the_longest_suit(strongest_first: list[Card]) -> tuple[Card, Cause]:
    suits = [card.suit for card in strongest_first]
    return max(strongest_first, key=lambda card: suits.count(card.suit)), Cause.LONGEST_SUIT


def _trump_to_lead(view: SeatView, own: list[Card], tops: list[Card]) -> tuple[Card, Cause] | None:
    """For the makers, who hold the trumps `own` and the side winners `tops`."""
    board, trump = view.board, view.board.trump
    drawn = not in_suit(view.outstanding(), trump, trump) or all(
        trump in board.voids(seat) for seat in board.opponents(view.seat)
    )
    first_round = not any(trick.led is trump for trick in board.tricks)
    lowest, highest = own[0], own[-1]
    if board.maker is not view.seat:
        return (highest, Cause.TRUMP_TO_PARTNER) if first_round and not drawn else None
    marching_alone = board.alone and not board.won(view.seat.side.other)
    if marching_alone and (drawn or view.is_top(highest)):
        return highest, Cause.TRUMPS_FIRST_ALONE
    if drawn:
        return None
    if view.is_top(highest) and (first_round or len(own) > 1 or tops):
        return highest, Cause.DRAWS_WITH_THE_BEST
    if first_round and len(own) >= (2 if tops else 3):
        return lowest, Cause.DRAWS_WITH_THE_LOWEST
    return None


def _follow(view: SeatView, cards: list[Card], trick: Trick) -> tuple[Card, Cause]:
    board, trump, best = view.board, view.board.trump, trick.best
    winners = sorted((c for c in cards if c.beats(best.card, trump)), key=lambda c: c.height(trump))
    last = all(seat is view.seat.partner for seat in board.yet_to_play)
    partners = best.seat is view.seat.partner
    ruffed = best.card.suit_under(trump) is not trick.led
    if not winners:
        return _throw(view, cards), Cause.CANNOT_WIN
    if partners and (last or ruffed or view.is_top(best.card)):
        return _throw(view, cards), Cause.PARTNER_IS_WINNING
    if last or winners[0].suit_under(trump) is not trick.led:
        return winners[0], Cause.CHEAPEST_WINNER
    if tops := [card for card in winners if view.is_top(card)]:
        return tops[0], Cause.BEST_OF_THE_SUIT
    if partners:
        return _throw(view, cards), Cause.PARTNER_IS_WINNING
    if trick.led is trump and view.seat.partner in board.yet_to_play:
        return _throw(view, cards), Cause.LEAVES_IT_TO_PARTNER
    return winners[-1], Cause.HIGHEST_WINNER


def _throw(view: SeatView, cards: list[Card]) -> Card:
    """The card least likely to be missed."""
    trump = view.board.trump
    can_ruff = bool(in_suit(view.held, trump, trump))

    def keenness(card: Card) -> tuple[bool, bool, bool, int]:
        suit = card.suit_under(trump)
        makes_void = can_ruff and len(in_suit(view.held, suit, trump)) == 1
        return suit is trump, view.is_top(card), not makes_void, card.height(trump)

    return min(cards, key=keenness)
