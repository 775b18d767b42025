import random
import re

import pytest

from table.coach import course
from table.models import Answer, Player
from tests import rigs
from tests.friends.test_devices import link_from, spend
from tests.visitors import ClientVisitor

# The game's own words, each with the term that a lesson must have explained before it is used.
JARGON = {
    r"\bsuits?\b": "suits",
    r"\bpartner": "partner",
    r"\bdealer": "dealer",
    r"\b(leads?|led|leading|leader)\b": "leads",
    r"\btricks?\b": "trick",
    r"\bfollow\w* suit": "follow suit",
    r"\btrump": "trump",
    r"\bbower": "right bower",
    r"\bleft bower": "left bower",
    r"\bupcard": "upcard",
    r"\bbid": "bid",
    r"\bpass(es|ed)?\b": "pass",
    r"\bmaker": "maker",
    r"\bpick\w* it up": "pick it up",
    r"\bturn\w* (it )?down": "turn it down",
    r"\bpoints?\b": "point",
    r"\bmarch": "march",
    r"\beuchre": "euchred",
    r"\bdefend": "defenders",
    r"\bside aces?": "side ace",
    r"\balone\b": "go alone",
    r"\border(ed|ing|s)?\b": "order it up",
    r"\bassist": "assisting",
    r"\bsecond round": "second round",
    r"\bcall(s|ing|ed (clubs|diamonds|hearts|spades))?\b": "call",
    r"\b(call|leads?|in|is|are) next\b": "next",
    r"\bcross": "crossing",
    r"\bdiscard": "discard",
    r"\bwinners?\b": "winners",
    r"\bvoid": "void",
    r"\bsingleton": "singleton",
    r"\bthrow": "throw",
    r"\bdraw": "draws",
    r"\bboss": "boss",
    r"\bcash": "cashing",
    r"\bside cards?": "side cards",
    r"\bdefence": "defence",
    r"\bovertak": "overtake",
    r"\bsecond hand": "second hand",
    r"\bthird hand": "third hand",
    r"\blosers?\b": "loser",
    r"\bguard": "guard",
    r"\blone": "loner",
    r"\blone march": "lone march",
    r"\bthird seat": "third seat",
    r"\blevel score": "level score",
    r"\bdonat": "donate",
    r"\b(stuck|stopper|ruff|off-?suit|kitty|doubleton|finesse)": "a word that no lesson explains",
}
AT_THE_TABLE = ".dock, .seat, .bid, .upcard, .contract, .tally"


def answer(visitor, path, action, htmx=False):
    visitor.get(path)
    return visitor.submit(path, htmx, action=action)


def do_lesson(visitor, lesson):
    for place, exercise in enumerate(lesson.exercises, 1):
        answer(visitor, f"/learn/{lesson.name}/{place}/", str(exercise.best))


@pytest.mark.full_strength
def test_a_newcomer_can_take_the_whole_course_and_meets_no_word_before_it_is_explained(visitor):
    explained = set()

    def read(text):
        used = {term for pattern, term in JARGON.items() if re.search(pattern, text.lower())}
        assert used <= explained, text

    page = visitor.get("/learn/")
    assert len(page.all("a[data-lesson]")) == 10
    for link in page.all("a[data-lesson]"):
        read(link.css("span")[1].text())
    page = visitor.get(page.attribute("main .primary", "href"))
    for lesson in course.LESSONS:
        for part in page.all(".passage, figcaption"):
            explained |= {term.text().lower() for term in part.css("dfn")}
            read(part.text())
        path = page.attribute("#positions .primary", "href")
        for exercise in lesson.exercises:
            read(visitor.get(path).text(AT_THE_TABLE))
            assert set(visitor.page.enabled) == set(map(str, exercise.example.view.legal()))
            for move in exercise.example.view.legal():
                read(exercise.reason(move).text)
            page = visitor.submit(path, htmx=True, action=str(exercise.best))
            read(page.text(AT_THE_TABLE))
            assert not page.enabled
            path = page.attribute("a.onward", "href").partition("#")[0]
        page = visitor.get(path)
        assert "5 of 5 right" in page.text("#positions")
        page = visitor.get(page.attribute("#positions .primary", "href"))
    assert page.text("h1") == "The daily five"
    assert "whole course" in visitor.get("/learn/").text(".notice")


