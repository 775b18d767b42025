"""A night on screens: its tables, its computers, duplicate, and watching."""

import random
import re

import pytest

from table.engine import STANDARD_DECK
from table.models import Game, Hand, NightTable, Review
from table.store import night_games
from tests.friends import rigs
from tests.friends.tables import Table, poll
from tests.nights.parties import Night, send
from tests.visitors import ClientVisitor

pytestmark = [pytest.mark.django_db, pytest.mark.storage]


@pytest.fixture
def rng():
    return random.Random(1)


def started(size=8, **options):
    night = Night(size, **{"cards": "screen", "hands": 2, "rounds": 2} | options).claim_all()
    assert night.next_round().status == 200
    return night


def test_tables_open_by_themselves_and_scores_come_from_the_games(rng):
    night = started(stick_the_dealer="on")
    assert not night.page().all("form.score")
    for names in night.tables(1):
        assert night[names[0]].get("/play/").text(".seat.at-N b span") == names[2]
        assert night.next_round().status == 409
        ns, ew = night.play_game(names, rng).score
        assert [night.points()[name] for name in names] == [ns, ew, ns, ew]
    assert {tuple(game.house_rules) for game in Game.objects.all()} == {("stick_the_dealer",)}

    old_page = night["Ann"].get("/play/")
    night.next_round()
    assert poll(night["Ann"]).status == 410
    page = night["Ann"].get(old_page.attribute("#table", "data-way-back"))
    assert "Round 2, table" in page.text("#friends h2")
    assert page.score == (0, 0)


def test_computers_fill_the_gaps_and_take_no_prize(rng):
    night = started(5, rounds=1)
    assert sorted(name for table in night.tables(1) for name in table).count("Computer") == 3
    assert all(row["table"] for row in night.csv("plan"))
    for names in night.tables(1):
        night.play_game(names, rng)
    assert sorted(night.points()) == ["Ann", "Bob", "Cy", "Di", "Ed"]
    assert "Computer" not in night.page().text(".podium")


def test_a_table_waits_for_its_people_and_deals_as_the_last_arrives():
    night = Night(4, cards="screen")
    night.next_round()
    assert "Not here yet:" in night.page().text("#tables")
    for name in ("Ann", "Bob", "Cy"):
        assert night.claim(name).page.phase == "lobby"
    assert "Not here yet: Di" in night["Cy"].page.text("#next-step")
    assert night.claim("Di").page.phase in ("bid", "waiting")
    assert poll(night["Ann"]).phase in ("bid", "waiting")


def test_it_can_start_without_one_who_then_joins_at_the_next_deal(rng):
    night = Night(4, cards="screen", hands=2)
    night.next_round()
    page = night.claim("Ann").move("start")
    assert set(page.text(".seat b span").split()) == {"You", "Bob", "Cy", "Di"}
    assert "You join at the next deal" in night.claim("Bob").page.text("#next-step")
    night.play_hand(["Ann"], rng)
    assert night.play_hand(["Bob", "Ann"], rng).phase == "game-over"
    assert len(night["Bob"].page.all("#scoresheet li")) == 1


def test_a_released_name_gives_up_its_seat_to_the_next_phone(rng):
    night = started(4)
    lost = night["Ann"]
    lost.get("/play/")
    night.change("Ann", "release")
    assert poll(lost).status == 410
    assert night.claim("Ann").page.all(".room")
    night.play_hand(["Bob", "Cy", "Di"], rng)
    assert night.play_hand(["Ann", "Bob", "Cy", "Di"], rng).phase == "game-over"


def test_absence_works_as_at_a_friends_table_and_following_the_night_is_no_presence():
    night = started(4)
    (mover,) = (name for name, one in night.guests.items() if one.get("/play/").phase == "bid")
    other = next(one for name, one in night.guests.items() if name != mover)
    rigs.wait(60)
    night[mover].get(f"{night.address}?stamp=old")
    assert f"{mover} is away" in other.get("/play/").text("#absence")
    other.submit(
        "/friends/stand-in/", absent=other.page.all("[name=absent]")[0].attributes["value"]
    )
    assert Hand.objects.get().stand_ins


