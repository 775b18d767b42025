import re
from collections import Counter

import pytest

from table.bots import efforts, expert, search
from table.coach import principles
from table.coach.explain import accounts, contrasts, evidence, hints, reasons, study, surprises
from table.coach.grading import grades
from table.coach.measuring.measurement import CLOSE, Measurement, measure
from table.coach.principles.bid_pairs import Bids
from table.engine import ORDER, PASS, STANDARD_DECK, Score, Seat, parse_action
from tests.hands import played, random_steps, with_rules

at_full_strength = pytest.mark.full_strength


@pytest.fixture
def gap(monkeypatch):
    """Sets by how much the first move of any two is taken to beat the second."""

    def set_to(points):
        monkeypatch.setattr(Measurement, "gap", lambda *_: points)

    set_to(0.3)
    return set_to


def compare(hand, move, rival):
    return reasons.compare(hand.to_act, parse_action(move), parse_action(rival))


def quick(view):
    return expert.choose(view, efforts.NO_SEARCH)


def test_a_hint_is_the_best_move_set_against_the_next_best():
    kinds = Counter()
    for seed in range(24):
        for hand in random_steps(seed, quick)[:-1]:
            action, runner_up, reason = hints.hint(view := hand.to_act)
            assert re.fullmatch(r"([A-Z][^.\d{}]*\.( |$))+", reason.text)
            assert reason.close == ("It is close" in reason.text)
            assert (runner_up is not None) == grades.is_real_choice(view)
            if runner_up:
                found = measure(view)
                assert action == found.best
                assert reason.close or found.shortfall(runner_up) >= CLOSE
                assert not reason.close or found.shortfall(runner_up) < grades.SLIP
                others = [one for one in view.legal() if not view.alike(one, action)]
                passed_over = [one for one in others if found.gap(one, runner_up) > 0]
                assert all(one.alone or one.card for one in passed_over)
                kinds["passed over"] += bool(passed_over)
                assert not action.makes_trump or re.search(r"\w+ trumps?\b", reason.text)
                kinds[reason.principle is not None] += 1
    assert kinds[True] > 2 * kinds[False] > 0
    assert 0 < kinds["passed over"] < kinds[True] / 4


@pytest.mark.usefixtures("gap")
class TestAReasonIsAboutTheTwoMoves:
    def test_two_trumps_are_told_apart_by_more_than_being_trumps(self):
        trick = "pass,pass,pass,pass,call H,play AC,play 9C,play TC"
        hand = played(trick, dealer="S", upcard="9S", S="JH QH 9D TD AS", W="AC", N="9C", E="TC")
        assert "just as surely as the right bower" in compare(hand, "play QH", "play JH").text

    def test_a_needless_loner_is_not_told_why_to_bid(self):
        hand = played("pass,pass,pass", dealer="S", upcard="KH", S="JH TH 9C TD QS")
        assert compare(hand, "order", "order alone").principle == "keep-your-partner"

    def test_the_last_pass_throws_the_hand_in(self):
        hand = played("pass," * 7, dealer="S", S="JS AS TS AD 9C")
        assert "throw the hand in" in compare(hand, "call S", "pass").text

    def test_a_partners_queen_is_not_in_danger_from_what_would_beat_the_king_too(self):
        trick = "pass,pass,pass,pass,call H,play QH,play 9H"
        hand = played(trick, dealer="W", upcard="9S", S="AH KH TH 9C TC", N="QH", E="9H")
        assert not list(
            principles.favouring(hand.to_act, *map(parse_action, ["play KH", "play TH"]))
        )

    def test_next_is_not_called_on_a_jack_that_nobody_can_hold(self):
        hand = played("pass," * 4, upcard="JH", S="JD 9D 9C TC QS")
        assert compare(hand, "call D", "pass").principle != "call-next"

    def test_three_jacks_are_not_too_little(self):
        hand = played("pass," * 4, S="JC JS JD 9D TH")
        assert compare(hand, "pass", "call D").principle == "every-suit-stopped"

    def test_a_close_reason_still_says_what_each_move_is_for(self, gap):
        gap(0.01)
        reason = compare(played("pass," * 4, S="AS KS 9H TD QC", upcard="QH"), "call S", "pass")
        assert reason.text.startswith("In spades you have two trumps")
        assert "It is close: passing risks no euchre" in reason.text

    def test_level_moves_are_called_close_and_keep_their_habit(self, gap):
        gap(0.01)
        example = principles.BY_NAME["make-a-void"].example
        reason = reasons.compare(example.view, *example.moves)
        assert reason.text.startswith("It is your only")
        assert (reason.principle, reason.close) == ("make-a-void", True)

    def test_a_worse_move_is_not_passed_off_as_a_rule_of_thumb(self, gap):
        gap(-0.07)
        example = principles.BY_NAME["make-a-void"].example
        reason = reasons.compare(example.view, *reversed(example.moves))
        assert reason.text.endswith("makes a void in spades, and that is worth more.")
        assert not reason.principle

    def test_a_bid_says_what_is_held_and_then_why_not_alone(self):
        hand = played("pass," * 3, dealer="S", upcard="JC", S="KC QC AH 9D TS")
        text = compare(hand, "order", "order alone").text
        assert text.startswith("With the upcard you have three trumps (including the right bower)")
        assert "the ten of spades may lose" in text

    def test_a_low_card_at_no_trump_may_be_the_last_of_its_suit(self):
        actions = "pass,pass,pass,pass,call N alone,play AC,play KC,play TC"
        hand = with_rules("no_trump", actions, S="AC 9C KS QS 9D", W="KC", E="TC")
        assert (
            "wins unless an opponent has a higher club" in compare(hand, "play 9C", "play 9D").text
        )

    def test_a_discard_at_no_trump_keeps_the_longer_suit(self):
        actions = "pass,pass,pass,pass,call N alone,give JH"
        hand = with_rules("no_trump partners_best", actions, S="9C 9D TD AS KS", N="JH")
        assert "diamonds in your longer suit" in compare(hand, "discard 9C", "discard 9D").text

    def test_two_poor_cards_to_pass_are_called_alike(self, gap):
        gap(0)
        hand = with_rules(
            "partners_best", "pass,pass,order alone,discard 9S", S="9C KD QD QS TS", E="9S"
        )
        assert "so either will do" in compare(hand, "give KD", "give QS").text

    def test_the_left_bower_is_named(self):
        hand = played("pass," * 4 + "call C", S="JS TC 9H TD QS", upcard="QH")
        assert compare(hand, "play JS", "play TC").text.startswith("This jack is the left bower")


