"""A claim is offered only where it holds, however the unseen cards lie and are played."""

import random
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from table.bots import casual
from table.engine import IllegalError, Phase, Seat, claims
from tests.hands import MIXES, lookalike, played, random_steps


def holds_against_any_play(hand, line):
    claimant = hand.board.turn

    @cache
    def holds(now, left):
        if now.board.tricks[len(hand.board.tricks) :] and (
            now.board.tricks[-1].best.seat is not claimant
        ):
            return False
        if now.over:
            return True
        if now.board.turn is claimant:
            return left[0] in now.to_act.legal() and holds(now.after(left[0]), left[1:])
        return all(holds(now.after(action), left) for action in unequal(now))

    return holds(hand, tuple(line))


def unequal(hand):
    """Only the lowest and the highest card of each suit can make a difference to a claim."""
    by_suit, trump = {}, hand.board.trump
    for action in sorted(hand.to_act.legal(), key=lambda one: one.card.height(trump)):
        by_suit.setdefault(action.card.suit_under(trump), []).append(action)
    return {cards[at] for cards in by_suit.values() for at in (0, -1)}


# Each mix of the first seven rules twenty times, and the rest, which have far more lies, once.
GAMES = list(enumerate(MIXES[:128] * 20 + MIXES[128:]))


def turns(seed, rules):
    steps = random_steps(seed, casual.choose if seed % 2 else None, rules)
    return [hand for hand in steps[:-1] if hand.board.phase is Phase.PLAY]


@settings(max_examples=250)
@given(st.integers(0), st.sampled_from(MIXES))
def test_a_claim_holds_in_deals_that_fit_the_view(seed, rules):
    rng = random.Random(seed)
    for hand in turns(seed, rules):
        if line := claims.sure_line(view := hand.to_act):
            for twin in [hand, *(lookalike(hand, view.seat, rng) for _ in range(len(line) - 1))]:
                assert twin.to_act == view
                assert holds_against_any_play(twin, line), (twin.deal.text, twin.actions)


def test_no_unseen_card_that_a_seat_could_hold_would_ever_beat_a_claim():
    """This covers every lie at once: each other seat is given all that it might hold."""
    claimed = 0
    for seed, rules in GAMES:
        for hand in turns(seed, rules):
            if line := claims.sure_line(hand.to_act):
                claimed += len(line) > 2
                assert not any(could_break(hand.to_act, line, seat) for seat in Seat)
    assert claimed > 100


def could_break(view, line, seat):
    """Could that seat, holding any cards that fit, take one of the tricks of `line`?"""
    board, trump = view.board, view.board.trump
    if seat is view.seat or seat in board.sitting_out:
        return False
    cards = [action.card for action in line]
    rounds = [(card.suit_under(trump), card) for card in cards]
    if board.trick:
        rounds[:1] = [(board.trick.led, cards[0])] if seat in board.yet_to_play else []
    possible = [
        card
        for card in view.outstanding()
        if card.suit_under(trump) not in board.voids(seat)
        if card != board.upcard or seat is board.upcard_holder
    ]

    def breaks(held, left):
        if not left:
            return False
        (led, card), *rest = left
        legal = [one for one in held if one.suit_under(trump) is led] or held
        return any(one.beats(card, trump) or breaks(held - {one}, rest) for one in legal)

    return any(breaks(set(held), rounds) for held in combinations(possible, len(rounds)))


def test_nothing_but_top_trumps_is_always_a_claim():
    met = 0
    for seed, rules in GAMES:
        for hand in turns(seed, rules):
            view, trick = hand.to_act, hand.board.trick
            live = {*view.held, *view.outstanding(), *([trick.best.card] if trick else [])}
            trumps = rules.deck.trumps(hand.board.trump)
            tops = [card for card in trumps if card in live][: len(view.held)]
            if set(view.held) == set(tops):
                met += len(tops) > 1
                assert len(claims.sure_line(view)) == len(view.held)
    assert met > 100


def test_a_side_winner_is_claimed_only_once_no_trump_can_be_left():
    actions = "order,discard 9C,play JH,play 9S,play TS,play 9H"
    seats = {"W": "9S AD KD QD TD", "N": "TS KS QS 9D TC", "E": "9C QH TH KC QC"}
    assert not claims.sure_line(played(actions, S="JH JD AH AS AC", **seats).to_act)
    hand = played(actions, S="JH JD AH KH AC", **seats)
    assert [str(one.card) for one in claims.sure_line(hand.to_act)] == ["JD", "AH", "KH", "AC"]
    assert claims.played_out(hand)[-1].board.result.march


def test_a_claim_that_is_not_sure_is_refused():
    with pytest.raises(IllegalError, match="not certain"):
        claims.played_out(played("order,discard 9C", S="JD AH KH QH TH", E="9C"))
