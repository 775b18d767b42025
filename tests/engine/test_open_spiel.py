"""The engine against an independent rule book."""

import random

import pytest

from table.engine import PASS, SEATS, Deal, Hand, Phase, Rules, Side
from tests.hands import random_action

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no build for this platform")
THEIR_SEATS = "NESW"
THEIR_PASS, FIRST_SUIT, ALONE, TOGETHER = 24, 25, 29, 30


def card_number(card):
    return 4 * "9TJQKA".index(card.rank) + "CDHS".index(card.suit)


def number(action, board):
    if action.card:
        return card_number(action.card)
    return (
        THEIR_PASS
        if action == PASS
        else FIRST_SUIT + "CDHS".index(action.contract or board.offered)
    )


@pytest.mark.parametrize("stick", [False, True])
def test_legal_actions_and_points_agree(stick):
    game, rng = pyspiel.load_game("euchre", {"stick_the_dealer": stick}), random.Random(stick)
    seen = set()
    for _ in range(2500):
        deal = Deal.shuffled(rng.choice(SEATS), rng)
        hand, state, first = (
            Hand.start(deal, Rules(stick)),
            game.new_initial_state(),
            THEIR_SEATS.index(deal.dealer),
        )
        state.apply_action(first)
        for at in range(20):
            state.apply_action(card_number(deal.dealt(THEIR_SEATS[(first + at) % 4])[at // 4]))
        state.apply_action(card_number(deal.upcard))
        while not hand.over:
            view = hand.to_act
            assert THEIR_SEATS[state.current_player()] == view.seat
            assert set(state.legal_actions()) == {number(a, view.board) for a in view.legal()}
            action = random_action(view, rng)
            state.apply_action(number(action, view.board))
            hand = hand.after(action)
            # OpenSpiel has a dealer who sits out discard, and asks about going alone afterwards.
            if state.current_phase().name == "DISCARD" and hand.board.phase is Phase.PLAY:
                state.apply_action(state.legal_actions()[0])
            if state.current_phase().name == "GO_ALONE":
                state.apply_action(ALONE if hand.board.alone else TOGETHER)
        points = hand.board.result.net(Side.NS) if hand.board.result else 0
        assert state.is_terminal()
        assert state.returns()[0] == points
        seen.add(points)
    assert seen >= {-4, -2, -1, 1, 2, 4}
    assert (0 in seen) != stick
