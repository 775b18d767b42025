"""The computer players under house rules. East deals the nine of hearts unless told otherwise."""

import json
import random
from itertools import count, islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.bots import LEVELS, bits, search, weights
from table.bots.estimates import estimate
from table.coach.measuring.measurement import measure
from table.engine import (
    ALL_CARDS,
    MISDEAL,
    PASS,
    SEATS,
    STANDARD_DECK,
    IllegalError,
    Rules,
    Score,
    Suit,
    small_cards,
)
from table.engine.actions import ORDER
from table.formats.position import read_position, write_position
from tests.hands import MIXES, cards, lookalike, random_action, random_steps, with_rules

SOUND = ["casual", "expert"]
LONE_CALL = "pass," * 7 + "call S alone"  # by East, with South to answer


def choice(level, rules, actions="", **hand):
    return str(LEVELS[level](with_rules(rules, actions, **hand).to_act))


def check_a_hand(seed, rules, seated):
    """Each seat has a level or plays at random, which takes the levels to odd positions."""
    rng = random.Random(seed)

    def choose(view):
        level = seated[SEATS.index(view.seat)]
        return LEVELS[level](view) if level else random_action(view, rng)

    steps = random_steps(seed, choose, rules, Score(11, seed % 11, seed // 11 % 11))
    for hand in steps[:-1]:  # the engine has refused any illegal choice
        view = hand.to_act
        assert read_position(json.dumps(write_position(view))) == view
        assert lookalike(hand, view.seat, rng).to_act == view
    for hand in (rng.choice(steps[:6]), rng.choice(steps)):  # a seat that is not on turn, too
        seat = rng.choice(SEATS)
        assert lookalike(hand, seat, rng).view(seat) == hand.view(seat)


@settings(max_examples=25)
@given(
    st.integers(0, 10**6),
    st.sampled_from(MIXES),
    st.tuples(*[st.sampled_from([*LEVELS, None])] * 4),
)
def test_any_levels_play_any_mix_legally_from_what_their_seats_see(seed, rules, seated):
    check_a_hand(seed, rules, seated)


def test_no_mix_is_left_out():
    for seed, rules in enumerate(MIXES):
        seated = ["beginner", "casual", None, "expert" if seed % 9 == 0 else None]
        check_a_hand(seed, rules, random.Random(seed).sample(seated, 4))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.full_strength
class TestEveryLevel:
    def test_goes_under_with_nothing_to_lose(self, level):
        assert choice(level, "going_under", S="9C 9D TS QC KS") == "under 9C 9D TS"

    def test_keeps_small_cards_that_are_trumps(self, level):
        assert "order" in choice(level, "going_under", S="9H TH JH AH 9C", upcard="QH")

    def test_calls_a_misdeal_on_a_hopeless_hand(self, level):
        assert choice(level, "misdeal", S="9C 9D TS TC AS") == "misdeal"

    def test_does_not_order_a_fair_hand_that_it_would_have_to_play_alone(self, level):
        hand = {"actions": "pass", "W": "KH QH TH 9C 9S", "upcard": "JH"}
        assert choice(level, "", **hand) == "order"
        assert choice(level, "canadian_loner", **hand) == "pass"

    def test_goes_alone_near_the_game_if_that_is_the_only_way_to_order(self, level):
        hand = {"W": "JH JD AH KH AS", "score": Score(10, 9, 9)}
        assert choice(level, "canadian_loner", "pass", **hand) == "order alone"

    def test_defends_alone_with_three_sure_tricks(self, level):
        assert choice(level, "defend_alone", LONE_CALL, S="JS JC AS 9D TD") == "defend alone"

    def test_but_not_when_two_points_would_win(self, level):
        hand = {"S": "JS JC AS 9D TD", "score": Score(10, 8, 0)}
        assert choice(level, "defend_alone", LONE_CALL, **hand) == "defend"

    def test_wants_its_partner_with_one_stopper(self, level):
        assert choice(level, "defend_alone", LONE_CALL, S="JS AH KD 9D TC") == "defend"


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.full_strength
def test_going_under_keeps_the_card_that_may_be_a_trump(level):
    assert choice(level, "going_under", S="9C 9D TS TH AS") == "under 9C 9D TS"


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.full_strength
def test_a_dealer_with_trumps_picks_up_rather_than_call_a_misdeal(level):
    assert choice(level, "misdeal", "pass," * 3, E="AH TH 9H 9C TC", upcard="JH") == "order"


@pytest.mark.full_strength
def test_the_expert_wants_its_partner_when_three_trumps_are_not_three_tricks():
    hand = {"dealer": "W", "upcard": "TH", "W": "JD KH QC JC QS"}
    assert choice("expert", "defend_alone", "order alone,discard QS,defend", **hand) == "defend"


def test_a_misdeal_is_worth_a_new_deal_by_the_same_dealer():
    def worth(dealer, **score):
        hand = with_rules(
            "misdeal", "pass," * 3 * (dealer == "S"), S="9C 9D TS TC AS", dealer=dealer, **score
        )
        return measure(hand.to_act).options[MISDEAL].worth

    assert worth("S") == worth("E") == 0
    assert worth("S", score=Score(10, 5, 5)) > 0 > worth("E", score=Score(10, 5, 5))
    chances = weights.for_rules(Rules()).stakes.before_deal[1, 1]
    assert worth("S", score=Score(10, 9, 9)) == pytest.approx(2 * chances[1] - 1, abs=0.005)


@pytest.mark.full_strength
def test_a_search_moves_the_other_actions_and_not_a_misdeals_worth():
    hand = with_rules("misdeal going_under", S="9C TC 9S TS 9D", upcard="QD", score=Score(5))
    guessed = estimate(hand.to_act).values
    searched = {action: one.worth for action, one in measure(hand.to_act).options.items()}
    assert searched[MISDEAL] == pytest.approx(guessed[MISDEAL], abs=0.005)
    assert searched != pytest.approx(guessed, abs=0.005)


@pytest.mark.parametrize(("passes", "change"), [(0, -1), (2, 1)], ids=["first seat", "third seat"])
@pytest.mark.full_strength
def test_the_expert_knows_who_will_lead_against_a_loner(passes, change):
    """First seat loses the lead to the rule. Third seat gets to play last instead of second."""

    def gain_from_going_alone(values):
        return values[ORDER._replace(alone=True)] - max(values[ORDER], values[PASS])

    def view(seed, rules):
        return with_rules(rules, "pass," * passes, seed=seed).to_act

    def played_out(seed, rules):
        turn = view(seed, rules)
        deals = search.sample(turn, 512)
        worths = search.play_out(turn, deals, turn.legal()) @ deals.weights
        return gain_from_going_alone(dict(zip(turn.legal(), worths, strict=True)))

    close = (n for n in count() if abs(gain_from_going_alone(estimate(view(n, "")).values)) < 0.2)
    shifts = [played_out(n, "loner_left_leads") - played_out(n, "") for n in islice(close, 12)]
    assert change * np.mean(shifts) > 0.1


class TestWhatTheOthersMayHold:
    def west(self, rules, actions, **dealt):
        deals = search.sample(with_rules(rules, actions, **dealt).views[2], 400)
        return deals, deals.batch.held[SEATS.index("E")]  # North's right-hand seat is West

    def test_after_going_under_the_undealt_cards_are_small_cards(self):
        view = with_rules("going_under", "under 9C 9D TH,pass", S="9C 9D TH").to_act
        undealt = search.draw(view, 200, np.random.default_rng(1))[:, -3:]
        assert {ALL_CARDS[at] for at in undealt.flat} == set(small_cards(view.outstanding()))

    def test_a_seat_that_went_under_knows_them(self):
        view = with_rules("going_under", "under 9C 9D TH", S="9C 9D TH").to_act
        undealt = search.draw(view, 20, np.random.default_rng(1))[:, -3:]
        assert {ALL_CARDS[at] for at in undealt.flat} == set(cards("9C 9D TH"))

    def test_a_seat_that_did_not_go_under_seldom_could_have(self):
        def chance(rules):
            deals, held = self.west(rules, "pass,pass", N="JH JD AH KH AS", W="QC KC QS KS QD")
            return (np.bitwise_count(held & bits.SMALL_CARDS) >= 3) @ deals.weights

        assert chance("going_under") < chance("") / 3

    def test_a_maker_holds_a_natural_trump(self):
        # One heart is unseen, and West has ordered up.
        dealt = {"N": "JH AH KH QH 9C", "W": "TH", "dealer": "S", "S": "AC"}
        deals, held = self.west("natural_trump", "order,discard AC", **dealt)
        ten_of_trump = bits.layout(STANDARD_DECK, Suit.CLUBS)[STANDARD_DECK.cards[1]]
        assert bits.has_bit(held, ten_of_trump) @ deals.weights == pytest.approx(1)

    def test_a_lone_defender_has_trumps(self):
        def trumps(answer):
            # West has had no chance to call spades, so only the answer speaks of them.
            actions = f"pass,pass,pass,pass,call S alone,{answer}"
            hand = with_rules("defend_alone", actions, S="JS TS AC AD AH")
            deals = search.sample(hand.view(SEATS[0]), 200)
            held = deals.batch.held[SEATS.index("W")]
            return np.bitwise_count(held & bits.FIRST_LANE) @ deals.weights

        assert trumps("defend alone") > trumps("defend") + 0.5

    def test_a_position_that_no_deal_fits_is_refused(self):
        # The other three show out of hearts, which leaves four of them for three undealt cards.
        position = {
            "seat": "S",
            "dealer": "E",
            "hand": ["AH", "KH", "9C", "TC", "9D"],
            "upcard": "9S",
            "actions": ["pass"] * 4 + ["call C", "play AH", "play AD", "play KD", "play QD"],
        }
        with pytest.raises(IllegalError, match="No deal fits"):
            search.sample(read_position(json.dumps(position)), 10)
