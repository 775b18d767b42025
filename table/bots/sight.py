"""What the seat on turn knows, as the bits that a network reads.

Positions that play alike are made to look alike: seats count from the actor, side suits are
sorted, and a card is known by its rank among those of its suit that are still in play. The
network has an output slot for each bid, or for each such rank.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from table.bots.batch import ALL_CARDS, BID, DISCARD, NOBODY, TRUMPS, Batch, Ints

Flags = NDArray[np.bool_]
BID_WORDS, BID_SLOTS, CARD_WORDS, CARD_SLOTS = 3, 9, 14, 25
BID_LADDER = np.array([-4, -2, -1, 0, 1, 2, 4], np.int8)
# Points for taking no trick, one, three and five, by [is maker, maker is alone].
CARD_LADDERS = np.array(
    [[[-2, -1, 2, 2], [-4, -1, 2, 2]], [[-2, -2, 1, 2], [-2, -2, 1, 4]]], np.int8
)
_WITH_PARTNER = 0b010101011
_SEATS = np.arange(4, dtype=np.int32)[:, None]
_SLOT_SUIT = np.repeat(range(4), (7, 6, 6, 6))
_SLOT_RANK = np.concatenate([range(7), range(6), range(6), range(6)])


def _suit_tables() -> tuple[Ints, Ints, Ints, Ints]:
    """Answers about one suit's byte, for every pair of (cards in play, some of them)."""
    live, some = np.divmod(np.arange(128 * 128), 128)
    ranked, lowest, highest, above = (np.zeros_like(live) for _ in range(4))
    for bit in range(7):
        is_live, mine = live >> bit & 1, (live & some) >> bit & 1
        ranked |= mine << np.bitwise_count(live & (1 << bit) - 1)
        touches = mine * above
        lowest = lowest & ~touches | mine << bit
        highest |= (mine & (above == 0)) << bit
        above = np.where(is_live, mine << bit, above)
    places = np.argsort(~np.arange(128)[:, None] >> np.arange(7) & 1, kind="stable")
    return ranked.astype(np.uint8), lowest.astype(np.uint8), highest.astype(np.uint8), places


# Ranks among the cards in play; the lowest and highest of each touching run; a rank's own bit.
_RANKED, _LOWEST, _HIGHEST, _BIT_OF_RANK = _suit_tables()
_TALLY = ((1 << np.bitwise_count(np.arange(128)).astype(int)) - 1).astype(np.uint8)
_SHAPE = np.array([n.bit_count() << 7 | int(f"{n:07b}"[::-1], 2) for n in range(128)], np.int32)


class Sight(NamedTuple):
    """One row for each hand."""

    words: Ints  # the inputs, 32 to a word
    legal: Flags  # by slot
    sensible: Flags
    ladder: Ints  # the points that the actor's side can still end with, rising
    action: Callable[[Ints, Ints], Ints]  # from hands and slots to action numbers


def unpack(words: Ints) -> Ints:
    return np.unpackbits(np.ascontiguousarray(words, "<i4").view(np.uint8), -1, bitorder="little")


def sensible(batch: Batch, legal: Ints) -> Ints:
    """The legal actions that a good player would consider.

    Of touching cards one stands for all: the highest to lead, else the lowest. A card that cannot
    win, or that wins in last seat, is the lowest of its suit that does so. Nobody goes alone when
    a march with a partner wins the game.
    """
    if batch.phase[0] == BID:
        need = np.where(batch.turn & 1, batch.needs[1], batch.needs[0])
        return np.where((need == 1) | (need == 2), legal & _WITH_PARTNER, legal)
    if batch.phase[0] == DISCARD:
        return _by_suit(_LOWEST, legal, legal)
    live, winners = _live(batch), legal & batch.takers()
    losers, last = legal ^ winners, batch.count == 2 + (batch.out == NOBODY)
    following = _by_suit(_LOWEST, np.where(last, winners, live), winners)
    following |= _by_suit(_LOWEST, losers, losers)
    return np.where(batch.count, following, _by_suit(_HIGHEST, live, legal))


def look(batch: Batch) -> Sight:
    """Read hands of one phase. No other seat's cards are touched."""
    legal = batch.legal()
    return (_look_at_bids if batch.phase[0] == BID else _look_at_cards)(
        batch, legal, sensible(batch, legal)
    )


def _bytes(masks: Ints) -> Ints:
    return np.ascontiguousarray(masks, "<i4").view(np.uint8)


def _by_suit(table: Ints, live: Ints, some: Ints) -> Ints:
    return table.take(_bytes(live).astype(np.int16) << 7 | _bytes(some)).view("<i4")


def _live(batch: Batch) -> Ints:
    """The cards that may yet be played, as far as the actor knows, and the one to beat."""
    return ALL_CARDS & ~(batch.gone | batch.discard * (batch.turn == batch.dealer)) | batch.best