def test_the_organiser_finishes_a_stalled_table_and_can_correct_its_score(rng):
    night = started(hands=3)
    first, second = night.tables(1)
    night[first[0]].get("/play/")
    night.play_hand(first, rng)
    form = night.organiser.get(f"{night.address}round/1/table/1/").hidden(f"{night.address}finish/")
    assert night.organiser.post(f"{night.address}score/", form | {"ns": 1, "ew": 1}).status == 409
    for _ in range(2):
        assert night.organiser.post(f"{night.address}finish/", form).status == 200
    ns, ew = night[first[0]].get("/play/").score
    assert night[first[0]].page.phase == "game-over"
    assert (night.points()[first[0]], night.points()[second[0]]) == (ns, 0)
    night.organiser.get(f"{night.address}round/1/table/1/")
    page = send(night.organiser, "form.score", ns=12, ew=0)
    assert f"The game ended {ns}–{ew}" in page.text("#entries")
    assert night.points()[first[0]] == 12


def test_taking_a_round_back_closes_its_tables():
    night = started()
    night["Ann"].get("/play/")
    night.take_back(1)
    assert poll(night["Ann"]).status == 410
    assert not Game.objects.exists()


def test_a_table_that_nobody_came_to_is_finished_too():
    night = Night(4, cards="screen", hands=2, rounds=1)
    night.next_round()
    assert night.finish_with_computers(1).all(".podium")


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("again", {}), ("link", {}), ("remove", {"seat": "W"}), ("seat", {"to": "W"}),
        ("partner", {"person": 0}), ("you", {"name": "Zed"}), ("free", {"absent": 1}),
        ("leave", {}),
    ],
)  # fmt: skip
def test_nobody_changes_a_nights_table_as_they_could_a_friends(route, fields, rng):
    night = started(1, hands=1)
    ann = night["Ann"]
    ann.get("/play/")
    night.finish_with_computers(1)
    page, before = ann.get("/play/"), rigs.stored()
    assert not page.all("#invite, #table-code, a[href^='/friends/leave/']")
    assert ann.post(f"/friends/{route}/", page.hidden("/play/move/") | fields).status == 409
    assert ann.get("/play/hint/").status == 409
    assert rigs.stored() == before


def test_a_night_can_mix_both_kinds_of_table(rng):
    night = Night(12, hands=1).claim_all()
    night.page()
    send(night.organiser, "#cards-s", table=3)
    night.next_round()
    assert [form.attributes["data-table"] for form in night.page().all("form.score")] == ["1", "2"]
    for table, way in ((2, "screen"), (3, "real")):
        night.organiser.get(f"{night.address}round/1/table/{table}/")
        assert night.organiser.page.hidden(f"{night.address}cards/")["cards"] == way
        night.organiser.submit(f"{night.address}cards/")
    assert Game.objects.count() == 1
    night.play_game(night.tables(1)[1], rng)
    night.score(1, 2, 0)
    night.score(3, 0, 1)
    assert [form.attributes["data-table"] for form in night.next_round().all("form.score")] == [
        "1",
        "3",
    ]


def test_each_player_gets_their_reviews_and_the_night_names_its_best_play(rng):
    night = started(4, hands=4, rounds=1)
    night.play_game(night.tables(1)[0], rng)
    ann = night["Ann"]
    assert ann.get(night.page(ann).attribute("#reviews a", "href")).all("[data-accuracy]")
    assert not ann.get(night.page(ann).attribute("#judging", "hx-get"), htmx=True).all("#judging")
    said = night.page(ann).text("#best-play")
    found = re.search(r"hand (\d), .*: (Ann|Bob|Cy|Di) .* ([\d.]+) points better than", said)
    best = NightTable.objects.get().best_play
    assert float(found[3]) == round(best["margin"], 2) >= 0.05
    review = night[found[2]].get(
        night[found[2]].get("/history/").all(".lines a")[int(found[1]) - 1].attributes["href"]
    )
    assert review.status == 200
    graded = Review.objects.get(hand__number=found[1], sitting__name=found[2])
    assert graded.choices.get(step=best["step"]).loss == 0


def test_in_duplicate_every_table_has_the_same_deals_and_is_ranked_by_them(rng):
    night = started(12, duplicate=1, rounds=1)
    for names in night.tables(1):
        assert not any(night.points().values())
        assert not night.page().text(".night-table dd")
        night.play_game(names, rng)
    games = [table.game.all_hands for table in NightTable.objects.all()]
    assert len({tuple((hand.dealer, hand.cards) for hand in hands) for hands in games}) == 1
    assert len({hand.cards for hand in games[0]}) == 2
    for names, hands in zip(night.tables(1), games, strict=True):
        rivals = [
            (own.points, other[own.number - 1].points)
            for own in hands
            for other in games
            if other is not hands
        ]
        won = sum((own > other) + (own == other) / 2 for own, other in rivals)
        assert [night.points()[name] for name in names] == [won, 4 - won] * 2


