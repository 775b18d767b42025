"""A form sent twice, by a double tap or after a lost reply, counts once and says so."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from table.models import BrowserKey, Feedback, Game, Player
from tests.visitors import ClientVisitor
from tests.web.test_play import scene, stored

pytestmark = pytest.mark.storage


def twin(visitor):
    """The same browser, as it is if the reply to its next request never comes."""
    other = ClientVisitor()
    other.client.cookies.load({name: one.value for name, one in visitor.client.cookies.items()})
    other.page = visitor.page
    return other


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize(
    ("name", "action", "told"),
    [
        ("discard", "discard 9C", "You discarded the nine of clubs."),
        ("discard", " Discard 9♣ ", "You discarded the nine of clubs."),
        ("thrown in", "deal", "The next hand was dealt."),
    ],
)
def test_a_repeated_move_is_known_as_one_and_shows_what_happened(visitor, name, action, told, htmx):
    scene(visitor, name)
    lost, before = twin(visitor).move(action, htmx), stored()
    page = visitor.move(action, htmx)
    assert (page.status, page.enabled, stored()) == (409, lost.enabled, before)
    assert page.text("#cause") == f"That move had already arrived. {told}"
    telling = ".beats" if htmx else ".recap"
    assert page.text(telling) == lost.text(telling) != ""


def test_another_move_for_an_answered_turn_is_told_which_one_stands(visitor):
    scene(visitor, "discard")
    twin(visitor).move("discard 9C")
    page = visitor.move("discard TD")
    assert page.text("#cause").endswith("You discarded the nine of clubs.")
    assert "West led" in page.text(".recap")


def test_a_stale_turn_of_another_seat_tells_nothing_of_its_discard(visitor):
    hand, _ = scene(visitor, "against a loner").hidden("/play/move/")["turn"].split(".")
    page = visitor.submit("/play/move/", turn=f"{hand}.1", action="discard 9C")
    assert (page.status, page.text("#cause")) == (
        409,
        "That turn was already played, here or in another tab.",
    )


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize("name", ["discard", "game over"])
def test_retrying_new_game_starts_one(visitor, name, htmx):
    scene(visitor, name)
    lost = twin(visitor).submit("/play/new/", htmx)
    page = visitor.submit("/play/new/", htmx)
    assert (page.status, Game.objects.count()) == (200, 2)
    if page.all("#table"):  # with scripts off, "Play again" asks first, as the landing page does
        assert page.hidden("/play/move/")["turn"] == lost.hidden("/play/move/")["turn"]
    visitor.submit("/play/new/", htmx)  # a fresh form is no repeat
    assert Game.objects.count() == 3


def test_a_new_game_without_the_forms_own_fields_always_starts(visitor):
    token = visitor.get("/").hidden("/play/new/")["csrfmiddlewaretoken"]
    for _ in range(3):
        visitor.post("/play/new/", {"csrfmiddlewaretoken": token})
    assert Game.objects.count() == 3


def test_a_first_tap_whose_cookie_never_arrives_leaves_no_orphan(visitor):
    visitor.get("/")
    twin(visitor).submit("/play/new/")
    assert visitor.submit("/play/new/").phase == "bid"
    assert [model.objects.count() for model in (Player, Game, BrowserKey)] == [1, 1, 1]
    visitor.get("/privacy/")
    visitor.submit("/privacy/delete/")
    assert not BrowserKey.objects.exists()


def test_four_first_taps_at_once_make_one_player_and_one_game(transactional_db):
    (visitor := ClientVisitor()).get("/")

    def tap(copy):
        phase = copy.submit("/play/new/").phase
        connection.close()
        return phase

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(tap, [twin(visitor) for _ in range(4)])) == {"bid"}
    assert (Player.objects.count(), Game.objects.count()) == (1, 1)


def test_a_first_form_is_no_key_in_another_browser_or_after_the_first_hand(visitor):
    once = visitor.get("/").hidden("/play/new/")["once"]
    late = twin(visitor)
    visitor.submit("/play/new/")
    ClientVisitor().start(once=once)
    assert Player.objects.count() == 2
    visitor.finish_hand(random.Random(1))
    visitor.move("deal")
    late.submit("/play/new/")
    assert Player.objects.count() == 3


def test_feedback_sent_twice_is_stored_once_but_the_same_words_may_be_sent_again(visitor):
    visitor.get("/feedback/")
    for message in ("Lovely", "Lovely", "Lovely, and quick"):
        assert "Thank you" in twin(visitor).submit("/feedback/", message=message).text("main")
    ClientVisitor().say("Lovely")
    texts = Feedback.objects.order_by("pk").values_list("text", flat=True)
    assert list(texts) == ["Lovely", "Lovely, and quick", "Lovely"]
