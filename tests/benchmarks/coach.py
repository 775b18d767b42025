"""Whether the coach is fair, discerning and calibrated.

Arguments, if any, name the parts to run.
"""

import random
import statistics
import sys
from collections import Counter, defaultdict
from itertools import pairwise

from tests.benchmarks import Report  # isort: skip (it keeps numpy to one thread)

from table.bots import LEVELS, casual, expert
from table.coach import principles
from table.coach.drills import lead_drill
from table.coach.explain import hints
from table.coach.grading import grades, reading
from table.engine import SEATS, Deal, Hand, Rules, Score, Seat, Side
from table.training.arena import Figure, play_game, play_hand, play_pair
from tests.benchmarks.figures import unsearched
from tests.efforts import forget
from tests.hands import lookalike

HANDS, FIRST_SEED = 200, 80_000
READ_HANDS, DRILLS, GAMES = 100, 30, 2400
PAIRS = 1000  # of hands in a match, each deal being played from both sides
LARGE_SAMPLE = 2000  # deals
ENOUGH = 1000  # cases in a band: then chance alone moves its figure by up to 3 points, at 95%


def hands_of(south, count):
    """The same deals for each South, beside an expert and against casual opponents."""
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        rng = random.Random(seed)
        start = Hand.start(
            Deal.shuffled(rng.choice(SEATS), rng),
            score=Score(10, rng.randrange(10), rng.randrange(10)),
        )
        end = play_hand((south, casual.choose, expert.choose, casual.choose), start)
        yield start.through(end.actions)


def souths_choices(south):
    """South's real choices, and the side's net points a hand."""
    choices, points = [], 0
    for *steps, end in hands_of(south, HANDS):
        points += end.board.result.net(Side.NS) if end.board.result else 0
        for hand, action in zip(steps, end.actions, strict=True):
            if hand.board.turn is Seat.SOUTH and grades.is_real_choice(hand.to_act):
                choices.append((hand, action))
    return choices, points / HANDS


def fair_and_specific(report):
    choices, _ = souths_choices(lambda view: hints.hint(view).action)
    kinds, two_way, losses = Counter(), 0, []
    for hand, _ in choices:
        action, runner_up, reason = hints.hint(view := hand.to_act)
        losses.append(grades.loss(view, action))
        kinds["a principle" if reason.principle else "close" if reason.close else "search"] += 1
        for_the_rival = [one.name for one, _ in principles.favouring(view, runner_up, action)]
        two_way += reason.principle in for_the_rival
    report.at_least(f"accuracy of {len(choices)} hinted choices", grades.accuracy(losses), 100)
    print(", ".join(f"{kind}: {count / len(choices):.0%}" for kind, count in kinds.most_common()))
    report.at_most("reasons that are as true of the runner-up", two_way, 0)


def discerning(report):
    rng, accuracies = random.Random(1), {}
    players = {"random": lambda view: rng.choice(view.legal()), **LEVELS}
    for name, south in players.items():
        choices, points = souths_choices(south)
        losses = [grades.loss(hand.to_act, action) for hand, action in choices]
        share = 100 * statistics.fmean(lost >= grades.MISTAKE for lost in losses)
        accuracies[name] = grades.accuracy(losses)
        print(
            f"{name}: loses {statistics.fmean(losses):.3f} a choice, {share:.1f}% mistakes, "
            f"accuracy {grades.accuracy(losses)}, nets {points:+.2f} a hand"
        )
        if name == "random":
            report.at_most("a random player's accuracy", grades.accuracy(losses), 59)
            same_when_disguised(report, choices, rng)
    for lower, higher in pairwise(sorted(players, key=accuracies.get)):
        pair = players[higher], players[lower]
        won = Figure.of(play_pair(*pair, None, str(seed), Rules(), 0) for seed in range(PAIRS))
        print(f"{higher} nets {won.mean:+.2f} ± {won.margin:.2f} a hand against {lower}")
        report.at_least("  its lead in accuracy", accuracies[higher] - accuracies[lower], 1)
        report.at_least("  its lead in the match, less the margin", won.mean - won.margin, 0)


def same_when_disguised(report, choices, rng):
    """Each grade is worked out afresh, from another deal that looks the same to South."""
    differ = []
    for hand, action in choices:
        if (twin := lookalike(hand, Seat.SOUTH, rng)).deal != hand.deal:
            first = grades.loss(hand.to_act, action)
            forget()
            differ.append(grades.loss(twin.to_act, action) != first)
    report.at_most(f"grades that differ among {len(differ)} lookalike deals", sum(differ), 0)


def readings(report):
    misses = []
    for steps in hands_of(casual.choose, READ_HANDS):
        view = steps[-1].view(Seat.SOUTH)
        for read in reading.read_partner(view):
            then = view.history()[read.step + 1]
            large = reading.holdings(then, LARGE_SAMPLE, salt=1000)
            misses.append(abs(read.chance - reading.chances(then, large)[read.clue][0]))
    for drill in map(lead_drill.read_the_lead, range(FIRST_SEED, FIRST_SEED + DRILLS)):
        what = next(
            key for key, (noun, _) in lead_drill.ASKED.items() if f"y {noun}" in drill.question
        )
        odds = lead_drill.odds(
            drill.view, reading.holdings(drill.view, LARGE_SAMPLE, salt=1000), what
        )
        misses.append(max(abs(odds[answer] - drill.answers[answer]) for answer in odds))
    print(f"the worst of {len(misses)} readings and drills is {100 * max(misses):.1f} points out")
    report.at_most("% over 15 points out", 100 * statistics.fmean(m > 0.15 for m in misses), 1)


def calibrated(report):
    """Without search, which is too slow for so many games, and changes no stated chance."""
    bands, lengths, gaps = defaultdict(list), defaultdict(list), []
    for seed in range(GAMES):
        target = (5, 10)[seed % 2]
        hands = play_game((unsearched,) * 4, random.Random(seed), Rules(), target)
        lengths[target].append(len(hands))
        won = hands[-1].board.result.scorers is Side.NS
        for hand in hands:
            stated = grades.chance_of_game(hand.board.score, hand.board.dealer, hand.board.rules)
            bands[min(9, int(10 * stated))].append((stated, won))
    for target, counts in lengths.items():
        print(f"hands in a game to {target}: {statistics.fmean(counts):.1f}")
    for band, found in sorted(bands.items()):
        stated, happened = (100 * statistics.fmean(column) for column in zip(*found, strict=True))
        print(f"  {10 * band}s: said {stated:.1f}%, was {happened:.1f}% of {len(found)}")
        gaps += [abs(stated - happened)] * (len(found) >= ENOUGH)
    report.at_most(f"worst gap for the chance of the game, in {len(gaps)} bands", max(gaps), 4)


if __name__ == "__main__":
    with Report() as report:
        for part in (fair_and_specific, discerning, readings, calibrated):
            if part.__name__ in sys.argv or not sys.argv[1:]:
                part(report)
