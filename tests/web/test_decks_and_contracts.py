"""A passed card, no trump, the joker and longer decks: chosen, played, reviewed and analysed."""

import json
import random
from urllib.parse import urlencode

import pytest

from table.engine import Rules, Score
from table.models import Game, Night, Party, Player
from tests import rigs
from tests.friends.tables import Table
from tests.friends.test_secrets import store
from tests.hands import with_rules
from tests.web.test_house_rules import newest, post_bare, scene

CAUSE = "The Benny cannot be combined with no trump"
CLASH = {"benny": "on", "no_trump": "on"}


class TestAMixThatCannotBePlayed:
    @pytest.mark.parametrize(
        "path", ["/play/new/", "/friends/new/", "/nights/new/", "/play/settings/"]
    )
    def test_is_refused_with_its_cause_and_nothing_is_made(self, visitor, path):
        page = post_bare(visitor, path, rounds=3, **CLASH)
        assert (page.status, CAUSE in page.text()) == (422, True)
        assert not any(model.objects.exists() for model in (Game, Party, Night, Player))

    @pytest.mark.parametrize(
        ("path", "fields"), [("/play/new/", {}), ("/play/settings/", {"only": "no_trump"})]
    )
    def test_even_when_half_of_it_was_saved_before(self, visitor, path, fields):
        visitor.start(benny="on")
        page = post_bare(visitor, path, no_trump="on", **fields)
        assert (page.status, CAUSE in page.text()) == (422, True)
        assert Player.objects.get().house_rules == ["benny"]

    @pytest.mark.parametrize("path", ["/play/new/", "/friends/new/"])
    def test_and_the_choices_are_still_there_to_mend(self, visitor, path):
        page = post_bare(visitor, path, target=7, **CLASH)
        ticked = {box.attributes["name"] for box in page.all("main .house-rules .switch [checked]")}
        assert (ticked, page.attribute("main [name=target][checked]", "value")) == (set(CLASH), "7")
        assert visitor.page.all("main .house-rules[open]")

    def test_a_hosts_face_and_hints_are_kept(self, visitor):
        page = post_bare(visitor, "/friends/new/", face="owl", hints="on", **CLASH)
        assert page.attribute("main [name=face][checked]", "value") == "owl"
        assert page.all("main [name=hints][checked]")

    def test_settings_keeps_every_change_until_it_is_mended(self, visitor):
        visitor.start(no_trump="on")
        changes = {"pace": "fast", "four_colour": "on", "target": "7", "eights": "on"}
        page = visitor.post(
            "/play/settings/", self.as_shown(visitor.get("/play/")) | changes | CLASH
        )
        assert (page.status, Player.objects.get().pace) == (422, "normal")
        mended = self.as_shown(page)
        del mended["benny"]
        visitor.post("/play/settings/", mended)
        saved = Player.objects.values_list("pace", "four_colour", "target", "house_rules").get()
        assert saved == ("fast", True, 7, ["no_trump", "eights"])

    def as_shown(self, page):
        inputs = page.all("#settings [type=hidden], #settings [checked]")
        return {one.attributes["name"]: one.attributes.get("value", "on") for one in inputs}

    def test_in_the_analyser_too(self, visitor):
        page = visitor.get(
            f"/analyse/?dealer=E&hand=JH&hand=JD&hand=9H&hand=AS&hand=TC&{urlencode(CLASH)}"
        )
        assert (page.status, CAUSE in page.text()) == (422, True)


def test_the_british_preset_deals_the_joker_and_opens_with_no_lesson(visitor):
    page = visitor.start(preset="british")
    assert newest() == (11, ["benny"])
    assert "JK" in rigs.current().cards.split()
    assert not page.all("[data-lesson]")


def test_a_familys_own_mix_is_offered_again_after_other_games(visitor):
    assert visitor.get("/").all("label[hidden] [value=own]")
    visitor.start(target=7, sevens="on", low_no="on")
    visitor.start(preset="standard")
    assert "To 7 · Low, no trump · Sevens and eights" in visitor.get("/friends/").text(".presets")
    visitor.start(preset="own")
    assert newest() == (7, ["low_no", "sevens"])


def test_before_a_blind_call_nothing_holds_the_dealers_cards(visitor):
    page = scene(visitor, "to call blind")
    assert (page.phase, page.enabled) == ("bid", ["call C", "call D", "call H", "call S"])
    assert json.loads(visitor.get("/play/position/").html)["hand"] == []
    for reply in (page, visitor.get("/play/hint/")):
        assert {card.attributes["aria-label"] for card in reply.all(".card[role=img]")} == {"joker"}
    page = visitor.move("call H")
    assert page.enabled == ["order", "order alone"]
    assert len(page.all(".hand:not([hidden]) .card[role=img]")) == 5
    assert len(page.all(".hand:not([hidden]) .card.trump")) == 1


