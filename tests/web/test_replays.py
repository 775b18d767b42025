"""The beats of a replay, and the score sheet that keeps step with them."""

import pytest

from tests.rigs import WEAK
from tests.web.test_play import scene

TOP_FIVE = "JH JD AH KH QH"


def kinds(page):
    return [beat.attributes["data-kind"] for beat in page.all(".beats li")]


def last_reply(visitor, bid, **cards):
    """South bids first on the nine of hearts, and plays the hand out."""
    scene(visitor, "first round", dealer="E", upcard="9H", actions="", **cards)
    page = visitor.move(bid)
    while not page.phase.endswith("-over"):
        page = visitor.move(page.enabled[0])
    return page


def test_a_hand_begins_with_the_deal_on_a_whole_page_too(visitor):
    page = visitor.start()
    assert kinds(page) == ["deal", "bid", "bid", "bid", "end"]
    assert page.text(".recap") == "West passed. North passed. East passed."
    visitor.move("order")
    assert kinds(visitor.get("/play/")) == []


@pytest.mark.parametrize(("bid", "kind"), [("order", "pick-up"), ("pass", "turn-down")])
def test_the_upcard_goes_to_the_dealer_or_face_down(visitor, bid, kind):
    visitor.start()
    assert kinds(visitor.move(bid))[0] == kind


def test_a_call_has_a_beat_of_its_own(visitor):
    scene(visitor, "second round")
    assert kinds(visitor.move("call D"))[0] == "call"


def test_the_upcard_goes_face_down_when_the_dealer_sits_out(visitor):
    scene(visitor, "first round", dealer="N", S=TOP_FIVE, upcard="9H")
    assert kinds(visitor.move("order alone")) == ["turn-down", "card", "end"]


@pytest.mark.parametrize(
    ("bid", "cards", "moment", "words"),
    [
        ("order", {"S": TOP_FIVE}, ".march.us", "A march! We took all five"),
        ("order alone", {"S": TOP_FIVE}, ".lone-march.us", "Lone march! You took all five"),
        ("order", {"S": WEAK, "W": TOP_FIVE}, ".euchre.them", "Euchred! They stopped us"),
    ],
)
def test_a_rare_ending_has_a_moment_before_the_summary(visitor, bid, cards, moment, words):
    page = last_reply(visitor, bid, **cards)
    assert kinds(page)[-3:] == ["swept", "moment", "end"]
    assert page.text(f".moment{moment}[hidden]") == words
    assert not visitor.get("/play/").all(".moment")


def test_one_point_has_no_moment(visitor):
    page = last_reply(visitor, "order", S="JD AH KH QH TH", W="JH")
    assert (page.score, kinds(page)[-2:]) == ((1, 0), ["swept", "end"])


@pytest.mark.parametrize(
    ("cards", "won"), [({"S": TOP_FIVE}, True), ({"S": WEAK, "W": TOP_FIVE}, False)]
)
def test_only_a_game_that_is_won_is_celebrated(visitor, cards, won):
    page = last_reply(visitor, "order", score=(4, 4), **cards)
    assert page.phase == "game-over"
    assert ("victory" in kinds(page), bool(page.all(".finale .cup"))) == (won, won)


def test_the_score_sheet_has_the_bids_and_tricks_by_seat_from_the_dealers_left(visitor):
    scene(visitor, "following")
    page = visitor.move("play JD")
    rows = [
        [" ".join(cell.text().split()) for cell in row.iter()] for row in page.all("#record tr")
    ]
    assert [row[1:] for row in rows[:5]] == [
        ["West", "North", "East", "You"],
        ["Pass", "Pass", "Pass", "Pass"],
        ["hearts", "", "", ""],
        ["J of heartsled won", "10 of hearts", "Q of hearts", "J of diamonds"],
        ["", "", "", ""],
    ]


def test_the_score_sheet_has_each_finished_hand_with_the_score_after_it(visitor):
    page = scene(visitor, "following", score=(1, 1))
    assert page.text("#scoresheet") == (
        "1 hearts North made it Us 1 them 0 2 hearts East made it Us 1 them 1"
    )


def test_the_score_sheet_tells_nothing_before_the_replay_does(visitor):
    scene(visitor, "north may go alone")
    page = visitor.move("pass")
    beats = kinds(page)
    winners = [int(won.attributes["data-from"]) for won in page.all("#record td > .won")]
    assert winners == [at for at, kind in enumerate(beats) if kind == "won"]
    assert page.attribute("#scoresheet li", "data-from") == str(len(beats) - 1)
    bids = page.all("#record tbody:first-of-type td > span")
    assert [bid.attributes.get("data-from") for bid in bids] == [None, "1", "2"]
