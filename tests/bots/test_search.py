import numpy as np
import pytest

from table.bots import casual, search, weights
from table.bots.bits import FIRST_LANE, PLACES
from table.engine import ALL_CARDS, DISCARDS, SEATS, STANDARD_DECK, Deal, Hand, Rules, Verb
from tests.hands import played, random_steps


@pytest.mark.parametrize("seed", range(25))
def test_every_drawn_deal_replays_to_the_same_view(seed):
    rng = np.random.default_rng(seed)
    for hand in random_steps(seed)[:-1]:
        view = hand.to_act
        for deck in search.draw(view, 3, rng):
            assert sorted(deck) == [PLACES[card] for card in STANDARD_DECK.cards]
            deal = Deal(hand.deal.dealer, tuple(ALL_CARDS[at] for at in deck))
            dropped = DISCARDS[deal.cards[5 * SEATS.index(deal.dealer)]]
            actions = [
                dropped if a.verb is Verb.DISCARD and not a.card else a for a in view.actions
            ]
            assert Hand.start(deal).through(actions)[-1].to_act == view


def test_unseen_cards_are_drawn_evenly():
    decks = search.draw(played(S="9C TC JC QC KC").to_act, 9000, np.random.default_rng(1))
    places = (decks == PLACES[STANDARD_DECK.cards[5]]).argmax(1) // 5
    assert np.bincount(places) / 9000 == pytest.approx(
        [0, 5 / 18, 5 / 18, 5 / 18, 3 / 18], abs=0.02
    )


def test_deals_are_weighed_by_the_bidding():
    view = played("pass,order,discard 9C", dealer="S", S="9C TC 9S TS 9D").views[0]
    deals = search.sample(view, 300)
    trumps = np.bitwise_count(deals.batch.held & FIRST_LANE) @ deals.weights
    assert trumps[SEATS.index("N")] > trumps[SEATS.index("W")] + 0.5


def test_a_sure_march_is_played_out_as_one():
    view = played("pass,pass,pass,pass,call H alone", S="JH JD AH KH QH", upcard="9S").to_act
    assert (search.play_out(view, search.sample(view, 20), [casual.choose(view)]) == 4).all()


def test_the_chance_of_the_game_is_coherent():
    chance = weights.for_rules(Rules()).stakes.before_deal[1:11, 1:11]
    assert chance[:, :, 1] + chance[:, :, 0].T == pytest.approx(1)
    assert (np.diff(chance, axis=0) < 0).all()
    assert chance[0, 0, 1] > 0.5
