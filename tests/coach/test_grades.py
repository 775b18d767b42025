import random

import numpy as np
import pytest

from table.bots import expert
from table.coach import drills, grades, lead_drill, principles, reading
from table.engine import PASS, Score, Seat, parse_action
from tests.hands import lookalike, played, random_steps, with_rules


def grade(hand, action):
    return grades.label(grades.loss(*grades.judge(hand.to_act, parse_action(action))[1:]))


def test_labels_follow_the_loss():
    assert [grades.label(lost) for lost in (0.09, 0.1, 0.25, 0.5)] == [
        "good",
        "slip",
        "mistake",
        "blunder",
    ]


def test_turning_down_a_sure_march_is_a_blunder():
    assert grade(played("pass,pass,pass", dealer="S", S="JH JD AH KH AS"), "pass") == "blunder"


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
            assert grades.judge(hand.to_act, expert.choose(hand.to_act, expert.AT_LENGTH)).gap == 0


@pytest.mark.usefixtures("quick_coach")
def test_deals_that_look_the_same_get_the_same_grade():
    rng = random.Random(1)
    for seed in range(8):
        steps = random_steps(seed)
        for hand, action in zip(steps, steps[-1].actions, strict=False):
            if hand.board.turn is Seat.SOUTH and grades.is_real_choice(hand.to_act):
                twin = lookalike(hand, Seat.SOUTH, rng)
                assert grades.judge(twin.to_act, action) == grades.judge(hand.to_act, action)


def test_a_finished_game_has_no_chance_left():
    assert grades.chance_of_game(Score(5, 6, 4), Seat.EAST) == 1
    assert grades.chance_of_game(Score(5, 4, 5), Seat.EAST) == 0


def test_an_order_from_partner_promises_trumps():
    view = played("pass,pass,order", dealer="E", S="9C TC 9S TS 9D").view(Seat.SOUTH)
    (read,) = reading.read_partner(view)
    assert read.step == 2
    assert read.clue != "a side ace"
    assert read.chance > read.blind + 0.3


@pytest.mark.parametrize("seed", range(12))
def test_a_hand_to_judge_is_neither_obvious_nor_a_toss_up(seed):
    view = drills.position("judge", seed)
    assert view == drills.position("judge", seed) != drills.position("judge", seed + 1)
    assert view.seat is Seat.SOUTH
    assert PASS in view.legal()
    best, second, *_ = sorted(expert.assess(view, expert.AT_LENGTH).values.values(), reverse=True)
    assert 0.1 < best - second <= 0.5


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
def test_a_plainly_bad_choice_under_a_house_rule_is_marked_down(rules, actions, dealt, chosen):
    verdict = grades.judge(with_rules(rules, actions, **dealt).to_act, parse_action(chosen))
    assert grades.loss(verdict.gap, verdict.error) >= grades.MISTAKE


def test_a_choice_in_one_against_one_is_graded():
    actions = "pass," * 7 + "call S alone,defend alone"
    hand = with_rules("defend_alone", actions, S="JS JC AS 9D TD", E="KS QS TS 9S AD")
    assert grade(hand, "play JS") == "good"


def test_a_gap_moves_little_with_new_random_numbers(monkeypatch):
    views = [(one.example.view, one.example.moves[1]) for one in principles.BY_NAME.values()][::6]
    first = [grades.judge(*choice) for choice in views]
    monkeypatch.setattr(grades, "SALTS", range(500, 506))
    again = [grades.judge.__wrapped__(*choice) for choice in views]
    changes = [now.gap - was.gap for now, was in zip(again, first, strict=True)]
    assert 0 < np.sqrt(np.mean(np.square(changes))) < 0.06


def test_a_good_choice_costs_nothing():
    assert grades.loss(0.12, 0.03) == 0
    assert grades.loss(0.15, 0.03) == pytest.approx(0.12)


def test_accuracy_is_100_only_with_no_loss():
    assert [grades.accuracy(one) for one in ([0, 0], [0.1] + [0] * 999, [0.2, 0], [4])] == [
        100,
        99,
        50,
        0,
    ]
