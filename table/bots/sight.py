"""What the seat on turn knows, as the bits that a network reads.

Positions that play alike are made to look alike: seats count from the actor, side suits are
sorted, and a card is known by its rank among those of its suit that are still in play. The
network has an output slot for each bid, or for each such rank. A defender's answers to a lone
bid take the first two of the cards' slots.

The weights were trained on this layout, so moving any bit means training them again.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from table.bots import bits, ranks
from table.bots.batch import ANSWER, BID, DISCARD, HAND_SIZE, NOTE_WIDTH, PLAY, Batch
from table.bots.bits import (
    SUIT_SIZE,
    TRUMP_SIZE,
    TRUMPS,
    WHOLE_SUIT,
    Flags,
    Ints,
    bit,
    has_bit,
    low_bits,
    only_if,
    side_by_side,
    steps_from,
)

WORD = 32  # inputs
BID_WORDS, BID_SLOTS = 4, bits.CALL_MISDEAL + 1
CARD_WORDS, CARD_SLOTS = 16, TRUMP_SIZE + 3 * SUIT_SIZE
BID_LADDER = np.array([-4, -2, -1, 0, 1, 2, 4], np.int8)
# The points that a side can end with, by [is maker, how many are alone or may yet be].
CARD_LADDERS = np.array(
    [
        [[-2, -1, 2, 2], [-4, -1, 2, 2], [-4, -1, 2, 4]],
        [[-2, -2, 1, 2], [-2, -2, 1, 4], [-4, -2, 1, 4]],
    ],
    np.int8,
)
_BID_NEEDS, _CARD_NEEDS = 10, 7  # a side that needs more points than these is just far from game
_FIRST = np.iinfo(np.int32).max  # a priority above any side suit's
_EACH_OF_FOUR = np.arange(4, dtype=np.int32)[:, None]  # makes a row for each seat or suit
_SLOT_SIZES = (TRUMP_SIZE, SUIT_SIZE, SUIT_SIZE, SUIT_SIZE)
_SLOT_SUIT = np.repeat(range(4), _SLOT_SIZES)
_SLOT_RANK = np.concatenate([range(size) for size in _SLOT_SIZES])


class Sight(NamedTuple):
    """One row for each hand."""

    words: Ints  # the inputs, `WORD` to a word
    legal: Flags  # by slot
    sensible: Flags
    ladder: Ints  # the points that the actor's side can still end with, rising
    action: Callable[[Ints, Ints], Ints]  # from hands and slots to action numbers


def unpack(words: Ints) -> Ints:
    """Each row of words as a row of bits."""
    return np.unpackbits(bits.suit_bytes(words), bitorder="little").reshape(len(words), -1)


def sensible(batch: Batch, legal: Ints) -> Ints:
    """The legal actions that a good player would consider.

    Of touching cards one stands for all: the highest to lead, else the lowest. A card that cannot
    win, or that wins in last seat, is the lowest of its suit that does so. Nobody goes alone when
    two points win the game.
    """
    phase = int(batch.phase[0])
    if phase in (BID, ANSWER):
        need, _ = bits.ours_first(batch.turn, batch.needs)
        alone = bits.lone_forms(legal) if phase == BID else bit(bits.ALONE)
        return np.where((need == 1) | (need == 2), legal & ~alone, legal)
    if phase == DISCARD:
        return ranks.lowest_of_each_suit(legal)
    live, winners = _live(batch), legal & batch.takers()
    losers = legal & ~winners
    following = ranks.lowest_touching(np.where(batch.last_to_play, winners, live), winners)
    following |= ranks.lowest_of_each_suit(losers)
    return np.where(batch.leading, ranks.highest_touching(live, legal), following)


def look(batch: Batch) -> Sight:
    """Read hands of one phase. No other seat's cards are touched."""
    legal = batch.legal()
    reader = {BID: _look_at_bids, ANSWER: _look_at_answers}.get(int(batch.phase[0]), _look_at_cards)
    return reader(batch, legal, sensible(batch, legal))


def put_away(batch: Batch) -> Ints:
    """The cards that the actor alone knows to be out of play."""
    return only_if(batch.turn == batch.dealer, batch.discard) | _own_buried(batch)


def _own_buried(batch: Batch) -> Ints:
    return only_if(has_bit(batch.under, batch.turn), batch.buried)


