"""The plan for fixed pairs: a round robin, in which no two pairs meet again until they must."""

from collections.abc import Sequence
from itertools import islice

import numpy as np

from table.nights import charts
from table.nights.drafts import Draft, worth_trying
from table.nights.seating import Pair, Seating, facing, next_to_sit_out


def plan(pairs: Sequence[Pair], played: Sequence[Seating], rounds: int, seed: int) -> list[Seating]:
    """That many more rounds, for at least two pairs."""
    if not played:
        line = charts.round_robin(len(pairs))
        return [_seated(pairs, list(islice(line, len(pairs) // 2))) for _ in range(rounds)]
    rng = np.random.default_rng(seed)
    drafts = (_drawn(pairs, played, rounds, rng) for _ in range(worth_trying(len(pairs), rounds)))
    return min(drafts, key=lambda draft: draft.unevenness).rounds


def _seated(pairs: Sequence[Pair], matches: Sequence[Pair]) -> Seating:
    """`matches` names the pairs by their places."""
    playing = {at for match in matches for at in match}
    return Seating.of(
        (facing(pairs[one], pairs[other]) for one, other in matches),
        (person for at, pair in enumerate(pairs) if at not in playing for person in pair),
    )


def _drawn(
    pairs: Sequence[Pair], played: Sequence[Seating], rounds: int, rng: np.random.Generator
) -> Draft:
    draft = Draft([one for pair in pairs for one in pair], played, rng)
    for _ in range(rounds):
        firsts = rng.permutation([first for first, _ in pairs]).tolist()
        out = next_to_sit_out(firsts, [*played, *draft.rounds], len(pairs) % 2)
        draft.add(draft.seating_for([pair for pair in pairs if pair[0] not in out]))
    draft.improve(new_partners=False)
    return draft
