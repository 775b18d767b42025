"""Counts the experts' calls afresh: `python -m table.coach.skill.recount`."""

import json
import random
from collections.abc import Iterator
from dataclasses import asdict
from itertools import islice

from table.bots import casual, expert
from table.coach.skill import calls
from table.engine import SEATS, Deal, Hand, Score, Side

HANDS, TARGET = 16_000, 10


def hands(rng: random.Random) -> Iterator[Hand]:
    """Those of standard games at the usual table, with an expert in the player's seat."""
    while True:
        dealer, score = rng.choice(SEATS), Score(TARGET)
        while not score.winner:
            hand = Hand.start(Deal.shuffled(dealer, rng), score=score)
            while not hand.over:
                level = expert if hand.board.turn.side is Side.NS else casual
                hand = hand.after(level.choose(hand.to_act))
            yield hand
            dealer, score = hand.board.next_dealer, score.after(hand.board.result)


def turns_in(end: Hand) -> list[calls.Turn]:
    """The two experts'."""
    net = end.board.result.net(Side.NS) if end.board.result else 0
    turns = calls.turns(Hand.start(end.deal).board, end.actions, net)
    return [turn for _, turn in turns if turn.board.turn.side is Side.NS]


if __name__ == "__main__":
    played = islice(hands(random.Random(1)), HANDS)
    lines = calls.record(turn for end in played for turn in turns_in(end))
    counted = {name: asdict(lines[name]) for name in sorted(lines)}
    calls.EXPERTS_FILE.write_text(json.dumps(counted, indent=1) + "\n", encoding="utf-8")
