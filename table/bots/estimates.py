"""What the networks make of one seat's view."""

from itertools import compress
from typing import NamedTuple

import numpy as np

from table.bots import network
from table.bots.batch import Batch, needs, number
from table.bots.canonical import canonical
from table.bots.sight import look
from table.bots.stakes import Floats
from table.engine import Action, SeatView, Side


class Estimate(NamedTuple):
    values: dict[Action, float]  # as `Stakes.worth` counts points
    chances: Floats  # for each of those, of reaching each rung of the ladder
    sensible: list[Action]


def situation(view: SeatView) -> tuple[int, int, int]:
    """Where this seat's side stands in the tables of `Stakes`."""
    ours, theirs = needs(view) if view.seat.side is Side.NS else needs(view)[::-1]
    return ours, theirs, int(view.board.dealer.side is view.seat.side)


def worth_of_results(view: SeatView) -> Floats:
    return network.load().stakes.worth[situation(view)]


def worth_of_redeal(view: SeatView) -> float:
    return float(network.load().stakes.redeal[situation(view)])


def estimate(view: SeatView) -> Estimate:
    """Of the bids or the cards. The networks know no action that a house rule brings."""
    form = canonical(view)
    batch = Batch.seen([form.view])
    seen = look(batch)
    (output,) = network.load().estimate(batch, seen)
    hands, slots = seen.legal.nonzero()
    known = [action for action in view.legal() if action.is_standard]
    by_number = {number(form.view, form.action(action)): action for action in known}
    numbers = seen.action(hands, slots).tolist()
    allowed = [n in by_number for n in numbers]  # the engine has the last word on that
    actions, slots = [by_number[n] for n in compress(numbers, allowed)], slots[allowed]
    sensible = seen.sensible[0, slots]
    worth = worth_of_results(view)[seen.ladder[0] + 4]
    gains, shifts = worth[1:] - worth[:-1], output.T[slots]
    top = np.where(sensible, shifts @ gains, -np.inf).argmax()
    chances = shifts + (output[:, -1].clip(0, 1) - shifts[top])
    return Estimate(
        dict(zip(actions, (worth[0] + chances @ gains).tolist(), strict=True)),
        chances,
        [action for action, sound in zip(actions, sensible, strict=True) if sound],
    )
