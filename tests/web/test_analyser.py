import json
import random
from urllib.parse import urlencode

import pytest

from table.coach.explain import hints
from table.engine import HIDDEN_DISCARD, Seat, Verb
from table.formats.position import write_position
from table.models import Player
from tests.hands import MIXES, played, random_steps

HAND = ["JH", "JD", "AH", "9S", "TC"]


def send(visitor, **fields):
    return visitor.get(f"/analyse/?{urlencode(fields, doseq=True)}")


def tap(visitor, **fields):
    return send(visitor, **visitor.page.hidden("/analyse/"), **fields)


def offered(page, name):
    buttons = page.all(f"button[name={name}]:not([disabled]):not([aria-disabled])")
    return [button.attributes["value"] for button in buttons]


def test_a_hand_is_tapped_in_and_advised_on_and_nothing_is_stored(visitor):
    upcards = offered(send(visitor, dealer="N", hand=HAND), "upcard")
    assert len(upcards) == 19
    assert not set(upcards) & set(HAND)
    page = send(visitor, dealer="N", hand=HAND, upcard="QH")
    assert "What did East do?" in page.text()
    page = tap(visitor, action="pass")
    view = played("pass", dealer="N", upcard="QH", S=" ".join(HAND)).to_act
    action, _, reason = hints.hint(view)
    assert page.attribute("[data-hint]", "data-hint") == str(action)
    assert reason.text in page.text("[data-hint]")
    assert len(page.all("tbody tr")) == len(view.legal())
    assert (
        "What did East do?" in visitor.get(page.all("main a.button")[0].attributes["href"]).text()
    )
    assert not Player.objects.exists()
    assert "sessionid" not in visitor.client.cookies


@pytest.mark.parametrize("seed", range(4))
def test_any_real_hand_can_be_tapped_to_its_end(visitor, seed):
    rules = random.Random(seed).choice(MIXES) if seed else MIXES[0]
    steps = random_steps(seed, rules=rules)
    first, last = steps[0].view(Seat.SOUTH), steps[-1].view(Seat.SOUTH)
    hand, on = list(map(str, first.held)), dict.fromkeys(rules.names, "on")
    send(visitor, dealer=first.board.dealer, hand=hand, upcard=str(first.board.upcard), **on)
    for step, action in zip(steps, last.actions, strict=False):
        if action == HIDDEN_DISCARD:
            continue
        assert str(action) in offered(visitor.page, "action")
        page = tap(visitor, action=str(action))
        if action.verb is Verb.UNDER and step.board.turn is Seat.SOUTH:
            page = tap(visitor, drawn=list(map(str, last.drawn)), asked=1)
        assert page.status == 200
    assert not offered(visitor.page, "action")


def test_a_finished_hand_is_graded_even_if_its_address_ends_a_sentence(visitor):
    hand = played("pass,pass,pass,pass,call S", dealer="S", S="JH JD AH KH QH", W="JS")
    while not hand.over:
        hand = hand.after(hand.to_act.legal()[0])
    page = send(visitor, so_far=json.dumps(write_position(hand.view(Seat.SOUTH))) + ".")
    first = page.all("[data-grade]")[-1]
    assert first.attributes["data-grade"] == "blunder"
    advice = visitor.get(first.css_first("a.button").attributes["href"])
    assert advice.attribute("[data-hint]", "data-hint") == "order alone"


def test_another_seat_is_offered_only_cards_that_it_can_hold(visitor):
    trick = "pass,pass,pass,pass,call S,play AC,play 9D,play 9C,play TC"
    hand = played(trick, S="AC KC JS AS KS", W="9D TD QD KD AD", N="9C", E="TC")
    send(visitor, position=json.dumps(write_position(hand.to_act)))
    cards = {one.removeprefix("play ") for one in offered(tap(visitor, action="play KC"), "action")}
    assert {"TD", "JC"} <= cards  # the left bower is a spade
    assert not cards & {"QC", "9H", "9D", "AS"}  # West has no clubs, and the rest have been seen
    refused = tap(visitor, action="play QC")
    assert refused.status == 422
    assert "West" in refused.text("[role=alert]")


def test_anothers_discard_takes_no_tap_either_way(visitor):
    send(visitor, dealer="E", hand=HAND, upcard="QH")
    page = tap(visitor, action="order")
    assert page.attribute("[data-hint]", "data-hint").startswith("play")
    undone = visitor.get(page.all("main a.button")[0].attributes["href"])
    assert "order" in offered(undone, "action")


def test_a_position_from_any_chair_is_shown_from_south(visitor):
    view = played("pass", dealer="E", W="JH JD AH KH AS").to_act
    page = send(visitor, position=json.dumps(write_position(view)))
    assert page.attribute("[data-hint]", "data-hint") == "order alone"
    assert "North dealt" in page.text()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"dealer": "N", "hand": HAND[:4]}, "You chose 4"),
        ({"dealer": "Q", "hand": HAND}, "dealer"),
        ({"dealer": "N", "hand": HAND, "upcard": "JH"}, "JH appears twice"),
        ({"dealer": "N", "hand": HAND, "us": "four"}, "Your score must be a whole number"),
        ({"dealer": "N", "hand": HAND, "them": "10"}, "A game to 10 is over"),
        ({"position": '{"seat":"S","dealer":"E","ha'}, "JSON"),
        ({"position": ""}, "JSON"),
        ({"so_far": "[]"}, "object"),
    ],
)
def test_bad_input_gets_its_cause_and_keeps_the_cards(visitor, fields, cause):
    page = send(visitor, **fields)
    assert page.status == 422
    assert cause in page.text("[role=alert]")
    ticked = [box.attributes["value"] for box in page.all("[name=hand][checked]")]
    assert sorted(ticked) == sorted(fields.get("hand", []))