def test_passing_a_card_is_plain_to_both_people_and_hidden_from_the_rest(db):
    table = Table("WNE").start()
    hand = with_rules(
        "partners_best", "order alone,discard 9S", N="JD", S="9C", E="9S", score=Score(5)
    )
    store(hand)
    giver = table["N"].get("/play/")
    assert (giver.phase, "your best card" in giver.text("#prompt")) == ("discard", True)
    assert "to pass a card" in table["W"].get("/play/").text("#prompt")
    table["N"].move("give JD")
    maker = table["S"].get("/play/")
    assert "passed you J of diamonds" in maker.text(".drawn")
    assert len(maker.enabled) == 6
    for seat in "WE":
        page = table[seat].get("/play/")
        assert "passed a card" in page.text("#prompt")
        assert "jack of diamonds" not in page.html
        assert "#JD" not in page.html


def test_all_hands_shows_which_card_was_passed(visitor):
    visitor.become(rigs.seat_player(**rigs.HOUSE_SCENES["to pass a card"]))
    visitor.move("give QH")
    row = visitor.page.all("#all-hands .rows > div")[-1]
    assert (row.css_first("b").text(), "#QH" in row.html) == ("Passed", True)


@pytest.mark.parametrize("name", list(rigs.HOUSE_SCENES)[7:])
def test_each_scene_is_hinted_played_out_reviewed_step_by_step_and_exported(visitor, name):
    rng, page = random.Random(name), scene(visitor, name)
    while not page.phase.endswith("-over"):
        hinted = visitor.get("/play/hint/").attribute("[data-hint]", "data-hint")
        assert hinted in page.enabled
        page = visitor.move(rng.choice(page.enabled))
    review = page.attribute("#review", "href")
    assert visitor.get(review).all("[data-grade]")
    for step in range(len(rigs.current().words)):
        assert visitor.get(f"{review}?step={step}").status == 200
        if step < 10:
            assert visitor.get(f"{review}move/{step}/").status in (200, 404)
    assert visitor.get("/history/progress/").status == 200
    (export,) = visitor.get(review).all("a[href$='.egn'], a[download]")
    assert json.loads(visitor.get(export.attributes["href"]).html)["deals"]


@pytest.mark.full_strength
def test_a_review_at_low_reads_north_for_nines_and_says_nothing_of_trumps(visitor):
    dealt = {"dealer": "W", "upcard": "QH", "S": "JC QC JS QS JD", "N": "9C 9D 9S TS AH"}
    visitor.become(rigs.seat_player(rules="low_no", actions="pass," * 4 + "call L alone", **dealt))
    _, *at_low = visitor.get(visitor.page.attribute("#review", "href")).all("h2 + .terms dd")
    assert "or more nines" in at_low[0].text()
    assert not any("trump" in told.text() for told in at_low)


def test_a_duplicate_night_deals_from_the_deck_of_its_rules(visitor):
    names = "\n".join(f"Player {n}" for n in range(8))
    post_bare(visitor, "/nights/new/", names=names, rounds=1, duplicate=1, sevens="on", benny="on")
    visitor.submit(visitor.page.all("form:has(#next-round)")[0].attributes["action"])
    (round_,) = Night.objects.get().rounds.all()
    assert {len(cards.split()) for _, cards in round_.deals} == {33}


class TestTheAnalyser:
    def tap(self, visitor, **fields):
        known = [
            (one.attributes["name"], one.attributes["value"])
            for one in visitor.page.all("main [type=hidden]")
        ]
        return visitor.get(f"/analyse/?{urlencode([*known, *fields.items()])}")

    def begin(self, visitor, dealer, hand, upcard, rule):
        fields = {"dealer": dealer, "hand": hand.split(), rule: "on"}
        visitor.get(f"/analyse/?{urlencode(fields, doseq=True)}")
        assert len(visitor.page.all(".deck button")) == len(Rules.named([rule]).deck.cards)
        return self.tap(visitor, upcard=upcard)

    def test_keeps_the_dealers_cards_from_the_blind_call_and_has_them_afterwards(self, visitor):
        page = self.begin(visitor, "S", "JH JD AH AS 9C", "JK", "benny")
        assert not page.all(".position .hand .card")
        assert len(self.tap(visitor, action="call H").all(".position .hand .card")) == 5

    def test_asks_for_them_if_the_address_had_none(self, visitor):
        position = {
            "seat": "S",
            "dealer": "S",
            "upcard": "JK",
            "actions": [],
            "rules": {"benny": True},
        }
        visitor.get(f"/analyse/?{urlencode({'position': json.dumps(position)})}")
        assert "Which five cards" in self.tap(visitor, action="call H").text("#asked")

    def test_asks_what_a_partner_passed_and_steps_over_the_other_sides_cards(self, visitor):
        self.begin(visitor, "E", "JH JD AH AS 9C", "9H", "partners_best")
        assert "What did North pass?" in self.tap(visitor, action="order alone").text()
        assert "discard KH" in self.tap(visitor, action="give KH").enabled
        self.begin(visitor, "E", "JH JD AH AS 9C", "9H", "partners_best")
        self.tap(visitor, action="pass")
        assert "play JH" in self.tap(visitor, action="order alone").enabled

    def test_refuses_a_card_that_the_rules_leave_out(self, visitor):
        page = visitor.get("/analyse/?dealer=E&hand=JH&hand=JD&hand=7H&hand=AS&hand=TC&eights=on")
        assert (page.status, "no seven of hearts" in page.text()) == (422, True)
