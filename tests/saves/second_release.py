"""What `0009.sql` holds, as that release itself showed it.

Fox has a phone and a desk, whose games were merged by a link. Fox and Owl are in their second game
at a friends' table, where a third person has deleted their history. Cat is alone in a lobby.
"""

import random

from tests.friends.tables import ON_TURN
from tests.visitors import WebVisitor

PHONE = {"euchre_e6651d622c": "25up1p8w9qlzlzslf0x7s2q6w0qw4ddi"}
DESK = {
    "euchre_57d4c3e104": "wa9jwper3kstt02emrnfldaeecut9uqt",
    "euchre_3aca60336e": "8vc7jvjykyoiygsvgkett9jojk1ksctn",
}
OWL = {"euchre_2b083e2838": "rs9xk07atklmudm7ubxxavmb3ampwz6c"}
CAT = {"euchre_3079201a35": "9askeu5mpoi5rmhsm3ju64d0atg5qvpz"}
FOXS_GAMES = (
    "Game 8: Under way 1–0 game to 5, with Owl, 31 Dec 2026 "
    "Game 7: Lost 4–5 game to 5, with Owl, 31 Dec 2026 "
    "Game 6: Under way 0–4 game to 10, expert, 31 Dec 2026 "
    "Game 5: Left at 0–2 game to 5, casual, 31 Dec 2026 "
    "Game 4: Daily five 0, par 0 so far, practice, 5 Nov 2026 "
    "Game 3: Daily five −2, par +2 31 Dec 2026 "
    "Game 2: Daily five −1, par +4 30 Dec 2026 "
    "Game 1: Lost 4–5 game to 5, casual, 31 Dec 2026"
)


def check_whole(server):
    assert "1 unread message" in server.greeting
    for name, key in (*PHONE.items(), *DESK.items()):
        history = WebVisitor(server.url, cookies={name: key}).get("/history/")
        assert history.text(".game summary") == FOXS_GAMES
        assert history.text(".figures dd") == "0 of 2 25 0 of 2 0 of 1 3 3"
    fox, desk, owl, cat = (WebVisitor(server.url, cookies=one) for one in (PHONE, DESK, OWL, CAT))
    desk.get("/play/")
    assert fox.get("/devices/").text("#browsers").startswith("2 browsers")
    check_learning(fox)
    check_friends(fox, owl, cat)
    check_house_rules(desk)


def check_learning(fox):
    for day, figures in (("2026-12-30", ["-1", "4", "14"]), ("2026-12-31", ["-2", "2", "33"])):
        result = fox.get(f"/daily/?day={day}").all("#daily-result")[0].attributes
        assert [result[f"data-{name}"] for name in ("points", "par", "accuracy")] == figures
    assert "Your longest 2" in fox.page.text(".figures")
    assert "Done: 5 of 5 right at the first try" in fox.get("/learn/").text("[data-lesson]")
    assert fox.get("/practice/").text(".tally") == "1 of 1 right In a row 1 Best run 1"
    assert "costs 1.68 points" in fox.get("/review/hand/4/").text("[data-grade=blunder]")


def check_friends(fox, owl, cat):
    lobby = cat.get("/play/")
    assert lobby.attribute("a#invite", "href").endswith("/join/hxzgt7epskkwda24zdrnh39t")
    assert cat.move("start").status == 200
    assert '"target": 7' in cat.get("/play/position/").html

    assert owl.get("/history/").text(".game summary b") == "Under way 0–1 Won 5–4"
    assert owl.get(owl.page.all(".game a")[1].attributes["href"]).status == 200
    assert '"canadian_loner": true' in owl.get("/play/position/").html
    page = owl.get("/play/")
    assert (page.score, page.enabled) == ((0, 1), ["play TC"])
    assert page.hidden("/play/move/")["turn"] == "28.6"
    assert "Games won: us 1, them 0" in page.text("#people")
    assert page.attribute("a#invite", "href").endswith("/join/3v6hr469ps56pnbe5nbmg6d9")
    assert fox.get("/play/").all("#table.four-colour[data-phase=waiting]")
    rng = random.Random(1)
    while movers := [one for one in (fox, owl) if one.get("/play/").phase in ON_TURN]:
        assert movers[0].step(rng).status == 200
    assert fox.page.phase.endswith("-over")


def check_house_rules(fox):
    games = fox.get("/history/").all("[name=game]")
    fox.submit("/play/resume/", game=games[1].attributes["value"])
    position = fox.get("/play/position/").html
    assert all(rule in position for rule in ("stick_the_dealer", "going_under", "defend_alone"))
    assert fox.get("/play/").score == (0, 4)
    assert fox.finish_hand(random.Random(1)).status == 200