def _from_the_actor(batch: Batch, seats: Ints) -> Ints:
    """A mask of seats, turned so that the actor's is the first bit."""
    return ((seats | (seats << 4)) >> batch.turn) & low_bits(4)


def _live(batch: Batch) -> Ints:
    """The cards that may yet be played, as far as the actor knows, and the one to beat."""
    return (bits.ALL_CARDS & ~(batch.gone | put_away(batch))) | batch.best


def _nearness(batch: Batch, most: int) -> Ints:
    """For the actor's side and the other, a bit for each of 1 to `most` points that would win."""
    needs = bits.ours_first(batch.turn, batch.needs)
    too_few = np.minimum(needs - 1, most).clip(0)
    has_score = needs > 0
    return only_if(has_score, low_bits(most) >> too_few)


def _look_at_bids(batch: Batch, legal: Ints, sensible: Ints) -> Sight:
    held = batch.own(batch.held)
    suits = _order_for_bids(held, batch.trump)
    cards = bits.ranks_in(held, suits)
    left_bowers = has_bit(cards[::-1], bits.JACK)  # reversed, each suit meets its own colour
    trump_lengths = np.bitwise_count(cards).astype(np.int32) + left_bowers
    ours, theirs = _nearness(batch, _BID_NEEDS)
    under = _from_the_actor(batch, batch.under)
    words = [
        _suits_then(cards, SUIT_SIZE, bit(batch.passes)),
        _suits_then(low_bits(trump_lengths), HAND_SIZE, bit(bits.printed_rank(batch.upcard))),
        side_by_side((ours, _BID_NEEDS), (theirs, _BID_NEEDS), (under, 4), (batch.rules, 7)),
        _suits_then(bits.ranks_in(_own_buried(batch), suits), SUIT_SIZE, 0),
    ]
    bids = np.tile(np.arange(BID_SLOTS, dtype=np.int32), (len(batch), 1))
    bids[:, 1 : bits.GO_UNDER : 2] = bits.bid_number(suits.T)
    bids[:, 2 : bits.GO_UNDER : 2] = bits.bid_number(suits.T, alone=True)
    return Sight(
        np.stack(words, axis=1).astype(np.int32),
        has_bit(legal[:, None], bids),
        has_bit(sensible[:, None], bids),
        np.tile(BID_LADDER, (len(batch), 1)),
        lambda hands, slots: bids[hands, slots],
    )


def _order_for_bids(held: Ints, offered: Ints) -> Ints:
    """The upcard's suit, the higher and the lower holding of the other colour, then next."""
    suits = bits.relative_suit(_EACH_OF_FOUR, offered)
    other_colour = suits[1:3]
    first, second = bits.ranks_in(held, other_colour)
    suits[1:3] = np.where(first < second, other_colour[::-1], other_colour)
    return suits


def _suits_then(rows: Ints, width: int, rest: Ints | int) -> Ints:
    """A word with `width` bits for each of four suits, and `rest` above them."""
    return (rows << width * _EACH_OF_FOUR).sum(0) | (rest << 4 * width)


def _look_at_answers(batch: Batch, legal: Ints, sensible: Ints) -> Sight:
    no_cards, slots = np.zeros_like(legal), np.arange(CARD_SLOTS)
    return _look_at_cards(batch, no_cards, no_cards)._replace(
        legal=has_bit(legal[:, None], slots),
        sensible=has_bit(sensible[:, None], slots),
        action=lambda hands, slots: slots,
    )


