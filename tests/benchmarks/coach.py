"""Whether the coach is fair, discerning, calibrated, specific and quick.

Arguments, if any, name the parts to run.
"""

import random
import statistics
import sys
from collections import Counter, defaultdict
from itertools import pairwise

from table.bots import LEVELS, casual, expert
from table.coach import grades, hints
from table.engine import SEATS, Deal, Hand, Phase, Rules, Score, Seat, Side
from table.training.arena import play_game, play_hand
from tests.benchmarks import Report, seconds, serving
from tests.hands import lookalike
from tests.visitors import WebVisitor

HANDS, GAMES = 500, 2400
ENOUGH = 1000  # cases in a band: then chance alone moves its figure by up to 3 points, at 95%


def souths_choices(south):
    """South's real choices over the same deals, beside an expert and against casual opponents."""
    choices, points = [], 0
    for seed in range(HANDS):
        rng = random.Random(seed)
        start = Hand.start(
            Deal.shuffled(rng.choice(SEATS), rng),
            score=Score(10, rng.randrange(10), rng.randrange(10)),
        )
        end = play_hand((south, casual.choose, expert.choose, casual.choose), start)
        points += end.board.result.net(Side.NS) if end.board.result else 0
        for hand, action in zip(start.through(end.actions), end.actions, strict=False):
            if hand.board.turn is Seat.SOUTH and grades.is_real_choice(hand.to_act):
                choices.append((hand, action))
    return choices, points / HANDS


def loss(hand, action):
    return grades.loss(*grades.judge(hand.to_act, action)[1:])


def fair_and_specific(report):
    choices, _ = souths_choices(lambda view: hints.hint(view).action)
    marked = sum(loss(*choice) >= grades.MISTAKE for choice in choices)
    report.at_most(f"mistakes in {len(choices)} hinted choices", marked, 0)
    kinds = Counter(hints.hint(hand.to_act).reason.kind for hand, _ in choices)
    report.at_least(
        "% of those hints with a concrete reason", 100 - 100 * kinds["general"] / len(choices), 85
    )


def discerning(report):
    rng, results = random.Random(1), []
    for name, south in {"random": lambda view: rng.choice(view.legal()), **LEVELS}.items():
        choices, points = souths_choices(south)
        losses = [loss(*choice) for choice in choices]
        share = 100 * statistics.fmean(lost >= grades.MISTAKE for lost in losses)
        results.append((statistics.fmean(losses), points))
        print(
            f"{name}: loses {results[-1][0]:.3f} a choice, {share:.1f}% mistakes, "
            f"nets {points:+.2f} a hand"
        )
        if name == "random":
            report.at_least("% of a random player's choices that are mistakes or worse", share, 15)
            twins = [loss(lookalike(hand, Seat.SOUTH, rng), action) for hand, action in choices]
            differ = sum(one != other for one, other in zip(losses, twins, strict=True))
            report.at_most(f"grades that differ among {len(twins)} lookalike deals", differ, 0)
    disorder = sum(worse[0] <= better[0] for worse, better in pairwise(results))
    report.at_most("neighbouring levels whose mean loss is out of order", disorder, 0)


def calibrated(report):
    cases, lengths = {"euchre": [], "game": []}, defaultdict(list)
    for seed in range(GAMES):
        target = (5, 10)[seed % 2]
        hands = play_game((expert.choose,) * 4, random.Random(seed), Rules(), target)
        lengths[target].append(len(hands))
        won = hands[-1].board.result.scorers is Side.NS
        for hand in hands:
            board = hand.board
            cases["game"].append((grades.chance_of_game(board.score, board.dealer), won))
            if board.maker:
                view = hand.view(board.maker).history()[len(board.bids) - 1]
                stated = expert.assess(view).euchre_chances[board.bids[-1].action]
                cases["euchre"].append((stated, board.result.euchred))
    for target, counts in lengths.items():
        print(f"hands in a game to {target}: {statistics.fmean(counts):.1f}")
    for name, pairs in cases.items():
        bands, gaps = defaultdict(list), []
        for stated, happened in pairs:
            bands[min(9, int(10 * stated))].append((stated, happened))
        for band, found in sorted(bands.items()):
            stated, happened = (
                100 * statistics.fmean(column) for column in zip(*found, strict=True)
            )
            print(f"  {name} {10 * band}s: said {stated:.1f}%, was {happened:.1f}% of {len(found)}")
            gaps += [abs(stated - happened)] * (len(found) >= ENOUGH)
        report.at_most(f"worst gap for the {name}, in {len(gaps)} bands", max(gaps), 4)


def quick(report):
    """South plays at random here, which leaves the review the most to confirm by search."""
    times, rng = defaultdict(list), random.Random(1)
    with serving() as server:
        visitor = WebVisitor(server.url)
        visitor.start(level="expert")

        def time(kind, method, path, data=None):
            def send():
                visitor.reply = visitor.send(method, path, data, {"HX-Request": "true"})

            times[kind].append(seconds(send))
            assert visitor.reply.status == 200
            return visitor.reply

        while len(times["review"]) < HANDS:
            page = visitor.page
            if page.phase.endswith("-over"):
                time("review", "GET", page.attribute("#review", "href"))
                visitor.step(rng)
                continue
            if rng.random() < 0.4:  # more would meet the rate limit
                time("hint", "GET", "/play/hint/")
            options = page.enabled
            action = (
                "pass" if page.phase == Phase.BID and rng.random() < 0.5 else rng.choice(options)
            )
            visitor.page = time(
                "move", "POST", "/play/move/", page.hidden("/play/move/") | {"action": action}
            )
    move = statistics.median(times["move"])
    for kind, limit in (("hint", 5), ("review", 100)):
        report.at_most(
            f"median {kind} over median move", statistics.median(times[kind]) / move, limit
        )
        report.at_most(f"mean {kind} over median move", statistics.fmean(times[kind]) / move, limit)
        print(
            f"95th percentile {kind} over median move: "
            f"{statistics.quantiles(times[kind], n=20)[-1] / move:.1f}"
        )


if __name__ == "__main__":
    with Report() as report:
        for part in (quick, fair_and_specific, discerning, calibrated):
            if part.__name__ in sys.argv or not sys.argv[1:]:
                part(report)
