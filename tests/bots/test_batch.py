import numpy as np

from table.bots import sight
from table.bots.batch import OVER, Batch, needs, number
from table.engine import DECK, SEATS, Rules, Score, Side
from tests.hands import random_steps


def test_the_simulator_keeps_in_lockstep_with_the_engine():
    games = [
        random_steps(n, rules=Rules(n % 3 == 0), score=Score(10, n % 10, n % 7))
        for n in range(1500)
    ]
    decks = np.array([[DECK.index(card) for card in steps[0].deal.cards] for steps in games])
    batch = Batch.dealt(decks, np.array([SEATS.index(steps[0].deal.dealer) for steps in games]))
    batch.stick = np.array([steps[0].board.rules.stick_the_dealer for steps in games])
    batch.needs = np.array([needs(steps[0].to_act) for steps in games]).T
    taken = [0] * len(games)

    def follow(part, places):
        views = [games[at][taken[at]].to_act for at in places]
        assert part.turn.tolist() == [SEATS.index(view.seat) for view in views]
        legal = [sum(1 << number(view, action) for action in view.legal()) for view in views]
        assert part.legal().tolist() == legal
        # The networks see the same with the other seats' cards there as without them.
        full, blind = sight.look(part), sight.look(Batch.seen(views))
        assert all(np.array_equal(*pair) for pair in zip(full[:4], blind[:4], strict=True))
        hands, slots = full.legal.nonzero()
        assert np.bincount(hands, 1 << full.action(hands, slots)).tolist() == legal
        assert (full.sensible <= full.legal).all()
        assert full.sensible.any(1).all()
        actions = [games[at][-1].actions[taken[at]] for at in places]
        for at in places:
            taken[at] += 1
        return np.array([number(*pair) for pair in zip(views, actions, strict=True)])

    points = batch.play_out(follow)
    results = [steps[-1].board.result for steps in games]
    assert points.tolist() == [result.net(Side.NS) if result else 0 for result in results]
    assert (batch.phase == OVER).all()
    assert all(
        steps[at].over or steps[at].board.settled for steps, at in zip(games, taken, strict=True)
    )
