"""Whether ratings put players in their true order, keep to their margins, and ignore luck.

Each player sits South for the same deals, beside an expert and against `casual`.
"""

import random
import statistics
from functools import lru_cache
from itertools import combinations
from multiprocessing import Pool

from tests.benchmarks import Report  # isort: skip (it keeps numpy to one thread)

from table.bots import casual, expert
from table.coach.grading import grades, review
from table.coach.skill import rating
from table.engine import SEATS, Deal, Hand, Rules, Score, Seat, Side
from table.training.arena import Figure, play_game, play_hand
from tests.benchmarks.figures import unsearched
from tests.flawed import PLAYERS

GRADED, MATCH, GAMES = 1200, 8000, 800  # deals, further deals, and games
FIRST_SEED = 400  # the deals before it were used to design the margin
TRIALS, RUN = 5000, 100  # a trial is a run of so many hands, drawn from the graded ones
IN_GAMES = ("random", "beginner", "casual", "careless")
# The players often reach the same turn.
quick_expert, club_player = (lru_cache(256)(one) for one in (unsearched, casual.choose))
OPPONENTS = {"experts": quick_expert, "casual": club_player}


def dealt(seed, with_score):
    rng = random.Random(seed)
    score = Score(10, rng.randrange(10), rng.randrange(10)) if with_score else None
    return Hand.start(Deal.shuffled(rng.choice(SEATS), rng), score=score)


def net(hand):
    return hand.board.result.net(Side.NS) if hand.board.result else 0


def graded(seed):
    """For each player, what each choice lost, and the points that the hand came to."""
    found = {}
    for name, south in PLAYERS.items():
        end = play_hand((south, club_player, expert.choose, club_player), dealt(seed, True))
        choices = review.choices_in(end.view(Seat.SOUTH))
        found[name] = [grades.loss(view, made) for _, view, made in choices], net(end)
    return found


def matched(seed):
    """Each player's points from one deal, against each sort of opponent. No other seat searches."""
    start = dealt(f"match {seed}", False)
    return {
        (opponents, name): net(play_hand((south, bot, quick_expert, bot), start))
        for opponents, bot in OPPONENTS.items()
        for name, south in PLAYERS.items()
    }


def games_won(seed):
    def wins(south):
        hands = play_game((south, *[quick_expert] * 3), random.Random(seed), Rules(), 10)
        return net(hands[-1]) > 0

    return {name: wins(PLAYERS[name]) for name in IN_GAMES}


def rated(hands):
    return rating.of([rating.RatedHand.of(losses) for losses, _ in hands])


def luck(hands):
    """The points a hand that the choices do not account for."""
    return statistics.fmean(points + sum(losses) for losses, points in hands)


def margins_and_luck(report, name, hands, runs):
    long_run, ratings = rated(hands), [rated(run) for run in runs]
    margin = statistics.fmean(one.margin for one in ratings)
    print(f"{name}: {long_run.value} ± {long_run.margin}, and ± {margin:.0f} from {RUN} hands")
    covered = 100 * statistics.fmean(abs(r.value - long_run.value) <= r.margin for r in ratings)
    report.at_least("  % of margins that hold that rating", covered, 90)
    report.at_most("  the same", covered, 99)
    by_luck, tenth = [rated(run).value for run in sorted(runs, key=luck)], TRIALS // 10
    unlucky, lucky = (statistics.fmean(part) for part in (by_luck[:tenth], by_luck[-tenth:]))
    gap = abs(lucky - unlucky) / margin
    report.at_most("  the luckiest tenth of runs from the unluckiest, in margins", gap, 1)
    if name in rating.LEVELS:
        miss = abs(rating.LEVELS[name] - long_run.value)
        report.at_most("  its mark on the scale from that rating", miss, long_run.margin)


def lead_of(one, other, opponents, matches):
    return Figure.of(points[opponents, one] - points[opponents, other] for points in matches)


def in_order(report, runs, opponents, matches):
    """Two players' runs are of different deals, as two people's would be."""
    ratings = {name: [rated(run) for run in own] for name, own in runs.items()}
    parted = wrong = 0
    print(f"Against {opponents}:")
    for one, other in combinations(runs, 2):
        lead = lead_of(one, other, opponents, matches)
        apart = [
            ours.value > theirs.value
            for ours, theirs in zip(ratings[one], ratings[other], strict=True)
            if abs(ours.value - theirs.value) > ours.margin + theirs.margin
        ]
        against = sum(is_higher != (lead.mean > 0) for is_higher in apart)
        parted, wrong = parted + len(apart), wrong + against
        if against:
            print(f"  {one} nets {lead.mean:+.3f} ± {lead.margin:.3f} more than {other}: ", end="")
            print(f"the margins part in {len(apart)} trials, {against} of them the other way")
    report.at_most(f"  % of {parted} parted ratings out of order", 100 * wrong / parted, 1)


def check(report, pool, matches, games):
    rng, long_run, runs = random.Random(1), {}, {}
    for name in PLAYERS:
        hands = [deal[name] for deal in pool if deal[name][0]]
        long_run[name] = rated(hands)
        runs[name] = [rng.choices(hands, k=RUN) for _ in range(TRIALS)]
        margins_and_luck(report, name, hands, runs[name])
        for opponents in OPPONENTS:
            lead = lead_of(name, "expert", opponents, matches)
            print(f"  against {opponents}, {lead.mean:+.3f} ± {lead.margin:.3f} beside the expert")
    for opponents in OPPONENTS:
        in_order(report, runs, opponents, matches)
    for name in IN_GAMES:
        won = Figure.of(100 * game[name] for game in games)
        said = 100 * long_run[name].chance_among_experts
        print(f"{name} wins {won.mean:.1f} ± {won.margin:.1f} games in 100, and is told {said:.1f}")
        report.at_most("  the gap", abs(won.mean - said), 5)


if __name__ == "__main__":
    with Report() as report, Pool() as cores:
        pool = cores.map(graded, range(FIRST_SEED, FIRST_SEED + GRADED))
        matches = cores.map(matched, range(MATCH))
        check(report, pool, matches, cores.map(games_won, range(GAMES)))
