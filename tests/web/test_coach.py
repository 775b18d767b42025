import json
import random

import pytest

from table.coach import grades
from table.engine import Seat
from table.models import Choice, Hand
from table.store import reviews
from tests import rigs
from tests.rigs import current
from tests.visitors import ClientVisitor
from tests.web.test_play import scene, stored


@pytest.fixture
def blundered(visitor):
    """South has turned down a sure march, and played the hand out."""
    visitor.become(
        rigs.seat_player(dealer="S", S="JH JD AH KH QH", actions="pass,pass,pass", target=10)
    )
    visitor.move("pass")
    return visitor.finish_hand(random.Random(1)).attribute("a#review", "href")


def test_a_review_grades_each_real_choice_and_no_move_waits_for_it(visitor, blundered):
    assert not Choice.objects.exists()
    page, steps = visitor.get(blundered), current().replay()
    turns = [(step.to_act, action) for step, action in zip(steps, steps[-1].actions, strict=False)]
    real = [str(a) for view, a in turns if view.seat is Seat.SOUTH and grades.is_real_choice(view)]
    assert [one.attributes["data-action"] for one in page.all("[data-grade]")] == real
    blunder = page.all("[data-grade]")[0]
    assert blunder.attributes["data-grade"] == "blunder"
    for words in ("Better: pick it up and go alone", "six trumps", "costs"):
        assert words in blunder.text()
    assert "First round: North passed." in page.text(".terms")
    assert visitor.get(blundered).html == page.html


def test_a_review_steps_through_with_all_hands_face_up(visitor, blundered):
    assert len(visitor.get(blundered).all(".cards .card")) == 20
    for _ in range(current().step):
        visitor.get(visitor.page.attribute("#forward", "hx-get"), htmx=True)
    assert visitor.page.all("#forward[aria-disabled]")


def test_only_the_owner_gets_a_review_and_only_of_a_finished_hand(visitor, blundered):
    game = f"/review/game/{current().game_id}/"
    paths = [blundered, f"{blundered}export/", f"{blundered}again/3/", game]
    visitor.move("deal")
    live = f"/review/hand/{current().pk}/"
    assert {visitor.get(path).status for path in paths} == {200}
    assert {visitor.get(live + path).status for path in ("", "export/", "again/0/")} == {404}
    assert visitor.get(f"/review/hand/{10**30}/").status == 404
    stranger = ClientVisitor()
    assert {stranger.get(path).status for path in paths} == {404}
    stranger.start()
    assert {stranger.get(path).status for path in paths} == {404}


def test_trying_again_never_touches_the_game(visitor, blundered):
    before, page = stored(), visitor.get(f"{blundered}again/3/")
    assert page.enabled == ["pass", "order", "order alone"]
    while page.enabled:
        here = page.attribute("#table", "data-address")
        hint = visitor.get(f"{here}&hint=1").attribute("[data-hint]", "data-hint")
        page = visitor.get(f"{here}&action={hint}", htmx=True)
    assert "lone march" in page.text("#prompt")
    assert stored() == before
    assert visitor.get(f"{blundered}again/0/").status == 404  # West's turn


def test_a_mistake_comes_back_until_it_is_put_right(visitor, blundered):
    visitor.get("/practice/mistakes/")
    first = visitor.page.hidden("/practice/mistakes/")

    def answer(action):
        return visitor.post("/practice/mistakes/", first | {"action": action})

    assert answer("call H").status == 422
    assert "Not yet" in answer("pass").text("#answer")
    assert visitor.get("/practice/mistakes/").hidden("/practice/")["choice"] == first["choice"]
    assert "Put right" in answer("order alone").text("#answer")
    assert not visitor.get("/practice/mistakes/").all(f"[name=choice][value='{first['choice']}']")


