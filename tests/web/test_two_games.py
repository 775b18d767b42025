"""Two tabs, or two devices, play two games at once."""

import random

import pytest

from tests.friends.tables import Table
from tests.visitors import ClientVisitor
from tests.web.test_daily import start as start_daily
from tests.web.test_play import scene, stored
from tests.web.test_repeats import twin

pytestmark = pytest.mark.storage
OTHERS = {
    "solo": lambda tab: tab.start(),
    "daily": start_daily,
    "lobby": lambda tab: Table(host=tab),
    "friends": lambda tab: Table(host=tab).start(),
}


def sitting(page):
    return page.attribute("#table", "data-sitting")


@pytest.mark.parametrize("other", OTHERS)
def test_each_tab_plays_its_own_game_and_a_move_makes_that_one_current(visitor, other):
    scene(visitor, "discard")
    OTHERS[other](second := twin(visitor))
    tabs, rng = {tab: sitting(tab.page) for tab in (visitor, second)}, random.Random(1)
    assert len(set(tabs.values())) == 2
    for _ in range(4):
        for tab, own in tabs.items():
            before = tab.page.hidden("/play/move/")["turn"]
            page = tab.step(rng)
            assert (page.status, sitting(page)) == (200, own)
            assert page.hidden("/play/move/")["turn"] != before
            assert sitting(twin(tab).get("/play/")) == own


def test_the_table_the_hint_and_the_position_can_name_a_sitting_and_change_nothing(visitor):
    first = sitting(scene(visitor, "discard"))
    position = visitor.get("/play/position/").html
    second = sitting(visitor.start())
    assert visitor.get(f"/play/?sitting={first}").phase == "discard"
    hint = visitor.get(visitor.page.attribute("a.help", "href"))
    assert hint.attribute("[data-hint]", "data-hint").startswith("discard")
    assert visitor.get(f"/play/position/?sitting={first}").html == position
    assert sitting(visitor.get("/play/")) == second


def test_nobody_can_name_anothers_sitting(visitor):
    theirs = scene(ClientVisitor(), "discard")
    own, before = sitting(scene(visitor, "first round")), stored()
    form = visitor.page.hidden("/play/move/") | {"action": "discard 9C"}
    form |= {name: theirs.hidden("/play/move/")[name] for name in ("sitting", "turn")}
    query = f"?sitting={sitting(theirs)}"
    pages = [visitor.get(f"/play/{query}"), visitor.get(f"/play/hint/{query}")]
    for page in [*pages, visitor.post("/play/move/", form)]:
        assert (page.status, sitting(page)) == (409, own)
    assert (visitor.get(f"/play/position/{query}").status, stored()) == (404, before)


@pytest.mark.parametrize("path", ["/play/", "/play/hint/", "/play/position/", "/friends/leave/"])
@pytest.mark.parametrize("named", ["two", "-1", "9" * 30])
def test_a_sitting_that_is_no_number_is_refused_with_the_cause(visitor, path, named):
    scene(visitor, "discard")
    page = visitor.get(f"{path}?sitting={named}")
    assert (page.status, "which game" in page.html) == (422, True)


def test_a_move_that_names_no_sitting_is_for_the_current_game_only(visitor):
    form = scene(visitor, "discard").hidden("/play/move/") | {"action": "discard 9C"}
    del form["sitting"]
    visitor.start()
    before, page = stored(), visitor.post("/play/move/", form)
    assert (page.status, stored()) == (409, before)
    assert "for another game" in page.text("#cause")


def test_after_leaving_a_table_the_game_played_before_it_is_current(visitor):
    older = scene(visitor, "discard")
    visitor.start()
    visitor.page = older
    visitor.move("discard 9C")
    Table("N", host=visitor).start().leave("S")
    assert sitting(visitor.get("/play/")) == sitting(older)


def test_a_review_leads_back_to_its_own_game(visitor):
    first = scene(visitor, "sat out", target=10)
    visitor.start()
    review = visitor.get(first.attribute("#review", "href"))
    assert sitting(visitor.get(review.attribute("main .row .primary", "href"))) == sitting(first)


def test_a_new_game_in_one_tab_is_not_taken_for_a_repeat_of_another_tabs(visitor):
    scene(visitor, "game over")
    start_daily(second := twin(visitor))
    form, began = second.page.hidden("/play/new/"), sitting(visitor.submit("/play/new/"))
    tapped_twice = {sitting(second.post("/play/new/", form)) for _ in range(2)}
    assert len(tapped_twice) == 1
    assert began not in tapped_twice
