import random

import pytest

from table.coach.drills import bank, catalogue, lead_drill, positions
from table.coach.measuring.measurement import measure
from table.coach.principles.roles import Role
from table.models import Choice, Player
from tests import rigs


def tally(page):
    return tuple(int(figure.text()) for figure in page.all("#tally b"))


def test_a_drill_keeps_a_running_score_and_a_best_run(visitor):
    def answering(name, seed, right):
        found = measure(positions.position(name, seed))
        move = found.best if right else max(found.options, key=found.shortfall)
        path = f"/practice/{name}/"
        visitor.get(f"{path}?seed={seed}")
        page = visitor.submit(path, action=str(move))
        assert ("Well judged" in page.text("#answer")) == right
        return tally(page)

    scores = [answering("discard", seed, right=seed != 2) for seed in range(4)]
    assert scores == [(1, 1, 1, 1), (2, 2, 2, 2), (2, 3, 0, 2), (3, 4, 1, 2)]
    assert answering("discard", 2, right=True) == scores[-1]  # after Back
    assert "Only the first answer counts" in visitor.page.text("#answer")
    assert answering("judge", 3, right=False) == (0, 1, 0, 0)
    assert "3 of 4 right" in visitor.get("/practice/").text("a[href='/practice/discard/']")


def test_reading_a_lead_keeps_its_score(visitor):
    visitor.get("/practice/lead/?seed=1")
    page = visitor.submit("/practice/lead/", answer=lead_drill.read_the_lead(1).likeliest)
    assert tally(page) == (1, 1, 1, 1)


@pytest.mark.parametrize("name", catalogue.BY_NAME)
def test_a_malformed_answer_gets_a_plain_message_and_counts_for_nothing(visitor, name):
    path = f"/practice/{name}/"
    assert visitor.get("/practice/").all(f"a[href='{path}']")
    form = visitor.get(f"{path}?seed=1").hidden(path)
    for sent in ({"action": "fold"}, {"action": "defend alone"}, {}):
        page = visitor.post(path, form | sent)
        assert page.status == 422
        assert page.text("[role=alert].notice")
        assert page.enabled
    assert visitor.post(path, form | {"seed": "-1", "action": "pass"}).status == 404
    assert not Player.objects.exists()


def test_a_mistake_shows_what_was_played_then_and_what_was_chosen_now(visitor, blundered):
    assert not visitor.get("/practice/mistakes/").all("#then")
    page = visitor.submit("/practice/mistakes/", action="order alone")
    assert (page.text("#then"), page.text("#now")) == ("Turn it down", "Pick it up and go alone")
    assert tally(page) == (1, 1, 1, 1)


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


def test_a_mistake_put_right_comes_back_once_after_some_days_in_other_suits(
    visitor, blundered, on_day
):
    path = "/practice/mistakes/"
    first = visitor.get(path)
    Choice.objects.exclude(step=3).delete()
    visitor.submit(path, action="order alone")
    on_day(2)
    assert "nothing to put right" in visitor.get(path).text("main")
    on_day(3)
    again = visitor.get(path)
    assert ["hearts" in page.html for page in (first, again)] == [True, False]
    assert "Not yet" in visitor.submit(path, action="pass").text("#answer")
    visitor.get(path)
    page = visitor.submit(path, action="order alone")
    assert "for good" in page.text("#answer h2")
    assert tally(page)[:2] == (1, 2)
    visitor.post(path, first.hidden(path) | {"action": "order alone"})  # from an old tab
    on_day(30)
    assert "nothing to put right" in visitor.get(path).text("main")


def test_history_leads_to_the_passage_and_the_questions_for_the_role_that_erred(visitor):
    scene = {"S": "AS KC QC 9D TD", "actions": "pass,pass,pass,order,discard 9C", "E": "9C"}
    visitor.become(rigs.seat_player(**scene))
    visitor.finish_hand(random.Random(1))
    visitor.get("/history/progress/")
    Choice.objects.update(loss=0)
    Choice.objects.filter(step=5).update(loss=0.3, principle="cash-the-boss")
    links = visitor.get("/history/progress/").all("[data-principle=cash-the-boss] a")
    lesson, _, passage = links[0].attributes["href"].partition("#")
    assert visitor.get(lesson).text(f"#{passage}").startswith("On defence")
    page, path = visitor.get(links[1].attributes["href"]), "/practice/principle/cash-the-boss/"
    asked = set()
    for answered in (1, 2, 3):
        assert page.attribute("#table", "data-principle") == "cash-the-boss"
        view = bank.question("cash-the-boss", Role.DEFENDER, int(page.hidden(path)["seed"]))
        assert set(page.enabled) == set(map(str, view.legal()))
        asked.add(view)
        assert tally(visitor.submit(path, action=page.enabled[0]))[1] == answered
        page = visitor.get(visitor.page.attribute("#answer .primary", "href"))
    assert len(asked) == 3


@pytest.mark.parametrize("path", ["poker/", "wait/?seed=x", "wait/?role=umpire"])
def test_a_principle_that_does_not_exist_has_no_questions(visitor, path):
    assert visitor.get(f"/practice/principle/{path}").status == 404
