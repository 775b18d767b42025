"""Whole nights, in separate profiles, against the `euchre` command."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.friends import ON_TURN
from tests.browser.seat import ENABLED
from tests.nights.parties import NAMES, Night
from tests.visitors import WebVisitor

LONG_NAMES = [f"{'W' * 18}{at:02}" for at in range(13)]


def tap(seat, name, role="button"):
    """On a control that leads to another page."""
    seat.settle()
    with seat.page.expect_navigation():
        seat.page.get_by_role(role, name=name).first.click()


def set_up(friends, names, rounds, choices, hands=8):
    host = friends.seats["organiser"] = friends.browser()
    host.page.goto("/")
    tap(host, "Run a Euchre night", "link")
    host.settle()
    for label, text in {"Players": names, "Rounds": rounds, "Hands in each": hands}.items():
        host.page.get_by_label(label, exact=True).fill(str(text))
    for label in choices:
        host.page.get_by_label(label).check()
    promised = host.page.inner_text("#duration").removeprefix("This will take ")
    tap(host, "Set up the night")
    host.sees("#next-step", promised)
    friends.link = host.page.get_attribute("a#night-link", "href")
    return host


def claim(friends, name):
    phone = friends.seats[name] = friends.browser()
    phone.page.goto(friends.link)
    phone.settle()
    phone.page.get_by_label(name, exact=True).check()
    tap(phone, "That’s me")
    return phone


def until_it_says(friends, seat, text):
    friends.until(seat, seat.page.get_by_text(text).count, 3000)


def enter(seat, table, ns, ew):
    form = seat.page.locator(f"form.score[data-table='{table}']")
    form.locator("[name=ns]").fill(str(ns))
    form.locator("[name=ew]").fill(str(ew))
    seat.settle()
    form.get_by_role("button").click()
    seat.sees(f"#table-{table}", f"entered {ns}–{ew}")


def standings(seat):
    rows = seat.page.locator("#standings tbody tr").all_inner_texts()
    return {row.split("\t")[1].split()[0]: row.split("\t")[2] for row in rows}


@pytest.mark.parametrize("partners", ["Rotating partners", "A ladder", "Fixed pairs"])
def test_nine_with_real_cards_a_late_arrival_a_leaver_and_a_corrected_score(friends, partners):
    listed = "Name\n" + "\n".join(f"{at}. {name}" for at, name in enumerate(NAMES[:9], 1))
    host = set_up(friends, listed, 3, [partners])
    if partners == "Fixed pairs":
        tap(host, "Start round 1")
        host.sees("#cause", "Ivy has no partner")
        host.page.get_by_label("Add players").fill("Jo")
        tap(host, "Add")
    tv = friends.seats["television"] = friends.browser((1280, 720))
    tv.page.goto(host.page.get_attribute("#television", "href"))
    tap(host, "Start round 1")
    until_it_says(friends, tv, "Round 1 of 3")
    first, second = tv.page.locator("#tables dt").first.inner_text().split(" and ")
    phone = claim(friends, first)
    phone.sees("#own", f"Round 1: table 1, with {second}")

    # The organiser is typing one score while another arrives.
    host.page.locator("[data-table='2'] [name=ns]").fill("6")
    enter(phone, 1, 4, 9)
    until_it_says(friends, host, f"{first} entered 4–9")
    enter(host, 1, 9, 4)
    expect(host.page.locator("[data-table='2'] [name=ns]")).to_have_value("6")
    enter(host, 2, 6, 7)
    until_it_says(friends, phone, "The organiser entered 9–4")
    assert standings(phone)[second] == "9"

    late = friends.seats["late"] = friends.browser()
    late.page.goto(friends.link)
    late.page.get_by_label("Your name").fill("Zed")
    tap(late, "Add me")
    late.sees("#own", "You join at the next round")
    tap(host, re.compile(rf"^\d* ?{second}\b"), "link")
    tap(host, f"{second} is leaving")
    tap(host, "Start round 2")
    until_it_says(friends, late, "Round 2: table")
    for number in (2, 3):
        enter(host, 1, 8, 5)
        enter(host, 2, 3, 10)
        if number == 2:
            tap(host, "Start round 3")
    for seat in (host, phone, late, tv):
        friends.shows(seat, ".podium")
        assert standings(seat) == standings(host)
    assert standings(tv)[second] == "9"
    with host.page.expect_download() as saving:
        host.settle()
        host.page.click("#standings-csv")
    assert saving.value.path().read_text().startswith("place,name,points")


def play_round(friends, phones, meanwhile):
    """Each does whatever its page offers, until all have finished."""

    def has_finished(phone):
        phone.wait(4000)
        phase = phone.page.evaluate(
            "document.querySelector('#table:not(.replaying)')?.dataset.phase"
        )
        if phase in (*ON_TURN, "hand-over"):
            phone.settle()
            with phone.page.expect_response("**/play/move/"):
                phone.page.locator(ENABLED).last.click()
            next(meanwhile, None)
        return phase == "game-over"

    for _ in range(400):
        if all([has_finished(phone) for phone in phones]):  # noqa: C419 (each must have its turn)
            return
    raise AssertionError([phone.page.inner_text("main") for phone in phones])


def test_duplicate_on_screens_with_a_sleeping_phone_and_a_restart(friends):
    host = set_up(friends, ", ".join(NAMES[:5]), 2, ["On screens", "Duplicate"], hands=1)
    phones = [claim(friends, name) for name in NAMES[:5]]
    sleeper = phones[0]

    def restart():
        yield
        friends.server.kill()
        friends.server.start()

    for number, meanwhile in ((1, restart()), (2, iter(()))):
        sleeper.page.context.set_offline(True)
        tap(host, f"Start round {number}")
        led = f"#table:has(#friends-title:text('Round {number},'))"
        for phone in phones[1:]:
            friends.shows(phone, led)
        assert not sleeper.page.locator(led).count()
        sleeper.page.context.set_offline(False)
        friends.shows(sleeper, led)
        play_round(friends, phones, meanwhile)
        until_it_says(friends, host, "Every score is in" if number == 1 else "Same again")
    tap(sleeper, "Standings", "link")
    assert standings(sleeper) == standings(host)
    assert sorted(standings(host)) == NAMES[:5]
    assert len({cards for (cards,) in friends.sql("SELECT cards FROM table_hand")}) == 1
    tap(sleeper, "Round 2", "link")
    sleeper.sees("h1", "Game review")


def test_a_phone_that_hears_of_a_round_before_its_table_opens_is_still_led_to_it(friends):
    host = set_up(friends, ", ".join(NAMES[:4]), 1, ["On screens"], hands=1)
    phone, early = claim(friends, NAMES[0]), []

    def as_if_not_yet_seated(route):
        reply = route.fetch()
        if "data-leads-to" in (text := reply.text()) and not early:
            early.append(text := text.replace("data-leads-to", "data-nowhere"))
        route.fulfill(response=reply, body=text)

    phone.page.route("**/nights/*/?stamp=*", as_if_not_yet_seated)
    tap(host, "Start round 1")
    friends.shows(phone, "#table")
    assert early


def open_as(friends, visitor, size):
    seat = friends.seats[len(friends.seats)] = friends.browser(size)
    cookies = [
        {"name": name, "value": value, "url": visitor.url}
        for name, value in visitor.cookies.items()
    ]
    seat.page.context.add_cookies(cookies)
    return seat


def a_night(friends, names, **options):
    return Night(names="\n".join(names), visitor=lambda: WebVisitor(friends.server.url), **options)


@pytest.mark.parametrize(("size", "text"), [((320, 568), 16), ((390, 844), 32)], ids=str)
def test_every_page_of_a_night_on_a_phone(friends, size, text):
    night = a_night(friends, LONG_NAMES[:12], rounds=1, hands=2, title="W" * 60, format="pairs")
    night.claim(night.tables(1)[0][0], night.organiser)
    seat = open_as(friends, night.organiser, size)
    seat.enlarge_text(text)

    def check(*paths):
        for path in paths:
            seat.page.goto(path if path.startswith("/") else night.address + path)
            seat.page.evaluate(
                "document.querySelectorAll('details').forEach((one) => one.open = true)"
            )
            seat.check_layout()
            if text == 16:
                seat.check_access()

    tv = night.page().attribute("#television", "href")
    check("/nights/", "", "settings/", "player/1/", "score-cards/", tv)
    night.organiser.submit(f"{night.address}cards/", cards="screen", table=3)
    night.next_round()
    night.score(1, 4, 1, lone_S=1)
    night.finish_with_computers(3)
    check("", "plan/", "round/1/table/1/", "round/1/table/3/live/", tv)
    night.score(2, 2, 1)
    check("", tv)
    seat.page.context.clear_cookies()
    check(night.link)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_score_cards_and_the_plan_print_in_few_pages(friends, paper):
    night = a_night(friends, NAMES, rounds=6)
    seat = open_as(friends, night.organiser, (1200, 800))
    for path, pages in (("score-cards/", 2), ("plan/", 1)):
        seat.page.goto(night.address + path)
        assert len(re.findall(rb"/Type /Page\b", seat.page.pdf(format=paper))) == pages


def test_the_television_turns_its_pages_until_every_name_has_been_shown(friends):
    night = a_night(friends, [f"Player {at}" for at in range(60)])
    night.next_round()
    tv = open_as(friends, night.organiser, (1920, 1080))
    tv.page.goto(night.page().attribute("#television", "href"))
    assert tv.page.evaluate("document.documentElement.scrollHeight") == 1080
    in_view = """(names) => {
      const part = names[0].closest(".turning"), { top, bottom } = part.getBoundingClientRect();
      const head = part.querySelector("thead").offsetHeight;
      const whole = (box) => box.top >= top + head - 1 && box.bottom <= bottom + 1;
      return names.filter((one) => whole(one.getBoundingClientRect())).map((one) => one.innerText);
    }"""
    shown = []
    for _ in range(6):
        shown.append(tv.page.eval_on_selector_all("tbody th", in_view))
        tv.wait(10_000)
    assert len(shown[0]) < 20
    assert len(set().union(*shown)) == 60
