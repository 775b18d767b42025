"""Choosing house rules, and playing and reviewing under them."""

import json
import random
from itertools import cycle

import pytest

from table.engine import HOUSE_RULES, Rules
from table.models import Game, Party, Player
from tests import rigs
from tests.friends.tables import Table
from tests.rigs import current

EVERY_BOX = dict.fromkeys(Rules._fields, "on")
# Between them these have every rule. The Benny goes with neither no trump nor low.
WITH_THE_BENNY = EVERY_BOX | {"no_trump": "0", "low_no": "0", "eights": "0"}
WITHOUT_TRUMPS = EVERY_BOX | {"benny": "0", "sevens": "0"}


def scene(visitor, name, **changes):
    return visitor.become(rigs.seat_player(**rigs.HOUSE_SCENES[name] | changes))


def newest():
    game = Game.objects.latest("pk")
    return game.target, game.house_rules


def post_bare(visitor, path="/play/new/", **fields):
    """As a script does that knows only the token."""
    token = visitor.get("/friends/").hidden("/friends/new/")["csrfmiddlewaretoken"]
    return visitor.post(path, {"csrfmiddlewaretoken": token, **fields})


class TestChoosing:
    def test_the_default_is_the_standard_game(self, visitor):
        visitor.start()
        assert newest() == (5, [])

    @pytest.mark.parametrize(
        ("path", "form"), [("/", ".hero"), ("/friends/", "main"), ("/play/", "#new-game")]
    )
    def test_each_form_has_a_closed_panel_with_the_last_choice(self, visitor, path, form):
        visitor.start(target=11, misdeal="on", natural_trump="on")
        Game.objects.update(finished=True)
        page = visitor.get(path)
        assert len(page.all(f"{form} details:not([open]) [type=checkbox]")) == len(HOUSE_RULES)
        assert all(rule.summary in page.text(f"{form} details") for rule in HOUSE_RULES)
        ticked = [box.attributes["name"] for box in page.all(f"{form} details .switch [checked]")]
        assert ticked == ["natural_trump", "misdeal"]
        assert page.attribute(f"{form} [name=target][checked]", "value") == "11"

    def test_an_absent_box_is_off_only_if_the_form_says_that_it_had_boxes(self, visitor):
        post_bare(visitor, house_rules=1, target=7, going_under="on")
        post_bare(visitor)
        assert newest() == (7, ["going_under"])
        post_bare(visitor, misdeal="on")
        assert newest() == (7, ["misdeal", "going_under"])
        post_bare(visitor, house_rules=1, misdeal="on", defend_alone="0")
        assert newest() == (7, ["misdeal"])

    def test_play_again_keeps_the_rules(self, visitor):
        player = rigs.seat_player(**rigs.SCENES["game over"])
        Player.objects.update(house_rules=["misdeal"], target=7)
        page = visitor.become(player)
        fields = [one.attributes for one in page.all(".finale form [type=hidden]")]
        visitor.post("/play/new/", {one["name"]: one["value"] for one in fields})
        assert Game.objects.count() == 2
        assert newest() == (7, ["misdeal"])

    @pytest.mark.parametrize(
        ("sent", "game"),
        [
            ({"preset": "standard"}, (5, [])),
            ({"preset": "midwest"}, (10, ["stick_the_dealer"])),
            ({"preset": "ontario"}, (10, ["stick_the_dealer", "canadian_loner"])),
            ({"preset": ""}, (7, ["misdeal"])),
        ],
    )
    def test_a_preset_overrules_the_target_and_the_boxes(self, visitor, sent, game):
        visitor.start(target=7, misdeal="on", **sent)
        assert newest() == game

    def test_a_second_copy_of_a_form_finds_its_game_and_other_rules_start_another(self, visitor):
        form = visitor.get("/play/new/").hidden("/play/new/")
        for rules in ({"preset": "ontario"}, {"preset": "ontario"}, {"misdeal": "on"}):
            visitor.post("/play/new/", form | rules)
        assert Game.objects.count() == 2

    def test_asking_first_keeps_what_was_chosen(self, visitor):
        form = visitor.get("/").hidden("/play/new/")
        visitor.start()
        page = visitor.post("/play/new/", form | {"preset": "ontario"})
        ticked = [box.attributes["name"] for box in page.all(".switch [checked]")]
        assert ticked == ["stick_the_dealer", "canadian_loner"]

    @pytest.mark.parametrize("path", ["/play/new/", "/friends/new/"])
    @pytest.mark.parametrize(
        ("sent", "named"),
        [({"joker": "on"}, "'joker'"), ({"target": 8}, "not to 8"), ({"preset": "kent"}, "kent")],
    )
    def test_an_unknown_rule_target_or_preset_is_refused_by_name(self, visitor, path, sent, named):
        page = post_bare(visitor, path, house_rules=1, **sent)
        assert page.status == 422
        assert named in page.text("#cause")
        assert not Game.objects.exists()
        assert not Party.objects.exists()

    def test_a_friends_table_plays_the_hosts_choice_and_the_invitation_says_so(self, db):
        table = Table("N", target=7, canadian_loner="on", level="beginner").start()
        assert newest() == (7, ["canadian_loner"])
        assert "Games to 7. Canadian loner." in table.visitor().get(table.link).text("main")
        shown = table["N"].page.text("#in-force")
        assert "Canadian loner." in shown
        assert "West and East play at the beginner level." in shown
        assert table["S"].get("/play/new/").all("[name=canadian_loner][checked]")

    def test_the_rules_page_explains_each(self, visitor):
        page = visitor.get("/rules/")
        assert all(page.text(f"#{rule.name} + dd").endswith(rule.details) for rule in HOUSE_RULES)


