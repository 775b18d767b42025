import copy
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.engine import MalformedError, Phase, Rules, Score, Seat, parse_card
from table.formats import egn
from tests.hands import EVERY_MIX, MIXES, played, steps_to, with_rules
from tests.recorded import as_seen_from_outside, game, in_full, read

mixes = st.sampled_from(MIXES) | st.sampled_from(EVERY_MIX)


def finished(hand):
    while not hand.over:
        hand = hand.after(hand.to_act.legal()[0])
    return hand


def without_rules(view):
    return view._replace(board=view.board._replace(rules=None))


@settings(max_examples=200)
@given(st.integers(0), mixes)
def test_an_export_comes_back_as_the_same_game(seed, rules):
    hands = game(seed, rules, target=5)
    back = read(in_full(hands))
    assert (back.problems, back.final) == ([], hands[-1].board.score.after(hands[-1].board.result))
    for hand, record in zip(hands, back.records.values(), strict=True):
        assert (record.hand.actions, record.guessed) == (hand.actions, frozenset())
        assert list(map(without_rules, record.hand.views)) == list(map(without_rules, hand.views))
        same_deck = {"eights": rules.eights and not rules.sevens}
        assert record.hand.board.rules == rules._replace(**same_deck)


@settings(max_examples=200)
@given(st.integers(0), mixes)
def test_from_the_play_alone_every_choice_that_is_graded_has_the_cards_that_were_really_held(
    seed, rules
):
    hands = game(seed, rules._replace(natural_trump=False, misdeal=False), target=5)
    file = as_seen_from_outside(hands)
    if seed % 2 and not rules.going_under:
        for deal in file["deals"]:
            exchanges = deal["phases"][0].get("cardExchanges", [])
            exchanges[:] = [one for one in exchanges if "sender" not in one]
    back = read(file)
    assert back.problems == []
    for hand, record in zip(hands, back.records.values(), strict=True):
        assert record.hand.board.result == hand.board.result
        truth = steps_to(hand)
        for step, real in zip(record.steps[:-1], truth, strict=False):
            is_known = record.is_known(step.to_act)
            assert is_known or step.board.phase is not Phase.PLAY
            if is_known:
                assert step.to_act.held == real.to_act.held


def test_an_unknown_discard_leaves_only_the_dealers_bid_and_discard_ungraded():
    hand = finished(played("pass,pass,pass,order", score=Score(10)))
    (record,) = read(as_seen_from_outside([hand])).records.values()
    assert [at for at, one in enumerate(record.steps) if not record.is_known(one.to_act)] == [3, 4]
    assert str(record.as_known(record.hand.actions[4])) == "discard ?"


def test_a_stated_kitty_tells_the_discard():
    hand = finished(played("pass,pass,pass,order", score=Score(10)))
    file = as_seen_from_outside([hand])
    file["deals"][0]["initialState"]["kitty"] = [str(card) for card in hand.undealt]
    (record,) = read(file).records.values()
    assert (record.guessed, record.hand.actions) == (frozenset(), hand.actions)


def test_a_dealer_who_threw_the_upcard_away_is_accepted():
    file = as_seen_from_outside([finished(with_rules("discard_upcard", "order,discard 9H"))])
    del file["metadata"]["description"]
    (record,) = read(file).records.values()
    assert record.hand.view(Seat.EAST).discard == parse_card("9H")


