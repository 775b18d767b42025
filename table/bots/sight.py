"""What the seat on turn knows, as the bits that a network reads.

Positions that play alike are made to look alike: seats count from the actor, side suits are
sorted, and a card is known by its rank among those of its suit that are still in play. The
network has an output slot for each bid, or for each such rank. A defender's answers to a lone
bid take the first two of the cards' slots.

The weights were trained on this layout, so moving any bit means training them again.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from table.bots import bits, ranks, repertoires
from table.bots.batch import ANSWER, BID, BLIND, DISCARD, GIFT, NOTE_WIDTH, PLAY, SPARE, Batch
from table.bots.bits import (
    LONGEST_SUIT,
    SUIT_SIZE,
    Flags,
    Ints,
    bit,
    has_bit,
    low_bits,
    only_if,
    side_by_side,
    steps_from,
)
from table.bots.repertoires import Repertoire
from table.engine import HAND_SIZE, RANKS, Rules

_FACT_WIDTH = 7
RULE_INPUTS = 2 * _FACT_WIDTH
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
_FIRST = np.iinfo(np.int64).max  # a priority above any side suit's
_EACH_OF_FOUR = np.arange(4)[:, None]  # makes a row for each seat or suit
_NINE = list(RANKS).index("9")

if len(Rules._fields) > RULE_INPUTS:
    raise RuntimeError(
        f"The networks have inputs for {RULE_INPUTS} house rules, not {len(Rules._fields)}. "
        "Give them more in `sight.py`, and train them again."
    )


class Shape(NamedTuple):
    """A network's inputs and outputs."""

    words: int
    width: int  # the inputs in a word
    slots: int
    rungs: int  # of its ladder, above the lowest


BIDS = Shape(5, 32, bits.CALL_MISDEAL + 1, len(BID_LADDER) - 1)


@cache
def shapes(repertoire: Repertoire) -> dict[str, Shape]:
    """Of the network that bids, and the one that does the rest."""
    slots = sum(repertoire.suit_sizes)
    return {
        "bids": BIDS,
        "cards": Shape(16, slots + _FACT_WIDTH, slots, CARD_LADDERS.shape[-1] - 1),
    }


class _CardSlots(NamedTuple):
    sizes: tuple[int, ...]  # of each suit
    suit: Ints  # of each slot
    rank: Ints


@cache
def _card_slots(repertoire: Repertoire) -> _CardSlots:
    sizes = repertoire.suit_sizes
    return _CardSlots(sizes, np.repeat(range(4), sizes), np.concatenate([range(n) for n in sizes]))


class Sight(NamedTuple):
    """One row for each hand."""

    words: Ints  # the inputs
    legal: Flags  # by slot
    sensible: Flags
    ladder: Ints  # the points that the actor's side can still end with, rising
    action: Callable[[Ints, Ints], Ints]  # from hands and slots to action numbers


def unpack(words: Ints, width: int) -> Ints:
    """Each row of words as a row of bits, with the lowest `width` of each word."""
    octets = np.ascontiguousarray(words, "<i8").view(np.uint8).reshape(*words.shape, -1)
    return np.unpackbits(octets, -1, width, bitorder="little").reshape(len(words), -1)


def sensible(batch: Batch, legal: Ints) -> Ints:
    """The legal actions that a good player would consider.

    Of touching cards one stands for all: the highest to lead, else the lowest. A card that cannot
    win, or that wins in last seat, is the lowest of its suit that does so, except that with no
    trump a better one may unblock a partner's suit. Nobody goes alone when two points win the
    game. Any blind call is as good as another.
    """
    phase = int(batch.phase[0])
    if phase == BLIND:
        return legal & -legal
    if phase in (BID, ANSWER):
        need, _ = bits.ours_first(batch.turn, batch.needs)
        alone = bits.lone_forms(legal) if phase == BID else bit(bits.ALONE)
        return np.where((need == 1) | (need == 2), legal & ~alone, legal)
    if phase in (DISCARD, SPARE):
        return ranks.lowest_of_each_suit(legal)
    if phase == GIFT:
        return ranks.highest_touching(legal, legal)
    live, winners = _live(batch), legal & batch.takers()
    losers = legal & ~winners
    following = ranks.lowest_touching(np.where(batch.last_to_play, winners, live), winners)
    following |= ranks.lowest_of_each_suit(losers)
    may_unblock = ~batch.has_trumps & (bits.side_of(batch.taker) == bits.side_of(batch.turn))
    if may_unblock.any():
        following |= ranks.lowest_touching(live, only_if(may_unblock, losers & batch.led))
    return np.where(batch.leading, ranks.highest_touching(live, legal), following)


