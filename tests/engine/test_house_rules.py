"""Each house rule, as a player would state it. By default East deals the nine of hearts."""

import pytest

from table.engine import HOUSE_RULES, SEATS, MalformedError, Phase, Rules, Seat, Side, parse_action
from tests.engine.test_rules import objection
from tests.hands import cards, legal, played, with_rules

FARMERS = "9C 9D TH AS KS"
ACE_NO_FACE = "9C 9D TH TS AS"


def finished(hand):
    while not hand.over:
        trump = hand.board.trump
        hand = hand.after(max(hand.to_act.legal(), key=lambda play: play.card.height(trump)))
    return hand


def test_the_registry_and_the_switches_name_the_same_rules():
    assert tuple(rule.name for rule in HOUSE_RULES) == Rules._fields


@pytest.mark.parametrize(
    ("action", "rule"),
    [
        ("misdeal", "Ace, no face"),
        ("under 9C 9D TH", "Farmer's hand"),
        ("defend alone", "Defending alone"),
    ],
)
def test_an_action_whose_rule_is_off_is_refused_by_that_rules_name(action, rule):
    assert objection(played(S=ACE_NO_FACE), action).startswith(f"{rule} is a house rule")


def test_stick_the_dealer_names_itself():
    assert "Stick the dealer" in objection(with_rules("stick_the_dealer", "pass," * 7), "pass")


class TestCanadianLoner:
    def test_the_dealers_partner_who_orders_up_must_go_alone(self):
        hand = with_rules("canadian_loner", "pass")
        assert legal(hand) == ["pass", "order alone"]
        assert objection(hand, "order").startswith("Canadian loner:")

    @pytest.mark.parametrize("passes", [0, 2, 3])
    def test_the_other_seats_order_as_usual(self, passes):
        assert "order" in legal(with_rules("canadian_loner", "pass," * passes))

    def test_the_second_round_is_as_usual(self):
        assert "call S" in legal(with_rules("canadian_loner", "pass," * 5))


class TestNaturalTrump:
    NO_HEART = "JD AD 9C TC AS"

    def test_the_left_bower_does_not_count(self):
        hand = with_rules("natural_trump", S=self.NO_HEART)
        assert legal(hand) == ["pass"]
        assert objection(hand, "order").startswith("Natural trump: A maker must hold a heart")

    def test_the_upcard_does_not_count_for_the_dealer(self):
        assert legal(with_rules("natural_trump", "pass," * 3, E=self.NO_HEART)) == ["pass"]

    def test_any_card_of_the_suit_will_do(self):
        assert "order alone" in legal(with_rules("natural_trump", S="TH"))

    def test_only_suits_that_are_held_can_be_called(self):
        hand = with_rules("natural_trump", "pass," * 4, S="JC AC AH KH QH")
        assert legal(hand) == ["pass", "call C", "call C alone"]

    def test_a_stuck_dealer_is_exempt(self):
        all_hearts = {"actions": "pass," * 7, "E": "JH AH KH QH TH"}
        assert legal(with_rules("natural_trump", **all_hearts)) == ["pass"]
        assert len(legal(with_rules("natural_trump stick_the_dealer", **all_hearts))) == 6

    def test_the_hand_after_going_under_is_what_counts(self):
        dealt = {"S": FARMERS, "undealt": "QC KC AC"}
        assert "order" in legal(with_rules("natural_trump going_under", **dealt))
        assert legal(with_rules("natural_trump going_under", "under 9C 9D TH", **dealt)) == ["pass"]


@pytest.mark.parametrize("dealer", SEATS)
@pytest.mark.parametrize("passes", range(8))
class TestFirstLead:
    def leader(self, rules, dealer, passes, alone=" alone", answers=()):
        bid = "order" if passes < 4 else "call S"
        hand = with_rules(rules, "pass," * passes + bid + alone, dealer=dealer)
        if hand.board.phase is Phase.DISCARD:
            hand = hand.after(hand.to_act.legal()[0])
        hand = hand.through(map(parse_action, answers))[-1]
        assert hand.board.phase is Phase.PLAY
        return hand.board.turn, hand.board.maker

    def test_the_loners_left_leads(self, dealer, passes):
        leader, maker = self.leader("loner_left_leads", dealer, passes)
        assert leader is maker.left

    def test_with_no_loner_the_dealers_left_leads(self, dealer, passes):
        assert self.leader("loner_left_leads", dealer, passes, alone="")[0] is dealer.left

    def test_the_loners_left_is_skipped_if_it_sits_out(self, dealer, passes):
        rules, answers = "loner_left_leads defend_alone", ["defend", "defend alone"]
        leader, maker = self.leader(rules, dealer, passes, answers=answers)
        assert leader is maker.left.partner

    def test_otherwise_the_first_seat_still_in_leads(self, dealer, passes):
        leader, maker = self.leader("defend_alone", dealer, passes, answers=["defend alone"])
        from_the_left = (dealer.left, dealer.partner, dealer.partner.left)
        assert leader is next(seat for seat in from_the_left if seat in (maker, maker.left))


