import numpy as np

from table.bots import bits, sight
from table.bots.batch import OVER, Batch
from table.bots.encoding import as_batch, needs, number, rule_bits
from table.engine import DECK, MISDEAL, SEATS, Rules, Score, Side, Verb, parse_action
from tests.hands import EVERY_MIX, random_steps, with_rules

MIXES = EVERY_MIX + [Rules()] * 64


def check_sight(part, views, legal):
    """The networks see the same with the other seats' cards there as without them."""
    full, blind = sight.look(part), sight.look(as_batch(views))
    assert all(np.array_equal(*pair) for pair in zip(full[:4], blind[:4], strict=True))
    hands, slots = full.legal.nonzero()
    assert np.bincount(hands, 1 << full.action(hands, slots)).tolist() == legal
    assert (full.sensible <= full.legal).all()
    assert full.sensible.any(1).all()


def test_the_simulator_keeps_in_lockstep_with_the_engine():
    games = [
        random_steps(n, rules=MIXES[n % len(MIXES)], score=Score(10, n % 10, n % 7))
        for n in range(1500)
    ]
    games += [with_rules("misdeal", S="9C 9D TS TC AS", score=Score(10)).through([MISDEAL])]
    decks = np.array([[DECK.index(card) for card in steps[0].deal.cards] for steps in games])
    batch = Batch.dealt(decks, np.array([SEATS.index(steps[0].deal.dealer) for steps in games]))
    batch.rules = np.array([rule_bits(steps[0].board.rules) for steps in games])
    batch.needs = np.array([needs(steps[0].to_act) for steps in games]).T
    taken = [0] * len(games)

    def take(at):
        taken[at] += 1
        return games[at][-1].actions[taken[at] - 1]

    def follow(part, places):
        under = [games[at][-1].actions[taken[at]].verb is Verb.UNDER for at in places]
        swaps = [take(at).cards if goes else () for at, goes in zip(places, under, strict=True)]
        part.go_under(np.array([bits.mask_of(cards) for cards in swaps]))
        views = [games[at][taken[at]].to_act for at in places]
        assert part.turn.tolist() == [SEATS.index(view.seat) for view in views]
        assert part.own(part.held).tolist() == as_batch(views).held.sum(0).tolist()
        legal = [sum({1 << number(view, one) for one in view.legal()}) for view in views]
        assert part.legal().tolist() == legal
        check_sight(part, views, legal)
        return np.array([number(view, take(at)) for view, at in zip(views, places, strict=True)])

    points = batch.play_out(follow)
    results = [steps[-1].board.result for steps in games]
    assert points.tolist() == [result.net(Side.NS) if result else 0 for result in results]
    assert (batch.phase == OVER).all()
    assert sum(bool(steps[-1].board.went_under) for steps in games) > 20
    assert sum(bool(result and result.euchred and result.defended_alone) for result in results) > 20
    assert all(
        steps[at].over or steps[at].board.settled for steps, at in zip(games, taken, strict=True)
    )


def test_going_under_as_a_bid_gives_up_the_usual_three():
    hand = with_rules("going_under", S="9C TC 9H TS 9D")
    batch = Batch.dealt(np.array([[DECK.index(card) for card in hand.deal.cards]]), 3)
    batch.step(np.array([bits.GO_UNDER]))
    after = as_batch([hand.after(parse_action("under 9C 9D TS")).to_act])
    assert (batch.turn, batch.own(batch.held), batch.buried) == (0, after.held[0], after.buried)