@at_full_strength
def test_a_promised_call_is_made():
    promised = 0
    for seed in range(150):
        view = played("", seed=seed).to_act
        if principles.BY_NAME["wait"].says(Bids(view, PASS, ORDER)):
            promised += 1
            assert measure(played("pass," * 4, seed=seed).to_act).best.makes_trump
    assert promised > 3


@at_full_strength
def test_four_sure_tricks_fear_no_euchre_and_wait_for_a_loner_in_next():
    hand = played(S="JH JD AH KH 9D", upcard="9H")
    assert measure(hand.to_act).shortfall(PASS) < CLOSE
    reason = compare(hand, "pass", "order")
    assert "euchre them" in reason.text
    assert "go alone in diamonds" in reason.text
    assert "three tricks" not in reason.text


@at_full_strength
def test_what_the_search_saw_holds_in_other_deals():
    checked = 0
    for principle in principles.BY_NAME.values():
        view, moves = principle.example.view, principle.example.moves
        if not moves[0].card or not (text := evidence.between(view, *moves)) or checked == 6:
            continue
        checked += 1
        deals = search.sample(view, 1000, salt=7)
        least = {"three tricks": 1, "five tricks": 2, "the march": -1, "euchres": 1}
        reached = search.points(deals, moves) >= next(v for k, v in least.items() if k in text)
        gains = (reached[0] > reached[1]) * deals.weights
        assert gains.sum() > (reached[0] < reached[1]) @ deals.weights
        if fact := re.search(r"mostly when (.*) has (.*)", text):
            seat = Seat.NORTH if "partner" in fact[1] else Seat(fact[1][0])
            named = [
                card for card in STANDARD_DECK.cards if is_named(card, view.board.trump, fact[2])
            ]
            places = [STANDARD_DECK.cards.index(deals.form.card(card)) for card in named]
            true = deals.hands(seat)[:, places].any(1) != fact[2].startswith("no ")
            assert true @ gains > 0.5 * gains.sum()
        if checked == 6:
            break
    assert checked == 6


def is_named(card, trump, words):
    suit = card.suit_under(trump)
    title = "right" if card.suit is trump else "left"
    bower = card.rank == "J" and suit is trump and words == f"the {title} bower"
    return bower or words in (f"no {suit.word}", f"the {card.words}")


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        (
            with_rules("natural_trump", S="9C TC 9S TS 9D"),
            "no card in your hand is a printed heart",
        ),
        (with_rules("natural_trump", "pass," * 4, S="JH AH KH QH TH"), "every card"),
        (played("pass,pass,pass,pass,call H", upcard="9S", S="JH JD AH KH QH"), "are equal"),
        (
            with_rules(
                "benny",
                "pass,order,discard 9S,play AH",
                dealer="N",
                S="JK AD KD QD 9C",
                N="9S",
                E="AH",
            ),
            "your only trump",
        ),
    ],
)
def test_where_there_is_nothing_to_choose_the_hint_says_so(hand, said):
    _, runner_up, reason = hints.hint(hand.to_act)
    assert runner_up is None
    assert said in reason.text


@at_full_strength
def test_a_bid_is_explained_by_its_strength_even_where_going_under_is_allowed():
    hand = with_rules("going_under", "pass," * 3, E="JH JD 9H TH 9C", upcard="AH")
    assert "five trumps" in hints.hint(hand.to_act).reason.text


