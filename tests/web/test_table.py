"""What the table shows, and the faults that are common in other Euchre games."""

import random

from table.models import Face, Hand, Player, Review
from tests import rigs
from tests.rigs import current
from tests.servers import ROOT
from tests.web.test_play import scene

SETTINGS = {
    "target": 10,
    "level": "expert",
    "pace": "fast",
    "stick_the_dealer": "on",
    "four_colour": "on",
}


def options():
    game = current().game
    return game.target, current().levels["W"], game.rules.stick_the_dealer


def labels(page):
    return [card.attributes["aria-label"] for card in page.all(".hand:not([hidden]) .card")]


def test_the_bidding_shows_the_upcard_who_would_get_it_and_each_bid(visitor):
    page = scene(visitor, "first round")
    assert page.attribute(".upcard .card", "aria-label") == "queen of diamonds"
    assert page.text(".upcard") == "North would get it"
    assert page.text(".bid") == "East: Pass"
    assert page.text(".seat.at-N") == "North Partner Dealer"
    assert page.text(".recap") == "East passed."


def test_the_dealers_buttons_pick_it_up_or_turn_it_down(visitor):
    assert visitor.start().text(".bids .pass, .bids .make") == "Turn it down Pick it up"


def test_the_play_shows_trump_the_maker_and_who_sits_out(visitor):
    page = scene(visitor, "against a loner")
    assert page.text(".contract") == "hearts: Trump by East"
    assert (page.text(".seat.at-E"), page.text(".seat.at-W")) == ("East Alone", "West Sits out")
    assert "North picked it up" in page.text("#trumps")


def test_the_maker_is_marked_at_its_seat_with_the_sign_of_trump(visitor):
    page = scene(visitor, "following")
    assert (page.text(".seat.at-W"), len(page.all(".maker"))) == ("West Maker", 1)
    assert page.all(".seat.at-W .maker .sign.H")


def test_each_computer_has_a_face_that_no_person_can_choose(visitor):
    uses = scene(visitor, "following").all(".seat .portrait use")
    faces = {use.attributes["href"].partition("#")[2] for use in uses}
    drawn = (ROOT / "table/static/table/faces.svg").read_text()
    assert len(faces - set(Face)) == 3
    assert all(f'id="{face}"' in drawn for face in faces)


def test_the_comforts_are_off_until_each_is_chosen(visitor):
    assert not scene(visitor, "following").all("[data-confirm-cards], [data-play-last-card]")
    page = visitor.submit("/play/settings/", confirm_cards="on")
    assert page.all("[data-confirm-cards]:not([data-play-last-card])")
    assert visitor.submit("/play/settings/", play_last_card="on").all("[data-play-last-card]")


def test_the_hand_is_sorted_trump_first_and_the_upcard_must_be_kept(visitor):
    page = scene(visitor, "discard")
    assert labels(page)[:3] == [
        "jack of diamonds (the left bower)",
        "queen of hearts",
        "nine of hearts",
    ]
    assert "discard" in page.text("#prompt")
    assert "must keep it" in page.attribute("[value='discard 9H']", "data-why")
    assert visitor.move("discard 9H").status == 422


def test_norths_lone_hand_plays_out_in_view_and_is_scored(visitor):
    scene(visitor, "north may go alone")
    page = visitor.move("pass")
    assert (page.phase, page.score) == ("hand-over", (4, 0))
    assert len(page.all(".trick .play")) == 15
    assert page.text(".beats").count("North took the trick") == 5
    assert "you sit this hand out" in page.text(".guide")


def test_a_dealer_who_sits_out_is_not_asked_to_discard(visitor):
    assert scene(visitor, "sat out").phase == "hand-over"
    assert "discard" not in current().actions


def test_a_thrown_in_hand_is_announced_and_the_deal_moves_on(visitor):
    page = scene(visitor, "thrown in")
    assert (page.text("#prompt"), page.score, page.enabled) == ("Thrown in", (0, 0), ["deal"])
    visitor.move("deal")
    assert (current().number, current().dealer) == (2, "N")


def test_a_stuck_dealer_is_offered_no_pass(visitor):
    assert "pass" not in scene(visitor, "stuck").enabled
    assert visitor.move("pass").status == 422


