"""Partner's best, no trump, low, the Benny, longer decks, and discarding the upcard.

East deals the nine of hearts unless told otherwise.
"""

import random

import pytest

from table.engine import (
    JOKER,
    Deal,
    Hand,
    IllegalError,
    MalformedError,
    Phase,
    Rules,
    Seat,
    Side,
    parse_action,
    parse_card,
)
from tests.hands import cards, legal, with_rules

ROUND_TWO = "pass," * 4


def refusal(hand, action):
    with pytest.raises(IllegalError) as raised:
        hand.after(parse_action(action))
    return str(raised.value)


def actions_seen(hand, seat):
    return [str(action) for action in hand.view(Seat(seat)).actions]


class TestPartnersBest:
    DEALT = {"S": "JH JD AH KH 9C", "N": "QH TC TS 9S 9D", "E": "AC KC QC AS KS", "W": "TH"}

    def hand(self, actions, rules="partners_best"):
        return with_rules(rules, actions, **self.DEALT)

    def test_the_card_is_passed_after_the_dealers_discard_and_any_of_the_six_may_go(self):
        hand = self.hand("order alone,discard QC")
        assert (hand.board.turn, hand.board.phase) == (Seat.NORTH, Phase.DISCARD)
        assert legal(hand) == [f"give {card}" for card in sorted(cards(self.DEALT["N"]))]
        hand = self.hand("order alone,discard QC,give QH")
        assert sorted(legal(hand)) == sorted(
            f"discard {c}" for c in f"{self.DEALT['S']} QH".split()
        )

    def test_each_seat_sees_only_its_own_part(self):
        hand = self.hand("order alone,discard QC,give QH,discard 9C")
        assert actions_seen(hand, "S")[1:] == ["discard ?", "give QH", "discard 9C"]
        assert actions_seen(hand, "N")[1:] == ["discard ?", "give QH", "discard ?"]
        assert actions_seen(hand, "E")[1:] == ["discard QC", "give ?", "discard ?"]
        assert actions_seen(hand, "W")[1:] == ["discard ?", "give ?", "discard ?"]

    def test_a_dealer_who_sits_out_may_pass_the_upcard(self):
        hand = self.hand("pass,order alone")
        assert hand.board.turn is Seat.EAST
        assert "give 9H" in legal(hand)
        assert len(legal(hand)) == 6
        upcard = parse_card("9H")
        assert upcard in self.hand("pass,order alone,give 9H").to_act.held
        kept_back = self.hand("pass,order alone,give AC")
        assert upcard not in kept_back.view(Seat.WEST).outstanding()
        assert upcard in kept_back.view(Seat.SOUTH).outstanding()

    def test_but_not_in_the_second_round(self):
        assert "give 9H" not in legal(self.hand(f"{ROUND_TWO}pass,call S alone"))

    def test_a_lone_dealer_keeps_the_upcard_at_first_and_may_let_it_go_after_the_gift(self):
        assert "discard 9H" not in legal(self.hand("pass,pass,pass,order alone"))
        assert "discard 9H" in legal(self.hand("pass,pass,pass,order alone,discard QC,give TH"))

    def test_the_defenders_answer_afterwards(self):
        rules = "partners_best defend_alone"
        assert legal(self.hand("order alone,discard QC", rules))[0].startswith("give")
        assert legal(self.hand("order alone,discard QC,give QH,discard 9C", rules))[0] == "defend"

    def test_no_card_is_passed_to_a_maker_with_a_partner(self):
        assert "Only a lone maker's partner" in refusal(self.hand("order,discard QC"), "give JH")
        assert "pass first" in refusal(self.hand("order alone,discard QC"), "discard QH")


class TestNoTrumpAndLow:
    DEALT = {
        "S": "JC JS JD JH 9D",
        "W": "QC AS KS QS TS",
        "N": "9C AH KH QH TH",
        "E": "TC AD KD QD TD",
    }

    @pytest.mark.parametrize(("rule", "call"), [("no_trump", "N"), ("low_no", "L")])
    def test_it_is_called_only_in_the_second_round_and_under_its_own_rule(self, rule, call):
        assert legal(with_rules(rule, ROUND_TWO))[-2:] == [f"call {call}", f"call {call} alone"]
        assert "second round" in refusal(with_rules(rule), f"call {call}")
        other = "low_no" if rule == "no_trump" else "no_trump"
        assert "played without it" in refusal(with_rules(other, ROUND_TWO), f"call {call}")

    @pytest.mark.parametrize(("call", "winner"), [("N", "W"), ("L", "N")])
    def test_a_jack_is_an_ordinary_card(self, call, winner):
        actions = f"{ROUND_TWO}call {call},play JC,play QC,play 9C,play TC"
        assert with_rules("no_trump low_no", actions, **self.DEALT).board.turn == winner

    @pytest.mark.parametrize("call", ["N", "L"])
    def test_a_card_of_another_suit_never_wins(self, call):
        hand = with_rules("no_trump low_no", f"{ROUND_TWO}call {call},play JH", **self.DEALT)
        hand = hand.through(map(parse_action, ["play AS", "play TH", "play TD"]))[-1]
        assert hand.board.turn == {"N": "S", "L": "N"}[call]

    def test_natural_trump_asks_for_no_card(self):
        hand = with_rules("natural_trump no_trump low_no", ROUND_TWO, S="JH AH KH QH TH")
        assert legal(hand) == ["pass", "call N", "call N alone", "call L", "call L alone"]


