"""One position has one set of numbers, and they are possible ones."""

import json

import numpy as np
import pytest

from euchresite.commands.advise import answer
from table.bots import casual, efforts, search
from table.coach import principles
from table.coach.explain import hints, study
from table.coach.grading import grades
from table.coach.measuring import trials
from table.coach.measuring.measurement import CLOSE, measure
from table.engine import ORDER, PASS, Score, parse_action
from table.formats.position import view_of
from tests.coach import certain
from tests.efforts import CHEAP, forget
from tests.hands import MIXES, played, random_steps

ALONE = parse_action("order alone")
FOUR_SURE_TRICKS = {
    "seat": "S",
    "dealer": "E",
    "hand": ["JH", "JD", "AH", "KH", "9D"],
    "upcard": "9H",
    "actions": [],
}


def test_no_hand_ends_in_a_result_that_counting_ruled_out():
    narrowed = 0
    for seed in range(400):
        *steps, end = random_steps(seed, rules=MIXES[seed % len(MIXES)])
        for hand, action in zip(steps, end.actions, strict=True):
            if results := certain.results_after(hand.to_act, action):
                assert end.board.result in results
                narrowed += not hand.board.tricks and len(results) < 6
    assert narrowed > 100


@pytest.mark.parametrize("seed", range(12))
def test_every_option_has_possible_figures_and_the_grade_that_they_show(seed):
    score, rules = Score(10, 9 - seed % 4, 9 - seed % 3), MIXES[seed * 11]
    for hand in random_steps(seed, None, rules, score if seed % 4 else None)[:-1]:
        best, options = measure(view := hand.to_act)
        assert set(options) == set(view.legal())
        assert hints.hint(view).action == best
        for action, option in options.items():
            possible = certain.possible_worths(view, action)
            assert min(possible) - 0.005 <= option.worth <= max(possible) + 0.005
            assert (option.euchre_chance is None) == (not (view.board.maker or action.makes_trump))
            assert (shown := round(options[best].worth - option.worth, 2)) >= 0
            assert grades.label(grades.loss(view, action)) == grades.label(shown)
            assert study.as_an_answer(view, action).loss == grades.loss(view, action)


def test_the_top_three_trumps_are_never_euchred():
    options = measure(played(S="JH JD AH 9C TS").to_act).options
    assert [options[bid].euchre_chance for bid in (ORDER, ALONE, PASS)] == [0, 0, None]
    assert options[ORDER].worth >= 1


def test_a_sure_march_is_worth_its_points_and_no_more():
    options = measure(played(S="JH JD AH KH QH").to_act).options
    assert (options[ORDER].worth, options[ALONE].worth) == (2, 4)


@pytest.mark.full_strength
def test_nothing_is_worth_more_than_winning_the_game():
    position = FOUR_SURE_TRICKS | {"score": {"NS": 9, "EW": 7}, "target": 10}
    reply = answer(json.dumps(position), "expert", explain=False, coach=True)
    assert reply["action"] == "order"
    assert reply["values"]["pass"] <= reply["values"]["order"] == 1
    assert reply["euchre_chances"] == {"order": 0, "order alone": 0}


@pytest.mark.full_strength
def test_each_card_has_its_own_chance_of_a_euchre():
    actions = ["pass", "pass", "order", "discard ?", "play JD", "play AH"]
    hand = {"dealer": "W", "hand": ["JH", "KH", "AS", "QC", "9D"], "upcard": "TH"}
    options = measure(view_of(FOUR_SURE_TRICKS | hand | {"actions": actions})).options
    jack, king = (options[parse_action(f"play {card}")].euchre_chance for card in ("JH", "KH"))
    assert (jack, king) == pytest.approx((0.05, 0.15), abs=0.04)


@pytest.mark.full_strength
def test_a_gap_is_within_its_error_of_one_from_other_deals():
    misses = []
    standard = [one for one in principles.BY_NAME.values() if not one.example.rules.names]
    for principle in standard[::6]:
        view, (move, rival) = principle.example.view, principle.example.moves
        deals = search.sample(view, 2000, salt=9000)
        fresh = np.subtract(*search.play_out(view, deals, [move, rival])) @ deals.weights
        misses.append(measure(view).gap(move, rival) - fresh)
        assert 0 < measure(view).options[rival].error < 0.08
    assert 0 < np.sqrt(np.mean(np.square(misses))) < 0.06


def test_among_level_options_the_usual_one_is_best(monkeypatch):
    finer = CHEAP.measuring._replace(deals=96)
    monkeypatch.setattr(efforts, "in_use", CHEAP._replace(measuring=finer))
    levelled = 0
    for seed in range(20):
        for hand in random_steps(seed, casual.choose)[:-1]:
            if grades.is_real_choice(view := hand.to_act):
                forget()
                best, found = measure(view).best, trials.run(view)
                raw = {one: found.mean(found.worths(one)) for one in view.legal()}
                assert max(raw.values()) - raw[best] <= CLOSE + 1e-6
                levelled += max(raw.values()) > raw[best] + 0.01
    forget()
    assert levelled > 0
