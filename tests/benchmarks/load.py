"""One server under load, against expert opponents. Every request goes to this machine."""

import random
import sqlite3
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil

from tests.benchmarks import Report, serving
from tests.benchmarks.kills import kill_under_load
from tests.visitors import WebVisitor

SECONDS = 30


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


def crowd(server, size):
    """Each player moves once a second. Returns the failures and the 95th percentile."""
    players = [Player(server.url, seed) for seed in range(size)]
    start, times = time.perf_counter() + 1, []

    def play(player):
        offset = player.rng.random()
        for second in range(SECONDS):
            time.sleep(max(0, start + offset + second - time.perf_counter()))
            times.append(player.time_move())

    with ThreadPoolExecutor(size) as pool:
        games = [pool.submit(play, player) for player in players]
    rate = len(times) / (time.perf_counter() - start)
    print(f"{size} players made {rate:.0f} moves a second")
    for player in players:
        player.connection.close()
    return sum(game.exception() is not None for game in games), statistics.quantiles(times, n=20)[
        -1
    ]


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

        games = [row[0] for row in db.execute("SELECT id FROM table_game WHERE player_id = 1")]
        (stored,) = db.execute("SELECT count(*) FROM table_hand").fetchone()
        while stored < hands:
            player = copy("table_player", "id = 1", hand_id="NULL").lastrowid
            for game in games:
                twin = copy("table_game", f"id = {game}", player_id=player).lastrowid
                stored += copy("table_hand", f"game_id = {game}", game_id=twin).rowcount
    with closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as db:
        return db.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ).fetchone()[0]


if __name__ == "__main__":
    with Report() as report, serving() as server:
        process = psutil.Process(server.process.pid)
        veteran, player = Player(server.url, 1), Player(server.url, 2)
        for _ in range(1500):
            veteran.time_move()
        moves, checks = [], []
        for _ in range(20):  # in turns, so that both meet the same machine
            moves += [player.time_move() for _ in range(100)]
            checks += [player.time_page("/healthz") for _ in range(100)]
        move, healthz = statistics.median(moves), statistics.median(checks)
        print(f"(on this machine: /healthz {1000 * healthz:.2f} ms, a move {1000 * move:.2f} ms)")
        report.at_most("median move over median /healthz", move / healthz, 10)

        failures, slow = crowd(server, 64)
        report.at_most("64 players: failures", failures, 0)
        report.at_most("64 players: 95th percentile over a lone move", slow / move, 15)
        failures, slow = crowd(server, 256)
        print(
            f"256 players: {failures} failures, 95th percentile {slow / move:.0f} times a lone move"
        )

        figures = []
        for hands in (10_000, 100_000):
            size = fill(server, hands)
            veteran.visit(server.url)
            player.visit(server.url)
            measures = (player.time_move, lambda: veteran.time_page("/history/"))
            figures.append([statistics.median(one() for _ in range(1500)) for one in measures])
        for name, few, many in zip(("move", "history page"), *figures, strict=True):
            report.at_most(f"a {name} with 100,000 hands over 10,000", many / few, 1.5)
        print(f"bytes stored a hand, ungraded: {size / hands:.0f}")
        report.at_most("MB resident after the run", process.memory_info().rss / 1e6, 150)

        confirmed, lost = kill_under_load(server, kills=20, players=16)
        report.at_most(f"moves lost to 20 kills, of {confirmed} confirmed", lost, 0)
