import pytest

from table.engine import (
    SEATS,
    Deal,
    IllegalError,
    MalformedError,
    Phase,
    Result,
    Rules,
    Score,
    Side,
    parse_action,
)
from tests.hands import deal, legal, played, random_steps

HEARTS = "pass,pass,pass,pass,call H,"  # West calls and leads, when South deals


def objection(hand, action):
    with pytest.raises(IllegalError) as refusal:
        hand.after(parse_action(action))
    return str(refusal.value)


def souths_turn(lead, second, third, south="JD 9D AS KS TC"):
    plays = f"play {lead},play {second},play {third}"
    return played(HEARTS + plays, dealer="S", upcard="9S", S=south, W=lead, N=second, E=third)


def test_left_bower_cannot_follow_its_printed_suit():
    hand = souths_turn("AD", "KD", "QD")
    assert legal(hand) == ["play 9D"]
    assert "jack of diamonds is a trump now" in objection(hand, "play JD")


def test_left_bower_must_follow_trump():
    hand = souths_turn("AH", "KH", "QH")
    assert legal(hand) == ["play JD"]
    assert (
        objection(hand, "play AS") == "Hearts were led, and your jack of diamonds is a heart now."
    )


def test_leading_the_left_bower_demands_trump():
    assert legal(souths_turn("JD", "KH", "QH", south="9H 9D AS KS TC")) == ["play 9H"]


@pytest.mark.parametrize(
    ("trick", "last", "winner"),
    [
        ("AH KH QH", "JD", "S"),
        ("JH KH QH", "JD", "W"),
        ("QC AC KC", "TC", "N"),
        ("TD KD AD", "9D", "E"),
    ],
)
def test_the_best_card_wins_and_leads(trick, last, winner):
    assert souths_turn(*trick.split()).after(parse_action(f"play {last}")).board.turn == winner


def test_the_dealer_may_not_discard_the_upcard():
    hand = played("order", dealer="S", upcard="9H")
    assert len(legal(hand)) == 5
    assert "you must keep it" in objection(hand, "discard 9H")


def test_the_suit_turned_down_cannot_be_called():
    assert "Hearts were turned down" in objection(played("pass," * 4, upcard="9H"), "call H")


def test_eight_passes_throw_the_hand_in():
    hand = played("pass," * 8)
    assert hand.over
    assert hand.board.result is None
    assert objection(hand, "pass") == "This hand is over."


def test_a_stuck_dealer_cannot_pass():
    hand = played("pass," * 7, Rules(stick_the_dealer=True))
    assert len(legal(hand)) == 6
    assert "stuck" in objection(hand, "pass")


@pytest.mark.parametrize("dealer", SEATS)
@pytest.mark.parametrize("passes", range(8))
def test_a_lone_hand_leaves_the_partner_out_and_ends(dealer, passes):
    hand = played(
        "pass," * passes + ("order alone" if passes < 4 else "call S alone"), dealer=dealer
    )
    out = hand.board.maker.partner
    assert (hand.board.phase is Phase.DISCARD) == (passes < 4 and out is not dealer)
    while not hand.over:
        assert hand.board.turn is not out
        hand = hand.after(hand.to_act.legal()[0])
    assert hand.board.plays[0].seat is (dealer.partner if dealer.left is out else dealer.left)
    assert len(hand.board.plays) == 15


@pytest.mark.parametrize(
    ("alone", "points"), [(False, [-2, -2, -2, 1, 1, 2]), (True, [-2, -2, -2, 1, 1, 4])]
)
def test_points_for_each_number_of_tricks(alone, points):
    assert [Result(Side.EW, tricks, alone).net(Side.EW) for tricks in range(6)] == points


def test_a_game_ends_at_its_target():
    assert Score(5, 3, 4).after(Result(Side.NS, 3, False)).winner is None
    assert Score(5, 3, 4).after(Result(Side.EW, 2, False)).winner is Side.NS


def test_a_deal_holds_every_card_once():
    assert Deal.parse("E", deal().text) == deal()
    with pytest.raises(MalformedError):
        Deal.parse("E", "9H " * 24)


def test_a_hand_is_settled_exactly_when_no_way_of_playing_on_changes_its_points():
    met = set()
    for seed in range(60):
        for hand in random_steps(seed):
            if (board := hand.board).maker:
                won, left = board.won(board.maker.side), 5 - len(board.tricks)
                results = (board.result_so_far._replace(tricks=won + n) for n in range(left + 1))
                outcomes = {result.net(Side.NS) for result in results}
                assert board.settled == (len(outcomes) == 1) or not left
                met.add(board.settled)
    assert met == {True, False}
