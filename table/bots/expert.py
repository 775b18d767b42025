"""The expert level: the self-play networks, a search where they are in doubt, and good habits."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from table.bots import certain, efforts, habits, search
from table.bots.efforts import Effort
from table.bots.estimates import Estimate, estimate, worth_of_results
from table.bots.gaps import Gap
from table.engine import MISDEAL, Action, Phase, SeatView


class Assessment(NamedTuple):
    choice: Action
    values: dict[Action, float]  # as `Stakes.worth` counts points
    euchre_chances: dict[Action, float]  # see `Estimate`


def choose(view: SeatView, effort: Effort | None = None) -> Action:
    """With no `effort` given, it is the one for a move at the table."""
    legal = view.legal()
    if len(legal) == 1:
        return legal[0]
    if view.board.settled:
        return habits.usual(view)
    return _think(view, effort or efforts.in_use.at_the_table).choice


def assess(view: SeatView, effort: Effort | None = None) -> Assessment:
    """The expert's choice, and what it thinks of every legal action."""
    if view.board.settled and (result := view.board.result_so_far):
        worth = float(worth_of_results(view)[result.net(view.seat.side) + 4])
        return Assessment(choose(view), dict.fromkeys(view.legal(), worth), {})
    choice, options, found = _think(view, effort or efforts.in_use.at_the_table)
    top, values, euchres = max(options.values()), {}, {}
    for action, value in found.values.items():
        twin = next((twin for twin in options if view.alike(action, twin)), action)
        values[action] = options.get(twin, min(value, top))
        if twin in found.euchre_chances:
            euchres[action] = found.euchre_chances[twin]
        if results := certain.results_after(view, action):
            worths = worth_of_results(view)[[one.net(view.seat.side) + 4 for one in results]]
            values[action] = float(np.clip(values[action], worths.min(), worths.max()))
            if len({one.euchred for one in results}) == 1:
                euchres[action] = float(results[0].euchred)
    return Assessment(choice, values, euchres)


class _Thought(NamedTuple):
    choice: Action
    options: dict[Action, float]  # the actions considered, with their values after any search
    found: Estimate


@lru_cache(maxsize=1024)  # every newcomer plays the lesson's deal, and a class plays it at once
def _think(view: SeatView, effort: Effort) -> _Thought:
    found = estimate(view)
    handicaps = habits.handicaps(view, _candidates(view, found))
    first = max(handicaps, key=lambda action: found.values[action] - handicaps[action])
    others = [one for one in handicaps if one != first]
    gaps = {one: Gap(view, found.values, one, first) for one in others}

    def net(action: Action) -> float:
        return (gaps[action].mean if action != first else 0) - handicaps[action]

    def in_doubt(rival: Action, deals_left: int) -> bool:
        to_beat = max(net(other) for other in handicaps if other != rival)
        return gaps[rival].regret(to_beat + handicaps[rival], deals_left) > effort.regret

    for salt in range(effort.samples):
        deals_left = (effort.samples - salt) * effort.deals
        if not (rivals := [one for one in gaps if in_doubt(one, deals_left)]):
            break
        unfamiliar = any(gaps[rival].unfamiliar for rival in rivals)
        count = efforts.in_use.unfamiliar_deals if unfamiliar else effort.deals
        deals = search.sample(view, count, salt)
        base, *results = search.play_out(view, deals, [first, *rivals])
        for rival, result in zip(rivals, results, strict=True):
            gaps[rival].add(result - base, deals.weights)
    leads = {one: net(one) + handicaps[one] for one in handicaps}  # over the first guess
    surest = MISDEAL if MISDEAL in leads else first
    options = {one: found.values[surest] + lead - leads[surest] for one, lead in leads.items()}
    return _Thought(max(handicaps, key=net), options, found)


def _candidates(view: SeatView, found: Estimate) -> list[Action]:
    """The actions worth choosing among. A dealer never drops a trump to keep a side card."""
    board, actions = view.board, found.sensible
    if board.phase is not Phase.DISCARD:
        return actions
    side = [a for a in actions if a.card and a.card.suit_under(board.trump) is not board.trump]
    return side or actions