def test_a_summary_says_who_made_what_and_why_and_has_every_card(visitor):
    page = scene(visitor, "sat out")
    assert page.text("#prompt") == "A lone march! Four points to us"
    assert page.text(".why") == "North made hearts trump, went alone and took all five tricks."
    assert len({card.attributes["aria-label"] for card in page.all("#all-hands .card")}) == 24


def test_the_first_hand_is_the_lesson_and_its_points_count(visitor):
    assert visitor.start().all("#table[data-lesson]")
    assert "upcard" in visitor.get("/play/?note=2").text(".guide")
    assert visitor.finish_hand(random.Random(1)).all("#table[data-lesson]")
    score = visitor.page.score
    assert sum(score) > 0
    assert not visitor.move("deal").all("#table[data-lesson]")
    assert (current().score_ns, current().score_ew) == score
    assert not visitor.start().all("#table[data-lesson]")
    assert Hand.objects.filter(lesson=True).count() == 1


def test_the_lesson_can_be_skipped_midway_and_the_hand_goes_on(visitor):
    visitor.start()
    options = visitor.move("order").enabled
    page = visitor.submit("/play/skip/")
    assert (page.all("[data-lesson], .guide"), page.enabled) == ([], options)


def test_the_lesson_played_again_leaves_the_game_alone(visitor):
    scene(visitor, "discard")
    before, page = list(Hand.objects.values()), visitor.get("/practice/lesson/")
    while page.enabled:
        assert page.all("[data-lesson] .guide")
        page = visitor.get(f"{page.attribute('#table', 'data-address')}&action={page.enabled[0]}")
    assert page.phase == "hand-over"
    assert list(Hand.objects.values()) == before
    assert visitor.get("/practice/lesson/?moves=order&action=pass").status == 422


def test_a_tip_is_shown_once_and_survives_a_reload(visitor):
    scene(visitor, "north may go alone")
    visitor.move("pass")
    assert visitor.get("/play/").all(".guide.tip")
    player = Player.objects.get()
    scene(visitor, "north may go alone", player=player)
    assert "is a march" in visitor.move("pass").text(".guide.tip")
    player.refresh_from_db()
    scene(visitor, "north may go alone", player=player)
    assert not visitor.move("pass").all(".guide")


def test_settings_are_remembered_and_rules_wait_for_a_new_game(visitor):
    scene(visitor, "north may go alone")
    page = visitor.submit("/play/settings/", **SETTINGS)
    assert page.all("#table.four-colour[data-pace=fast]")
    assert not visitor.move("pass").all(".guide")  # tips are off
    assert options() == (5, "casual", False)
    assert visitor.get("/play/new/").all("[name=stick_the_dealer][checked]")
    visitor.submit("/play/new/", house_rules="")
    assert options() == (10, "expert", True)
    assert visitor.submit("/play/settings/", **SETTINGS | {"pace": "warp"}).status == 422


def test_a_hint_names_a_legal_move_and_changes_nothing_else(visitor):
    player = rigs.seat_player(**rigs.SCENES["second round"])
    before = current().actions
    visitor.become(player)
    page = visitor.get("/play/hint/", htmx=True)
    assert page.attribute("[data-hint]", "data-hint") in page.enabled
    assert (current().actions, Review.objects.get().hinted) == (before, [5])
    scene(visitor, "thrown in")
    assert visitor.get("/play/hint/").status == 409


def test_an_older_tabs_save_does_not_undo_a_newer_ones(visitor):
    as_drawn = {"target": 5, "level": "casual", "pace": "normal", "tips": "on"}
    older = scene(visitor, "discard").hidden("/play/settings/") | as_drawn
    visitor.submit("/play/settings/", **as_drawn | {"level": "expert", "four_colour": "on"})
    visitor.post("/play/settings/", older | {"pace": "fast", "tips": ""})
    saved = Player.objects.values_list("level", "four_colour", "pace", "tips").get()
    assert saved == ("expert", True, "fast", False)


def test_the_lesson_played_with_no_game_leads_to_one_without_a_warning(visitor):
    page = visitor.get("/practice/lesson/")
    while page.enabled:
        page = visitor.get(f"{page.attribute('#table', 'data-address')}&action={page.enabled[0]}")
    assert page.text(".result a") == "Play a game"
    assert "cookie" not in visitor.get(page.attribute(".result a", "href")).text("#table")
    assert visitor.submit("/play/new/").phase == "bid"
