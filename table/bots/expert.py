"""The expert level: the self-play networks, a search where they are in doubt, and good habits."""

from functools import lru_cache

from table.bots import efforts, habits, search
from table.bots.efforts import Effort
from table.bots.estimates import estimate
from table.bots.gaps import Gap
from table.engine import Action, Hand, SeatView


def choose(view: SeatView, effort: Effort | None = None) -> Action:
    """With no `effort` given, it is the one for a move at the table."""
    legal = view.legal()
    if len(legal) == 1:
        return legal[0]
    if view.board.settled or view.board.calling_blind:
        return habits.usual(view)
    return _think(view, effort or efforts.in_use.at_the_table)


@lru_cache(maxsize=1024)  # every newcomer plays the lesson's deal, and a class plays it at once
def _think(view: SeatView, effort: Effort) -> Action:
    guesses = estimate(view).values
    handicaps = habits.handicaps(view, habits.candidates(view))
    first = max(handicaps, key=lambda action: guesses[action] - handicaps[action])
    others = [one for one in handicaps if one != first]
    gaps = {one: Gap(view, guesses, one, first) for one in others}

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
    return max(handicaps, key=net)


def played_on(hand: Hand) -> Hand:
    """To its end, with an expert in every seat."""
    while not hand.over:
        hand = hand.after(choose(hand.to_act))
    return hand