class TestMisdeal:
    @pytest.mark.parametrize("held", [ACE_NO_FACE, "9C 9D 9S TH TS"])
    def test_no_face_card_and_at_most_one_ace_ends_the_hand(self, held):
        hand = with_rules("misdeal", "pass,misdeal", W=held)
        assert hand.over
        assert hand.board.result is None
        assert hand.board.next_dealer is Seat.EAST

    @pytest.mark.parametrize("held", ["9C 9D TH AS AD", "9C 9D TH TS JS", "9C 9D TH TS KS"])
    def test_a_second_ace_or_any_face_card_rules_it_out(self, held):
        assert objection(with_rules("misdeal", S=held), "misdeal").startswith("Ace, no face:")

    def test_the_upcard_does_not_spoil_the_dealers(self):
        assert "misdeal" in legal(with_rules("misdeal", "pass," * 3, E=ACE_NO_FACE, upcard="JH"))

    def test_it_is_only_for_the_first_turn(self):
        hand = with_rules("misdeal", "pass," * 4, S=ACE_NO_FACE)
        assert "first turn" in objection(hand, "misdeal")

    def test_a_seat_that_has_gone_under_may_not(self):
        hand = with_rules(
            "misdeal going_under", "under 9C 9D TH", S=ACE_NO_FACE, undealt="9S TC TD"
        )
        assert "has gone under" in objection(hand, "misdeal")

    def test_another_seat_still_may(self):
        dealt = {"S": FARMERS, "W": "9S TC TD TS AD"}
        assert "misdeal" in legal(with_rules("misdeal going_under", "under 9C 9D TH,pass", **dealt))

    def test_after_any_other_hand_the_deal_moves_on(self):
        assert with_rules("misdeal", "pass," * 8).board.next_dealer is Seat.SOUTH


class TestGoingUnder:
    def test_three_small_cards_are_swapped_for_the_undealt_cards_and_the_seat_bids(self):
        hand = with_rules("going_under", "under 9C 9D TH", S=FARMERS, undealt="JH QC AD")
        assert set(hand.to_act.held) == set(cards("JH QC AD AS KS"))
        assert (hand.board.turn, legal(hand)) == ("S", ["pass", "order", "order alone"])
        assert list(hand.undealt) == cards("9C 9D TH")

    @pytest.mark.parametrize(
        ("held", "ways"),
        [("9C 9D JH AS KS", 0), (FARMERS, 1), (ACE_NO_FACE, 4), ("9C 9D 9S TH TS", 10)],
    )
    def test_any_three_of_them_will_do(self, held, ways):
        assert sum("under" in action for action in legal(with_rules("going_under", S=held))) == ways

    @pytest.mark.parametrize("given_up", ["9C 9D AS", "9C 9D TS", "?"])
    def test_no_other_card_will(self, given_up):
        hand = with_rules("going_under", S=FARMERS)
        assert objection(hand, f"under {given_up}").startswith("Farmer's hand:")

    def test_only_one_seat_a_hand(self):
        hand = with_rules("going_under", "under 9C 9D TH,pass", S=FARMERS, W="9S TC TD")
        assert "one already has" in objection(hand, "under 9S TC TD")

    def test_it_is_only_for_the_first_turn(self):
        hand = with_rules("going_under", "pass," * 4, S=FARMERS)
        assert "first turn" in objection(hand, "under 9C 9D TH")

    def test_the_others_see_no_card(self):
        hand = with_rules("going_under", "under 9C 9D TH", S=FARMERS)
        seen = [str(view.actions[0]) for view in hand.views]
        assert seen == ["under 9C 9D TH", "under ?", "under ?", "under ?"]
        assert not any(view.buried or view.drawn for view in hand.views[1:])

    def test_it_takes_no_turn_from_the_bidding(self):
        hand = with_rules("going_under", "under 9C 9D TH," + "pass," * 7, S=FARMERS)
        assert not hand.over
        assert hand.after(parse_action("pass")).over

    def test_its_cards_are_sorted_however_they_are_typed(self):
        assert str(parse_action(" Under 10♥, 9d  9C")) == "under 9C 9D TH"

    @pytest.mark.parametrize("given_up", ["", "9C 9D", "9C 9C 9D", "9C 9D TH TS"])
    def test_it_names_three_different_cards(self, given_up):
        with pytest.raises(MalformedError, match="three different cards"):
            parse_action(f"under {given_up}")


class TestDefendingAlone:
    # South orders alone on nothing, and West holds the top trumps.
    DEALT = {"S": "9C TC 9S TS 9D", "W": "JH JD AH KH QH", "E": "AC"}

    def hand(self, answers=""):
        return with_rules("defend_alone", f"order alone,discard AC,{answers}", **self.DEALT)

    def test_the_defenders_answer_after_the_discard_from_the_makers_left(self):
        assert with_rules("defend_alone", "order alone").board.phase is Phase.DISCARD
        assert (self.hand().board.turn, legal(self.hand())) == ("W", ["defend", "defend alone"])
        assert self.hand("defend").board.turn == "E"
        assert self.hand("defend,defend").board.phase is Phase.PLAY

    def test_nothing_else_may_be_done_meanwhile(self):
        assert objection(self.hand(), "play JH").startswith("Defending alone:")

    def test_once_one_goes_alone_the_other_is_not_asked_and_sits_out(self):
        hand = finished(self.hand("defend alone"))
        assert {seat for seat, _ in hand.board.plays} == {"S", "W"}
        assert len(hand.board.plays) == 10

    def test_a_dealer_who_then_sits_out_has_still_picked_up(self):
        hand = self.hand("defend alone")
        assert hand.board.upcard in hand.view(Seat.EAST).held
        assert hand.board.picked_up

    @pytest.mark.parametrize(("answers", "points"), [("defend alone", 4), ("defend,defend", 2)])
    def test_a_euchre_scores_four_only_for_a_lone_defender(self, answers, points):
        assert finished(self.hand(answers)).board.result.net(Side.EW) == points

    def test_the_maker_scores_as_usual(self):
        hand = with_rules("defend_alone", "pass,order alone,defend alone", **self.DEALT)
        assert finished(hand).board.result.net(Side.EW) == 4

    def test_nobody_is_asked_unless_the_maker_is_alone(self):
        hand = with_rules("defend_alone", "order,discard AC", **self.DEALT)
        assert hand.board.phase is Phase.PLAY
        assert objection(hand, "defend alone").startswith("Defending alone:")
