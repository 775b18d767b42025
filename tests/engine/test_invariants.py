import random
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.engine import (
    DISCARDS,
    PLAYS,
    SEATS,
    Deal,
    Hand,
    IllegalError,
    Phase,
    Seat,
    parse_action,
)
from table.engine.actions import CALLS, DEFEND, DEFEND_ALONE, GIFTS, MISDEAL, ORDERS, PASS
from tests.hands import EVERY_MIX, MIXES, lookalike, random_steps, with_rules

EVERY_ACTION = [
    PASS,
    *ORDERS,
    *chain(*CALLS.values()),
    *GIFTS.values(),
    *DISCARDS.values(),
    *PLAYS.values(),
]
EVERY_ACTION += [MISDEAL, DEFEND, DEFEND_ALONE, parse_action("under 9C 9D TH")]
LONE_BIDS = ["pass," * passes + "order alone" for passes in range(4)] + [
    "pass," * 5 + "call S alone"
]
mixes = st.sampled_from(MIXES) | st.sampled_from(EVERY_MIX)


@settings(max_examples=150)
@given(st.sampled_from(SEATS), mixes, st.data())
def test_any_hand_keeps_its_cards_and_comes_to_an_end(dealer, rules, data):
    deck = data.draw(st.permutations(rules.deck.cards))
    hand = Hand.start(Deal(dealer, tuple(deck)), rules)
    while not hand.over:
        board, legal = hand.board, hand.to_act.legal()
        cards = [card for view in hand.views for card in view.held]
        cards += [card for _, card in board.plays] + list(hand.undealt)
        cards += [card for view in hand.views for card in (view.discard, view.spare)]
        cards += [None if board.upcard_holder else board.upcard]
        cards += hand.deal.dealt(dealer) if board.calling_blind else ()
        assert sorted(filter(None, cards)) == sorted(deck)
        assert [view.seat for view in hand.views if view.legal()] == [board.turn]
        assert board.phase is Phase.DISCARD or board.turn not in board.sitting_out
        for action in set(EVERY_ACTION) - set(legal):
            assert hand.to_act.objection(action)
        with pytest.raises(IllegalError):
            hand.after(next(action for action in EVERY_ACTION if action not in legal))
        hand = hand.after(data.draw(st.sampled_from(legal)))
        assert len(hand.actions) <= 28 + rules.going_under
    assert len(hand.board.tricks) == (5 if hand.board.maker else 0)
    assert hand.board.maker or hand.board.misdealt or not rules.stick_the_dealer


@given(st.integers(), mixes)
def test_a_view_is_the_same_in_any_deal_that_looks_the_same(seed, rules):
    rng = random.Random(seed)
    hand, seat = rng.choice(random_steps(seed, rules=rules)), rng.choice(SEATS)
    assert lookalike(hand, seat, rng).view(seat) == hand.view(seat)


@pytest.mark.parametrize("seed", range(40))
def test_a_passed_card_is_known_to_the_two_partners_alone(seed):
    rng = random.Random(seed)
    hand = with_rules("partners_best", rng.choice(LONE_BIDS), seed=seed)
    if not hand.board.giving:
        hand = hand.after(rng.choice(hand.to_act.legal()))
    maker = hand.board.maker
    given = [hand.after(gift) for gift in hand.to_act.legal()]
    ends = [one.after(spare) for one in given for spare in one.to_act.legal()]
    for seat in (maker.left, maker.partner.left):
        assert len({one.view(seat) for one in given}) == len({one.view(seat) for one in ends}) == 1
    assert len({one.view(maker) for one in given}) == len(given)
    assert len({one.view(maker.partner) for one in ends}) == len(given)


@given(st.integers(), st.integers())
def test_a_dealer_who_is_to_call_blind_sees_the_same_in_every_deal(seed, other_seed):
    one, other = (with_rules("benny", upcard="JK", seed=n) for n in (seed, other_seed))
    assert one.to_act == other.to_act
    assert one.to_act.held == ()


def test_lookalikes_do_differ():
    hands = [random_steps(seed)[6] for seed in range(20)]
    assert all(lookalike(hand, Seat.SOUTH, random.Random(1)).deal != hand.deal for hand in hands)


@given(st.integers(), mixes)
def test_a_view_can_retell_its_own_history(seed, rules):
    steps = random_steps(seed, rules=rules)
    for seat in SEATS:
        assert steps[-1].view(seat).history() == [step.view(seat) for step in steps]


def test_every_action_survives_its_words():
    assert [parse_action(str(action)) for action in EVERY_ACTION] == EVERY_ACTION