def look(batch: Batch) -> Sight:
    """Read hands of one phase. No other seat's cards are touched."""
    assert batch.phase[0] != BLIND, "there is nothing to look at before a blind call"
    legal = batch.legal()
    reader = {BID: _look_at_bids, ANSWER: _look_at_answers}.get(int(batch.phase[0]), _look_at_cards)
    return reader(batch, legal, sensible(batch, legal))


def put_away(batch: Batch) -> Ints:
    """The cards that the actor alone knows to be out of play."""
    return batch.own(batch.discards) | _own_buried(batch)


def _own_buried(batch: Batch) -> Ints:
    return only_if(has_bit(batch.under, batch.turn), batch.buried)


def _from_the_actor(batch: Batch, seats: Ints) -> Ints:
    """A mask of seats, turned so that the actor's is the first bit."""
    return ((seats | (seats << 4)) >> batch.turn) & low_bits(4)


def _live(batch: Batch) -> Ints:
    """The cards that may yet be played, as far as the actor knows, and the one to beat."""
    return (
        bits.WHOLE_DECKS[batch.deck, batch.trump] & ~(batch.gone | put_away(batch))
    ) | batch.best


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
    has_joker = has_bit(held, bits.JOKER_PLACE)
    trump_lengths = np.bitwise_count(cards).astype(np.int64) + left_bowers + has_joker
    ours, theirs = _nearness(batch, _BID_NEEDS)
    under = _from_the_actor(batch, batch.under)
    upcard = np.where(batch.joker_is_up, SUIT_SIZE, bits.printed_rank(batch.upcard))
    words = [
        _suits_then(cards, SUIT_SIZE, 0),
        _suits_then(low_bits(trump_lengths), HAND_SIZE, bit(upcard)),
        side_by_side((ours, _BID_NEEDS), (theirs, _BID_NEEDS), (under, 4), (bit(batch.passes), 8)),
        _suits_then(bits.ranks_in(_own_buried(batch), suits), SUIT_SIZE, 0),
        side_by_side((batch.rules, RULE_INPUTS), (has_joker, 1)),
    ]
    bids, no_suit = np.tile(np.arange(BIDS.slots), (len(batch), 1)), bits.bid_number(bits.NO_TRUMP)
    bids[:, 1:no_suit:2] = bits.bid_number(suits.T)
    bids[:, 2:no_suit:2] = bits.bid_number(suits.T, alone=True)
    return Sight(
        np.stack(words, axis=1),
        has_bit(legal[:, None], bids),
        has_bit(sensible[:, None], bids),
        np.tile(BID_LADDER, (len(batch), 1)),
        lambda hands, slots: bids[hands, slots],
    )


def _order_for_bids(held: Ints, offered: Ints) -> Ints:
    """The upcard's suit, the higher and the lower holding of the other colour, then next."""
    suits = bits.lane_of(_EACH_OF_FOUR, offered)
    other_colour = suits[1:3]
    first, second = bits.ranks_in(held, other_colour)
    suits[1:3] = np.where(first < second, other_colour[::-1], other_colour)
    return suits


def _suits_then(rows: Ints, width: int, rest: Ints | int) -> Ints:
    """A word with `width` bits for each of four suits, and `rest` above them."""
    return (rows << width * _EACH_OF_FOUR).sum(0) | (rest << 4 * width)


def _look_at_answers(batch: Batch, legal: Ints, sensible: Ints) -> Sight:
    no_cards = np.zeros_like(legal)
    seen = _look_at_cards(batch, no_cards, no_cards)
    slots = np.arange(seen.legal.shape[1])
    return seen._replace(
        legal=has_bit(legal[:, None], slots),
        sensible=has_bit(sensible[:, None], slots),
        action=lambda hands, slots: slots,
    )


