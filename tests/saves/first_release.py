"""What `0001.sql` holds: one player, with a finished game and one under way."""

import random

from tests.visitors import WebVisitor

COOKIE = {"sessionid": "savedsavedsavedsavedsavedsaved01"}


def check_whole(server):
    assert "1 unread message" in server.greeting
    visitor = WebVisitor(server.url, cookies=COOKIE)
    history = visitor.get("/history/")
    assert history.text(".game summary b") == "Under way 0–2 Lost 4–6"
    asides = "game to 10, expert, 25 Dec 2026 game to 5, casual, 25 Dec 2026"
    assert history.text(".game .aside") == asides
    assert [field.attributes["value"] for field in history.all("[name=game]")] == ["2"]
    assert visitor.get("/practice/mistakes/").hidden("/practice/mistakes/")["choice"] == "1"
    review = visitor.get("/review/hand/1/")
    assert review.attribute("[data-grade]", "data-grade") == "blunder"
    assert "costs 0.84 points" in review.text("[data-grade]")  # as stored, and not graded again
    assert "North passed" in review.text(".terms")
    for link in history.all(".game a"):
        assert visitor.get(link.attributes["href"]).status == 200
    assert '"stick_the_dealer": true' in visitor.get("/play/position/").html
    page = visitor.get("/play/")
    assert (page.score, page.enabled) == ((0, 2), ["play JS", "play KS", "play 9S"])
    assert page.hidden("/play/move/")["turn"] == "8.13"
    assert page.all("#table.four-colour[data-pace=slow]")
    chosen = [field.attributes.get("value", "on") for field in page.all("#settings [checked]")]
    assert chosen == ["slow", "on", "on", "10", "expert", "on"]
    assert visitor.finish_hand(random.Random(1)).status == 200
    assert not visitor.start().all("[data-lesson]")