class TestAtTheTable:
    def test_it_shows_this_games_rules_and_not_the_next_ones(self, visitor):
        scene(visitor, "must go alone", level="beginner", target=7)
        shown = visitor.submit("/play/settings/", misdeal="on").text("#in-force")
        for words in ("7 points", "Canadian loner.", "West and East play at the beginner level"):
            assert words in shown
        assert "Ace, no face" not in shown

    @pytest.mark.parametrize(
        ("name", "action", "rule"),
        [
            ("must go alone", "order", "Canadian loner"),
            ("one natural suit", "call S", "Natural trump"),
            ("may go under", "under 9C 9D AS", "Farmer's hand"),
            ("may go under", "misdeal", "Ace, no face"),
            ("may defend alone", "play JS", "Defending alone"),
        ],
    )
    def test_a_move_that_a_rule_forbids_says_which(self, visitor, name, action, rule):
        assert action not in scene(visitor, name).enabled
        page = visitor.move(action)
        assert page.status == 422
        assert page.text("#cause").startswith(rule)

    @pytest.mark.storage
    def test_going_under_shows_the_cards_drawn_and_asks_for_a_bid(self, visitor):
        scene(visitor, "may go under")
        form = visitor.page.hidden("/play/move/") | {"action": "under 10s 9d 9c"}
        page = visitor.post("/play/move/", form, htmx=True)
        assert (page.phase, page.enabled) == ("bid", ["pass", "order", "order alone"])
        assert len(page.all(".drawn .pip")) == 3
        assert "had already arrived" in visitor.post("/play/move/", form).text("#cause")
        position = json.loads(visitor.get("/play/position/").html)
        assert position["hand"] == ["9C", "9D", "AS", "KS", "TS"]
        assert (position["drawn"], position["actions"]) == (["AH", "JD", "JH"], ["under 9C 9D TS"])

    def test_the_defenders_answer_in_the_phase_bid(self, visitor):
        page = scene(visitor, "may defend alone")
        assert (page.phase, page.enabled) == ("bid", ["defend", "defend alone"])
        visitor.move("defend alone")
        assert visitor.finish_hand(random.Random(1)).score == (4, 0)

    def test_after_a_misdeal_nobody_scores_and_the_same_dealer_deals(self, visitor):
        page = scene(visitor, "misdealt")
        assert (page.phase, page.score, page.text("#prompt")) == ("hand-over", (0, 0), "Misdeal")
        first = current()
        assert "no real choice" in visitor.get(page.attribute("#review", "href")).text("main")
        assert "Misdeal" in visitor.get("/history/").text(".lines")
        visitor.get("/play/")
        visitor.move("deal")
        assert (current().number, current().dealer) == (2, first.dealer)
        assert current().cards != first.cards

    def test_whole_games_under_every_rule_offer_the_legal_moves_and_explain_each_rule_once(
        self, visitor
    ):
        rng, tips, mixes = random.Random(1), [], cycle([WITHOUT_TRUMPS, WITH_THE_BENNY])
        page = visitor.start(target=11, **WITH_THE_BENNY)
        for _ in range(1500):
            if page.phase == "game-over":
                page = visitor.start(**next(mixes))
            legal = [str(action) for action in current().replay()[-1].views[0].legal()]
            assert sorted(page.enabled) == sorted(legal or ["deal"])
            tips += [rule for rule in HOUSE_RULES if rule.summary in page.text(".guide.tip")]
            if set(tips) == set(HOUSE_RULES):
                break
            page = visitor.step(rng)
        assert sorted(rule.name for rule in tips) == sorted(Rules._fields)

    def test_the_rule_that_is_being_asked_about_gets_its_tip_first(self, visitor):
        dealt = {"S": "9C 9D TS AS KS", "undealt": "QC KC QD", "W": "JH JD AH KH AC"}
        visitor.become(rigs.seat_player(rules=rigs.ALL_RULES, dealer="E", **dealt))
        visitor.move("under 9C 9D TS")
        Player.objects.update(tips_seen={})
        page = visitor.move("pass")
        assert page.enabled == ["defend", "defend alone"]
        assert "House rule: Defending alone." in page.text(".guide.tip")

    def test_the_lesson_plays_under_the_rules_that_keep_it_true_and_spends_no_tip(self, visitor):
        visitor.start(**dict.fromkeys([*rigs.ALL_RULES.split(), "discard_upcard"], "on"))
        visitor.move("order alone")
        assert visitor.finish_hand(random.Random(1)).all("[data-lesson] .guide")
        assert not set(Player.objects.get().tips_seen) & set(Rules._fields)


