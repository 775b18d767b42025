"""Dealing the cards that a seat cannot see, evenly among the ways that fit its view."""

from collections.abc import Sequence

import numpy as np

from table.bots.batch import HAND_SIZE
from table.bots.bits import Ints
from table.engine import DECK, SEATS, Card, IllegalError, Phase, SeatView, nines_and_tens

UNDEALT = 3
NO_DEAL_FITS = "No deal fits this position: some seat has broken a rule."


def draw(view: SeatView, count: int, rng: np.random.Generator) -> Ints:
    """Decks laid out as `Deal.cards`, drawn evenly from all that the rules allow.

    If another seat picked up the upcard, the first of that seat's cards is its discard. If a
    seat went under, they are laid out as after the swap.
    """
    board = view.board
    others = [seat for seat in SEATS if seat is not view.seat]
    known = {
        seat: [c for s, c in board.plays if s is seat and c != board.upcard] for seat in others
    }
    known[view.seat] = view.bid_with
    hidden = [card for card in view.outstanding() if card != board.upcard]
    discarder = board.dealer if board.picked_up and board.phase is not Phase.DISCARD else None
    room = [HAND_SIZE - len(known[seat]) for seat in others]
    if discarder in others:
        room[others.index(discarder)] -= 1  # the discard is drawn with the undealt cards
    voids = [board.voids(seat) for seat in others]
    fits = np.array([[c.suit_under(board.trump) not in void for void in voids] for c in hidden])
    if board.went_under in others:  # the cards that it gave up are shared out like a fourth hand
        room.append(UNDEALT)
        fits = np.column_stack([fits, [card in nines_and_tens(hidden) for card in hidden]])
    owners = _share_out(fits, room, count, rng)
    order = np.argsort(owners + rng.random(owners.shape))
    shares = np.split(np.array([DECK.index(c) for c in hidden])[order], np.cumsum(room), 1)
    pile = np.hstack([_in_every_deck(view.buried, count), *shares[len(others) :]])
    undealt, discard = pile[:, :UNDEALT], pile[:, UNDEALT:]
    parts = []
    for seat in SEATS:
        if seat is not view.seat:
            if seat is discarder:
                parts.append(discard)
            parts.append(shares[others.index(seat)])
        parts.append(_in_every_deck(known[seat], count))
    return np.hstack([*parts, _in_every_deck([board.upcard], count), undealt])


def _in_every_deck(cards: Sequence[Card], count: int) -> Ints:
    return np.tile(np.array([DECK.index(card) for card in cards], int), (count, 1))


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
