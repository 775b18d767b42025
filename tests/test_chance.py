import random
from itertools import combinations

import pytest

from table import chance
from table.engine import DECKS, STANDARD_DECK, Deal, Seat


def shuffles(count, rng, deck=STANDARD_DECK):
    return [(Deal.shuffled(Seat.EAST, rng, deck), Seat.SOUTH) for _ in range(count)]


@pytest.mark.parametrize("deck", DECKS[:2], ids=["24 cards", "with the joker"])
@pytest.mark.parametrize("upcard", [2, 5, -1])
def test_the_mean_and_spread_are_those_of_every_hand_that_could_be_dealt(deck, upcard):
    turned = deck.cards[upcard]
    rest = [card for card in deck.cards if card != turned]
    deal = Deal(Seat.EAST, (*rest[:20], turned, *rest[20:]))
    for name, tally in chance.tallies([(deal, Seat.SOUTH)]).items():
        counts = list(
            map(sum, combinations([chance.COUNTED[name](card, turned) for card in rest], 5))
        )
        mean = sum(counts) / len(counts)
        assert tally.expected == pytest.approx(mean)
        assert tally.variance == pytest.approx(
            sum((one - mean) ** 2 for one in counts) / len(counts)
        )


def test_the_left_bower_counts_as_a_trump_and_as_a_jack():
    deal = Deal.parse(
        "E", "JD JH AS AC 9C 9D TD QD KD AD 9S TS JS QS KS TC JC QC KC AH 9H TH QH KH"
    )
    found = chance.tallies([(deal, Seat.SOUTH)])
    assert {name: tally.dealt for name, tally in found.items()} == {
        "jacks": 2,
        "aces": 2,
        "trumps": 2,
    }


def test_honest_shuffles_seldom_fall_outside_the_range():
    rng = random.Random(1)
    figures = [one for _ in range(400) for one in chance.tallies(shuffles(50, rng)).values()]
    assert 0 < sum(not one.is_usual for one in figures) / len(figures) < 0.02


def test_a_dealer_who_keeps_jacks_from_south_now_and_then_is_found_out():
    rng = random.Random(1)

    def rigged():
        ((deal, seat),) = shuffles(1, rng)
        has_a_jack = any(card.rank == "J" for card in deal.dealt(seat))
        return shuffles(1, rng)[0] if has_a_jack and rng.random() < 0.5 else (deal, seat)

    found = chance.tallies(rigged() for _ in range(1000))
    assert found["jacks"].dealt < found["jacks"].fewest
    assert found["aces"].is_usual
