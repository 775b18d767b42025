import pytest

from table.coach.measuring import hindsight
from table.engine import ORDER, PASS, Phase, Side
from tests.hands import MIXES, played, random_steps


def by_brute_force(hand):
    if hand.over:
        return hand.board.result.net(Side.NS)
    best = max if hand.board.turn.side is Side.NS else min
    return best(by_brute_force(hand.after(action)) for action in hand.to_act.legal())


@pytest.mark.parametrize("seed", range(0, len(MIXES), 8))
def test_it_agrees_with_trying_every_line_to_the_end(seed):
    steps = random_steps(seed, rules=MIXES[seed])
    for hand in (
        one for one in steps if one.board.phase is Phase.PLAY and len(one.board.plays) in (9, 10)
    ):
        sign = 1 if hand.board.turn.side is Side.NS else -1
        found = {one: sign * by_brute_force(hand.after(one)) for one in hand.to_act.legal()}
        assert hindsight.of_each_option(hand) == found


def test_a_bid_counts_the_dealers_best_discard_and_a_pass_has_no_figure():
    # East can stop the march only by keeping the ace of clubs, and South's partner has no help.
    dealt = {"S": "JH JD AH KH KC", "N": "9D TD QD KD 9C", "E": "AC 9S TS JS QS"}
    found = hindsight.of_each_option(played(**dealt))
    assert (found[ORDER], found[ORDER._replace(alone=True)], PASS in found) == (1, 1, False)
    found = hindsight.of_each_option(
        played(**dealt | {"S": "JH JD AH KH AC", "E": "KC 9S TS JS QS"})
    )
    assert (found[ORDER], found[ORDER._replace(alone=True)]) == (2, 4)
