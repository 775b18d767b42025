import re
from itertools import chain

import pytest

from table.engine import SEATS, Rules, Score
from table.formats import egn
from table.formats.records import Record
from tests.hands import played, random_steps, with_rules


def write_egn(hand):
    return egn.write([Record(hand)])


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


@pytest.mark.parametrize("on", [False, True])
def test_each_rule_that_has_a_key_is_always_stated(on):
    rules = Rules(*[on] * len(Rules._fields))._replace(benny=False)
    file = write_egn(random_steps(1, rules=rules, score=Score(5, 1, 4))[-1])
    assert file["version"] == "1.4"
    assert file["metadata"]["ruleset"] == {
        **dict.fromkeys(["std", "canadian", "go_under", "defend_alone"], on),
        **dict.fromkeys(["partners_best", "allow_no_trump"], on),
        **({"min_rank": 7} if on else {}),
        "joker": False,
        "winning_score": 5,
        "loner_lead": "LEFT_OF_LONER" if on else "LEFT_OF_DEALER",
    }
    assert file["metadata"]["initialScore"] == [1, 4]


def bidding_of(hand):
    return write_egn(hand)["deals"][0]["phases"][0]


def test_going_under_is_an_exchange_and_no_call():
    dealt = {"W": "9C 9D TH AS KS", "undealt": "JH JD AH"}
    hand = with_rules("going_under", "pass,under 9C 9D TH," + "pass," * 7, **dealt)
    bidding = bidding_of(hand)
    assert bidding["calls"] == ["Pass"] * 8
    assert bidding["cardExchanges"] == [{"receiver": 1, "cards": ["Ah", "Jd", "Jh"]}]
    assert bidding["callAnnotations"] == {"1": ["West went under, and gave up 9c 9d Th."]}
    held = write_egn(hand)["deals"][0]["initialState"]["playerCards"][1]
    assert sorted(held) == ["Ah", "As", "Jd", "Jh", "Ks"]


def test_a_seat_that_went_under_plays_only_cards_that_it_is_shown_to_hold():
    dealt = {"W": "9C 9D TH AS KS", "undealt": "JH JD AH", "upcard": "9S"}
    hand = with_rules("going_under", "pass,under 9C 9D TH," + "pass," * 4 + "call H", **dealt)
    while not hand.over:
        hand = hand.after(hand.to_act.legal()[0])
    (deal,) = write_egn(hand)["deals"]
    cards_played = [card for trick in deal["phases"][1]["tricks"] for card in trick]
    assert sorted(cards_played) == sorted(chain(*deal["initialState"]["playerCards"]))


@pytest.mark.parametrize(
    ("answers", "seat"), [("defend alone", 2), ("defend,defend alone", 0), ("defend,defend", -1)]
)
def test_the_lone_defender_is_named(answers, seat):
    bidding = bidding_of(with_rules("defend_alone", f"pass,order alone,{answers}"))
    assert (bidding["calls"], bidding["aloneDefender"]) == (["Pass", "Order"], seat)


def test_a_rule_with_no_key_is_told_in_words():
    hand = with_rules("misdeal", "pass,misdeal", W="9C 9D TH TS AS")
    assert write_egn(hand)["metadata"]["description"].startswith("Ace, no face:")
    assert bidding_of(hand)["calls"] == ["Pass"]
    assert bidding_of(hand)["callAnnotations"] == {"1": ["West called a misdeal."]}


def test_phases_count_from_zero_and_only_the_bidding_says_who_is_alone():
    hand = random_steps(1)[-1]
    phases = write_egn(hand)["deals"][0]["phases"]
    assert [(one["phaseNumber"], "isAlone" in one) for one in phases] == [(0, True), (1, False)]


def test_only_the_hand_that_ends_a_game_has_a_final_score():
    def metadata(score):
        return write_egn(random_steps(1, score=score)[-1])["metadata"]

    assert "finalScore" not in metadata(Score(10))
    assert max(metadata(Score(10, 9, 9))["finalScore"]) >= 10


def test_a_passed_card_is_an_exchange_and_the_discard_after_it_a_note():
    actions = "order alone,discard 9S,give JD,discard 9C"
    bidding = bidding_of(with_rules("partners_best", actions, S="9C", N="JD", E="9S"))
    assert bidding["discard"] == "9s"
    assert bidding["cardExchanges"] == [{"sender": 2, "receiver": 0, "cards": ["Jd"]}]
    assert bidding["callAnnotations"] == {"0": ["South was passed a card, and then discarded 9c."]}


def test_a_blind_call_is_written_as_the_dealers_and_the_joker_as_b():
    (deal,) = write_egn(with_rules("benny", "call H,order alone", upcard="JK"))["deals"]
    assert deal["initialState"]["upCard"] == "B"
    assert (deal["phases"][0]["calls"], deal["phases"][0]["isAlone"]) == (
        ["Pass"] * 3 + ["h"],
        True,
    )
    assert "blind" in deal["phases"][0]["callAnnotations"]["3"][0]


def test_what_the_format_has_no_key_for_is_said_in_words():
    high, low = (
        write_egn(with_rules("no_trump low_no discard_upcard eights", "pass," * 4 + f"call {call}"))
        for call in "NL"
    )
    assert high["deals"][0]["phases"][0]["calls"][-1] == "n"
    assert low["deals"][0]["phases"][0]["calls"][-1] == "x"
    assert "called low" in low["deals"][0]["phases"][0]["callAnnotations"]["0"][0]
    assert low["metadata"]["ruleset"]["min_rank"] == 8
    assert re.findall(r"(?:^|\. )([^.]*):", low["metadata"]["description"]) == [
        "Low, no trump",
        "Upcard may go",
    ]
