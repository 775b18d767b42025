"""Reviewing a game that was recorded elsewhere, and keeping it."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from table.models import Choice, Game, Hand, Player, Sitting
from tests import recorded, rigs
from tests.recorded import as_seen_from_outside, game
from tests.visitors import ClientVisitor, Page, WebVisitor

pytestmark = pytest.mark.storage


def text_of(seed=4, most=3, **names):
    file = as_seen_from_outside(game(seed, most=most))
    file["metadata"]["players"] = [names.get(name, name) for name in file["metadata"]["players"]]
    return json.dumps(file)


def paste(visitor, text, htmx=False):
    visitor.get("/import/")
    return visitor.submit("/import/", htmx, text=text)


def accuracies(page):
    return [row.attributes.get("data-accuracy") for row in page.all("#standings tbody tr")]


def test_with_scripts_off_the_whole_review_comes_at_once_and_nothing_is_stored(visitor):
    page = paste(visitor, text_of(Bob="<b>Bob</b>"))
    assert [one.text() for one in page.all(".recorded h2")] == ["Deal 1", "Deal 2", "Deal 3"]
    assert None not in accuracies(page)
    assert "<b>Bob</b>" in page.text("#standings")
    assert "<b>Bob" not in page.html
    assert (Player.objects.count(), Game.objects.count()) == (0, 0)


def test_with_scripts_it_comes_deal_by_deal_to_the_same_figures(visitor):
    whole, page, progress = paste(visitor, text_of()), paste(visitor, text_of(), htmx=True), []
    while page.all("form[hx-trigger=load]"):
        progress.append(page.attribute("progress", "value"))
        fields = {
            one.attributes["name"]: one.attributes["value"]
            for one in page.all("form[hx-trigger=load] input")
        }
        page = visitor.post("/import/grade/", fields, htmx=True)
    assert (progress, accuracies(page)) == (["0", "1", "2"], accuracies(whole))
    assert visitor.post("/import/grade/", fields | {"grading": "x"}, htmx=True).status == 400


def test_a_file_is_read_as_its_text_is(visitor):
    fields = visitor.get("/import/").hidden("/import/")
    file = SimpleUploadedFile("game.egn", text_of().encode("utf-16"))
    reply = visitor.client.post("/import/", fields | {"file": file})
    assert accuracies(Page(reply.status_code, reply.headers, reply.content)) == accuracies(
        paste(visitor, text_of())
    )


@pytest.mark.parametrize(
    ("text", "cause"), [("", "Choose a file"), ("Ann led the ace", "which is JSON")]
)
def test_a_refusal_names_the_cause_and_keeps_the_text(visitor, text, cause):
    page = paste(visitor, text)
    assert (page.status, cause in page.text(".notice"), page.text("textarea")) == (422, True, text)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: f"Here it is:\n```json\n{text}\n```\nSent from my phone",
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").replace('"', "”"),
    ],
)
def test_text_that_came_through_a_message_is_read_as_it_was_sent(visitor, spoil):
    clean = paste(visitor, text_of(most=1), htmx=True).text("#final")
    assert paste(visitor, spoil(text_of(most=1)), htmx=True).text("#final") == clean != ""


def test_only_this_route_takes_a_large_body_and_only_up_to_its_limit(server):
    visitor = WebVisitor(server.url)
    padded = text_of(most=1)[:-1] + ', "notes": "' + "é" * 500_000 + '"}'
    assert paste(visitor, padded).all("#standings")
    assert "over 1 MB" in paste(visitor, padded.replace("é", "e" * 60_000 + "é", 1)).text(".notice")
    assert (paste(visitor, padded * 2).status, "up to 1 MB" in visitor.page.text()) == (413, True)
    assert visitor.say("x" * 70_000).status == 413


class TestKeeping:
    def keep(self, visitor, seat="W"):
        paste(visitor, text_of(), htmx=True)
        return visitor.submit("/import/keep/", seat=seat)

    def test_it_is_stored_once_for_that_seat_and_with_no_name(self, visitor):
        assert self.keep(visitor).all("#open-table")
        self.keep(visitor)
        assert (Game.objects.count(), Hand.objects.count()) == (1, 3)
        assert Sitting.objects.get(player__isnull=False).seat == "W"
        assert set(Sitting.objects.values_list("name", flat=True)) == {""}
        for address in ("/play/", f"/play/?sitting={Sitting.objects.get(player__isnull=False).pk}"):
            assert not visitor.get(address).all(".felt")
        history = visitor.get("/history/")
        assert "Imported" in history.text(".game summary")
        assert (history.text(".figures div:nth-child(2) dd"), history.all(".game form")) == (
            "0",
            [],
        )

    @pytest.mark.parametrize("seat", "SWNE")
    def test_its_reviews_grade_the_same_choices_and_show_no_guess_as_a_fact(self, visitor, seat):
        choices = paste(visitor, text_of()).all("#standings tbody td:first-of-type")
        self.keep(visitor, seat)
        game_review = visitor.get(visitor.page.attribute("#game-review", "href"))
        assert Choice.objects.count() == int(choices["SWNE".index(seat)].text())
        assert not game_review.all("form#challenge")
        for hand in Hand.objects.all():
            page = visitor.get(f"/review/hand/{hand.pk}/")
            assert not any(f"#{card}" in page.html for card in hand.guessed.split())
        exported = visitor.get(game_review.attribute("#export", "href")).html
        again = recorded.read(json.loads(exported)).records.values()
        assert [len(one.guessed) for one in again] == [
            len(one.guessed.split()) for one in Hand.objects.all()
        ]

    def test_our_export_of_it_is_the_same_game_and_is_not_kept_again(self, visitor):
        review = visitor.get(self.keep(visitor).attribute("#game-review", "href"))
        paste(visitor, visitor.get(review.attribute("#export", "href")).html, htmx=True)
        sealed = visitor.page.hidden("/import/keep/")
        visitor.post("/import/keep/", sealed | {"seat": "S"})  # an export lists us first
        assert Game.objects.count() == 1
        visitor.post("/import/keep/", sealed | {"seat": "N"})
        assert Game.objects.count() == 2

    def test_a_game_that_was_played_here_leads_to_its_own_review(self, visitor):
        visitor.become(rigs.seat_player(**rigs.SCENES["game over"] | {"score": (9, 1)}, chair="E"))
        review = visitor.get(f"/review/game/{Game.objects.get().pk}/")
        paste(visitor, visitor.get(review.attribute("#export", "href")).html, htmx=True)
        assert visitor.submit("/import/keep/", seat="S").all("#open-table")
        assert Game.objects.get().kind == "solo"

    def test_its_player_can_remove_it_and_no_other_game_goes_that_way(self, visitor):
        visitor.become(rigs.seat_player())
        played_here = Game.objects.get()
        review = visitor.get(self.keep(visitor).attribute("#game-review", "href"))
        form, stranger = review.hidden("/import/remove/"), ClientVisitor()
        stranger.become(rigs.seat_player())
        token = stranger.get("/import/").hidden("/import/")
        stranger.post("/import/remove/", token | {"game": form["game"]})
        visitor.post("/import/remove/", form | {"game": played_here.pk})
        assert Game.objects.count() == 3
        for _ in range(2):
            assert "Imported" not in visitor.post("/import/remove/", form).text(".game")
        assert Game.objects.count() == 2

    def test_it_goes_with_the_players_history(self, visitor):
        self.keep(visitor)
        visitor.get("/privacy/")
        visitor.submit("/privacy/delete/")
        assert not Game.objects.exists()


def test_a_whole_game_of_our_own_is_exported_and_comes_back_with_its_score(visitor):
    visitor.become(rigs.seat_player(**rigs.SCENES["game over"] | {"score": (9, 2)}))
    review = visitor.get(f"/review/game/{Game.objects.get().pk}/")
    back = recorded.read(json.loads(visitor.get(review.attribute("#export", "href")).html))
    last = Hand.objects.last()
    assert (back.problems, back.final) == ([], last.score_after)
    assert [one.hand.actions for one in back.records.values()] == [
        one.replay()[-1].actions for one in Hand.objects.all()
    ]