class TestTheBenny:
    def test_it_is_the_highest_trump_and_follows_trump(self):
        dealt = {"S": "JH", "W": "JK AC KC QC TC", "E": "9S"}
        hand = with_rules("benny", "order,discard 9S,play JH", **dealt)
        assert legal(hand) == ["play JK"]
        assert hand.after(parse_action("play joker")).board.trick.best.card == JOKER

    def test_turned_up_it_is_the_dealers_who_calls_blind_and_then_looks(self):
        every = "benny misdeal going_under natural_trump canadian_loner stick_the_dealer"
        hand = with_rules(every, upcard="JK", E="9C TC 9S TS 9D")
        assert (hand.board.turn, hand.to_act.held) == (Seat.EAST, ())
        assert legal(hand) == ["call C", "call D", "call H", "call S"]
        assert "first names a suit" in refusal(hand, "pass")
        hand = hand.after(parse_action("call H"))
        assert (len(hand.to_act.held), legal(hand)) == (5, ["order", "order alone"])
        assert "joker is turned up" in refusal(hand, "misdeal")
        assert "joker is turned up" in refusal(hand, "under 9C TC 9S")
        hand = hand.after(parse_action("order"))
        assert (hand.board.trump, hand.board.maker) == ("H", Seat.EAST)
        assert JOKER in hand.to_act.held
        assert "discard JK" not in legal(hand)

    def test_it_is_of_no_suit_for_natural_trump_and_a_face_card_for_a_poor_hand(self):
        assert legal(with_rules("benny natural_trump", S="JK JD AC KC QC")) == ["pass"]
        hand = with_rules("benny misdeal going_under", S="JK 9C TC AS KD")
        assert legal(hand) == ["pass", "order", "order alone"]
        assert "misdeal" not in legal(with_rules("benny misdeal", S="JK 9C TC 9S TS"))

    @pytest.mark.parametrize(("rule", "word"), [("no_trump", "no trump"), ("low_no", "low")])
    def test_it_does_not_mix_with_a_contract_that_has_no_trump(self, rule, word):
        with pytest.raises(IllegalError, match=f"Benny cannot be combined with {word}"):
            with_rules(f"benny {rule}")


class TestLongerDecks:
    @pytest.mark.parametrize(
        ("names", "size"),
        [("", 24), ("benny", 25), ("eights", 28), ("sevens", 32), ("eights sevens benny", 33)],
    )
    def test_the_deck_has_so_many_cards_and_hands_stay_at_five(self, names, size):
        deal = Deal.shuffled(Seat.EAST, random.Random(1), Rules.named(names.split()).deck)
        assert len(set(deal.cards)) == size
        assert [len(deal.dealt(seat)) for seat in Seat] == [5] * 4
        assert Deal.parse("E", deal.text) == deal

    def test_a_deal_from_another_deck_is_refused(self):
        deal = Deal.shuffled(Seat.EAST, random.Random(1))
        with pytest.raises(IllegalError, match="28 cards"):
            Hand.start(deal, Rules(eights=True))
        with pytest.raises(MalformedError):
            Deal.parse("E", f"{deal.text} 8C")

    def test_sevens_and_eights_count_as_nines_and_going_under_takes_the_top_three(self):
        dealt = {"S": "7C 8D 7S 9D AS", "undealt": "JH JD AH KH"}
        assert "misdeal" in legal(with_rules("sevens misdeal", **dealt))
        hand = with_rules("sevens going_under", "under 7C 8D 7S", **dealt)
        assert set(hand.to_act.held) == set(cards("9D AS JH JD AH"))
        assert len(hand.undealt) == 11

    def test_at_low_the_seven_is_the_best_card(self):
        dealt = {"S": "9C", "W": "7C", "N": "8C", "E": "AC"}
        actions = f"{ROUND_TWO}call L,play 9C,play 7C,play 8C,play AC"
        assert with_rules("sevens low_no", actions, **dealt).board.won(Side.EW) == 1


def test_the_upcard_may_be_discarded_only_under_its_rule():
    assert "discard 9H" not in legal(with_rules("", "order"))
    hand = with_rules("discard_upcard", "order,discard 9H,play JH", S="JH", E="AC KC QC TC 9C")
    view = hand.view(Seat.SOUTH)
    while hand.board.turn is not Seat.EAST:
        view, hand = view.after(hand.to_act.legal()[0]), hand.after(hand.to_act.legal()[0])
    assert view.after(parse_action("play AC")).board.voids(Seat.EAST) == {"H"}