def test_a_wrong_move_gets_the_coachs_and_only_the_first_answer_counts(visitor):
    page = answer(visitor, "/learn/bowers/1/", "play 9C")
    assert page.text(".guide").startswith("Not quite. Play the ace of clubs. It beats the king")
    assert page.attribute(".hand .suggested", "value") == "play AC"
    assert not page.all("a.onward")
    page = visitor.submit("/learn/bowers/1/", action="play AC")
    assert page.text(".guide").startswith("Yes!")
    assert len(page.all(".trick:not([hidden]) .card")) == 4  # while its reason is read
    assert visitor.get(page.attribute("#table", "data-address")).all("a.onward")
    assert "1 of 5 positions" in visitor.get("/learn/").text("[data-lesson=bowers]")
    page = visitor.get("/learn/bowers/")
    assert page.attribute("#positions .primary", "href") == "/learn/bowers/2/"
    do_lesson(visitor, course.LESSONS[0])
    assert "4 of 5 right" in visitor.get("/learn/").text("[data-lesson=bowers]")
    assert "Continue with lesson 2" in visitor.page.text("main .primary")


def test_reading_an_answers_address_keeps_nothing(visitor):
    assert visitor.get("/learn/bowers/1/?action=play+AC").all("a.onward")
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("action", "cause"),
    [("play KD", "must play one"), ("play AS", "ace of spades"), ("order", ""), ("hello", "hello")],
)
def test_a_move_that_cannot_be_made_is_refused_with_the_cause(visitor, action, cause):
    page = answer(visitor, "/learn/bowers/1/", action)
    assert (page.status, page.enabled) == (422, ["play AC", "play 9C"])
    assert page.text("#cause")
    assert cause in page.text("#cause")
    assert not Player.objects.exists()


@pytest.mark.parametrize("path", ["poker/", "poker/1/", "bowers/0/", "bowers/6/", "bowers/x/"])
def test_a_lesson_or_position_that_does_not_exist_gets_a_plain_message(visitor, path):
    page = visitor.get(f"/learn/{path}")
    assert (page.status, page.attribute(".error a", "href")) == (404, "/learn/")
    assert page.text("h1").startswith("No such")


def test_the_end_of_a_first_game_that_was_lost_points_to_the_next_lesson(visitor):
    lost = {"dealer": "E", "W": rigs.STRONG, "S": rigs.WEAK, "actions": "pass,order alone"}
    visitor.become(rigs.seat_player(**lost, score=(0, 4)))
    visitor.finish_hand(random.Random(1))
    assert not visitor.page.all(".finale a[href^='/learn/']")
    Player.objects.get().current.game.hands.filter(number=1).update(lesson=True)
    assert visitor.get("/play/").all(".finale a[href='/learn/bowers/']")
    do_lesson(visitor, course.LESSONS[0])
    assert visitor.get("/play/").all(".finale a[href='/learn/counting/']")


def test_a_newcomer_who_wins_is_not_sent_to_the_first_lesson(visitor):
    player = rigs.seat_player(**rigs.SCENES["game over"])
    player.current.game.hands.filter(number=1).update(lesson=True)
    assert "You win" in visitor.become(player).text(".finale")
    assert not visitor.page.all(".finale a[href^='/learn/']")


def test_the_first_game_after_a_lesson_still_opens_with_the_walk_through(visitor):
    answer(visitor, "/learn/bowers/1/", "play AC")
    assert visitor.get("/play/").all("#table.empty")
    assert visitor.start().all("#table[data-lesson]")


@pytest.mark.storage
def test_progress_moves_to_another_device_and_is_deleted_with_the_rest(visitor):
    phone, desk = visitor, ClientVisitor()
    answer(desk, "/learn/bowers/1/", "play 9C")
    answer(desk, "/learn/counting/1/", "order")
    do_lesson(phone, course.LESSONS[0])
    spend(link_from(phone), desk)
    for device in (phone, desk):
        progress = device.get("/learn/").text("[data-lesson] .aside")
        assert progress == "Done: 4 of 5 right at the first try 1 of 5 positions played"
    phone.get("/privacy/")
    phone.submit("/privacy/delete/")
    assert not Answer.objects.exists()
