"""A class at one server, against expert opponents. Every request goes to this machine."""

import random
import sqlite3
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.benchmarks import Report, serving
from tests.visitors import WebVisitor

SECONDS = 60
PAUSE = 6  # seconds between one person's moves, on average
HINTS, REVIEWS = 1 / 20, 1 / 5  # of turns, and of hands


class Player(WebVisitor):
    """Times each exchange alone, without the reading of the page."""

    def __init__(self, url, seed):
        super().__init__(url)
        self.rng = random.Random(seed)
        self.start(level="expert", target=10)

    def send(self, *request):
        start = time.perf_counter()
        self.reply = super().send(*request)
        self.took = time.perf_counter() - start
        return self.reply

    def time_move(self):
        self.step(self.rng)
        assert self.reply.status == 200
        return self.took

    def time_page(self, path):
        assert self.send("GET", path, None, {}).status == 200
        return self.took

    def finish_hands(self, count):
        """Play on until `count` more hands are over. Returns the addresses of their reviews."""
        links = []
        while len(links) < count:
            self.time_move()
            links += [link.attributes["href"] for link in self.page.all("a#review")]
        return links

    def take_turn(self):
        """One move, with any hint before it and any review after it. Returns the move's time."""
        if not self.page.phase.endswith("-over") and self.rng.random() < HINTS:
            self.time_page("/play/hint/")
        took = self.time_move()
        self.surprise()
        if self.page.all("a#review") and self.rng.random() < REVIEWS:
            self.time_page(self.page.attribute("a#review", "href"))
        return took

    def open_history(self):
        """As a browser does: the page, and then its chart until every hand is graded."""
        page = self.get("/history/")
        while part := page.all("[hx-trigger^=load]"):
            time.sleep(2 if "delay" in part[0].attributes["hx-trigger"] else 0)
            page = self.get(part[0].attributes["hx-get"], htmx=True)
            assert page.status == 200


def seated(server, count, prepare):
    """That many people, each past the lesson and prepared in turn."""
    people = []
    for seed in range(count):
        people.append(person := Player(server.url, seed))
        person.start()
        prepare(person)
        person.connection.close()  # or it would time out while the others get ready
    return people


def classroom(server, size):
    """Returns the failures, a move's 95th percentile, and the moves made in a second."""

    def get_some_way_in(person):
        for _ in range(person.rng.randrange(8)):
            person.time_move()

    people, times = seated(server, size, get_some_way_in), []
    end = time.monotonic() + SECONDS

    def play(person):
        time.sleep(person.rng.uniform(0, PAUSE))
        while time.monotonic() < end:
            times.append(person.take_turn())
            time.sleep(person.rng.uniform(0.5, 1.5) * PAUSE)
        person.connection.close()

    with ThreadPoolExecutor(size) as pool:
        games = [pool.submit(play, person) for person in people]
    failures = sum(game.exception() is not None for game in games)
    slow, rate = statistics.quantiles(times, n=20)[-1], len(times) / SECONDS
    print(f"{size} people: {rate:.1f} moves a second, 95% within {slow:.3f}; {failures} failures")
    return failures, slow, rate


def review_under_history(server):
    """A review's median time while twenty people open History, over that on a quiet server."""
    crowd = seated(server, 20, lambda person: person.finish_hands(12))
    reviewer = Player(server.url, 99)
    links = reviewer.finish_hands(60)
    alone = [reviewer.time_page(link) for link in links[::2]]
    with ThreadPoolExecutor(20) as pool:
        pages, crowded = [pool.submit(person.open_history) for person in crowd], []
        time.sleep(0.5)
        for link in links[1::2]:
            if not any(page.done() for page in pages):
                crowded.append(reviewer.time_page(link))
    for page in pages:
        page.result()
    print(f"{len(crowded)} reviews were timed while all twenty were waiting")
    return statistics.median(crowded) / statistics.median(alone)


def fill(server, hands):
    """Copy the first player's stored games to new players until there are `hands` in all."""
    with closing(sqlite3.connect(server.folder / "euchre.sqlite3", timeout=30)) as db, db:

        def copy(table, where, **changes):
            names = [row[1] for row in db.execute(f"PRAGMA table_info({table})") if row[1] != "id"]
            values = ", ".join(str(changes.get(name, name)) for name in names)
            return db.execute(
                f"INSERT INTO {table} ({', '.join(names)}) "
                f"SELECT {values} FROM {table} WHERE {where}"
            )

        games = [
            row[0] for row in db.execute("SELECT game_id FROM table_sitting WHERE player_id = 1")
        ]
        (stored,) = db.execute("SELECT count(*) FROM table_hand").fetchone()
        while stored < hands:
            player = copy("table_player", "id = 1", current_id="NULL", ticket="NULL").lastrowid
            for game in games:
                twin = copy("table_game", f"id = {game}").lastrowid
                owner = f"CASE WHEN player_id THEN {player} END"
                copy("table_sitting", f"game_id = {game}", game_id=twin, player_id=owner)
                stored += copy("table_hand", f"game_id = {game}", game_id=twin).rowcount
    with closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as db:
        return db.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()[0]


if __name__ == "__main__":
    with Report() as report, serving() as server:
        veteran = Player(server.url, 1)
        for _ in range(1000):
            veteran.time_move()
        player = Player(server.url, 2)
        ratio = review_under_history(server)
        report.at_most("a review while twenty open History, over a lone review", ratio, 10)

        figures = []
        for hands in (10_000, 100_000):
            size = fill(server, hands)
            veteran.visit(server.url)
            player.visit(server.url)
            measures = (player.time_move, lambda: veteran.time_page("/history/"))
            figures.append([statistics.median(one() for _ in range(500)) for one in measures])
        for name, few, many in zip(("move", "history page"), *figures, strict=True):
            report.at_most(f"a {name} with 100,000 hands over 10,000", many / few, 1.5)
        print(f"bytes stored a hand, ungraded: {size / hands:.0f}")
