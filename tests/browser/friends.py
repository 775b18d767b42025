"""Friends at one table, each in a browser profile of their own."""

import sqlite3
import time
from contextlib import closing

from tests.browser.seat import ENABLED, Seat, new_context

ON_TURN = ("bid", "discard", "play")
AT_REST = "#table:not(.replaying)"


class Friends:
    def __init__(self, chromium, server):
        self.chromium, self.server, self.seats = chromium, server, {}

    def browser(self, size=(390, 844), **options):
        context = new_context(self.chromium, self.server.url, size, **options)
        return Seat(context, scripts=options.get("java_script_enabled", True))

    def open(self, hints=False, **options):
        host = self.seats["S"] = self.browser(**options)
        host.page.goto("/")
        host.page.get_by_role("link", name="Play with friends").click()
        host.page.wait_for_url("**/friends/")
        host.settle()
        host.page.get_by_label("Allow hints").set_checked(hints)
        host.page.get_by_role("button", name="Open a table").click()
        self.link = host.page.get_attribute("a#invite", "href")
        return host

    def join(self, chair, **options):
        guest = self.seats[chair] = self.browser(**options)
        guest.page.goto(self.link)
        guest.settle()
        guest.page.click(f"[name=seat][value={chair}]")
        guest.page.wait_for_selector("#table")
        return guest

    def start(self, chairs, hints=False, **options):
        """The host and a guest in each of `chairs`, with the first hand dealt."""
        host = self.open(hints, **options)
        for chair in chairs:
            self.join(chair, **options)
        host.move("[value=start]")
        self.catch_up()
        return self

    def turn(self, seat):
        return seat.page.evaluate(f"document.querySelector('{AT_REST} [name=turn]')?.value")

    def stored_turn(self):
        key, actions = self.sql("SELECT id, actions FROM table_hand ORDER BY id DESC")[0]
        return f"{key}.{len(actions.split(',')) if actions else 0}"

    def catch_up(self, *seats):
        """Let time pass until each shows the present turn."""
        turn = self.stored_turn()
        for seat in seats or self.seats.values():
            self.until(seat, lambda seat=seat: self.turn(seat) == turn, 4000)

    def until(self, seat, holds, milliseconds=1500):
        deadline = time.monotonic() + 30
        while not holds():
            assert time.monotonic() < deadline, seat.page.inner_text("main")
            seat.wait(milliseconds)
            time.sleep(0.02)

    def shows(self, seat, selector):
        self.until(seat, seat.page.locator(f"{selector} >> visible=true").count, 500)

    def on_turn(self):
        """The one person who may move; after a hand, the host."""
        phases = {seat: seat.phase for seat in self.seats.values()}
        movers = [seat for seat, phase in phases.items() if phase in ON_TURN]
        assert len(movers) == (0 if phases[self.seats["S"]].endswith("-over") else 1)
        return movers[0] if movers else self.seats["S"]

    def step(self, bid="make"):
        """One move. Nobody passes, so that games are short."""
        mover = self.on_turn()
        mover.press(f".bids .{bid}" if mover.phase == "bid" else ENABLED)
        self.catch_up()

    def play_until(self, holds, bid="make"):
        while not holds():
            self.step(bid)

    def send_away(self, chair):
        """As if that person's last request had been a minute ago."""
        self.sql(
            f"UPDATE table_guest SET seen_at = datetime('now', '-1 minute') WHERE seat = '{chair}'"
        )

    def sql(self, statement):
        with closing(sqlite3.connect(self.server.folder / "euchre.sqlite3", timeout=30)) as db, db:
            return db.execute(statement).fetchall()


def mover_and_other(friends):
    """Plays on until a person is on turn, and returns that person and one who is not."""
    friends.play_until(lambda: friends.on_turn().phase in ON_TURN)
    mover = friends.on_turn()
    return mover, next(seat for seat in friends.seats.values() if seat is not mover)


def chair_of(friends, seat):
    return next(chair for chair, one in friends.seats.items() if one is seat)