def test_a_game_review_tells_the_cards_from_the_choices(visitor):
    rng = random.Random(2)
    visitor.start(target=10)
    while visitor.page.phase != "game-over":
        visitor.move(rng.choice(visitor.page.enabled))
    page = visitor.get(f"/review/game/{current().game_id}/")
    hands = Hand.objects.count()
    assert (len(page.all(".chart circle")), len(page.all("tbody tr"))) == (hands + 1, hands)
    assert len(page.all("[data-grade]")) == 3

    def figures(selector):
        return [
            int(node.text(strip=True).strip("%").replace("−", "-")) for node in page.all(selector)
        ]

    (before, after), (cards, choices) = (
        figures(".ledger strong"),
        figures(".figures dd:not([data-accuracy])"),
    )
    assert after in (0, 100)
    assert choices < 0
    assert before + cards + choices == after
    for column, total in (("nth-child(2)", cards), ("nth-child(3)", choices)):
        assert sum(figures(f"tbody td:{column}")) == total
    accuracy = grades.accuracy([choice.loss for choice in Choice.objects.all()])
    assert int(page.attribute("[data-accuracy]", "data-accuracy")) == accuracy < 60


def test_history_counts_results_and_grades_old_hands_in_rounds(visitor, monkeypatch):
    monkeypatch.setattr(reviews, "SECONDS_PER_ROUND", 600)  # however slow this machine is
    scene(visitor, "game over", score=(9, 4))
    page = visitor.get("/history/")
    assert page.text(".figures dd").startswith("1 of 1 14 0 of 0")
    assert len(page.all(".game .lines a")) == 14
    for waiting in (8, 2):
        page = visitor.get(page.attribute("[hx-trigger=load]", "hx-get"), htmx=True)
        assert f"{waiting} hands to go" in page.text()
    page = visitor.get("/history/progress/")
    assert not page.all("[hx-trigger]")
    assert (len(page.all(".chart polyline")), len(page.all("tbody tr"))) == (2, 1)


def test_a_hand_downloads_as_egn(visitor, blundered):
    page = visitor.get(visitor.get(blundered).attribute("a#export", "href"))
    assert page.headers["Content-Disposition"].endswith('.egn"')
    assert json.loads(page.html)["deals"][0]["initialState"]["upCard"] == "9h"


def test_judging_a_hand_shows_what_each_bid_is_worth(visitor):
    page = visitor.get("/practice/judge/?seed=3")
    seed, bids = page.hidden("/practice/judge/")["seed"], page.enabled
    answers = [visitor.get(f"/practice/judge/?seed={seed}&action={bid}") for bid in bids]
    assert sum("Well judged" in answer.text("#answer") for answer in answers) == 1
    assert answers[0].text("tbody").count("%") == len(bids) - 1
    assert visitor.get(f"/practice/judge/?seed={seed}&action=deal").status == 422
    assert visitor.get("/practice/judge/?seed=x").status == 404


def test_reading_a_lead_shows_how_likely_each_answer_is(visitor):
    names = [
        one.attributes["value"]
        for one in visitor.get("/practice/lead/?seed=1").all("[name=answer]")
    ]
    answers = [visitor.get(f"/practice/lead/?seed=1&answer={name}") for name in names]
    assert sum("Well read" in answer.text("#answer") for answer in answers) == 1
    assert len(answers[0].all("meter")) == len(names)
    assert visitor.get("/practice/lead/?seed=1&answer=Nine").status == 422


def test_a_mistake_put_right_in_another_tab_is_not_promised_to_return(visitor, blundered):
    form = visitor.get("/practice/mistakes/").hidden("/practice/mistakes/")
    visitor.post("/practice/mistakes/", form | {"action": "order alone"})
    answer = visitor.post("/practice/mistakes/", form | {"action": "pass"}).text("#answer")
    assert "already put this one right" in answer
    assert "come back" not in answer


def test_opening_an_answers_address_puts_nothing_right(visitor, blundered):
    choice = visitor.get("/practice/mistakes/").hidden("/practice/mistakes/")["choice"]
    visitor.get(f"/practice/mistakes/?choice={choice}&action=order+alone")
    assert not Choice.objects.filter(put_right=True).exists()


def test_both_euchre_totals_count_the_whole_side(visitor):
    player = rigs.seat_player(**rigs.SCENES["sat out"], score=(2, 1))
    for hand, (maker, points) in zip(
        Hand.objects.all(), [("S", -2), ("N", -2), ("E", 2), ("W", 2)], strict=True
    ):
        Hand.objects.filter(pk=hand.pk).update(maker=maker, points=points)
    visitor.become(player)
    figures = visitor.get("/history/").all(".figures div")
    assert [one.css_first("dd").text(strip=True) for one in figures if "euchred" in one.text()] == [
        "2",
        "2",
    ]
