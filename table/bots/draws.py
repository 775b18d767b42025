"""Dealing the cards that a seat cannot see, evenly among the ways that fit its view."""

from collections.abc import Sequence

import numpy as np

from table.bots.bits import PLACES, Ints
from table.engine import HAND_SIZE, SEATS, Board, Card, IllegalError, Seat, SeatView, small_cards
from table.engine.hand import TAKEN_GOING_UNDER

NO_DEAL_FITS = "No deal fits this position: some seat has broken a rule."


def unsettled(board: Board) -> set[Seat]:
    """The seats that have had a discard under a house rule, so that their plays bind their dealt
    cards only loosely. `draw` leaves their voids and discards for its caller to settle."""
    seats = {board.maker} if board.maker and board.card_passed else set()
    return seats | {board.dealer} if board.picked_up and board.rules.discard_upcard else seats


def draw(view: SeatView, count: int, rng: np.random.Generator) -> Ints:
    """Decks laid out as `Deal.cards`, drawn evenly from all that the rules allow.

    If another seat picked up the upcard and is not `unsettled`, the first of that seat's cards is
    its discard. If a seat went under, they are laid out as after the swap.
    """
    board, known, loose = view.board, _known(view), unsettled(view.board)
    others = [seat for seat in SEATS if seat is not view.seat or not view.bid_with]
    hidden = [card for card in view.outstanding() if card not in (board.upcard, view.gift)]
    has_discarded = board.picked_up and board.exchanges and board.dealer not in loose
    discarder = board.dealer if has_discarded and board.dealer in others else None
    # The discard is drawn with the undealt cards.
    room = [HAND_SIZE - len(known[seat]) - (seat is discarder) for seat in others]
    voids = [set() if seat in loose else board.voids(seat) for seat in others]
    fits = np.array(
        [[not void or c.suit_under(board.trump) not in void for void in voids] for c in hidden]
    )
    if board.went_under in others:  # the cards that it gave up are shared out like a further hand
        room.append(TAKEN_GOING_UNDER)
        fits = np.column_stack([fits, [card in small_cards(hidden) for card in hidden]])
    owners = _share_out(fits, room, count, rng)
    order = np.argsort(owners + rng.random(owners.shape))
    shares = np.split(np.array([PLACES[card] for card in hidden])[order], np.cumsum(room), 1)
    undealt = np.hstack([_in_every_deck(view.buried, count), *shares[len(others) :]])
    parts = []
    for seat in SEATS:
        if seat is discarder:
            parts.append(undealt[:, -1:])
            undealt = undealt[:, :-1]
        if seat in others:
            parts.append(shares[others.index(seat)])
        parts.append(_in_every_deck(known[seat], count))
    decks = np.hstack([*parts, _in_every_deck([board.upcard], count), undealt])
    if board.maker and board.card_passed and not view.gift:
        _trace_the_gift(decks, board.maker, len(known[board.maker]), board, rng)
    return decks


def _known(view: SeatView) -> dict[Seat, list[Card]]:
    """The cards that each seat is known to have bid with, if a lone maker's plays were its own."""
    board = view.board
    plays = [play for play in board.plays if play.card not in (board.upcard, view.gift)]
    known = {seat: [card for player, card in plays if player is seat] for seat in SEATS}
    if board.maker and view.gift not in (None, board.upcard):
        known[board.maker.partner].append(view.gift)
    return known | {view.seat: view.bid_with}


def _trace_the_gift(
    decks: Ints, maker: Seat, played: int, board: Board, rng: np.random.Generator
) -> None:
    """Move one of the cards that the maker has played to its partner, in a fair share of decks."""
    if not board.picked_up and (maker, board.upcard) in board.plays:
        return  # that was the gift
    # The partner has five places for one of them, and the maker has those that are left.
    ways = np.array([HAND_SIZE + 1 - played, *[HAND_SIZE] * played])
    from_the_end = rng.choice(len(ways), len(decks), p=ways / ways.sum())
    rows = np.flatnonzero(from_the_end)
    own = HAND_SIZE * (SEATS.index(maker) + 1) - from_the_end[rows]
    partners = HAND_SIZE * SEATS.index(maker.partner)
    decks[rows, own], decks[rows, partners] = decks[rows, partners], decks[rows, own]


def _in_every_deck(cards: Sequence[Card], count: int) -> Ints:
    return np.tile(np.array([PLACES[card] for card in cards], int), (count, 1))


def _share_out(fits: Ints, room: list[int], count: int, rng: np.random.Generator) -> Ints:
    """Give each card to a hand, or else to the pile that comes after them, filling every hand."""
    # ways[i][room left + 1] counts the ways to place the cards from i on; index 0 stays empty.
    ways = np.zeros((len(fits) + 1, *(size + 2 for size in room)))
    ways[(-1, *[1] * len(room))] = 1
    for at in reversed(range(len(fits))):
        ways[at] = ways[at + 1]
        for seat in np.flatnonzero(fits[at]):
            ways[at].swapaxes(0, seat)[1:] += ways[at + 1].swapaxes(0, seat)[:-1]
    if not ways[0].flat[-1]:
        raise IllegalError(NO_DEAL_FITS)
    strides = np.array([*ways.strides[1:], 0]) // ways.itemsize
    left = np.full(count, ways[0].size - 1)
    owners = np.zeros((count, len(fits)), int)
    for at, fit in enumerate(fits):
        may_own = np.append(fit, True)[:, None]  # the pile takes any card
        ways_after = ways[at + 1].ravel()[left - strides[:, None]]
        odds = (ways_after * may_own).cumsum(0)
        owners[:, at] = (odds <= rng.random(count) * odds[-1]).sum(0)
        left -= strides[owners[:, at]]
    return owners