def test_a_deal_is_sealed_until_every_table_has_played_it(rng):
    night = started(duplicate=1)
    first, second = night.tables(1)
    page, early = night.play_hand(first, rng), night[first[0]]
    hand = Hand.objects.finished().get()
    ways = [f"/review/hand/{hand.pk}/{more}" for more in ("", "export/", "move/0/", "again/0/")]
    ways += [f"/review/game/{hand.game_id}/{more}" for more in ("", "export/")]
    assert not page.all("#all-hands, #review, [popovertarget=all-hands]")
    for path in ways:
        assert "has yet to play that deal" in early.get(path).text(), path
    for path in ("/history/", "/history/progress/", "/practice/mistakes/"):
        assert early.get(path).status == 200
    assert not Review.objects.exists()
    night.play_hand(second, rng)
    assert {early.get(path).status for path in ways if not path.endswith("/0/")} == {200}
    assert early.get("/play/").all("#all-hands")


def test_a_finished_table_cannot_send_its_deals_as_a_challenge_until_then(rng):
    night = started(duplicate=1, hands=1)
    first, second = night.tables(1)
    page, early = night.play_hand(first, rng), night[first[0]]
    sitting = {"sitting": page.attribute("#table", "data-sitting")}
    form = early.get("/import/").hidden("/import/") | sitting
    assert "has yet to play that deal" in early.post("/challenges/new/", form).text()
    night.play_hand(second, rng)
    assert early.post("/challenges/new/", form).all("#challenge-link")


def test_nobody_plays_a_deal_at_a_second_table():
    night = started(duplicate=1)
    (own, *_), (other, *_) = night.tables(1)
    for name in (own, other):
        night.change(name, "release")
    page = night.claim(other, night[own]).page
    assert not page.all("#table")
    assert "at another table" in send(night[own], "#take-seat").text("#cause")


def cards_in(page):
    return {
        card for card in STANDARD_DECK.cards if re.search(rf"#{card}\b|{card.words}", page.html)
    } | {
        card
        for card in STANDARD_DECK.cards
        for pip in page.all(f".pip.{card.suit}")
        if pip.text().startswith(card.rank.replace("T", "10"))
    }


def watched(night, person, table):
    return person.get(f"{night.address}round/1/table/{table}/live/")


def test_one_who_has_finished_can_watch_and_one_who_is_playing_cannot(rng):
    night = started(hands=1)
    first, second = night.tables(1)
    assert not cards_in(watched(night, night[first[0]], 2))
    night.play_game(first, rng)
    assert night.page(night[first[0]]).all("a[href$='/table/2/live/']")
    page = watched(night, night[first[0]], 2)
    assert cards_in(page) == {
        NightTable.objects.get(number=2).game.latest_hand.replay()[0].board.upcard
    }
    assert set(page.text(".around b").split()) == set(second)


def test_in_duplicate_watching_shows_no_deal_that_another_table_has_yet_to_play(rng):
    night = started(12, duplicate=1, hands=1)
    first, _, third = night.tables(1)
    night.play_game(first, rng)
    for person in (night.organiser, night[third[0]], night[first[0]]):
        assert not any(cards_in(watched(night, person, table)) for table in (1, 2, 3))
    night.play_game(third, rng)
    assert cards_in(watched(night, night[first[0]], 2))
    assert not cards_in(watched(night, night.organiser, 2))


def test_a_fifth_guest_watches_the_bids_and_the_cards_played_and_never_a_hand(rng):
    table, fifth = Table("WNE", target=10, going_under="on").start(), ClientVisitor()
    address = fifth.get(table.link).attribute("a#watch", "href")
    for _ in range(60):
        page, board = fifth.get(address), Hand.objects.latest("pk").replay()[-1].board
        played = {card for _, card in board.plays}
        assert played <= cards_in(page) <= played | {board.upcard}
        again = f"{address}?stamp={page.attribute('[data-follow]', 'data-stamp')}"
        assert fifth.get(again).status == 204
        table.step(rng)
        assert fifth.get(again).status == 200
    table["S"].get("/play/")
    table["S"].submit("/friends/link/")
    assert fifth.get(address).status == 404


def test_a_page_leads_to_a_seat_only_once_it_is_there_and_its_button_opens_the_table(monkeypatch):
    with monkeypatch.context() as crash:
        crash.setattr(night_games, "open_table", lambda table: None)
        night = started(4)
    assert not night.page(night["Ann"]).all("[data-leads-to]")
    assert send(night["Ann"], "#take-seat").all("#table")
    assert night.page(night["Bob"]).all("[data-leads-to]")
