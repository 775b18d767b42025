import random

import numpy as np
import pytest

from table.bots import search
from table.coach.drills import lead_drill, positions
from table.coach.explain import hints
from table.coach.grading import grades, reading, review
from table.coach.measuring.measurement import Measurement, Option, measure
from table.engine import PASS, Rules, Score, Seat, parse_action
from tests.efforts import forget
from tests.hands import lookalike, played, random_steps, with_rules


def grade(hand, action):
    return grades.label(grades.loss(hand.to_act, parse_action(action)))


def test_labels_follow_the_loss():
    assert [grades.label(lost) for lost in (0.09, 0.1, 0.25, 0.5)] == [
        "good",
        "slip",
        "mistake",
        "blunder",
    ]


@pytest.mark.full_strength
def test_turning_down_a_sure_march_is_a_blunder():
    assert grade(played("pass,pass,pass", dealer="S", S="JH JD AH KH AS"), "pass") == "blunder"


@pytest.mark.full_strength
def test_the_score_decides_what_a_choice_costs():
    hand = {"actions": "pass,pass,pass", "dealer": "S", "S": "JH JD AH KH QH"}
    assert grade(played(**hand, score=Score(10, 3, 3)), "order") == "blunder"
    assert grade(played(**hand, score=Score(10, 9, 3)), "order") == "good"
    assert grade(played(**hand, score=Score(10, 9, 3)), "order alone") == "good"


def test_equal_cards_are_no_real_choice():
    trick = {
        "actions": "pass,pass,pass,pass,call H,play AC,play KC,play QC",
        "dealer": "S",
        "upcard": "9S",
    }
    others = {"W": "AC", "N": "KC", "E": "QC"}
    assert not grades.is_real_choice(played(**trick, **others, S="9C TC AS KS 9H").to_act)
    assert grades.is_real_choice(played(**trick, **others, S="9C JC AS KS 9H").to_act)


def test_the_hinted_move_is_always_good():
    for seed in range(6):
        for hand in random_steps(seed)[:-1]:
            assert grades.loss(hand.to_act, hints.hint(hand.to_act).action) == 0


def test_deals_that_look_the_same_get_the_same_grade():
    rng, costly = random.Random(1), 0
    for seed in range(8):
        steps = random_steps(seed)
        for hand, action in zip(steps, steps[-1].actions, strict=False):
            if hand.board.turn is Seat.SOUTH and grades.is_real_choice(hand.to_act):
                twin, lost = lookalike(hand, Seat.SOUTH, rng), grades.loss(hand.to_act, action)
                forget()
                assert grades.loss(twin.to_act, action) == lost
                costly += lost > 0 and twin.deal != hand.deal
    assert costly > 3


def test_a_finished_game_has_no_chance_left():
    assert grades.chance_of_game(Score(5, 6, 4), Seat.EAST, Rules()) == 1
    assert grades.chance_of_game(Score(5, 4, 5), Seat.EAST, Rules()) == 0


@pytest.mark.full_strength
def test_an_order_from_partner_promises_trumps():
    view = played("pass,pass,order", dealer="E", S="9C TC 9S TS 9D").view(Seat.SOUTH)
    (read,) = reading.read_partner(view)
    assert read.step == 2
    assert read.counted != "aces"
    assert read.chance > read.blind + 0.3


@pytest.mark.full_strength
@pytest.mark.parametrize(
    ("rules", "call", "best"),
    [("no_trump", "N", "ace"), ("low_no", "L", "nine"), ("low_no sevens", "L", "seven")],
)
def test_a_lone_call_with_no_trump_promises_the_cards_that_rank_best(rules, call, best):
    hand = with_rules(
        rules, f"{'pass,' * 4}call {call} alone", dealer="W", upcard="QH", S="JC QC JS QS JD"
    )
    *_, read = reading.read_partner(hand.view(Seat.SOUTH))
    assert read.step == 4
    assert best in reading.in_words(read.clue, hand.board)
    assert read.chance > read.blind + 0.15


@pytest.mark.full_strength
@pytest.mark.parametrize("seed", range(12))
def test_a_hand_to_judge_is_neither_obvious_nor_a_toss_up(seed):
    """The gap is measured on deals of its own, since the drill chose the hand by its search."""
    view = positions.position("judge", seed)
    assert view.seat is Seat.SOUTH
    assert PASS in view.legal()
    best, second, *_ = sorted(view.legal(), key=measure(view).shortfall)
    deals = search.sample(view, 1024, salt=9000)
    gains = np.subtract(*search.play_out(view, deals, [best, second]))
    error = gains.std() / np.sqrt(search.effective_size(deals.weights))
    assert 0.12 - 3 * error < gains @ deals.weights < 0.5 + 3 * error


