"""The computer players with a passed card, no trump, the joker and longer decks.

East deals the nine of hearts unless told otherwise.
"""

import random
from collections import Counter

import numpy as np
import pytest

from table.bots import LEVELS, search
from table.engine import ALL_CARDS, JOKER, SEATS, Rules, Score, Seat, Verb, parse_card
from tests.hands import random_action, random_steps, with_rules

ROUND_TWO = "pass," * 4
LONE_ORDER = "order alone,discard 9S"


def choice(level, rules, actions="", **hand):
    return str(LEVELS[level](with_rules(rules, actions, **hand).to_act))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.full_strength
class TestEveryLevel:
    def test_passes_its_best_trump(self, level):
        assert choice(level, "partners_best", LONE_ORDER, N="JD QH AC 9C TD", E="9S") == "give JD"

    def test_or_else_an_ace(self, level):
        assert choice(level, "partners_best", LONE_ORDER, N="AC 9C TD QS 9D", E="9S") == "give AC"

    def test_passes_a_bower_that_was_turned_up(self, level):
        dealt = {"upcard": "JH", "E": "AC 9C TD QS 9H"}
        assert choice(level, "partners_best", "pass,order alone", **dealt) == "give JH"

    def test_lets_the_loser_go_afterwards(self, level):
        dealt = {"S": "JH AH KH AS 9C", "N": "JD", "E": "9S"}
        assert choice(level, "partners_best", f"{LONE_ORDER},give JD", **dealt) == "discard 9C"

    def test_calls_no_trump_on_aces_and_low_on_nines(self, level):
        rules = "no_trump low_no"
        assert choice(level, rules, ROUND_TWO, S="AC AD AS AH KC").startswith("call N")
        assert choice(level, rules, ROUND_TWO, S="9C 9D 9S 9H TC", upcard="QH").startswith("call L")

    def test_wins_at_low_with_the_lowest_card(self, level):
        dealt = {"S": "TC", "W": "KC", "N": "QC", "E": "9C AC AD AH AS"}
        actions = f"{ROUND_TWO}call L,play TC,play KC,play QC"
        assert choice(level, "low_no", actions, **dealt) == "play 9C"

    def test_goes_alone_on_a_turned_up_joker_and_both_bowers(self, level):
        assert choice(level, "benny", "call H", upcard="JK", E="JH JD AH AS 9C") == "order alone"
        assert choice(level, "benny", "call H", upcard="JK", E="9S TS 9D TC 9C") == "order"

    def test_makes_the_same_blind_call_whatever_it_holds_but_not_at_every_score(self, level):
        def call(seed, points):
            return choice(level, "benny", upcard="JK", seed=seed, score=Score(11, points))

        assert len({call(seed, 0) for seed in range(20)}) == 1
        assert len({call(0, points) for points in range(4)}) == 4


@pytest.mark.full_strength
@pytest.mark.parametrize(
    ("rules", "call", "best", "second", "worst", "rest"),
    [
        ("no_trump", "N", "AC", "KC", "9C", "9D TH TS"),
        ("low_no", "L", "9C", "TC", "AC", "AD KH KS"),
    ],
)
def test_the_expert_unblocks_a_partners_suit(rules, call, best, second, worst, rest):
    dealt = {"S": best, "W": "JD QD JS QS QH", "N": f"{second} {worst} {rest}", "upcard": "JH"}
    actions = f"{ROUND_TWO}call {call},play {best},play JD"
    assert choice("expert", rules, actions, **dealt) == f"play {second}"


def test_casual_asks_more_of_a_hand_with_the_joker_and_less_of_one_without():
    bids = [
        choice("casual", "benny", "pass," * 3, dealer="S", S=held, upcard="9H")
        for held in ("JK AC 9C TS 9D", "JH TH 9C TS 9D")
    ]
    assert bids == ["pass", "order"]


def eager(view, rng):
    """At random, but alone whenever it may be."""
    alone = [one for one in view.legal() if one.alone and one.verb is not Verb.DEFEND]
    return rng.choice(alone) if alone and rng.random() < 0.4 else random_action(view, rng)


@pytest.mark.parametrize(
    "names",
    ["partners_best", "discard_upcard", "partners_best discard_upcard benny sevens going_under"],
)
def test_whatever_went_face_down_the_search_finds_deals_that_fit_the_tricks(names):
    rng = random.Random(names)
    for seed in range(12):
        for hand in random_steps(seed, lambda view: eager(view, rng), Rules.named(names.split())):
            view, board = hand.to_act, hand.board
            if hand.over or board.settled or not board.plays:
                continue
            deals = search.sample(view, 8)
            turned, deck = deals.form.view, board.rules.deck.cards
            for seat in set(SEATS) - set(turned.board.sitting_out):
                flags = deals.hands(seat)
                played = sum(play.seat is seat for play in turned.board.plays)
                assert (flags.sum(1) == 5 - played).all()
                held = {deck[at] for at in np.flatnonzero(flags.any(0))}
                assert held <= set(turned.held if seat is Seat.SOUTH else turned.outstanding())
                voids = turned.board.voids(seat)
                assert not any(card.suit_under(turned.board.trump) in voids for card in held)


def test_a_card_that_the_lone_maker_has_played_is_as_often_the_partners_as_its_own():
    actions = f"{LONE_ORDER},give JD,discard 9C,play JH"
    hand = with_rules("partners_best", actions, S="JH 9C", N="JD", E="9S")
    decks = search.draw(hand.view(Seat.WEST), 4000, np.random.default_rng(1))
    dealt_to = Counter(((decks == ALL_CARDS.index(parse_card("JH"))).argmax(1) // 5).tolist())
    assert set(dealt_to) == {0, 2}
    assert dealt_to[2] / 4000 == pytest.approx(0.5, abs=0.03)


@pytest.mark.full_strength
def test_a_defender_takes_a_lone_maker_to_have_been_passed_the_better_cards():
    actions = f"{LONE_ORDER},give JD,discard 9C"
    hand = with_rules("partners_best", actions, S="JH 9C", N="JD", E="9S", W="AC KC QC AS KS")
    deals = search.sample(hand.view(Seat.WEST), 300)
    deck, right = hand.board.rules.deck.cards, deals.form.card(parse_card("JH"))
    with_maker, with_partner = (
        deals.hands(seat.seen_from(Seat.WEST))[:, deck.index(right)] @ deals.weights
        for seat in (Seat.SOUTH, Seat.NORTH)
    )
    assert with_maker > 0.6
    assert with_partner < 0.05


def test_before_a_blind_call_the_dealers_own_cards_are_drawn_like_any_others():
    view = with_rules("benny", upcard="JK").to_act
    decks = search.draw(view, 2000, np.random.default_rng(1))
    assert (decks[:, 20] == ALL_CARDS.index(JOKER)).all()
    assert len(set(decks[:, 15:20].flat)) == 24