class TestTheCoach:
    @pytest.mark.parametrize(
        ("name", "hinted"),
        [
            ("may go under", "under 9C 9D TS"),
            ("ten ways under or a misdeal", "misdeal"),
            ("one natural suit", "call C alone"),
            ("must go alone", "order alone"),
            ("may defend alone", "defend alone"),
        ],
    )
    @pytest.mark.full_strength
    def test_a_hint_is_graded_good_and_can_be_tried_again(self, visitor, name, hinted):
        options, step = scene(visitor, name).enabled, current().step
        assert visitor.get("/play/hint/").attribute("[data-hint]", "data-hint") == hinted
        visitor.move(hinted)
        review = visitor.finish_hand(random.Random(1)).attribute("#review", "href")
        grade = visitor.get(review).all(f"[data-action='{hinted}']")[-1].attributes["data-grade"]
        assert grade == "good"
        assert visitor.get(f"{review}again/{step}/").enabled == options
        assert visitor.get(f"{review}again/{step}/?action={hinted}").status == 200

    @pytest.mark.storage
    def test_not_going_under_is_a_mistake_that_can_be_put_right(self, visitor):
        scene(visitor, "may go under", S="9C 9D TS QC KS")
        visitor.move("pass")
        review = visitor.get(visitor.finish_hand(random.Random(1)).attribute("#review", "href"))
        first = review.all("[data-grade]")[0]
        assert first.attributes["data-grade"] in ("mistake", "blunder")
        assert "Better: go under with the nine of clubs" in first.text()
        assert "House rules: Farmer's hand" in visitor.get("/practice/mistakes/").text(".facts")
        page = visitor.submit("/practice/mistakes/", action="under 9C 9D TS")
        assert "Put right" in page.text("#answer")


def test_a_review_keeps_the_rules_apart(visitor):
    rules = "stick_the_dealer canadian_loner"
    page = visitor.become(rigs.seat_player(**rigs.SCENES["sat out"], rules=rules))
    review = visitor.get(page.attribute("#review", "href"))
    assert "House rules: Stick the dealer. Canadian loner." in review.text("main")
