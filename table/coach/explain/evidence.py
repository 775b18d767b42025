"""What the search saw: how two moves' results differ, and the hidden fact behind it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from table import words
from table.bots import efforts, search
from table.bots.bits import Flags, Ints
from table.bots.estimates import worth_of_results
from table.bots.stakes import Floats
from table.engine import DECK, PLAYS, Action, Board, Card, Phase, Seat, SeatView, Suit, in_suit

FIRST_SALT = 200  # that sample picks the hidden fact, and the later ones check it
CONVINCING = 1.5  # standard errors
# A fact must hold in this share of the deals where the move gains, and that much less in all deals.
MOSTLY, TELLING, FEWEST_GAINS = 2 / 3, 0.25, 8
# What it means to end with at least so many points.
_FOR_MAKERS = {1: "gets your side three tricks", 2: "takes all five tricks"}
_FOR_DEFENDERS = {-1: "stops the march", 1: "euchres the makers"}
_FOR_BIDDERS = {
    -2: "keeps the other side from four points",
    -1: "holds the other side to a point at most",
    0: "keeps the other side from scoring",
    1: "wins the hand",
    2: "wins at least two points",
    4: "wins four points",
}


class Sample(NamedTuple):
    deals: search.Deals
    points: Ints  # a row for the move and one for its rival

    @property
    def weights(self) -> Floats:
        """These sum to what the sample tells, so that samples can be joined."""
        return self.deals.weights * search.effective_size(self.deals.weights)

    def changes(self, least: int) -> Ints:
        """1 where only the move brings that many points, and -1 where only its rival does."""
        changes: Ints = (self.points[0] >= least).astype(int) - (self.points[1] >= least)
        return changes


class Fact(NamedTuple):
    """That a seat holds one of some cards, or none of them. These are of the canonical form."""

    seat: Seat
    cards: tuple[Card, ...]
    held: bool

    def is_true(self, deals: search.Deals) -> Flags:
        some = deals.hands(self.seat)[:, [DECK.index(card) for card in self.cards]].any(1)
        return np.equal(some, self.held)


@lru_cache(maxsize=256)
def between(view: SeatView, move: Action, rival: Action) -> str | None:
    """None if the search cannot tell what `move` does better."""
    events, samples = _events(view, move, rival), []
    effort = efforts.in_use.evidence
    for salt in range(FIRST_SALT, FIRST_SALT + effort.samples):
        deals = search.sample(view, effort.deals, salt)
        samples.append(Sample(deals, search.points(deals, [move, rival])))
        if len(samples) > 1 and (found := _greatest_change(view, list(events), samples)):
            least, share = found
            opening = f"Compared with {words.doing(view.board, rival)}, it"
            if fact := _hidden_fact(view, (move, rival), least, samples):
                return f"{opening} more often {events[least]}, mostly when {fact}."
            return f"{opening} {events[least]} in {words.extra_deals(share)}."
    return None


def _events(view: SeatView, move: Action, rival: Action) -> dict[int, str]:
    board = view.board
    if move.makes_trump and rival.makes_trump:
        return _FOR_MAKERS | {4: _FOR_BIDDERS[4]}
    if board.phase is Phase.BID or not board.maker:
        return _FOR_BIDDERS
    return _FOR_MAKERS if board.maker.side is view.seat.side else _FOR_DEFENDERS


def _greatest_change(
    view: SeatView, rungs: list[int], samples: list[Sample]
) -> tuple[int, float] | None:
    """The rung at which the move's extra chance is worth most, and that extra chance."""
    weights = np.concatenate([sample.weights for sample in samples])
    weights /= weights.sum()
    worth, found = worth_of_results(view), {}
    points = np.concatenate([sample.points for sample in samples], axis=1)
    for least in rungs:
        changes = np.concatenate([sample.changes(least) for sample in samples])
        share = float(changes @ weights)
        if share > CONVINCING * np.sqrt((changes - share) ** 2 @ weights**2) + 1e-9:
            step = (
                worth[points[points >= least].min() + 4] - worth[points[points < least].max() + 4]
            )
            found[least, share] = share * step
    return max(found, key=found.__getitem__, default=None)


def _hidden_fact(
    view: SeatView, moves: tuple[Action, Action], least: int, samples: list[Sample]
) -> str | None:
    def shares(fact: Fact, among: list[Sample]) -> tuple[float, float]:
        """How often it is true where the move gains, and in all deals."""
        true = np.concatenate([fact.is_true(sample.deals) for sample in among])
        weights = np.concatenate([sample.weights for sample in among])
        gains = weights * np.concatenate([sample.changes(least) > 0 for sample in among])
        if search.effective_size(gains) < FEWEST_GAINS:
            return 0, 0
        return float(true @ gains / gains.sum()), float(true @ weights / weights.sum())

    form = samples[0].deals.form
    turned, board = [form.action(one) for one in moves], form.view.board
    trump = board.trump or turned[0].suit or turned[1].suit or board.upcard.suit
    facts = _facts(form.view, trump, _suits_at_stake(board, trump, turned))
    fact = max(facts, key=lambda fact: float(np.subtract(*shares(fact, samples[:1]))), default=None)
    if not fact:
        return None
    in_gains, in_all = shares(fact, samples[1:])
    if in_gains < MOSTLY or in_gains - in_all < TELLING:
        return None
    seat = next(seat for seat in Seat if seat.seen_from(view.seat) is fact.seat)
    who = "your partner" if seat is view.seat.partner else seat.word
    card = form.original(PLAYS[fact.cards[0]]).card
    trump = next(suit for suit in Suit if form.names[suit] is trump)
    assert card
    if not fact.held:
        what = f"has no {card.suit_under(trump).word}"
    else:
        what = f"has {words.the(card, view.board.trump)}"
    return f"{who} {what}, which is {words.often(in_all)}"


def _suits_at_stake(board: Board, trump: Suit, moves: list[Action]) -> list[Suit]:
    """A fact about any other suit may go with the result, but would not explain it."""
    suits = {trump, *(move.card.suit_under(trump) for move in moves if move.card)}
    return sorted(suits | {board.trick.led} if board.trick else suits)


def _facts(view: SeatView, trump: Suit, suits: list[Suit]) -> Iterator[Fact]:
    for seat in Seat:
        if seat is not view.seat and seat not in view.board.sitting_out:
            for suit in suits:
                if unseen := in_suit(view.outstanding(), suit, trump):
                    yield Fact(seat, tuple(unseen), held=False)
                    yield from (Fact(seat, (card,), held=True) for card in unseen[-2:])
