import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.engine import (
    DECK,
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
from table.engine.actions import CALLS, DEFEND, DEFEND_ALONE, MISDEAL, ORDERS, PASS
from tests.hands import EVERY_MIX, lookalike, random_steps

EVERY_ACTION = [PASS, *ORDERS, *CALLS, *DISCARDS.values(), *PLAYS.values()]
EVERY_ACTION += [MISDEAL, DEFEND, DEFEND_ALONE, parse_action("under 9C 9D TH")]
mixes = st.sampled_from(EVERY_MIX)


@settings(max_examples=150)
@given(st.sampled_from(SEATS), st.permutations(DECK), mixes, st.data())
def test_any_hand_keeps_its_cards_and_comes_to_an_end(dealer, deck, rules, data):
    hand = Hand.start(Deal(dealer, tuple(deck)), rules)
    while not hand.over:
        board, legal = hand.board, hand.to_act.legal()
        cards = [card for view in hand.views for card in view.held]
        cards += [card for _, card in board.plays] + list(hand.undealt)
        cards += [hand.view(dealer).discard, None if board.picked_up else board.upcard]
        assert sorted(filter(None, cards)) == sorted(DECK)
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
