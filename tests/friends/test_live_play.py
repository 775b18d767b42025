"""Moves, polls and talk at a friends' table."""

import random

import pytest

from table.models import Guest, Phrase, Review
from tests.friends.rigs import nearly_over, stack, stored, wait
from tests.friends.tables import ON_TURN, Table, poll, poll_address
from tests.visitors import ClientVisitor

pytestmark = [pytest.mark.storage, pytest.mark.django_db]


@pytest.fixture
def four(monkeypatch):
    """Fox, Owl, Bear and Cat, from South round to East. Fox bids first."""
    stack(monkeypatch, dealer="E", upcard="9H", S="JH JD AH KH QH")
    return Table("WNE").start()


def told(page):
    return [beat.text() for beat in page.all(".beats li") if beat.text()]


@pytest.mark.parametrize("chairs", ["W", "WNE"])
def test_everyone_is_south_on_their_own_screen_to_the_end_of_a_game(chairs):
    table, rng = nearly_over(Table(chairs).start(), points=3), random.Random(1)
    while (host := table["S"].page).phase != "game-over":
        phases = [person.page.phase for person in table.people.values()]
        if host.phase == "hand-over":
            assert set(phases) == {"hand-over"}
        else:
            assert len([phase for phase in phases if phase in ON_TURN]) == 1
            assert phases.count("waiting") == len(chairs)
        for chair, person in table.people.items():
            assert person.page.score == (host.score if chair in "NS" else host.score[::-1])
            assert bool(person.page.enabled) is (person.page.phase != "waiting")
        table.step(rng)
    assert max(host.score) >= 5


def test_the_table_says_whom_it_waits_for_and_the_title_whose_turn_it_is(four):
    assert four["N"].page.text("#prompt") == "Waiting for Fox to bid."
    assert [four[chair].page.text("title") for chair in "SN"] == [
        "Your turn · Euchre",
        "The table · Euchre",
    ]
    assert four["W"].page.text(".seat b span") == "You Bear Cat Fox"


def test_a_move_for_anothers_seat_is_refused_in_words_that_tell_no_card(four):
    four["S"].move("order")
    west, before = four["W"], stored()
    west.get("/play/")
    causes = {west.move(f"discard {card}").text("#cause") for card in ("9H", "JH", "9C", "AS")}
    assert (west.page.status, causes, stored()) == (422, {"It is not your turn."}, before)


def test_a_form_or_a_poll_that_names_anothers_seat_gets_nothing_of_it(four):
    hosts, before = four["S"].page, stored()
    stranger = ClientVisitor()
    stranger.start()
    for other in (four["W"], stranger):
        form = other.page.hidden("/play/move/") | {"action": "pass"}
        form |= {name: hosts.hidden("/play/move/")[name] for name in ("sitting", "turn")}
        page = other.post("/play/move/", form)
        assert (page.status, page.text("#cause")) == (
            409,
            "That table has closed, or you no longer have a seat at it. This is your current game.",
        )
        assert other.get(poll_address(hosts).replace("stamp=", "stamp=9")).status == 410
    assert (stored()[0], stored()[-1][0]) == (before[0], before[-1][0])


