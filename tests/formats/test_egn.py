import pytest

from table.engine import SEATS, Rules, Score
from table.formats.egn import write_egn
from tests.hands import played, random_steps


@pytest.mark.parametrize("seed", range(40))
def test_an_export_holds_enough_to_replay_the_hand(seed):
    hand = random_steps(seed, score=Score(10, 2, 3))[-1]
    (deal,) = write_egn(hand)["deals"]
    start, (bidding, *play) = deal["initialState"], deal["phases"]
    words = [
        {"Pass": "pass", "Order": "order"}.get(call, f"call {call}") for call in bidding["calls"]
    ]
    words[-1] += " alone" * bidding["isAlone"]
    words += [f"discard {bidding['discard']}"] if "discard" in bidding else []
    words += [f"play {card}" for phase in play for trick in phase["tricks"] for card in trick]
    held = {seat: " ".join(cards) for seat, cards in zip(SEATS, start["playerCards"], strict=True)}
    dealer = SEATS[start["dealer"]]
    again = played(
        ",".join(words), score=Score(10, 2, 3), dealer=dealer, upcard=start["upCard"], **held
    )
    assert again.views == hand.views


@pytest.mark.parametrize("stick", [False, True])
def test_stick_the_dealer_is_always_stated(stick):
    egn = write_egn(random_steps(1, rules=Rules(stick), score=Score(5, 1, 4))[-1])
    assert egn["version"] == "1.4"
    assert egn["metadata"]["ruleset"] == {
        "std": stick,
        "winning_score": 5,
        "loner_lead": "LEFT_OF_DEALER",
    }
    assert egn["metadata"]["initialScore"] == [1, 4]


def test_phases_count_from_zero_and_only_the_bidding_says_who_is_alone():
    hand = random_steps(1)[-1]
    phases = write_egn(hand)["deals"][0]["phases"]
    assert [(one["phaseNumber"], "isAlone" in one) for one in phases] == [(0, True), (1, False)]


def test_only_the_hand_that_ends_a_game_has_a_final_score():
    def metadata(score):
        return write_egn(random_steps(1, score=score)[-1])["metadata"]

    assert "finalScore" not in metadata(Score(10))
    assert max(metadata(Score(10, 9, 9))["finalScore"]) >= 10
