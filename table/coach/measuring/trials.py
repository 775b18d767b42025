"""Every option at a turn, played out on the same deals until the gaps between them are known."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from table.bots import efforts, search
from table.bots.bits import Flags, Ints
from table.bots.estimates import estimate, worth_of_redeal, worth_of_results
from table.bots.stakes import Floats
from table.engine import MISDEAL, Action, Seat, SeatView

FIRST_SALT = 100  # so that an expert's move is judged on none of the deals that chose it


@dataclass(frozen=True)
class Trials:
    """Each array has an entry for each deal."""

    view: SeatView
    points: dict[Action, Ints]  # net, for the seat's side. Of equal cards, one stands for all
    hands: dict[Seat, Flags]  # what each other seat holds, over the cards of the game's deck
    weights: Floats  # they sum to 1

    def points_after(self, action: Action) -> Ints:
        return next(row for one, row in self.points.items() if self.view.alike(one, action))

    def worths(self, action: Action) -> Floats:
        """As `Stakes.worth` counts points."""
        if action == MISDEAL:
            return np.full(len(self.weights), worth_of_redeal(self.view))
        return worth_of_results(self.view)[self.points_after(action) + 4]

    def mean(self, values: Floats | Ints | Flags) -> float:
        return float(values @ self.weights)

    def error(self, values: Floats | Ints) -> float:
        """The standard error of their mean."""
        return float(np.sqrt((values - self.mean(values)) ** 2 @ self.weights**2))

    @property
    def are_enough(self) -> bool:
        precision = efforts.in_use.measuring
        if search.effective_size(self.weights) < precision.fewest_deals:
            return False
        worths = [self.worths(action) for action in self.points]
        leader = max(worths, key=self.mean)
        return all(self.error(leader - other) <= precision.error for other in worths)


@lru_cache(maxsize=16)  # a reason looks again at the deals that were just measured
def run(view: SeatView) -> Trials:
    """The points of the hand must not be settled yet."""
    options, precision = _unequal_options(view), efforts.in_use.measuring
    samples, points = [], []
    for salt in range(FIRST_SALT, FIRST_SALT + precision.samples):
        samples.append(deals := search.sample(view, precision.deals, salt))
        points.append(search.points(deals, options).astype(np.int8))
        trials = _joined(view, samples, dict(zip(options, np.hstack(points), strict=True)))
        if trials.are_enough:
            break
    return trials


def _unequal_options(view: SeatView) -> list[Action]:
    """One of each set of equal cards: that which the expert would play, if it would play any."""
    guess = estimate(view)
    options: list[Action] = []
    for action in (*guess.sensible, *guess.values):
        if not any(view.alike(action, other) for other in options):
            options.append(action)
    return options


def _joined(view: SeatView, samples: list[search.Deals], points: dict[Action, Ints]) -> Trials:
    """A sample counts for as much as its deals tell."""
    weights = np.hstack([one.weights * search.effective_size(one.weights) for one in samples])
    cards = view.board.rules.deck.cards
    places = [cards.index(samples[0].form.card(card)) for card in cards]
    hands = {
        seat: np.vstack([one.hands(seat.seen_from(view.seat)) for one in samples])[:, places]
        for seat in Seat
        if seat is not view.seat
    }
    return Trials(view, points, hands, weights / weights.sum())