def _needs(batch: Batch, most: int) -> Ints:
    """For the actor's side and the other, a bit for each of 1 to `most` points that would win."""
    needs = np.where(batch.turn & 1, batch.needs[::-1], batch.needs)
    return ((1 << most) - 1 >> np.minimum(needs - 1, most).clip(0)) * (needs > 0)


def _look_at_bids(batch: Batch, legal: Ints, sensible: Ints) -> Sight:
    suits = batch.trump ^ _SEATS  # the upcard's suit, the two of the other colour, then next
    held = batch.own(batch.held)
    swap = held >> 6 * suits[1] & 63 < held >> 6 * suits[2] & 63
    suits[1:3] ^= 3 * swap
    cards = held >> 6 * suits & 63
    lengths = np.bitwise_count(cards) + (cards[::-1] >> 2 & 1)  # as trump, with the left bower
    ours, theirs = _needs(batch, 10)
    words = np.stack(
        [
            (cards << 6 * _SEATS).sum(0) | 1 << 24 + batch.passes,
            ((1 << lengths) - 1 << 5 * _SEATS).sum(0) | 1 << 20 + batch.upcard % 6,
            ours | theirs << 10 | batch.stick << 20,
        ],
        axis=1,
    ).astype(np.int32)
    bids = np.zeros((len(batch), BID_SLOTS), np.int32)
    bids[:, 1::2], bids[:, 2::2] = 1 + 2 * suits.T, 2 + 2 * suits.T
    return Sight(
        words,
        legal[:, None] >> bids & 1 > 0,
        sensible[:, None] >> bids & 1 > 0,
        np.tile(BID_LADDER, (len(batch), 1)),
        lambda hands, slots: bids[hands, slots],
    )


def _look_at_cards(batch: Batch, legal: Ints, sensible: Ints) -> Sight:
    turn, hands = batch.turn, np.arange(len(batch))
    seats = (turn + _SEATS) & 3
    held, live, upcard = batch.held[turn, hands], _live(batch), batch.upcard_mask
    unseen = live & ~held & ~batch.best
    masks = [legal, sensible, held, unseen, batch.best, held & batch.takers(), upcard & unseen]
    ranked = _by_suit(_RANKED, live, np.array(masks))
    notes = batch.notes[seats[1:], hands]
    planes = np.concatenate(
        [
            ranked[:6],
            _TALLY.take(_bytes(ranked[2:4])).view("<i4"),
            batch.played[seats, hands],
            [batch.leads, batch.sluffs, batch.table, notes[0] | notes[1] << 2 | notes[2] << 4],
        ]
    )

    # Side suits go in order: the one led, then the actor's longest and strongest.
    order = _SHAPE.take(_bytes(ranked[2])) << 7 | _bytes(ranked[3])
    order |= (_bytes(batch.led) > 0).astype(np.int32) << 20
    order = order.reshape(-1, 4)
    order[:, 0] = 1 << 21
    suits = np.argsort(-order, kind="stable").astype(np.int32)
    shifts, places = 8 * suits.T, np.argsort(suits)
    planes = (
        planes & TRUMPS
        | (planes >> shifts[1] & 63) << 7
        | (planes >> shifts[2] & 63) << 13
        | (planes >> shifts[3] & 63) << 19
    )

    # A plane fills 25 bits of a word; these go in the other seven.
    alone, making = batch.out != NOBODY, (batch.maker ^ turn) & 1 == 0
    won = np.where(turn & 1, batch.won[::-1], batch.won)
    facts = [
        1 << ((batch.dealer - turn) & 3) | alone << 4 | (batch.passes > 3) << 5,
        1 << ((batch.maker - turn) & 3) | 8 << places[:, 3],
        1 << ((batch.maker - batch.dealer) & 3) | making << 4 | (batch.phase == DISCARD) << 5,
        1 << batch.count | (batch.led == TRUMPS) << 4 | (batch.led > TRUMPS) << 5,
        (batch.count > 0) << ((batch.taker - turn) & 3) | batch.stick * (batch.passes == 7) << 4,
        1 << batch.upcard % 6,
        1 << places[hands, batch.upcard // 6 ^ batch.trump],
        ranked[6] & TRUMPS,
        *(1 << won),
        *_needs(batch, 7),
    ]
    planes[2 : 2 + len(facts)] |= np.array(facts, np.int32) << 25

    def action(hands: Ints, slots: Ints) -> Ints:
        shift = shifts[_SLOT_SUIT[slots], hands]
        card: Ints = shift + _BIT_OF_RANK[live[hands] >> shift & TRUMPS, _SLOT_RANK[slots]]
        return card

    options = unpack(planes[:2].T).view(np.bool_)
    return Sight(
        planes[2:].T,
        options[:, :CARD_SLOTS],
        options[:, 32 : 32 + CARD_SLOTS],
        CARD_LADDERS[making.view(np.int8), alone.view(np.int8)],
        action,
    )
