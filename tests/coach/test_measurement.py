import pytest

from table.bots import certain, expert
from table.engine import ORDER, parse_action
from tests.hands import EVERY_MIX, played, random_steps


def test_no_hand_ends_in_a_result_that_was_ruled_out():
    narrowed = 0
    for seed in range(400):
        *steps, end = random_steps(seed, rules=EVERY_MIX[seed % len(EVERY_MIX)])
        for hand, action in zip(steps, end.actions, strict=True):
            if results := certain.results_after(hand.to_act, action):
                assert end.board.result in results
                narrowed += not hand.board.tricks and len(results) < 6
    assert narrowed > 100


def test_the_top_three_trumps_are_never_euchred():
    _, values, euchres = expert.assess(played(S="JH JD AH 9C TS").to_act)
    assert euchres == {ORDER: 0, parse_action("order alone"): 0}
    assert values[ORDER] >= 1


def test_a_sure_march_is_worth_its_points_and_no_more():
    values = expert.assess(played(S="JH JD AH KH QH").to_act).values
    assert (values[ORDER], values[parse_action("order alone")]) == pytest.approx((2, 4))
