"""Whether the coach's figures agree with each other, with the rules and with a fresh sample.

An argument, if there is one, is the number of choices to look at.
"""

import math
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from tests.benchmarks import Report  # isort: skip (it keeps numpy to one thread)

from table.bots import LEVELS, casual, efforts, expert, search
from table.bots.estimates import worth_of_results
from table.coach.explain import study
from table.coach.grading import grades, review
from table.engine import SEATS, Deal, Hand, Score, Seat
from table.training.arena import play_hand
from table.web.common import worths
from tests.coach.certain import possible_worths

CHOICES, FIRST_SEED = 1000, 90_000
FRESH_DEALS, FRESH_SALT = 4000, 5000


class Checked(NamedTuple):
    disagrees: bool
    impossible: int  # values
    gap_misses: list[float]  # for each option but the best: shown, less fresh
    euchre_misses: list[float]


def choices(first_seed=FIRST_SEED):
    """South plays at random, as a beginner and as a casual player in turn, with a score or none."""
    for seed in count(first_seed):
        rng = random.Random(seed)
        score = Score(10, rng.randrange(10), rng.randrange(10)) if seed % 2 else None
        players = (partial(at_random, rng), LEVELS["beginner"], casual.choose)
        seats = (players[seed % 3], casual.choose, unsearched, casual.choose)
        end = play_hand(seats, Hand.start(Deal.shuffled(rng.choice(SEATS), rng), score=score))
        yield from review.choices_in(end.view(Seat.SOUTH))


def at_random(rng, view):
    return rng.choice(view.legal())


def unsearched(view):
    return expert.choose(view, efforts.NO_SEARCH)


def check(choice):
    _, view, made = choice
    answer = study.as_an_answer(view, made)
    best, options = answer.measurement
    rows = worths.of(view, answer.measurement, made).rows
    shown = round(rows[0].value - next(row.value for row in rows if row.chosen), 2)
    verdicts = {grades.label(lost) for lost in (review._grade(*choice).loss, answer.loss, shown)}
    bounds = {action: possible_worths(view, action) for action in options}
    impossible = sum(
        not min(bounds[action]) - 0.005 <= option.worth <= max(bounds[action]) + 0.005
        for action, option in options.items()
    )

    deals, actions = search.sample(view, FRESH_DEALS, FRESH_SALT), list(options)
    points = dict(zip(actions, search.points(deals, actions), strict=True))
    fresh = {one: worth_of_results(view)[row + 4] @ deals.weights for one, row in points.items()}
    gaps = [
        options[best].worth - options[one].worth - (fresh[best] - fresh[one])
        for one in options
        if not view.alike(one, best)
    ]
    euchres = []
    for action, option in options.items():
        if option.euchre_chance is not None:
            making = action.makes_trump or view.board.maker.side is view.seat.side
            euchred = points[action] < 0 if making else points[action] > 0
            euchres.append(100 * abs(option.euchre_chance - euchred @ deals.weights))
    return Checked(len(verdicts) > 1, impossible, gaps, euchres)


if __name__ == "__main__":
    wanted = int(sys.argv[1]) if sys.argv[1:] else CHOICES
    with ProcessPoolExecutor() as pool, Report() as report:
        checked = list(pool.map(check, islice(choices(), wanted), chunksize=5))
        gaps = [miss for one in checked for miss in one.gap_misses]
        euchres = [miss for one in checked for miss in one.euchre_misses]
        print(f"{len(checked)} choices, {len(gaps)} gaps and {len(euchres)} chances of a euchre")
        print(f"a shown gap is on average {statistics.fmean(gaps):+.4f} from the fresh one")
        disagreeing = sum(one.disagrees for one in checked)
        report.at_most("grades and verdicts that disagree with the table", disagreeing, 0)
        impossible = sum(one.impossible for one in checked)
        report.at_most("values beyond what the rules and the score allow", impossible, 0)
        miss = math.sqrt(statistics.fmean(gap**2 for gap in gaps))
        report.at_most("root mean square miss of a gap, in points", miss, 0.05)
        worst = statistics.quantiles(euchres, n=20)[-1]
        report.at_most("95th percentile miss of a euchre's chance, in percentage points", worst, 5)
