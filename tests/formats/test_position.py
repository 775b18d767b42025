import json

import pytest

from table.engine import IllegalError, MalformedError, Rules, Score
from table.formats.position import read_position, write_position
from tests.hands import MIXES, random_steps

POSITION = {
    "seat": "N",
    "dealer": "E",
    "hand": ["JH", "JD", "9S", "TC", "AC"],
    "upcard": "9H",
    "actions": ["order", "discard ?", "play QH", "play TH"],
}
FIRST_TRICK = ["order", "discard ?", "play QH", "play 9C", "play JH"]
NATURAL = {"rules": {"natural_trump": True}}
UNDER = {
    "hand": ["JH", "JD", "9S", "TC", "9D"],
    "drawn": ["KS", "QS", "AS"],
    "actions": ["pass", "pass", "under 9D 9S TC"],
    "rules": {"going_under": True},
}


def read(**changes):
    return read_position(json.dumps(POSITION | changes))


def test_every_turn_of_random_hands_survives_the_round_trip():
    for seed in range(150):
        rules = MIXES[seed] if seed < len(MIXES) else Rules()
        for hand in random_steps(seed, rules=rules, score=Score(10, 3, seed % 10))[:-1]:
            assert read_position(json.dumps(write_position(hand.to_act))) == hand.to_act


def test_a_seat_that_went_under_has_the_hand_dealt_and_the_cards_drawn():
    view = read(**UNDER)
    assert sorted(map(str, view.held)) == ["AS", "JD", "JH", "KS", "QS"]
    written = write_position(view)
    assert [set(written[key]) for key in UNDER] == [set(value) for value in UNDER.values()]


def test_forms_that_people_type_are_read():
    typed = read(
        seat=" n",
        dealer="east",
        hand=["jh", "J♦\ufe0f", " 9 s ", "10c", "a♣"],
        actions=["\uff2fRDER", " Discard  ? ", "play q♥", "PLAY 10H"],
        comment="not a known key",
    )
    assert typed == read()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": ["JH", "JH", "9S", "TC", "AC"]}, "JH appears twice"),
        ({"upcard": "JH"}, "JH appears twice"),
        ({"hand": ["JH"]}, "five cards"),
        ({"hand": "JH JD"}, "list of strings"),
        ({"upcard": "8H"}, "not a card"),
        ({"seat": 3}, "must be a string"),
        ({"dealer": "X"}, "S, W, N or E"),
        ({"actions": ["bid"]}, "not a move"),
        ({"actions": []}, "South's turn"),
        ({"actions": ["pass"] * 8}, "over"),
        ({"actions": ["call S"]}, "first round"),
        ({"actions": ["order", "play QH"]}, "discard first"),
        ({"actions": ["order", "discard KS"]}, "Only the dealer"),
        ({"dealer": "N", "actions": ["order", "discard ?"]}, "name a card"),
        ({"actions": ["order", "discard ?", "play JH"]}, "South cannot hold"),
        ({"actions": ["order", "discard ?", "play 9H"]}, "South cannot hold"),
        ({"actions": [*POSITION["actions"], "play AH"]}, "do not hold"),
        ({"actions": [*POSITION["actions"], "play AC"]}, "Hearts were led"),
        ({"actions": [*FIRST_TRICK, "play KS"]}, "East picked up"),
        (
            {"actions": [*FIRST_TRICK, "play 9H", "play AC", "play KC", "play QC", "play TH"]},
            "West did not follow hearts",
        ),
        ({"rules": {"joker": True}}, "Unknown rule 'joker'"),
        ({"actions": ["misdeal"]}, "Ace, no face is a house rule"),
        ({"actions": ["pass", "order"], "rules": {"canadian_loner": True}}, "Canadian loner"),
        (UNDER | {"drawn": None}, "needs 'drawn'"),
        (UNDER | {"drawn": ["KS"]}, "three cards taken"),
        (UNDER | {"drawn": ["KS", "QS", "JH"]}, "JH appears twice"),
        (UNDER | {"actions": ["pass", "pass"]}, "North did not go under"),
        (UNDER | {"actions": ["pass", "pass", "under ?"]}, "Name the three cards"),
        (UNDER | {"actions": ["under 9C 9D TS"]}, "write 'under \\?'"),
        (UNDER | {"actions": [*UNDER["actions"], "pass", "under ?"]}, "one already has"),
        (
            {
                "hand": ["9C", "9D", "9S", "TC", "TD"],
                "actions": ["under ?"],
                "rules": UNDER["rules"],
            },
            "Farmer's hand: It takes three",
        ),
        (NATURAL | {"hand": ["JH", "AH", "KH", "QH", "TH"], "actions": ["order"]}, "Natural trump"),
        (
            NATURAL | {"actions": ["pass", "order", "discard ?", "play QH", "play 9C"]},
            "West made hearts trump, yet cannot have held a heart",
        ),
        ({"rules": {"stick_the_dealer": "yes"}}, "true or false"),
        ({"score": {"NS": 1, "EW": 2}}, "needs a 'target'"),
        ({"score": {"NS": 1}, "target": 5}, "'NS' and 'EW'"),
        ({"score": {"NS": -1, "EW": 2}, "target": 5}, "whole number"),
        ({"target": True}, "whole number"),
        ({"score": {"NS": 1, "EW": 5}, "target": 5}, "already won"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(changes, cause):
    with pytest.raises((MalformedError, IllegalError), match=cause):
        read(**changes)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("{", "not JSON"), ("[" * 50000, "not JSON"), ("[]", "JSON object"), ("{}", "no 'seat'")],
    ids=["cut short", "deep", "list", "empty"],
)
def test_a_line_that_is_no_position_is_refused(line, cause):
    with pytest.raises(MalformedError, match=cause):
        read_position(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "it is empty"),
        ('{"seat": "S", "dea', "it stops before its end"),
        ('{"seat": "S"', "it stops before its end"),
        ("{seat: S}", "it goes wrong at character 2, where it reads 'seat: S}'"),
        ("[" * 100_000, "it nests too deep"),
        ("9" * 5000, "a number is too long"),
    ],
    ids=lambda text: text[:12],
)
def test_broken_json_is_described_in_our_own_words(line, cause):
    with pytest.raises(MalformedError) as refusal:
        read_position(line)
    assert str(refusal.value).endswith(f": {cause}.")


BLIND = {"seat": "E", "dealer": "E", "upcard": "JK", "actions": [], "rules": {"benny": True}}


@pytest.mark.parametrize("hand", [{}, {"hand": []}, {"hand": ["JH", "JD", "AH", "KH", "9C"]}])
def test_a_hand_given_before_a_blind_call_is_ignored(hand):
    assert write_position(read_position(json.dumps(BLIND | hand))) == BLIND | {"hand": []}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"actions": ["call H"]}, "no 'hand'"),
        ({"rules": {}}, "needs the rule 'benny'"),
        ({"rules": {"benny": True, "low_no": True}}, "Benny cannot be combined with low"),
        (
            {"actions": ["call H"], "hand": ["7H", "JD", "AH", "KH", "9C"]},
            "needs the rule 'sevens'",
        ),
    ],
)
def test_a_position_must_fit_its_deck(change, cause):
    with pytest.raises((MalformedError, IllegalError), match=cause):
        read_position(json.dumps(BLIND | change))
