import pytest

from table.engine import IllegalError, MalformedError, Score
from table.formats.records import Record, as_fields, from_fields
from tests.hands import MIXES, random_steps

TYPED = {
    "dealer": "E",
    "south": "JH JD AH KH TC",
    "west": "9C JC QC KC AC",
    "north": "9S TS JS QS KS",
    "east": "9D TD QD KD AD",
    "upcard": "9H",
}


def test_a_hand_at_any_step_under_any_rules_survives_its_fields():
    for seed, rules in enumerate(MIXES):
        steps = random_steps(seed, rules=rules, score=Score(11, seed % 11, 3) if seed % 2 else None)
        hand = steps[seed % len(steps)]
        back = from_fields(as_fields(Record(hand))).hand
        assert (back.views, back.undealt) == (hand.views, hand.undealt)


@pytest.mark.parametrize(
    "south",
    [
        "jh, jd, ah, kh, 10c.",
        "JHJDAHKH10C",
        " J♥️ J♦ A♥ K♥ 10♣ ",
        "J H;J D;A H;K H;10 C",
        "\uff2a\uff28 JD AH KH TC",
    ],
)
def test_cards_may_be_typed_as_people_type_them(south):
    assert from_fields(TYPED | {"south": south}) == from_fields(TYPED)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"south": "JH JD AH KH"}, "South needs 5 cards, and has 4"),
        ({"west": "JH JC QC KC AC"}, "jack of hearts is there twice"),
        ({"upcard": "8H"}, "no eight of hearts"),
        ({"upcard": ""}, "one card as the upcard"),
        ({"dealer": "Q"}, "who dealt"),
        ({"us": "10"}, "over at that score"),
        ({"us": "-1"}, "whole number"),
        ({"benny": "on", "low_no": "on"}, "cannot be combined"),
        ({"actions": "pass,call S"}, "Move 2, West's 'call S'"),
    ],
)
def test_a_fault_is_named(change, cause):
    with pytest.raises((MalformedError, IllegalError), match=cause):
        from_fields(TYPED | change)