@at_full_strength
def test_a_thin_call_under_partners_best_is_put_down_to_the_passes():
    rules = "partners_best no_trump low_no sevens"
    hand = with_rules(rules, "pass," * 4, upcard="AH", S="QH 7H TC 9D 8D")
    assert "no likely trick" not in compare(hand, "call L alone", "call N alone").text
    assert "Both opponents have passed" in compare(hand, "call N alone", "pass").text


@pytest.mark.parametrize(
    ("norths", "said"),
    [("9S", "cannot block your partner's spades"), ("9D", "take the lead from your partner")],
)
def test_throwing_the_better_card_at_no_trump_is_said_to_have_a_point(norths, said):
    actions = "pass," * 4 + f"call N,play AS,play {norths},play 9C"
    norths_hand = f"{norths} TD JD QD KD"
    dealt = {"W": "AS", "N": norths_hand, "E": "9C TC JC QC KC", "S": "KS TS 9H TH JH"}
    view = with_rules("no_trump", actions, dealer="S", upcard="AH", **dealt).to_act
    king, ten = parse_action("play KS"), parse_action("play TS")
    assert said in contrasts.edge(view, king, ten)
    assert not contrasts.edge(view, ten, king)


def test_a_lone_maker_who_throws_the_better_card_is_told_nothing_of_a_partner():
    dealt = {"W": "AS", "E": "9S", "S": "KS TS AH KH QH", "upcard": "AC"}
    actions = "pass," * 7 + "call N alone,play AS,play 9S"
    view = with_rules("no_trump", actions, dealer="S", **dealt).to_act
    said = contrasts.edge(view, parse_action("play KS"), parse_action("play TS"))
    assert said == "Throwing the better card may mislead the other side."


def test_a_card_to_pass_that_few_can_beat_is_not_called_a_poor_one():
    actions = "pass," * 4 + "call L alone"
    dealt = {"upcard": "8C", "N": "9C TD KC AC AS"}
    view = with_rules("partners_best low_no sevens", actions, **dealt).to_act
    said = contrasts.edge(view, parse_action("give 9C"), parse_action("give TD"))
    assert said == "Fewer cards of its suit can beat it."


@pytest.mark.parametrize(
    ("rules", "call", "held", "said"),
    [
        ("no_trump", "N", "AC AS KH QH QS", "two aces, one king and two queens: about three and a"),
        ("no_trump", "N", "AC AS KH QD 9S", "two aces and one king: about two and a half"),
        ("low_no", "L", "9C TC JC AS AH", "one nine, one ten and one jack: about three"),
        ("low_no", "L", "9H TH QH AS AC", "one nine, one ten and one queen: about three"),
        ("low_no sevens", "L", "TC TD TH AS AH", "no seven or eight"),
    ],
)
def test_a_count_with_no_trump_names_the_cards_that_make_it(rules, call, held, said):
    """The jack that was turned down beats nothing."""
    view = with_rules(rules, "pass," * 4, upcard="JH", S=held).to_act
    assert f"you have {said}" in Bids(view, parse_action(f"call {call}"), PASS).counted


@at_full_strength
def test_the_points_are_not_all_but_decided_while_a_third_card_would_lose_them():
    dealt = {"S": "KC 9D 9S 9H AC", "W": "TC TD", "N": "JC JD", "E": "QC QD", "upcard": "QH"}
    two_tricks = "play KC,play TC,play JC,play QC,play TD,play JD,play QD,play 9D"
    hand = with_rules("low_no", f"{'pass,' * 4}call L,{two_tricks}", **dealt)
    assert "all but decided" not in compare(hand, "play 9S", "play 9H").text


def test_a_studied_move_is_either_good_or_has_a_better_one():
    view = played("pass,pass,pass", dealer="S", S="JH JD AH KH AS").to_act
    assert study.study(view, parse_action("order alone")).loss == 0
    measurement, lost, reason = study.study(view, PASS)
    assert lost == measurement.shortfall(PASS) > 1
    assert "too good to pass" in reason.text


@at_full_strength
def test_a_right_answer_is_set_against_the_move_made_in_the_game():
    view = played("pass,order", dealer="S", upcard="KH", S="AS 9D QC TH JH").to_act
    chosen, in_the_game = parse_action("discard 9D"), parse_action("discard AS")
    assert "keeps the ace of spades" in study.as_an_answer(view, chosen, in_the_game).reason.text


@at_full_strength
def test_a_donation_is_accounted_for_in_the_donors_own_words():
    hand = played("", dealer="W", upcard="JH", N="9C TC QS 9S TD", score=Score(10, 9, 6))
    while not hand.over:
        hand = hand.after(expert.choose(hand.to_act))
    found = surprises.first_in(hand, [Seat.NORTH])
    reason = accounts.instead_of(*found)
    assert (found.move, reason.principle) == (ORDER, "donate")
    assert "With no trumps I expect a euchre" in reason.text
