"""The rating's sums, the parts of the game, and the club player's figures."""

import random
from itertools import islice

import pytest

from table.coach.skill import calls, rating, recount
from table.coach.skill.calls import Calls
from table.coach.skill.parts import Part, part_of
from table.coach.skill.rating import RatedHand
from table.engine import Board, Seat
from tests.hands import played, with_rules

ROUND_TWO = "pass," * 4


def test_a_rating_falls_evenly_with_the_points_given_away_and_stops_at_nothing():
    ratings = [rating.of([RatedHand(lost)] * 50) for lost in (0, 0.1, 0.5, 3)]
    assert [one.value for one in ratings] == [2000, 1800, 1000, 0]
    assert [round(100 * one.chance_among_experts) for one in ratings[:2]] == [50, 40]
    assert ratings[0].margin > 0


def test_no_one_choice_counts_for_more_than_a_point():
    assert RatedHand.of([4.5, 0.25, 0], hinted=1) == RatedHand(1.25, 0.75)


def test_hints_on_half_of_the_choices_leave_the_rating_and_widen_its_margin():
    unhelped = rating.of([RatedHand(0.4), RatedHand(0)] * 50)
    helped = rating.of([RatedHand(0.4, 0.5), *[RatedHand(0, 0.5)] * 3] * 25)
    assert helped.value == unhelped.value
    assert helped.margin > 1.3 * unhelped.margin


@pytest.mark.parametrize("faults", [0.2, 1, 2], ids=lambda count: f"{count} a hand")
def test_the_margin_holds_the_long_run_rating_about_95_times_in_100(faults):
    rng = random.Random(1)

    def hand():
        return RatedHand(sum(rng.uniform(0.1, 0.7) for _ in range(4) if rng.random() < faults / 4))

    true = rating.PERFECT * (1 - 0.4 * faults)
    runs = [rating.of([hand() for _ in range(100)]) for _ in range(1000)]
    assert 920 <= sum(abs(run.value - true) <= run.margin for run in runs) <= 990


@pytest.mark.parametrize(
    ("actions", "dealer", "part"),
    [
        ("", "E", Part.BIDDING),
        ("order", "S", Part.BIDDING),
        (f"{ROUND_TWO}call S", "E", Part.LEADING),
        (f"{ROUND_TWO}pass,call S,play AC", "N", Part.FOLLOWING),
        (f"{ROUND_TWO}pass,call S", "E", Part.DEFENCE),
        (f"{ROUND_TWO}call S,play AC", "N", Part.DEFENCE),
    ],
)
def test_each_turn_belongs_to_one_part_of_the_game(actions, dealer, part):
    view = played(actions, dealer=dealer, E="AC").to_act
    assert (view.seat, part_of(view)) == (Seat.SOUTH, part)


def record_of(hand, north_south, seat="S"):
    start = Board.start(hand.deal.dealer, hand.deal.upcard, hand.board.rules, None)
    turns = calls.turns(start, hand.actions, north_south)
    return calls.record(turn for _, turn in turns if turn.board.turn == seat)


def test_a_call_is_counted_by_its_seat_its_round_and_its_colour():
    passed, made, euchred = Calls(1, 0, 0, 0), Calls(1, 1, 1, 0), Calls(1, 1, 0, 1)
    assert record_of(played(f"{ROUND_TWO}call D"), 1) == {
        **dict.fromkeys(["first", "first 1", "alone", "crossing"], passed),
        **dict.fromkeys(["second", "second 1", "next"], made),
    }
    crossed = record_of(played(f"{ROUND_TWO}pass,call C"), 2, seat="W")
    assert (crossed["second 2"], crossed["crossing"], crossed["next"]) == (euchred, euchred, passed)
    assert record_of(played("pass,pass,pass,order", dealer="S"), 2)["first 4"] == made
    assert record_of(played("order", dealer="S"), 2) == {}


def test_a_loner_is_made_only_with_all_five_tricks():
    lines = [record_of(played("order alone"), points)["alone"] for points in (4, 1, -2)]
    assert lines == [Calls(1, 1, 1, 0), Calls(1, 1, 0, 0), Calls(1, 1, 0, 1)]


def test_a_call_that_a_rule_forces_is_not_counted_and_no_trump_has_no_colour():
    stuck = with_rules("stick_the_dealer", "pass," * 7 + "call S", dealer="S")
    assert set(record_of(stuck, -2)) == {"first", "first 4"}
    assert record_of(with_rules("benny", "call H,order", dealer="S", upcard="JK"), 1) == {}
    no_trump = record_of(with_rules("no_trump", f"{ROUND_TWO}call N"), 1)
    assert (no_trump["second"].calls, "next" in no_trump) == (1, False)


def test_the_experts_figures_are_those_of_todays_expert():
    hands = islice(recount.hands(random.Random(2)), 300)
    fresh = calls.record(turn for end in hands for turn in recount.turns_in(end))
    for name in ("first", "second", "next", "alone"):
        stored, now = calls.of_experts()[name], fresh[name]
        share = stored.calls / stored.chances
        error = (share * (1 - share) / now.chances) ** 0.5
        assert now.calls / now.chances == pytest.approx(share, abs=3.5 * error)
