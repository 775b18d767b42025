import json
import random

from table.coach.grading import grades
from table.engine import Seat
from table.models import Choice, Hand
from tests.rigs import current
from tests.visitors import ClientVisitor
from tests.web.test_play import stored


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
        ways_back = [link.attributes["href"] for link in page.all(".way-back a")]
        assert ways_back[-1] == f"{blundered}?step=3#choice-3"
        assert (ways_back[0] == f"{blundered}again/3/") == ("order" not in page.enabled)
        hint = visitor.get(f"{here}&hint=1").attribute("[data-hint]", "data-hint")
        page = visitor.get(f"{here}&action={hint}", htmx=True)
    assert "lone march" in page.text("#prompt")
    assert stored() == before
    assert visitor.get(f"{blundered}again/0/").status == 404  # West's turn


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
            int(node.text().split()[0].strip("%").replace("−", "-")) for node in page.all(selector)
        ]

    (before, after), (cards, choices) = (
        figures(".ledger strong"),
        figures(".figures dd:not([data-accuracy])"),
    )
    assert page.text(".figures dd small") == "percentage points percentage points"
    assert after in (0, 100)
    assert choices < 0
    assert before + cards + choices == after
    for column, total in (("nth-child(2)", cards), ("nth-child(3)", choices)):
        assert sum(figures(f"tbody td:{column}")) == total
    accuracy = grades.accuracy([choice.loss for choice in Choice.objects.all()])
    assert int(page.attribute("[data-accuracy]", "data-accuracy")) == accuracy < 60


def test_a_hand_downloads_as_egn(visitor, blundered):
    page = visitor.get(visitor.get(blundered).attribute("a#export", "href"))
    assert page.headers["Content-Disposition"].endswith('.egn"')
    assert json.loads(page.html)["deals"][0]["initialState"]["upCard"] == "9h"