def _look_at_cards(batch: Batch, legal: Ints, sensible: Ints) -> Sight:
    """Each word has a plane, which is a set of cards by slot, and a fact in the bits left over."""
    hands, layout = np.arange(len(batch)), _card_slots(repertoires.of_batch(batch))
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
    starts = bits.LANE * suits.T
    planes = _by_slot(planes, starts, layout.sizes)
    options, words = planes[:2], planes[2:]  # the legal and the sensible cards are no inputs
    making = bits.side_of(batch.maker) == bits.side_of(batch.turn)
    facts = _facts(batch, making, np.argsort(suits), ranked_upcard)
    words |= facts << len(layout.suit)

    def action(hands: Ints, slots: Ints) -> Ints:
        return ranks.card_of_rank(
            live[hands], starts[layout.suit[slots], hands], layout.rank[slots]
        )

    may_defend_alone = batch.plays_by("defend_alone") & batch.alone & (batch.phase != PLAY)
    loners = np.bitwise_count(batch.out) + may_defend_alone
    is_legal, is_sensible = np.hsplit(unpack(options.T, len(layout.suit)).view(np.bool_), 2)
    return Sight(words.T, is_legal, is_sensible, CARD_LADDERS[making.view(np.int8), loners], action)


def _order_for_cards(batch: Batch, held: Ints, unseen: Ints) -> Ints:
    """Each hand's lanes: any trump, the suit led, then the actor's longest and strongest."""
    is_led = bits.lanes(batch.led) > 0
    priority = side_by_side(  # a later field outweighs all those before it
        (bits.lanes(unseen), LONGEST_SUIT),
        (ranks.strengths(held), ranks.STRENGTH_WIDTH),
        (is_led, 1),
    ).reshape(-1, 4)
    priority[batch.has_trumps, bits.TRUMP_LANE] = _FIRST
    return np.argsort(-priority, kind="stable")


def _by_slot(planes: Ints, starts: Ints, sizes: tuple[int, ...]) -> Ints:
    """Close up the suits' lanes, in the order that `starts` gives."""
    suits = zip(starts, sizes, strict=True)
    return side_by_side(*(((planes >> start) & low_bits(size), size) for start, size in suits))


def _facts(batch: Batch, making: Flags, suit_places: Ints, ranked_upcard: Ints) -> Ints:
    """A row of up to seven bits for each word. `suit_places` says where each lane was sorted to."""
    turn, phase, has_trumps = batch.turn, batch.phase, batch.has_trumps
    dealer, maker = bit(steps_from(turn, batch.dealer)), bit(steps_from(turn, batch.maker))
    maker_from_dealer = bit(steps_from(batch.dealer, batch.maker))
    taker = only_if(~batch.leading, bit(steps_from(turn, batch.taker)))
    trump_led = (batch.led & batch.trumps) != 0
    side_suit_led = ~batch.leading & ~trump_led
    next_among_side_suits = only_if(has_trumps, bit(suit_places[:, bits.NEXT_LANE]) >> 1)
    printed_lane = bits.lane_of(bits.printed_suit(batch.upcard), batch.trump)
    upcard_lane = np.where(batch.joker_is_up, bits.TRUMP_LANE, printed_lane)
    upcard_rank = np.where(batch.joker_is_up, SUIT_SIZE, bits.printed_rank(batch.upcard))
    discarding, is_low = (phase == DISCARD) | (phase == SPARE), batch.trump == bits.LOW
    facts = [
        side_by_side((dealer, 4), (batch.alone, 1), (batch.turned_down, 1), (~has_trumps, 1)),
        side_by_side((maker, 4), (next_among_side_suits, 3)),
        side_by_side((maker_from_dealer, 4), (making, 1), (discarding, 1), (is_low, 1)),
        side_by_side((bit(batch.count), 4), (trump_led, 1), (side_suit_led, 1)),
        side_by_side((taker, 4), (batch.stuck, 1), (phase == GIFT, 1), (phase == SPARE, 1)),
        bit(np.maximum(upcard_rank - _NINE, 0)),
        bit(suit_places[np.arange(len(batch)), upcard_lane]),
        ranked_upcard & low_bits(_FACT_WIDTH),
        *bit(bits.ours_first(turn, batch.won)),
        *_nearness(batch, _CARD_NEEDS),
        batch.rules & low_bits(_FACT_WIDTH),
        side_by_side((_from_the_actor(batch, batch.out), 4), (phase == ANSWER, 1)),
        _from_the_actor(batch, batch.under),
        batch.rules >> _FACT_WIDTH,
    ]
    return np.array(facts)