def _look_at_cards(batch: Batch, legal: Ints, sensible: Ints) -> Sight:
    """Each word has a plane, which is a set of cards by slot, and a fact in the bits left over."""
    hands = np.arange(len(batch))
    seats = bits.left_of(batch.turn, _EACH_OF_FOUR)
    held, live = batch.held[batch.turn, hands], _live(batch)
    unseen = live & ~held & ~batch.best
    winners, unseen_upcard = held & batch.takers(), unseen & batch.upcard_mask
    ranked = ranks.by_rank(
        live, np.array([legal, sensible, held, unseen, batch.best, winners, unseen_upcard])
    )
    ranked_planes, held_and_unseen, ranked_upcard = ranked[:-1], ranked[2:4], ranked[-1]
    notes = side_by_side(*((note, NOTE_WIDTH) for note in batch.notes[seats[1:], hands]))
    planes = np.concatenate(
        [
            ranked_planes,
            ranks.lengths(held_and_unseen),
            batch.played[seats, hands],
            np.array([batch.leads, batch.sluffs, batch.table, notes]),
            np.array([batch.first_trick, batch.second_trick]),
        ]
    )

    suits = _order_for_cards(batch, *held_and_unseen)
    starts = bits.BYTE * suits.T
    planes = _by_slot(planes, starts)
    options, words = planes[:2], planes[2:]  # the legal and the sensible cards are no inputs
    making = bits.side_of(batch.maker) == bits.side_of(batch.turn)
    facts = _facts(batch, making, np.argsort(suits), ranked_upcard)
    words[: len(facts)] |= facts << CARD_SLOTS

    def action(hands: Ints, slots: Ints) -> Ints:
        return ranks.card_of_rank(live[hands], starts[_SLOT_SUIT[slots], hands], _SLOT_RANK[slots])

    may_defend_alone = batch.plays_by("defend_alone") & batch.alone & (batch.phase != PLAY)
    loners = np.bitwise_count(batch.out) + may_defend_alone
    flags = unpack(options.T).view(np.bool_)
    return Sight(
        words.T,
        flags[:, :CARD_SLOTS],
        flags[:, WORD : WORD + CARD_SLOTS],
        CARD_LADDERS[making.view(np.int8), loners],
        action,
    )


def _order_for_cards(batch: Batch, held: Ints, unseen: Ints) -> Ints:
    """Each hand's suit bytes: trump, the suit led, then the actor's longest and strongest."""
    is_led = bits.suit_bytes(batch.led) > 0
    priority = side_by_side(  # a later field outweighs all those before it
        (bits.suit_bytes(unseen), TRUMP_SIZE),
        (ranks.strengths(held), ranks.STRENGTH_WIDTH),
        (is_led, 1),
    ).reshape(-1, 4)
    priority[:, bits.TRUMP_BYTE] = _FIRST
    return np.argsort(-priority, kind="stable").astype(np.int32)


def _by_slot(planes: Ints, starts: Ints) -> Ints:
    """Close up the suits' bytes, in the order that `starts` gives. Trump always comes first."""
    side_suits = (((planes >> start) & WHOLE_SUIT, SUIT_SIZE) for start in starts[1:])
    return side_by_side((planes & TRUMPS, TRUMP_SIZE), *side_suits)


def _facts(batch: Batch, making: Flags, suit_places: Ints, ranked_upcard: Ints) -> Ints:
    """Rows of up to seven bits. `suit_places` says where each suit's byte was sorted to."""
    turn = batch.turn
    dealer, maker = bit(steps_from(turn, batch.dealer)), bit(steps_from(turn, batch.maker))
    maker_from_dealer = bit(steps_from(batch.dealer, batch.maker))
    taker = only_if(~batch.leading, bit(steps_from(turn, batch.taker)))
    trump_led, side_suit_led = batch.led == TRUMPS, batch.led > TRUMPS
    next_among_side_suits = suit_places[:, bits.NEXT_BYTE] - 1
    upcard_byte = bits.relative_suit(bits.printed_suit(batch.upcard), batch.trump)
    facts = [
        side_by_side((dealer, 4), (batch.alone, 1), (batch.turned_down, 1)),
        side_by_side((maker, 4), (bit(next_among_side_suits), 3)),
        side_by_side((maker_from_dealer, 4), (making, 1), (batch.phase == DISCARD, 1)),
        side_by_side((bit(batch.count), 4), (trump_led, 1), (side_suit_led, 1)),
        side_by_side((taker, 4), (batch.stuck, 1)),
        bit(bits.printed_rank(batch.upcard)),
        bit(suit_places[np.arange(len(batch)), upcard_byte]),
        ranked_upcard & TRUMPS,
        *bit(bits.ours_first(turn, batch.won)),
        *_nearness(batch, _CARD_NEEDS),
        batch.rules,
        side_by_side((_from_the_actor(batch, batch.out), 4), (batch.phase == ANSWER, 1)),
        _from_the_actor(batch, batch.under),
    ]
    return np.array(facts, np.int32)
