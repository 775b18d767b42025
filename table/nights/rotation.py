"""The plan for rotating partners: the draft that repeats partners least, and then opponents.

Before the first round one draft comes from a chart, so no partnership repeats until all have been
used. Once people have come or gone, no chart fits.
"""

from collections.abc import Sequence

import numpy as np

from table.nights import charts
from table.nights.drafts import Draft, worth_trying
from table.nights.seating import Seating, next_to_sit_out

# At a single table, who sits out all but settles who meets. So each round is tried in several ways.
WAYS_AT_ONE_TABLE = 6


def plan(people: Sequence[int], played: Sequence[Seating], rounds: int, seed: int) -> list[Seating]:
    """That many more rounds, for at least four people."""
    rng, tries = np.random.default_rng(seed), worth_trying(len(people), rounds)
    drafts = [] if played else [_charted(rng.permutation(people).tolist(), rounds, rng)]
    drafts += [_drawn(people, played, rounds, rng) for _ in range(tries - len(drafts))]
    return min(drafts, key=lambda draft: draft.unevenness).rounds


def _charted(people: Sequence[int], rounds: int, rng: np.random.Generator) -> Draft:
    draft = Draft(people, [], rng)
    if whist := charts.whist(len(people), rounds):
        for seating in whist:
            draft.add(Seating.of([people[at] for at in four] for four in seating.tables))
        return draft
    for pairs in charts.partnerships(len(people), rounds):
        draft.add(draft.seating_for([(people[one], people[other]) for one, other in pairs]))
    draft.improve(new_partners=False)
    return draft


def _drawn(
    people: Sequence[int], played: Sequence[Seating], rounds: int, rng: np.random.Generator
) -> Draft:
    draft, ways = Draft(people, played, rng), WAYS_AT_ONE_TABLE if len(people) < 8 else 1
    for _ in range(rounds):
        draft.add(*(_a_round(draft, rng) for _ in range(ways)))
    draft.improve(new_partners=True)
    return draft


def _a_round(draft: Draft, rng: np.random.Generator) -> Seating:
    people = rng.permutation(draft.people).tolist()
    out = next_to_sit_out(people, [*draft.played, *draft.rounds], len(people) % 4)
    return draft.seating_for(draft.partners_among([one for one in people if one not in out]))
