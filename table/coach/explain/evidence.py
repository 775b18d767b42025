"""What the measurement saw: how two moves' results differ, and the hidden fact behind it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from table import words
from table.bots import search
from table.bots.bits import Flags, Ints
from table.bots.canonical import canonical
from table.bots.estimates import worth_of_results
from table.coach.measuring import trials
from table.coach.measuring.trials import Trials
from table.engine import Action, Card, Phase, Seat, SeatView, Suit, in_suit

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


class Fact(NamedTuple):
    """That a seat holds one of some cards, or none of them."""

    seat: Seat
    cards: tuple[Card, ...]
    held: bool

    def is_true(self, found: Trials) -> Flags:
        deck = found.view.board.rules.deck.cards
        some = found.hands[self.seat][:, [deck.index(card) for card in self.cards]].any(1)
        return np.equal(some, self.held)


def between(view: SeatView, move: Action, rival: Action) -> str | None:
    """Words that can follow "it", or None if the deals do not show what `move` does better."""
    found, events = trials.run(view), _events(view, move, rival)
    points = found.points_after(move), found.points_after(rival)
    if (least := _greatest_change(found, list(events), *points)) is None:
        return None
    changes = _changes(*points, least)
    if move.card and (fact := _hidden_fact(found, (move, rival), changes > 0)):
        return f"more often {events[least]}, mostly when {fact}"
    return f"{events[least]} in {words.extra_deals(found.mean(changes))}"


def _events(view: SeatView, move: Action, rival: Action) -> dict[int, str]:
    board = view.board
    if move.makes_trump and rival.makes_trump:
        return _FOR_MAKERS | {4: _FOR_BIDDERS[4]}
    if board.phase is Phase.BID or not board.maker:
        return _FOR_BIDDERS
    return _FOR_MAKERS if board.maker.side is view.seat.side else _FOR_DEFENDERS


def _changes(points: Ints, rivals: Ints, least: int) -> Ints:
    """1 where only the move brings that many points, and -1 where only its rival does."""
    changes: Ints = (points >= least).astype(int) - (rivals >= least)
    return changes


def _greatest_change(found: Trials, rungs: list[int], points: Ints, rivals: Ints) -> int | None:
    """The rung at which the move's extra chance is worth most."""
    worth, seen, gains = worth_of_results(found.view), np.hstack([points, rivals]), {}
    for least in rungs:
        changes = _changes(points, rivals, least)
        if (share := found.mean(changes)) > CONVINCING * found.error(changes) + 1e-9:
            step = worth[seen[seen >= least].min() + 4] - worth[seen[seen < least].max() + 4]
            gains[least] = share * step
    return max(gains, key=gains.__getitem__, default=None)


def _hidden_fact(found: Trials, moves: tuple[Action, Action], gained: Flags) -> str | None:
    """A third of the deals pick the fact, and the rest must confirm it."""
    picking = np.arange(len(gained)) < len(gained) // 3

    def shares(fact: Fact, among: Flags) -> tuple[float, float]:
        """How often it is true where the move gains, and in all those deals."""
        true, weights = fact.is_true(found), found.weights * among
        if search.effective_size(gains := weights * gained) < FEWEST_GAINS:
            return 0, 0
        return float(true @ gains / gains.sum()), float(true @ weights / weights.sum())

    view, facts = found.view, _facts(found.view, moves)
    fact = max(facts, key=lambda fact: float(np.subtract(*shares(fact, picking))), default=None)
    if not fact:
        return None
    in_gains, in_all = shares(fact, ~picking)
    if in_gains < MOSTLY or in_gains - in_all < TELLING:
        return None
    who = "your partner" if fact.seat is view.seat.partner else fact.seat.word
    card, trump = fact.cards[0], view.board.trump
    what = words.the(card, trump) if fact.held else f"no {card.suit_under(trump).word}"
    return f"{who} has {what}"


def _facts(view: SeatView, moves: tuple[Action, Action]) -> Iterator[Fact]:
    """In an order that is the same from any chair, and under any names for the suits."""
    board, trump = view.board, view.board.trump
    for seat in (view.seat.left, view.seat.partner, view.seat.partner.left):
        if seat not in board.sitting_out:
            for suit in sorted(_suits_at_stake(view, moves), key=canonical(view).names.__getitem__):
                if unseen := in_suit(view.outstanding(), suit, trump):
                    yield Fact(seat, tuple(unseen), held=False)
                    yield from (Fact(seat, (card,), held=True) for card in unseen[-2:])


def _suits_at_stake(view: SeatView, moves: tuple[Action, Action]) -> set[Suit]:
    """A fact about any other suit may go with the result, but would not explain it."""
    board, trump = view.board, view.board.trump
    assert trump
    suits = {move.card.suit_under(trump) for move in moves if move.card}
    if isinstance(trump, Suit):
        suits.add(trump)
    if board.trick and any(m.card and m.card.beats(board.trick.best.card, trump) for m in moves):
        suits.add(board.trick.led)
    return suits