def test_a_seed_always_gives_the_same_hand_to_judge():
    first = [positions.position("judge", seed) for seed in range(12)]
    forget()
    assert [positions.position("judge", seed) for seed in range(12)] == first
    assert len(set(first)) == 12


@pytest.mark.full_strength
def test_the_likely_answer_about_north_is_mostly_the_true_one():
    right, stated = 0, 0
    for seed in range(20):
        view, question, answers, unread, _, north = lead_drill.read_the_lead(seed)
        assert max(answers.values()) > unread[max(answers, key=answers.get)] + 0.1
        assert view.board.maker is view.board.trick.plays[0].seat is Seat.NORTH
        assert sum(answers.values()) == pytest.approx(1)
        trumps = [card for card in north if card.suit_under(view.board.trump) is view.board.trump]
        count = {
            "trumps": len(trumps),
            "bowers": sum(card.rank == "J" for card in trumps),
            "aces": sum(card.rank == "A" and card not in trumps for card in north),
        }[question.split()[2]]
        chances = list(answers.values())
        right += chances[min(count, len(chances) - 1)] == max(chances)
        stated += max(chances)
    assert right == pytest.approx(stated, abs=5.7)


@pytest.mark.parametrize(
    ("rules", "actions", "dealt", "chosen"),
    [
        ("misdeal", "", {"S": "9C 9D TS TC AS"}, "pass"),
        ("going_under", "", {"S": "9H TH JH AH 9C", "upcard": "QH"}, "under 9C 9H TH"),
        ("defend_alone", "pass," * 7 + "call S alone", {"S": "9S 9C TC 9D TD"}, "defend alone"),
        ("canadian_loner", "pass", {"W": "9C TC 9S TS 9D"}, "order alone"),
    ],
)
@pytest.mark.full_strength
def test_a_plainly_bad_choice_under_a_house_rule_is_marked_down(rules, actions, dealt, chosen):
    view = with_rules(rules, actions, **dealt).to_act
    assert grades.loss(view, parse_action(chosen)) >= grades.MISTAKE


@pytest.mark.full_strength
def test_a_choice_in_one_against_one_is_graded():
    actions = "pass," * 7 + "call S alone,defend alone"
    hand = with_rules("defend_alone", actions, S="JS JC AS 9D TD", E="KS QS TS 9S AD")
    assert grade(hand, "play JS") == "good"


def test_a_good_choice_costs_nothing_and_any_other_its_whole_gap(monkeypatch):
    view = played().to_act
    worths = zip(view.legal(), (0.5, 0.41, 0.4), strict=True)
    options = {action: Option(worth, 0.03, None, {}) for action, worth in worths}
    monkeypatch.setattr(grades, "measure", lambda _: Measurement(PASS, options))
    assert [grades.loss(view, action) for action in view.legal()] == [0, 0, 0.1]


def test_accuracy_is_100_only_with_no_loss():
    assert [grades.accuracy(one) for one in ([0, 0], [0.1] + [0] * 999, [0.2, 0], [4])] == [
        100,
        99,
        50,
        0,
    ]


def test_no_card_is_a_real_choice_once_the_points_are_settled():
    turns = [hand.to_act for seed in range(30) for hand in random_steps(seed)[:-1]]
    late = [view for view in turns if view.board.settled and len(view.legal()) > 1]
    assert len(late) > 5
    assert not any(map(grades.is_real_choice, late))


def test_at_game_point_each_the_dealers_side_is_the_favourite():
    ours, theirs = (
        grades.chance_of_game(Score(10, 9, 9), seat, Rules()) for seat in (Seat.NORTH, Seat.EAST)
    )
    assert ours > 0.55 > 0.45 > theirs


def test_a_point_is_worth_half_the_swing_between_scoring_one_and_conceding_one():
    view = played(dealer="E", score=Score(10, 5, 5)).to_act
    up, down = (
        grades.chance_of_game(Score(10, *score), Seat.SOUTH, Rules()) for score in ((6, 5), (5, 6))
    )
    assert grades.point_value(view) == pytest.approx((up - down) / 2, abs=1e-3)


def test_a_discard_counts_as_play_and_not_as_bidding():
    hand = played("pass,pass,pass,order,discard 9C", dealer="S", S="JD QH AS TD 9C")
    assert [one.bidding for one in review.go_over(hand.view(Seat.SOUTH)).choices] == [True, False]
