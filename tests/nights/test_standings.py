"""Scores that can be, and the standings that they make."""

from fractions import Fraction
from itertools import product

import pytest

from table.engine import Rules
from table.nights.scores import TableScore, objection
from table.nights.seating import Seating
from table.nights.standings import Outcome, RoundSoFar, matchpoints, standings


def every_score(hands, rules):
    """By trying every result of every hand."""
    results = [(points, None) for points in (1, 2, -1, -2)] + [(4, 0), (-4, 1), (4, 2), (-4, 3)]
    results += [(4, None), (-4, None)] if rules.defend_alone else []
    results += [] if rules.stick_the_dealer and not rules.misdeal else [(0, None)]
    for played in product(results, repeat=hands):
        nets, marchers = zip(*played, strict=True)
        ns, ew = sum(max(net, 0) for net in nets), sum(max(-net, 0) for net in nets)
        yield TableScore(ns, ew, tuple(map(marchers.count, range(4))))


@pytest.mark.parametrize("hands", [1, 2, 3])
@pytest.mark.parametrize(
    "names", [[], ["stick_the_dealer"], ["defend_alone"], ["stick_the_dealer", "misdeal"]], ids=str
)
def test_a_score_is_refused_exactly_when_no_run_of_hands_gives_it(hands, names):
    rules = Rules.named(names)
    possible = set(every_score(hands, rules))
    for ns, ew, *marches in product(range(14), range(14), *[[None, 0, 1]] * 4):
        score = TableScore(ns, ew, tuple(marches))
        can_be = any(score.agrees_with(one) for one in possible)
        assert (objection(score, hands, rules, stopped_early=False) is None) == can_be, score


def test_a_table_that_stopped_early_may_have_a_low_score_but_not_a_high_one():
    stuck = Rules(stick_the_dealer=True)
    assert "too low" in objection(TableScore(3, 2), 8, stuck, stopped_early=False)
    assert not objection(TableScore(3, 2), 8, stuck, stopped_early=True)
    assert "at least 9 hands" in objection(TableScore(33, 0), 8, stuck, stopped_early=True)


def played(tables, scores, out=(), complete=True):
    outcomes = [score and Outcome.of(TableScore(*score)) for score in scores]
    return RoundSoFar(Seating.of(tables, out), outcomes, complete)


def ranked(people, rounds):
    rows = standings({one: one for one in people}, rounds)
    return {row.person: (row.place, row.points) for row in rows}


def test_sitting_out_scores_ones_own_average_and_missing_a_round_scores_nothing():
    rounds = [
        played([(1, 2, 3, 4)], [(9, 4)], out=[5]),
        played([(5, 1, 2, 3)], [(6, 7)], out=[4, 6]),
        played([(4, 5, 6, 1)], [(3, 11)], out=[2]),
    ]
    points = {one: found[1] for one, found in ranked(range(1, 7), rounds).items()}
    assert points == {1: 27, 2: 15, 3: 16, 4: Fraction(21, 2), 5: Fraction(51, 2), 6: 6}


def test_sitting_out_puts_nobody_ahead_while_the_round_goes_on():
    first = played([(1, 2, 3, 4)], [(9, 4)], out=[5])
    second = played([(5, 2, 3, 4)], [None], out=[1], complete=False)
    assert ranked(range(1, 6), [first, second])[1] == (1, 9)


def test_rounds_won_break_a_tie_and_then_the_place_is_shared():
    found = ranked(range(1, 9), [played([(1, 2, 3, 4), (5, 6, 7, 8)], [(7, 5), (7, 8)])])
    assert {one: place for one, (place, _) in found.items()} == {
        6: 1,
        8: 1,
        1: 3,
        3: 3,
        5: 5,
        7: 5,
        2: 7,
        4: 7,
    }


def test_fixed_partners_take_one_place_between_them():
    rows = standings({1: 0, 3: 0, 2: 1, 4: 1}, [played([(1, 2, 3, 4)], [(4, 9)])])
    assert [(row.person, row.place, row.tied) for row in rows] == [
        (2, 1, False), (4, 1, False), (1, 2, False), (3, 2, False),
    ]  # fmt: skip


def test_in_duplicate_a_side_is_ranked_against_those_who_held_its_cards():
    found = matchpoints([[2, -1], [1, -1], [1, -4]])
    assert found == [(3.5, 0.5), (2, 2), (0.5, 3.5)]