def test_an_idle_poll_is_one_query_and_an_empty_reply(four, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert (poll(four["W"]).status, four["W"].page.phase) == (204, "waiting")


def test_a_poll_replays_each_move_that_the_page_has_not_shown_and_no_other(four):
    four["S"].move("pass")
    assert told(poll(four["N"])) == ["Fox passed."]
    poll(four["W"])
    four["W"].move("pass")
    assert told(poll(four["N"])) == ["Owl passed."]
    assert told(poll(four["E"])) == ["Fox passed.", "Owl passed."]
    assert poll(four["E"]).status == 204


@pytest.mark.parametrize("turn", ["", "x", "1.999", "0.0", "9" * 30 + ".1"])
def test_a_poll_with_a_wild_turn_gets_the_table_as_it_stands(four, turn):
    address = four["W"].page.attribute("#table", "data-poll")
    assert four["W"].get(f"{address}&turn={turn}").phase == "waiting"


def test_anyone_can_deal_and_the_others_still_see_how_the_hand_ended(four):
    slow = four.people.pop("N")
    four["S"].move("order alone")
    four.look().play_until("hand-over", random.Random(1))
    slow_form = four["W"].page
    assert four["E"].move("deal").status == 200
    ending = poll(slow)
    assert (ending.phase, ending.score, len(ending.all("[data-behind]"))) == (
        "hand-over",
        (4, 0),
        1,
    )
    assert told(ending)[0] == "Fox ordered up the nine of hearts and went alone."
    ending.tree.css_first("#table").attrs["data-stamp"] = ""  # as the script does for such a table
    assert "dealt and turned up" in told(poll(slow))[0]
    assert "Last hand: Fox marched alone, us +4." in slow.get("/play/").text(".recap")
    before, four["W"].page = stored(), slow_form
    assert (four["W"].move("deal").status, stored()) == (409, before)


def test_play_again_keeps_the_seats_and_the_link_and_counts_the_games():
    table, rng, won = Table("W", target=5).start(), random.Random(3), [0, 0]
    seats = stored()[0]
    for _ in range(2):
        us, them = nearly_over(table).play_until("game-over", rng)["S"].page.score
        won[us < them] += 1
        assert table["S"].page.text(".games") == "Games won: us {}, them {}".format(*won)
        assert table["W"].page.text(".games") == "Games won: us {1}, them {0}".format(*won)
        statuses = [table[chair].submit("/friends/again/", htmx=True).status for chair in "WS"]
        assert statuses == [200, 409]
        assert table.look()["S"].page.score == (0, 0)
    assert stored()[0] == seats
    assert table["W"].page.attribute("a#invite", "href").endswith(table.link)


def test_a_game_under_way_cannot_be_started_over(four):
    before = stored()
    page = four["W"].post("/friends/again/", four["W"].page.hidden("/play/move/"))
    assert (page.status, stored()) == (422, before)


def test_hints_are_off_unless_the_host_allows_them(four):
    assert not four["S"].page.all(".help")
    page = four["S"].get("/play/hint/")
    assert (page.status, page.all("[data-hint]"), Review.objects.count()) == (409, [], 0)


def test_allowed_hints_show_on_the_table_and_belong_to_whoever_is_on_turn(monkeypatch):
    stack(monkeypatch, dealer="E")
    table = Table("WNE", hints="on").start()
    assert [table[chair].page.text(".help") for chair in "SW"] == ["Hint", "Hints on"]
    assert [table[chair].get("/play/hint/").status for chair in "SW"] == [200, 409]
    assert Review.objects.get().sitting.seat == "S"


def test_a_newcomer_gets_each_tip_once_when_a_friends_move_brings_it_up(four):
    for chair in "SWNE":
        four[chair].get("/play/")
        four[chair].move("pass")
    assert "turned down" in poll(four["S"]).text(".guide.tip")
    assert not poll(four["W"]).all(".guide")
    four["S"].move("pass")
    assert "turned down" in poll(four["W"]).text(".guide.tip")


def test_a_phrase_shows_at_its_seat_for_a_while_unless_muted(four):
    four["E"].submit("/friends/mute/", muted="1")
    assert four["S"].submit("/friends/say/", htmx=True, phrase="hello").status == 204
    assert poll(four["W"]).text(".talk.at-E") == "Fox: Hello!"
    assert (poll(four["E"]).text(".talk"), four["E"].page.all("[name=phrase]")) == ("", [])
    wait(5)
    assert poll(four["W"]).text(".talk") == ""


def test_talk_is_set_phrases_at_a_limited_rate_and_none_about_a_hand_in_play(four):
    def say(phrase):
        return four["S"].post("/friends/say/", form | {"phrase": phrase}, htmx=True).status

    form = four["S"].page.hidden("/friends/say/")
    offered = {button.attributes["value"] for button in four["S"].page.all("[name=phrase]")}
    assert offered == {"hello", "back-soon", "back", "fun"}
    assert {say(phrase) for phrase in set(Phrase.values) - offered} == {409}
    assert [say(phrase) for phrase in ("lead trump", "hello", "back")] == [422, 204, 429]
    assert Guest.objects.get(seat="S").said == "hello"
    wait(5)
    four.look().play_until("hand-over", random.Random(1))
    assert say("oops") == 204


def test_one_who_waits_for_the_next_deal_is_heard():
    table = Table().start()
    table.join("N")
    table["N"].submit("/friends/say/", phrase="hello")
    assert poll(table["S"]).text(".talk.at-N") == "Owl: Hello!"
    assert not table["S"].page.all("[name=phrase][disabled]")
    assert not table["N"].page.all("[name=phrase]:not([disabled])")


def test_a_new_game_does_not_call_the_old_ones_end_its_last_hand():
    table = nearly_over(Table("N").start()).play_until("game-over", random.Random(1))
    table["S"].submit("/friends/again/")
    assert "Last hand" not in table["N"].get("/play/").text(".recap")


def test_a_trick_names_its_players_as_their_seats_do(four):
    four["S"].move("order alone")
    four.look().play_until("play", rng := random.Random(1)).step(rng)
    assert four["W"].page.text(".play .unseen") == "Fox:"
