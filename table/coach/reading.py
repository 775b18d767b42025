"""What a partner's bids and leads say about the cards that the partner holds."""

from typing import NamedTuple

import numpy as np

from table.bots import search
from table.bots.batch import HAND_SIZE
from table.bots.bits import BITS, DECK_BITS, Ints, has_bit
from table.bots.stakes import Floats
from table.engine import DECK, SEATS, SUITS, SeatView, Suit, Verb, in_suit, trumps

BID_DEALS, LEAD_DEALS = 600, 192  # a rare bid fits few deals, but deals are cheap to test on bids
LEADS_READ = 2  # later leads come when there is little left to learn


class Holdings(NamedTuple):
    """The partner's possible hands, as rows of flags over `DECK`."""

    likely: Ints
    weights: Floats
    possible: Ints  # drawn evenly, with no heed to what the partner chose to do


class Reading(NamedTuple):
    step: int  # of the partner's action in the hand
    clue: str
    chance: float
    blind: float  # the same chance, by the deal alone


def holdings(view: SeatView, count: int) -> Holdings:
    deals = search.sample(view, count)
    form = deals.form
    board, partner = form.view.board, form.view.seat.partner
    chair = SEATS.index(partner)
    layout = BITS[SUITS.index(board.trump)] if board.trump else DECK_BITS
    places = np.array([layout[card] for card in DECK])
    likely = has_bit(deals.batch.held[chair][:, None], places).astype(int)
    cards = deals.drawn[:, HAND_SIZE * chair : HAND_SIZE * (chair + 1)].copy()
    if board.picked_up and board.dealer is partner:
        cards[:, 0] = DECK.index(board.upcard)
    possible = (cards[:, :, None] == np.arange(len(DECK))).sum(1)
    possible[:, [DECK.index(card) for _, card in board.plays]] = 0
    original = [DECK.index(form.card(card)) for card in DECK]  # back to the view's own suits
    return Holdings(likely[:, original], deals.weights, possible[:, original])


def tally(hands: Ints, trump: Suit) -> dict[str, Ints]:
    """How many trumps, bowers and side aces each hand has, and whether it has the right bower."""
    groups = {
        "trumps": in_suit(DECK, trump, trump),
        "right": list(trumps(trump)[:1]),
        "bowers": list(trumps(trump)[:2]),
        "aces": [card for card in DECK if card.rank == "A" and card.suit is not trump],
    }
    return {name: hands[:, [DECK.index(c) for c in cards]].sum(1) for name, cards in groups.items()}


# Each clue's words, with what is counted and the least count.
CLUES = {
    "a trump": ("trumps", 1),
    "two or more trumps": ("trumps", 2),
    "three or more trumps": ("trumps", 3),
    "the right bower": ("right", 1),
    "a bower": ("bowers", 1),
    "a side ace": ("aces", 1),
}


def suit_at_stake(view: SeatView) -> Suit:
    """Trump; or, after a pass, the suit that was most likely to be made."""
    board = view.board
    if board.trump:
        return board.trump
    return board.upcard.suit.next if board.passes > 4 else board.upcard.suit


def read_partner(view: SeatView) -> list[Reading]:
    """The most telling clue from each of the partner's bids and first leads in this hand."""
    views, readings, leads = view.history(), [], 0
    for index, action in enumerate(view.actions):
        before, after = views[index].board, views[index + 1]
        leading = action.verb is Verb.PLAY and before.trick is None
        if before.turn is not view.seat.partner or before.settled or len(before.tricks) == 4:
            continue
        if action.is_bid or (leading and leads < LEADS_READ):
            if leading:
                leads += 1
            readings.append(Reading(index, *_most_telling(after)))
    return readings


def _most_telling(view: SeatView) -> tuple[str, float, float]:
    held, suit = holdings(view, LEAD_DEALS if view.board.plays else BID_DEALS), suit_at_stake(view)
    likely, possible = tally(held.likely, suit), tally(held.possible, suit)
    clues = [
        (
            clue,
            float((likely[what] >= least) @ held.weights),
            float(np.mean(possible[what] >= least)),
        )
        for clue, (what, least) in CLUES.items()
    ]
    return max(clues, key=lambda clue: abs(clue[1] - clue[2]))