def test_a_file_as_loosely_written_as_real_ones_gives_the_same_game():
    clean = as_seen_from_outside(game(3, sound=True))
    loose = copy.deepcopy(clean) | {"version": "1.0.0", "extra": {"a": [1]}}
    loose["metadata"]["players"] = [{"name": f"  {name} "} for name in clean["metadata"]["players"]]
    for deal in loose["deals"]:
        bidding, play = deal["phases"]
        deal["alternativeLines"] = [{"branchIndex": 1, "phases": [{"type": "TRICK_PLAY"}]}]
        deal["initialState"]["player_cards"] = [[], ["Xx"], [], []]
        bidding["calls"] = [
            {"Pass": "p", "Order": "o"}.get(one, one.upper()) for one in bidding["calls"]
        ]
        play["tricks"] = [
            [card.replace("9", "N").replace("T", "10") for card in trick]
            for trick in play["tricks"]
        ]
    assert read(loose) == read(clean)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_it_reads_a_file_however_windows_saved_it(encoding):
    file = as_seen_from_outside(game(1, most=1))
    file["metadata"]["players"][0] = "Zoë"
    text = json.dumps(file, indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert egn.read(text.encode(encoding)) == read(file)


def test_the_bowers_may_go_by_their_titles():
    clean = in_full([finished(played("order", S="JH JD", score=Score(10)))])
    assert read(
        json.loads(json.dumps(clean).replace('"Jh"', '"R"').replace('"Jd"', '"L"'))
    ) == read(clean)


def renege(deal):
    tricks = deal["phases"][1]["tricks"]
    tricks[:] = [
        ["Jh", "9c", "Ah", "Kh"],
        ["Jd", "Qh", "Tc", "Qc"],
        ["Ac", "Kc", "Jc", "9s"],
        ["As", "Ks", "Qs", "Js"],
        ["Ad", "Kd", "Qd", "9h"],
    ]
    deal["phases"][0] |= {"calls": ["Order"], "isAlone": False}
    deal["initialState"] = {"dealer": 3, "upCard": "9h"}


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (renege, "Bob reneged in trick 1"),
        (lambda deal: deal["phases"][1]["tricks"].pop(), "stops before the end"),
        (lambda deal: deal["phases"][1]["tricks"][0].pop(), "trick 1 has"),
        (
            lambda deal: deal["phases"][1]["tricks"][0].__setitem__(0, "Xc"),
            "a card of trick 1 is not known",
        ),
        (lambda deal: deal["phases"][1]["tricks"][0].__setitem__(0, "7c"), "no seven of clubs"),
        (lambda deal: deal["phases"][0].update(calls=["Pass"] * 8), "tricks go on"),
        (lambda deal: deal["phases"][0].update(calls=["double"]), "not a call"),
        (lambda deal: deal.pop("initialState"), "who dealt"),
    ],
)
def test_a_bad_deal_is_left_out_with_its_number_and_cause_and_the_rest_stand(spoil, cause):
    file = as_seen_from_outside(game(2, most=3, sound=True))
    spoil(file["deals"][1])
    back = read(file)
    assert (back.deals, list(back.records)) == (3, [1, 3])
    assert back.problems[0].startswith("Deal 2 is left out: ")
    assert cause in back.problems[0]


def test_so_is_a_packed_deal_and_any_under_a_rule_that_we_do_not_play():
    file = as_seen_from_outside(game(2, most=2, sound=True))
    file["deals"][0] = "AAECAwQ"
    assert "it is packed" in read(file).problems[0]
    file["metadata"]["ruleset"]["loner_march_score"] = 5
    assert read(file).problems[1] == "Deal 2 is left out: we do not play loner_march_score at 5."


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"", "it is empty"),
        (b"South led the ace", "where it reads 'South led"),
        (b'{"deals": [', "stops before its end"),
        (b"[1, 2]", "no list of deals"),
        (b'{"fileType": "Chess", "deals": []}', "fileType"),
        (b'{"deals": [], "metadata": {"initialScore": [1, "x"]}}', "whole numbers"),
        ('{"deals": [], "title": "Zoë"}'.encode("cp1252"), "UTF-8"),
        (b'{"deals": [' + b"{}," * 100 + b"{}]}", "limit is 100"),
        (b'{"deals": []}' + b" " * egn.LARGEST_FILE, "over 1 MB"),
        (b'{"deals": ' + b"[" * 30 + b"]" * 30 + b"}", "nested"),
        (b"[" * 500_000, "nested"),
    ],
    ids=range(11),
)
def test_what_is_no_such_file_is_refused_with_the_cause(file, cause):
    with pytest.raises(MalformedError, match=cause):
        egn.read(file)


def test_no_change_to_a_file_makes_the_reader_crash():
    rng = random.Random(1)
    junk = [
        None,
        True,
        -1,
        2,
        1e99,
        "",
        "B",
        "Jh",
        "n",
        "x",
        "Order",
        [],
        [[]],
        ["Jh"] * 3,
        {},
        {"a": None},
    ]
    left_out = 0
    for seed in range(1500):
        rules = Rules(stick_the_dealer=True) if seed % 3 else rng.choice(MIXES)
        file = rng.choice([in_full, as_seen_from_outside])(game(seed, rules, most=1))
        part = file
        while True:
            key = rng.choice(list(part) if isinstance(part, dict) else range(len(part)))
            key = "deals" if part is file and seed % 8 else key
            if not (isinstance(part[key], dict | list) and part[key]) or rng.random() < 0.1:
                break
            part = part[key]
        part[key] = rng.choice(junk)
        try:
            left_out += len(read(file).problems)
        except MalformedError:
            continue
    assert left_out > 300
