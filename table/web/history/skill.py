"""A player's rating, how it has moved, and where the points go."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

from table.coach.drills import catalogue
from table.coach.skill import rating
from table.coach.skill.parts import Part, part_of
from table.coach.skill.rating import PERFECT, RatedHand, Rating
from table.models import Choice, Player
from table.web.common import charts
from table.web.history import counted
from table.web.history.scale import Scale, lay_out

POINTS_CHARTED = 8
CHART_STEP = 200  # in rating; the chart runs between multiples of this
PARTS = {  # what each covers, and its practice
    Part.BIDDING: ("and discarding", catalogue.JUDGE),
    Part.LEADING: ("when your side called", catalogue.LATER_LEAD),
    Part.FOLLOWING: ("when your side called", catalogue.FOLLOW),
    Part.DEFENCE: ("when they called", catalogue.DEFENCE),
}


class Graded(NamedTuple):
    rated: RatedHand
    costly: list[int]  # the rows of those choices that count and that lost anything


class Cost(NamedTuple):
    part: Part
    rating: int  # 0 or less
    covers: str
    drill: catalogue.Drill


class Change(NamedTuple):
    """From the earlier half of the rated hands to the later."""

    hands: int  # in each
    before: int
    after: int
    is_clear: bool  # more than chance would explain


@dataclass(frozen=True)
class Skill:
    hands: int
    rating: Rating
    scale: Scale
    standing: str
    games_in_100: int
    costs: list[Cost]
    change: Change | None
    earlier: dict[int, int]  # the rating as it stood after so many hands
    chart: charts.Chart | None
    perfect = PERFECT


def graded_hands(player: Player) -> list[Graded]:
    """Those with a choice that counts, the oldest first."""
    if not (hands := counted.hands_of(player)):
        return []
    losses: dict[tuple[int, int], dict[int, float]] = {(one.hand, one.sitting): {} for one in hands}
    hints: dict[tuple[int, int], int] = defaultdict(int)
    choices = Choice.objects.of(player).filter(review__hand__gte=hands[0].hand)
    fields = "review__hand", "review__sitting", "review__hinted", "step", "pk", "loss"
    for hand, sitting, hinted, step, key, loss in choices.values_list(*fields):
        if step in hinted:
            hints[hand, sitting] += 1
        elif (hand, sitting) in losses:
            losses[hand, sitting][key] = loss
    return [_graded(own, hints[keys]) for keys, own in losses.items() if own]


def _graded(losses: dict[int, float], hints: int) -> Graded:
    rated = RatedHand.of(losses.values(), hints)
    return Graded(rated, [key for key, loss in losses.items() if loss])


def still_needed(hands: list[Graded]) -> int:
    so_far = rating.worth_in_hands([one.rated for one in hands[-rating.MOST_HANDS :]])
    return max(0, math.ceil(round(rating.FEWEST_HANDS - so_far, 6)))


def of(hands: list[Graded]) -> Skill:
    """No more hands may be needed."""
    everything, latest = [one.rated for one in hands], hands[-rating.MOST_HANDS :]
    rated = everything[-rating.MOST_HANDS :]
    now, earlier = rating.of(rated), _earlier(everything)
    return Skill(
        hands=len(latest),
        rating=now,
        scale=lay_out(now),
        standing=_standing(now),
        games_in_100=max(1, round(100 * now.chance_among_experts)),
        costs=_costs(latest, rating.worth_in_hands(rated)),
        change=_change(rated),
        earlier=earlier,
        chart=_chart(earlier) if len(earlier) > 1 else None,
    )


def _standing(now: Rating) -> str:
    near = [level for level, mark in rating.LEVELS.items() if abs(mark - now.value) <= now.margin]
    below = [level for level, mark in rating.LEVELS.items() if mark < now.value]
    above = [level for level, mark in rating.LEVELS.items() if mark > now.value]
    if len(near) == 1:
        return f"about level with our {near[0]} computer"
    if near:
        return f"somewhere from our {near[0]} computer to our {near[-1]} one"
    if below and above:
        return f"between our {below[-1]} and {above[0]} computers"
    return f"above our {below[-1]} computer" if below else f"below our {above[0]} computer"


def _costs(hands: list[Graded], worth_in_hands: float) -> list[Cost]:
    lost = dict.fromkeys(Part, 0.0)
    rows = Choice.objects.filter(pk__in=[key for hand in hands for key in hand.costly])
    for choice in rows.prefetch_related("review__hand__game", "review__sitting"):
        lost[part_of(choice.seen.views[choice.step])] += rating.capped(choice.loss)
    # Rounding the running total makes the parts add up to the rating.
    so_far = [round(-PERFECT * total / worth_in_hands) for total in accumulate(lost.values())]
    steps = (after - before for before, after in pairwise([0, *so_far]))
    return [Cost(part, step, *PARTS[part]) for part, step in zip(Part, steps, strict=True)]


def _change(hands: list[RatedHand]) -> Change | None:
    half = len(hands) // 2
    halves = hands[-2 * half : -half], hands[-half:]
    if min(map(rating.worth_in_hands, halves)) < rating.FEWEST_HANDS:
        return None
    before, after = map(rating.of, halves)
    is_clear = abs(after.value - before.value) > math.hypot(before.margin, after.margin)
    return Change(half, before.value, after.value, is_clear)


def _earlier(hands: list[RatedHand]) -> dict[int, int]:
    step = 10 * math.ceil(len(hands) / (10 * POINTS_CHARTED))
    counts = [*range(step, len(hands) - step // 2, step), len(hands)]
    runs = {count: hands[:count][-rating.MOST_HANDS :] for count in counts}
    return {
        count: rating.of(run).value
        for count, run in runs.items()
        if rating.worth_in_hands(run) >= rating.FEWEST_HANDS
    }


def _chart(earlier: dict[int, int]) -> charts.Chart:
    values, marks = list(earlier.values()), list(map(str, earlier))
    bottom = min(*values, rating.LEVELS["beginner"]) // CHART_STEP * CHART_STEP
    label = "Your rating, by the number of hands"
    return charts.plot(label, values, marks, PERFECT, ".0f", bottom=bottom)
