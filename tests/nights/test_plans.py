"""Plans are fair, for every size of night."""

import random
from collections import Counter
from itertools import combinations
from math import ceil, comb

import pytest

from table.models.nights import MOST_PLAYERS, MOST_ROUNDS
from table.nights import charts, fixed_pairs, ladder, rotation
from table.nights.seating import Seating

SIZES = range(4, MOST_PLAYERS + 1)


def times(plan, relation):
    return Counter(frozenset(pair) for seating in plan for pair in getattr(seating, relation))


def check_everyone_is_placed_once(people, plan):
    for seating in plan:
        assert sorted([*seating.playing, *seating.sitting_out]) == sorted(people)
        assert len(seating.tables) == len(people) // 4


def check_turns_out(people, plan):
    turns = Counter(dict.fromkeys(people, 0))
    for seating in plan:
        turns.update(seating.sitting_out)
        assert max(turns.values()) - min(turns.values()) <= 1


def repeats(plan):
    return sum(count - 1 for count in times(plan, "partners").values())


def unavoidable_repeats(size, rounds):
    return max(0, rounds * (size // 4 * 2) - comb(size, 2))


@pytest.mark.parametrize("size", range(4, 33, 4))
def test_in_a_full_rotation_each_partners_every_other_once_and_opposes_them_twice(size):
    people = range(101, 101 + size)
    plan = rotation.plan(people, [], size - 1, seed=size)
    check_everyone_is_placed_once(people, plan)
    pairs = [frozenset(pair) for pair in combinations(people, 2)]
    assert times(plan, "partners") == dict.fromkeys(pairs, 1)
    assert times(plan, "opponents") == dict.fromkeys(pairs, 2)


@pytest.mark.parametrize("size", SIZES)
def test_a_rotation_of_any_size_is_fair(size):
    people, rng = range(1, size + 1), random.Random(size)
    for rounds in (rng.randint(2, 10), rng.randint(11, MOST_ROUNDS)):
        plan = rotation.plan(people, [], rounds, seed=size)
        assert len(plan) == rounds
        check_everyone_is_placed_once(people, plan)
        check_turns_out(people, plan)
        assert repeats(plan) == unavoidable_repeats(size, rounds)
        opposed = times(plan, "opponents")
        assert max(opposed.values()) <= ceil(opposed.total() / comb(size, 2)) + 2


def test_the_charts_use_every_partnership_before_any_comes_again():
    for size in SIZES:
        rounds = comb(size, 2) // (size // 4 * 2)
        chart = charts.partnerships(size, rounds + 2)
        assert all(len({one for pair in pairs for one in pair}) == size // 4 * 4 for pairs in chart)
        line = [frozenset(pair) for pairs in chart for pair in pairs]
        assert len(set(line[: comb(size, 2)])) == comb(size, 2), size


@pytest.mark.parametrize("size", [40, 64, 100, 200])
def test_in_a_large_room_nobody_meets_twice_in_a_usual_night(size):
    plan = rotation.plan(range(size), [], 6, seed=1)
    assert max(times(plan, "opponents").values()) == 1


@pytest.mark.parametrize("size", [*range(5, 34), 64, 199])
@pytest.mark.parametrize("change", ["arrives", "leaves"])
def test_after_someone_arrives_or_leaves_no_partnership_repeats(size, change):
    people, rounds = list(range(1, size + 1)), min(size - 2, 10)
    played = rotation.plan(people, [], rounds, seed=size)[: rounds // 2]
    now = [*people, 999] if change == "arrives" else people[1:]
    later = rotation.plan(now, played, rounds - len(played), seed=size)
    check_everyone_is_placed_once(now, later)
    assert repeats(played + later) == 0
    assert 999 not in later[0].sitting_out
    turns = Counter(one for seating in played + later for one in seating.sitting_out)
    assert max(turns[one] for one in people[1:]) - min(turns[one] for one in people[1:]) <= 1


def test_one_seed_gives_one_plan():
    assert rotation.plan(range(9), [], 5, seed=3) == rotation.plan(range(9), [], 5, seed=3)
    assert rotation.plan(range(9), [], 5, seed=3) != rotation.plan(range(9), [], 5, seed=4)


def couples(count):
    return [(at, at + 1000) for at in range(count)]


@pytest.mark.parametrize("count", range(2, MOST_PLAYERS // 2 + 1))
def test_fixed_pairs_meet_each_other_once(count):
    pairs = couples(count)
    plan = fixed_pairs.plan(pairs, [], count if count % 2 else count - 1, seed=1)
    everyone = [one for pair in pairs for one in pair]
    check_everyone_is_placed_once(everyone, plan)
    check_turns_out(everyone, plan)
    assert set(times(plan, "partners")) == set(map(frozenset, pairs))
    assert Counter(times(plan, "opponents").values()) == {1: 4 * comb(count, 2)}


@pytest.mark.parametrize("count", range(4, 21))
def test_a_pair_that_comes_late_brings_no_second_meeting(count):
    played = fixed_pairs.plan(couples(count), [], count // 2, seed=1)
    later = fixed_pairs.plan(couples(count + 1), played, (count - 1) // 2, seed=1)
    assert max(times(played + later, "opponents").values()) == 1
    assert count not in later[0].sitting_out


def test_on_a_ladder_winners_go_up_and_losers_down():
    last = Seating.of([(1, 2, 3, 4), (5, 6, 7, 8), (9, 10, 11, 12)])
    following = ladder.next_round(range(1, 13), [last], [+3, -1, +2], seed=1)
    assert [set(table) for table in following.tables] == [
        {1, 3, 6, 8},
        {2, 4, 9, 11},
        {5, 7, 10, 12},
    ]


@pytest.mark.parametrize("size", SIZES)
def test_a_ladder_of_any_size_splits_partners_and_shares_the_sitting_out(size):
    people, rng, played, margins = range(1, size + 1), random.Random(size), [], []
    for _ in range(12):
        played.append(ladder.next_round(people, played, margins, seed=size))
        margins = [rng.randint(-2, 2) for _ in played[-1].tables]
        assert repeats(played[-2:]) == 0
    check_everyone_is_placed_once(people, played)
    check_turns_out(people, played)


def test_a_ladder_takes_arrivals_and_leavers():
    last = Seating.of([(1, 2, 3, 4), (5, 6, 7, 8)], [9])
    for people in ([1, 2, 3, 9], [*range(1, 13)], [*range(2, 11)]):
        check_everyone_is_placed_once(people, [ladder.next_round(people, [last], [1, 1], seed=1)])
