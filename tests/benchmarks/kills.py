"""Kill the server while people play, and look for every move that it confirmed."""

import http.client
import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

from tests.visitors import WebVisitor


def kill_under_load(server, kills, players):
    """Returns how many moves were confirmed, and how many of those the database lacks."""
    rng, confirmed = random.Random(1), []
    visitors = [WebVisitor(server.url) for _ in range(players)]
    for visitor in visitors:
        visitor.start(level="expert", target=10)

    def play(visitor, seed):
        own = random.Random(seed)
        with suppress(OSError, http.client.HTTPException):
            visitor.visit(server.url)
            visitor.get("/play/")
            for _ in range(10_000):
                page = visitor.step(own)
                assert page.status == 200, page.html
                confirmed.append(page.hidden("/play/move/")["turn"])

    for _ in range(kills):
        with ThreadPoolExecutor(players) as pool:
            wanted = len(confirmed) + rng.randrange(10, 100)
            games = [pool.submit(play, visitor, rng.random()) for visitor in visitors]
            while len(confirmed) < wanted and not all(game.done() for game in games):
                time.sleep(0.005)
            server.kill()
        for game in games:
            game.result()
        server.start()
    with closing(sqlite3.connect(server.folder / "euchre.sqlite3")) as database:
        rows = database.execute("SELECT id, actions FROM table_hand")
        steps = {hand: actions.count(",") + bool(actions) for hand, actions in rows}
    turns = [map(int, turn.split(".")) for turn in confirmed]
    return len(confirmed), sum(steps.get(hand, -1) < step for hand, step in turns)
